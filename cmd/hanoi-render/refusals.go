package main

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"hanoi-render/cmd/hanoi-render/internal/flags"
	"hanoi-render/internal/english"
	"hanoi-render/internal/movelist"
)

// withRemedies adds to err, if it refuses the list in text, how to mend the list or else how to read it.
func (c *call) withRemedies(err error, text string, given movelist.Options) error {
	refusal, ok := errors.AsType[*movelist.Refusal](err)
	if !ok {
		return err
	}
	working := c.flagsThatRead(text, given, refusal)
	advice := c.remedy(refusal, working != nil)
	switch {
	case working != nil:
		advice += ". Or say how to read it:\n  " + strings.Join(working, "\n  ")
	case !refusal.IsAboutPegs() && given.Match == "":
		advice += ". Or say what a move looks like, as in --match " + matchExample
	}
	return fmt.Errorf("%w; %s", err, advice)
}

// remedy says what the list's author could change.
func (c *call) remedy(refusal *movelist.Refusal, someFlagWorks bool) string {
	sizeIsSettled := c.pegNames() != nil || startFlag.Get(c).isWritten() || goalFlag.Get(c).isWritten()
	hasNoMoves := refusal.Problem == movelist.NoMoves
	switch {
	case hasNoMoves && matchFlag.IsSet(c):
		return "nothing fits --match, in which {from} and {to} stand for a letter, a number or one of --peg-names"
	case hasNoMoves && someFlagWorks:
		return `write the moves as "A -> C"`
	case hasNoMoves:
		return `a move names two pegs, as "A -> C" does; if they have other names, give those with --peg-names`
	case refusal.PegsNeeded > 0 && !sizeIsSettled:
		return fmt.Sprintf("correct that line, or give --pegs %d", refusal.PegsNeeded)
	case refusal.IsAboutPegs() && c.pegNames() != nil:
		return "call each peg " + english.Or(c.pegNames()) + ", or change --peg-names"
	case refusal.IsAboutPegs():
		return "correct that line, or give the pegs' names from the left with --peg-names"
	case refusal.IsAboutValues():
		return `write the moves as "Move disk 1 from A to C" or, in a table, head the disks' column "disk"`
	}
	return "write that line like the other moves, or delete it"
}

// flagsThatRead lists the flags with which text gets a verdict, and how many moves each finds.
func (c *call) flagsThatRead(text string, given movelist.Options, refusal *movelist.Refusal) (working []string) {
	play := func(list *movelist.List) (played int, isSolved bool, err error) {
		solution, err := c.play(list)
		_, fallsShort := solution.Unreached()
		return int(solution.Len()), !fallsShort, err
	}
	for _, list := range movelist.Alternatives(text, given, refusal, play) {
		finding := english.Count(uint64(list.Len()), "move")
		if list.LeftOut() {
			finding += ", with other lines left out"
		}
		working = append(working, fmt.Sprintf("%s  (%s)", addedFlag(given, list.Options()), finding))
	}
	return working
}

// addedFlag returns the flag for the one option in which other differs from given.
func addedFlag(given, other movelist.Options) string {
	switch {
	case other.Match != given.Match:
		return "--match " + flags.Quoted(other.Match)
	case !slices.Equal(other.PegNames, given.PegNames):
		return "--peg-names " + flags.Quoted(strings.Join(other.PegNames, ","))
	}
	return fmt.Sprintf("--lines %d..%d", other.FirstLine, other.LastLine)
}
