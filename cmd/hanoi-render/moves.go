package main

import (
	"errors"
	"fmt"
	"math"
	"os"
	"runtime/debug"

	"hanoi-render/cmd/hanoi-render/internal/flags"
	"hanoi-render/internal/choice"
	"hanoi-render/internal/movelist"
	"hanoi-render/internal/movelist/movetext"
	"hanoi-render/solver"
)

const matchExample = "'disk {disk} from {from} to {to}'"

var numberings = choice.Table[movelist.Numbering]{
	{Name: "auto", Value: movelist.DetectNumbering}, {Name: "0", Value: movelist.FromZero}, {Name: "1", Value: movelist.FromOne},
}

var (
	movesFlag = declare(flags.InputFile(readMovesText), flags.Spec{
		Name: "moves", Verbs: puzzleVerbs, Topic: movesTopic,
		Usage: "play the moves in this `FILE` instead of solving; - reads standard input",
	})
	matchFlag = declare(flags.ParsedBy(parseMatch), flags.Spec{
		Name: "match", Verbs: puzzleVerbs, Topic: movesTopic,
		Usage: "take only the text that fits this `PATTERN` for moves, such as " + matchExample,
	})
	linesFlag = declare(flags.ParsedBy(parseLines), flags.Spec{
		Name: "lines", Verbs: puzzleVerbs, Topic: movesTopic, Default: "all",
		Usage: "read only these `LINES` of the file, such as 12..40 or 12..last, and take them for one list",
	})
	firstPegFlag = declare(flags.Named(numberings), flags.Spec{
		Name: "first-peg", Verbs: puzzleVerbs, Topic: movesTopic, Default: numberings[0].Name,
		Usage: "count a list's pegs from this `NUMBER`, 0 or 1; auto works it out from the moves",
	})
)

// playMoves plays --moves on the puzzle. The result is of no use if c.Err is set.
func (c *call) playMoves() *solver.Solution {
	defer debug.SetGCPercent(debug.SetGCPercent(20)) // or garbage would grow as large as the text and its moves
	options := linesFlag.Get(c)
	options.PegNames, options.Match, options.Numbering = c.pegNames(), matchFlag.Get(c), firstPegFlag.Get(c)
	if c.Err != nil { // before standard input is waited for
		return nil
	}
	text := movesFlag.Get(c)
	if c.Err != nil {
		return nil
	}
	var solution *solver.Solution
	list, err := movelist.Read(text, options)
	if err == nil {
		solution, err = c.play(list)
	}
	movesFlag.Refuse(c, c.withRemedies(err, text, options))
	if c.Err != nil {
		return nil
	}
	c.linesRead = (*solver.MoveList)(list).Lines()
	if c.linesRead.LeftOut && c.Verb != checkVerb {
		c.warn(movesFlag.Text(c) + ": " + c.describeLeftOut())
	}
	return solution
}

// play plays list on the puzzle. Its error is about the list; a wrong flag is left in c.Err.
func (c *call) play(list *movelist.List) (*solver.Solution, error) {
	tour, err := c.tour(list)
	if err != nil || c.Err != nil {
		return nil, err
	}
	return (*solver.MoveList)(list).PlayTour(tour)
}

func readMovesText(path string) (string, error) {
	if path == standardStream {
		return movelist.ReadText(os.Stdin)
	}
	file, err := os.Open(path)
	if err != nil {
		return "", err
	}
	defer file.Close()
	return movelist.ReadText(file)
}

func parseMatch(pattern string) (string, error) {
	if pattern == "" {
		return "", errors.New("give a pattern such as '{from} -> {to}'")
	}
	_, err := movetext.ParsePattern(pattern)
	return pattern, err
}

func parseLines(text string) (movelist.Options, error) {
	written, err := parseSpan(text)
	if err != nil || written.from.isLast || written.to == (bound{}) {
		return movelist.Options{}, errors.New("give a range of lines from 1, such as 12..40 or 12..last")
	}
	lines, err := written.upTo(math.MaxInt32)
	return movelist.Options{FirstLine: int(lines.first), LastLine: int(lines.last)}, err
}

// describeLeftOut says which lines were read, for a list that leaves other text out.
func (c *call) describeLeftOut() string {
	lines := c.linesRead
	read := fmt.Sprintf("lines %d..%d", lines.First, lines.Last)
	if lines.First == lines.Last {
		read = fmt.Sprintf("line %d", lines.First)
	}
	leftOut := "Other text that names two pegs was left out; --lines or --match chooses what to read."
	if matchFlag.IsSet(c) {
		leftOut = "Other text does not fit --match, and was left out."
	}
	return "The moves were read from " + read + ". " + leftOut
}

func describeIllegal(m *solver.IllegalMove) string {
	return fmt.Sprintf("move %d (line %d) %s, in the position %v. The line reads %q", m.Number, m.Line, m.Reason, m.State, m.Text)
}
