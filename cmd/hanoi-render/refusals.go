package main

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"hanoi-render/cmd/hanoi-render/internal/flags"
	"hanoi-render/internal/english"
	"hanoi-render/solver"
)

// withWaysOut adds to the refusal of a list how to mend it, and the flags that were tried and do read it.
func (c *call) withWaysOut(err error) error {
	refusal, ok := errors.AsType[*solver.ListError](err)
	if !ok {
		return err
	}
	ways := c.waysToRead(refusal)
	advice := c.remedy(refusal, ways != nil)
	hasOtherPegs := errors.Is(refusal, solver.ErrUnknownPegs) || errors.Is(refusal, solver.ErrNoSuchPeg)
	switch {
	case ways != nil:
		advice += ". Or say how to read it:\n  " + strings.Join(ways, "\n  ")
	case !hasOtherPegs && !matchFlag.IsSet(c):
		advice += ". Or say what a move looks like, as in --match " + matchExample
	}
	return fmt.Errorf("%w; %s", err, advice)
}

// remedy says what the list's author could change.
func (c *call) remedy(refusal *solver.ListError, hasWays bool) string {
	sizeIsSettled := c.pegNames() != nil || startFlag.Get(c).isWritten() || goalFlag.Get(c).isWritten()
	hasNoMoves := errors.Is(refusal, solver.ErrNoMoves)
	hasOtherPegs := errors.Is(refusal, solver.ErrUnknownPegs) || errors.Is(refusal, solver.ErrNoSuchPeg)
	switch {
	case hasNoMoves && matchFlag.IsSet(c):
		return "nothing fits --match, in which {from} and {to} stand for a letter, a number or one of --peg-names"
	case hasNoMoves && hasWays:
		return `write the moves as "A -> C"`
	case hasNoMoves:
		return `a move names two pegs, as "A -> C" does; if they have other names, give those with --peg-names`
	case refusal.Pegs > 0 && !sizeIsSettled:
		return fmt.Sprintf("correct that line, or give --pegs %d", refusal.Pegs)
	case hasOtherPegs && c.pegNames() != nil:
		return "call each peg " + english.Or(c.pegNames()) + ", or change --peg-names"
	case hasOtherPegs:
		return "correct that line, or give the pegs' names from the left with --peg-names"
	case errors.Is(refusal, solver.ErrUnclearMoves):
		return `write the moves as "Move disk 1 from A to C" or, in a table, head the disks' column "disk"`
	}
	return "write that line like the other moves, or delete it"
}

// waysToRead lists the flags with which the list gets a verdict, and how many moves each finds.
func (c *call) waysToRead(refusal *solver.ListError) (ways []string) {
	for options, list := range refusal.Alternatives() {
		_, err := c.play(list)
		lacksOnlyHeight := errors.Is(err, solver.ErrAmbiguousDisks) && !list.Lines().LeftOut
		if err == nil || lacksOnlyHeight {
			ways = append(ways, fmt.Sprintf("%s  (%s)", c.flagFor(options), describeFinding(list)))
		}
	}
	return ways
}

func describeFinding(list *solver.MoveList) string {
	moves := english.Count(uint64(list.Len()), "move")
	if list.Lines().LeftOut {
		return moves + ", with other lines left out"
	}
	return moves
}

// flagFor returns the one flag that some options have, and the call has not.
func (c *call) flagFor(options solver.ReadOptions) string {
	switch {
	case options.Match != matchFlag.Get(c):
		return "--match " + flags.Quoted(options.Match)
	case !slices.Equal(options.PegNames, c.pegNames()):
		return "--peg-names " + flags.Quoted(strings.Join(options.PegNames, ","))
	}
	return fmt.Sprintf("--lines %d..%d", options.FirstLine, options.LastLine)
}
