package main

import (
	"strings"

	"hanoi-render/cmd/hanoi-render/internal/flags"
)

const (
	animateVerb flags.Verbs = 1 << iota
	stillVerb
	sheetVerb
	solveVerb
	checkVerb
	manualVerb

	drawingVerbs = animateVerb | stillVerb | sheetVerb
	puzzleVerbs  = drawingVerbs | solveVerb | checkVerb
)

func verbs() []flags.Verb {
	animations := strings.ToUpper(strings.Join(animationFormatFlag.Choices, ", "))
	stills := strings.ToUpper(strings.Join(stillFormatFlag.Choices, ", "))
	return []flags.Verb{{
		ID:    animateVerb,
		Name:  "animate",
		Usage: "the solution in motion (" + animations + ")",
		Examples: []string{
			"animate -n 5 --theme dark -o hanoi.gif -o hanoi.svg",
			"animate -n 3 --calls --code python --theme light -o lecture.pptx",
			"animate -n 4 --to B,C,A --hold 0 --theme light --size 640 -o loop.gif",
			"animate -n 6 --size 1080p --fps 60 -o frames/%04d.png",
			"animate -n 64 --duration 30s --ramp --pause middle=2s --theme dark --show +counter,+clock -o legend.gif",
		},
		Action: action(animate),
	}, {
		ID:    stillVerb,
		Name:  "still",
		Usage: "one position, or a picture for each step (" + stills + ")",
		Examples: []string{
			"still -n 3 --steps all --theme light -o steps/%d.png -o steps.pdf",
			"still -n 5 -o start.png",
			"still -n 64 --steps middle -o halfway.svg",
		},
		Action: action(still),
	}, {
		ID:    sheetVerb,
		Name:  "sheet",
		Usage: "a captioned grid of steps (" + stills + ")",
		Examples: []string{
			"sheet -n 3 --theme print -o steps.svg",
			"sheet -n n --theme print --show +counter --size 85mm -o recurrence.pdf",
			"sheet --start 3,1/5/6,4,2 --goal 6/5,4/3,2,1 --steps 0,last -o puzzle.pdf",
		},
		Action: action(sheet),
	}, {
		ID:    solveVerb,
		Name:  "solve",
		Usage: "the moves, on standard output",
		Examples: []string{
			"solve -n 3",
			"solve --start 3,1/5/6,4,2 --goal 6/5,4/3,2,1 --format csv",
			"solve -n 64 --pegs 4 --count",
		},
		Action: action(solve),
	}, {
		ID:       checkVerb,
		Name:     "check",
		Usage:    "a verdict on a list of moves",
		Examples: []string{"check -n 3 --moves homework.txt", "check --moves homework.txt --format json"},
		Action:   action(check),
	}, {
		ID:       manualVerb,
		Name:     "manual",
		Usage:    "this help as a man page or Markdown, or completions for a shell",
		Examples: []string{"manual --format man", "manual --format zsh"},
		IsMinor:  true,
		Action:   action(manual),
	}}
}
