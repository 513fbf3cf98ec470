package main

import (
	"fmt"

	"hanoi-render/cmd/hanoi-render/internal/flags"
)

var manualFormatFlag = declare(flags.Named(flags.Manuals), flags.Spec{
	Name: "format", Verbs: manualVerb, Topic: outputTopic, Default: flags.Manuals[0].Name,
	Usage: "write this `FORMAT`: a man page, markdown, or the completions for bash, zsh or fish",
})

func manual(c *call) error {
	write := manualFormatFlag.Get(c)
	if c.Err != nil {
		return c.Err
	}
	_, err := fmt.Print(write(program()))
	return err
}
