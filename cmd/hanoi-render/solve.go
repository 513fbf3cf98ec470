package main

import (
	"fmt"
	"os"

	"hanoi-render/cmd/hanoi-render/internal/flags"
	"hanoi-render/solver"
)

var notations = []solver.Notation{solver.Text, solver.CSV, solver.JSON, solver.Maple, solver.Pairs, solver.Positions}

var (
	notationFlag = declare(flags.OneOf(notations), flags.Spec{
		Name: "format", Verbs: solveVerb, Topic: outputTopic, Default: string(solver.Text),
		Usage: "write the moves in this `FORMAT`, which is {values}",
	})
	countFlag = declare(flags.OnOff(), flags.Spec{
		Name: "count", Verbs: solveVerb, Topic: outputTopic,
		Usage: "print only the number of moves or, with --depth or --calls, of steps",
	})
)

func solve(c *call) error {
	notation := notationFlag.Get(c)
	solution := c.solution()
	if c.Err != nil {
		return c.Err
	}
	last := solution.Len()
	write := func(steps interval) error { return solution.Write(os.Stdout, notation, steps.first, steps.last) }
	if story := c.recursion(solution, notation); story != nil {
		last = story.Last()
		write = func(steps interval) error { return writeOutline(os.Stdout, story, notation, steps, callsFlag.Get(c)) }
	}
	steps := c.stepRange(last)
	if c.Err != nil {
		return c.Err
	}
	if steps.first == steps.last && steps.first > 0 && notation != solver.Positions {
		steps.first-- // a single step stands for the move that leads to it
	}
	if solution.Presumed() {
		c.remark("This Frame–Stewart solution is presumed shortest: that is proved only for 4 pegs.")
	}

	var err error
	if countFlag.Get(c) {
		_, err = fmt.Println(steps.last - steps.first)
	} else {
		err = write(steps)
	}
	switch illegal := solution.Illegal(); {
	case isClosedPipe(err): // the reader, such as head, has all it wants
		return nil
	case err == nil && illegal != nil:
		return fmt.Errorf("%s: illegal list: %s", movesFlag.Text(c), describeIllegal(illegal))
	}
	return err
}
