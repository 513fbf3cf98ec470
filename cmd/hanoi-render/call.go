package main

import (
	"fmt"
	"os"
	"slices"
	"time"

	"hanoi-render/cmd/hanoi-render/internal/flags"
	"hanoi-render/render"
	"hanoi-render/solver"
)

// A call is one run of a verb, with what has been read for it so far.
type call struct {
	*flags.Call
	theme     render.Options // of --theme, whose file is read once
	linesRead solver.Lines   // of --moves
	pauses    map[uint64]time.Duration
	showsEnd  bool // --steps includes the last step
	remarks   []string
}

// action runs a verb, and then prints its remarks on standard error.
func action(run func(*call) error) func(*flags.Call) error {
	return func(parsed *flags.Call) error {
		c := &call{Call: parsed}
		c.theme = themeFlag.Get(c)
		err := run(c)
		for _, text := range c.remarks {
			fmt.Fprintln(os.Stderr, text)
		}
		return err
	}
}

// remark adds a sentence to those that the call ends with, unless --quiet forbids it.
func (c *call) remark(text string) {
	if !quietFlag.Get(c) {
		c.warn(text)
	}
}

// warn adds a remark that --quiet must not hide. Outputs may share one, which is said once.
func (c *call) warn(text string) {
	if !slices.Contains(c.remarks, text) {
		c.remarks = append(c.remarks, text)
	}
}
