package main

import (
	"fmt"
	"os"

	"hanoi-render/cmd/hanoi-render/internal/flags"
	"hanoi-render/render"
	"hanoi-render/solver"
)

// A call is one run of a verb, with what has been read for it so far.
type call struct {
	*flags.Call
	theme     *render.Options
	linesRead solver.Lines // of --moves
}

func action(run func(*call) error) func(*flags.Call) error {
	return func(c *flags.Call) error { return run(&call{Call: c}) }
}

// remark prints a line on standard error, unless --quiet forbids it.
func (c *call) remark(line string) {
	if !quietFlag.Get(c) {
		fmt.Fprintln(os.Stderr, line)
	}
}
