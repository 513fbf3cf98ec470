package main

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"strings"

	"hanoi-render/render"
	"hanoi-render/solver"
)

// recursion returns the steps that solve is to print, or nil if they are just the moves.
func (c *call) recursion(solution *solver.Solution, notation solver.Notation) *render.Storyboard {
	var opts render.Options
	c.explain(&opts)
	switch {
	case opts.Depth == 0 && !opts.Calls && !opts.General:
		return nil
	case opts.General && notation != solver.Text:
		notationFlag.Refuse(c, errors.New("the general case can be written only as text"))
	case notation != solver.Text && notation != solver.Positions:
		notationFlag.Refuse(c, errors.New("it has no way to write a block or a call; use text or positions"))
	}
	storyboard, err := render.NewStoryboard(solution, opts)
	c.Fail(err)
	return storyboard
}

// writeOutline prints steps of storyboard: the position at each if notation asks
// for that, and otherwise their captions, which indents sets in by their level.
func writeOutline(w io.Writer, storyboard *render.Storyboard, notation solver.Notation, steps interval, indents bool) error {
	out := bufio.NewWriter(w)
	if notation == solver.Positions {
		fmt.Fprintln(out, storyboard.Step(steps.first).After)
	}
	for k := steps.first; k < steps.last; k++ {
		step := storyboard.Step(k + 1)
		var line string
		switch {
		case notation == solver.Positions:
			line = step.After.String()
		case indents:
			line = strings.Repeat("  ", indentOf(step)) + storyboard.Caption(step)
		default:
			line = storyboard.Caption(step)
		}
		if _, err := out.WriteString(line + "\n"); err != nil {
			return err
		}
	}
	return out.Flush()
}

// indentOf puts a move inside the call that makes it.
func indentOf(step render.Step) int {
	if step.Kind == render.CallStep || step.Kind == render.ReturnStep {
		return step.Level
	}
	return step.Level + 1
}
