package main

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"runtime/debug"

	"hanoi-render/cmd/hanoi-render/internal/flags"
	"hanoi-render/solver"
)

var (
	movesFlag = declare(flags.InputFile(openMoves), flags.Spec{
		Name: "moves", Verbs: puzzleVerbs, Topic: movesTopic,
		Usage: "play the moves in `FILE`, or - for standard input, instead of solving",
	})
	linesFlag = declare(flags.ParsedBy(parseLines), flags.Spec{
		Name: "lines", Verbs: puzzleVerbs, Topic: movesTopic, Default: "all",
		Usage: "read only these `LINES` of the file, where it holds more than one list: A..B, A.. or all",
	})
	firstPegFlag = declare(flags.OneOf(solver.Numberings()), flags.Spec{
		Name: "first-peg", Verbs: puzzleVerbs, Topic: movesTopic, Default: solver.DetectNumbering.String(),
		Usage: "the `NUMBER` of peg A in a move list: {values}",
	})
)

var errNoMoves = errors.New(`it has no moves that can be read; write them as "A -> C", "1 3" or "Move disk 1 from A to C", ` +
	`or name other pegs with --peg-names`)

// playMoves plays --moves on the puzzle. It returns nil if c.Err is set.
func (c *call) playMoves() *solver.Solution {
	list := c.readMoves()
	if c.Err != nil {
		return nil
	}
	list.Numbering = firstPegFlag.Get(c)
	tour := c.tour(list)
	if c.Err != nil {
		return nil
	}
	solution, err := list.PlayTour(tour)
	movesFlag.Refuse(c, err)
	if _, isShort := solution.Unreached(); isShort && list.Len() == 0 {
		movesFlag.Refuse(c, errNoMoves)
	}
	c.linesRead = list.Lines()
	if c.Err == nil && c.linesRead.LeftOut && c.Verb != checkVerb { // not a remark: --quiet must not hide it
		fmt.Fprintf(os.Stderr, "%s: %s\n", movesFlag.Text(c), describeLines(c.linesRead))
	}
	return solution
}

func (c *call) readMoves() *solver.MoveList {
	options := linesFlag.Get(c)
	options.PegNames = c.pegNames()
	file := movesFlag.Get(c)
	if c.Err != nil {
		return nil
	}
	defer file.Close()
	defer debug.SetGCPercent(debug.SetGCPercent(20)) // or garbage would grow as large as the text and its moves
	list, err := options.ReadMoves(file)
	if failure, ok := errors.AsType[*fs.PathError](err); ok {
		err = failure.Err // the message has the name already
	}
	movesFlag.Refuse(c, err)
	return list
}

func openMoves(path string) (*os.File, error) {
	if info, err := os.Stat(path); err == nil && info.Size() > solver.MaxListBytes && path != standardStream {
		const format = "%w, and this has %s; split it, and give each part its --start"
		return nil, fmt.Errorf(format, solver.ErrListTooLarge, byteCount(info.Size()))
	}
	if path == standardStream {
		return os.Stdin, nil
	}
	return os.Open(path)
}

func parseLines(text string) (solver.ReadOptions, error) {
	written, err := parseSpan(text)
	if err != nil || written.from.isLast || written.to == (bound{}) {
		return solver.ReadOptions{}, errors.New("give a range of lines from 1, such as 12..40 or 12..last")
	}
	lines, err := written.upTo(solver.MaxListBytes)
	return solver.ReadOptions{FirstLine: int(lines.first), LastLine: int(lines.last)}, err
}

func describeLines(lines solver.Lines) string {
	read := fmt.Sprintf("lines %d..%d", lines.First, lines.Last)
	if lines.First == lines.Last {
		read = fmt.Sprintf("line %d", lines.First)
	}
	return "The moves were read from " + read + ". Other text that names two pegs was left out; --lines chooses what to read."
}

func describeIllegal(m *solver.IllegalMove) string {
	return fmt.Sprintf("move %d (line %d) %s, in the position %v. The line reads %q", m.Number, m.Line, m.Reason, m.State, m.Text)
}
