package main

import (
	"errors"
	"fmt"
	"os"
	"syscall"

	"github.com/urfave/cli/v2"

	"hanoi-render/solver"
)

func solve(ctx *cli.Context) error {
	c := &call{Context: ctx}
	notation, solution := get(c, "format", solver.Text, oneOf(notations)), c.solution()
	if c.err != nil {
		return c.err
	}
	steps := get(c, "steps", interval{0, solution.Len()}, intervalUpTo(solution.Len()))
	if c.err != nil {
		return c.err
	}
	if steps.first == steps.last && steps.first > 0 && notation != solver.Positions {
		steps.first-- // a single step stands for the move that leads to it
	}
	if solution.Presumed() {
		c.remark("This Frame–Stewart solution is presumed shortest: that is proved only for 4 pegs.")
	}

	var err error
	if c.Bool("count") {
		_, err = fmt.Println(steps.last - steps.first)
	} else {
		err = solution.Write(os.Stdout, notation, steps.first, steps.last)
	}
	switch illegal := solution.Illegal(); {
	case errors.Is(err, syscall.EPIPE): // the reader, such as head, has all it wants
		return nil
	case err == nil && illegal != nil:
		return fmt.Errorf("%s: illegal list: %s", c.String("moves"), describeIllegal(illegal))
	}
	return err
}
