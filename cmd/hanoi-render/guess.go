package main

import (
	"slices"
	"strconv"
	"strings"

	"hanoi-render/cmd/hanoi-render/internal/flags"
	"hanoi-render/export"
)

// synonyms holds the flags of other tools that people try first.
var synonyms = map[string]string{
	"speed":       "--move-time 250ms",
	"delay":       "--move-time 250ms",
	"width":       "--size 640",
	"height":      "--size 640x480",
	"resolution":  "--size 1080p",
	"loop":        "--plays 0",
	"repeat":      "--plays 0",
	"no-loop":     "--plays 1",
	"transparent": "--background transparent",
	"alpha":       "--background transparent",
	"no-title":    "--title=",
	"label":       "--show all",
	"labels":      "--show all",
	"no-labels":   "--show none",
	"dark":        "--theme dark",
	"style":       "--theme dark",
}

// flagFor guesses the flag that value, given with no flag, was meant for, or returns nil.
func flagFor(value string, verb flags.Verbs) *flags.Spec {
	_, notNumber := strconv.Atoi(value)
	format := export.FormatOf(value)
	isOutput := slices.Contains(export.Formats(false), format) || slices.Contains(export.Formats(true), format)
	switch {
	case notNumber == nil:
		return disksFlag.Spec
	case format == export.TXT || format == export.CSV: // more likely a list, which -o would overwrite
		return movesFlag.Spec
	case isOutput && verb != checkVerb:
		return outputFlag.Spec
	case strings.Count(value, "/") >= 2 && strings.Trim(value, "0123456789,/") == "":
		return startFlag.Spec
	case format != "" || verb == checkVerb:
		return movesFlag.Spec
	}
	return nil
}
