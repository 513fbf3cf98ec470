package main

import (
	"cmp"
	"context"
	"runtime"
	"runtime/debug"
	"slices"
	"strings"

	"github.com/urfave/cli/v2"
)

// version is set by the release build.
var version string

func buildVersion() string {
	name := version
	if info, ok := debug.ReadBuildInfo(); ok && info.Main.Version != "(devel)" {
		name = cmp.Or(name, info.Main.Version)
	}
	return cmp.Or(name, "devel") + " (" + runtime.Version() + ", " + runtime.GOOS + "/" + runtime.GOARCH + ")"
}

func examples(lines ...string) string {
	return "hanoi-render " + strings.Join(lines, "\nhanoi-render ")
}

func verbs() []*cli.Command {
	puzzle := puzzleFlags()
	return []*cli.Command{{
		Name:  "animate",
		Usage: "the solution in motion: GIF, SVG, PNG sequence, MP4, WebM, MOV or HTML",
		UsageText: examples(
			"animate -n 5 -o hanoi.gif -o hanoi.svg",
			"animate -n 4 --theme dark --show all --view board,tree -o lecture.html",
			"animate -n 6 --size 1080p --fps 60 -o frames/%04d.png",
			"animate -n 64 --duration 30s -o legend.gif"),
		Flags:  slices.Concat(puzzle, stepsFlags("A..B", "all"), pictureFlags(), timeFlags(), outputFlags("gif, svg, png, mp4, webm, mov or html"), sequenceFlags()),
		Action: animate,
	}, {
		Name:  "still",
		Usage: "one position, or a picture for each step: PNG, SVG or PDF",
		UsageText: examples(
			"still -n 5 -o start.png",
			"still -n 64 --steps 9223372036854775808 -o halfway.svg",
			"still -n 3 --steps all -o step-%d.png -o steps.pdf"),
		Flags:  slices.Concat(puzzle, stepsFlags("K, A..B", "0"), pictureFlags(), outputFlags("png, svg or pdf"), sequenceFlags()),
		Action: still,
	}, {
		Name:  "sheet",
		Usage: "a captioned grid of steps: PNG, SVG or PDF",
		UsageText: examples(
			"sheet -n 3 -o steps.svg",
			"sheet --start 3,1/5/6,4,2 --goal 6/5,4/3,2,1 --steps 0,last -o puzzle.pdf"),
		Flags:  slices.Concat(puzzle, stepsFlags("K, A..B, a list such as 0,3,7", "all"), pictureFlags(), sheetFlags(), outputFlags("png, svg or pdf")),
		Action: sheet,
	}, {
		Name:  "solve",
		Usage: "the moves, on standard output",
		UsageText: examples(
			"solve -n 3",
			"solve --start 3,1/5/6,4,2 --goal 6/5,4/3,2,1 --format csv",
			"solve -n 64 --pegs 4 --count"),
		Flags:  slices.Concat(puzzle, stepsFlags("A..B", "all"), solveFlags()),
		Action: solve,
	}, {
		Name:      "check",
		Usage:     "a verdict on a list of moves",
		UsageText: examples("check -n 3 --moves homework.txt", "check --moves homework.txt --format json"),
		Flags:     slices.Concat(slices.DeleteFunc(slices.Clone(puzzle), func(f cli.Flag) bool { return f.Names()[0] == "algorithm" }), checkFlags()),
		Action:    check,
	}, {
		Name:      "manual",
		Usage:     "this help as a man page or Markdown, or completions for a shell",
		UsageText: examples("manual --format man", "manual --format zsh"),
		Flags:     manualFlags(),
		Action:    manual,
	}}
}

const appHelp = `hanoi-render: {{.Usage}}

EXAMPLES:
   {{nindent 3 .UsageText | trim}}

VERBS:{{template "visibleCommandTemplate" .}}

Flags with no verb mean animate. The extension of -o picks the format.
Run hanoi-render VERB --help for a verb's flags, or hanoi-render --version.
`

const verbHelp = `{{.HelpName}}: {{.Usage}}

EXAMPLES:
   {{nindent 3 .UsageText | trim}}

FLAGS:{{template "visibleFlagCategoryTemplate" .}}`

func newApp() *cli.App {
	app := &cli.App{
		Name: "hanoi-render", HelpName: "hanoi-render", Version: buildVersion(),
		Usage: "solves a Tower of Hanoi puzzle, and draws it",
		UsageText: examples(
			"animate -n 5 -o hanoi.gif -o hanoi.svg",
			"still -n 3 --steps all -o step-%d.png",
			"sheet -n 3 -o steps.svg",
			"solve --start 3,1/5/6,4,2 --goal 6/5,4/3,2,1",
			"check -n 3 --moves homework.txt"),
		Commands:                  verbs(),
		CustomAppHelpTemplate:     appHelp,
		HideHelpCommand:           true,
		DisableSliceFlagSeparator: true,                         // rgb(1,2,3) and a,b.gif are one value each
		ExitErrHandler:            func(*cli.Context, error) {}, // main picks the exit code
	}
	for _, verb := range app.Commands {
		verb.CustomHelpTemplate, verb.HideHelpCommand = verbHelp, true
	}
	return app
}

func run(ctx context.Context, args []string) error {
	app := newApp()
	if len(args) > 0 && args[0] == "help" {
		args = append(slices.Clone(args[1:]), "--help")
	}
	if len(args) == 0 || slices.Contains([]string{"-h", "-help", "--help", "-v", "-version", "--version"}, args[0]) {
		return app.RunContext(ctx, append([]string{app.Name}, args[:min(1, len(args))]...))
	}
	if strings.HasPrefix(args[0], "-") {
		args = append([]string{"animate"}, args...)
	}
	if err := vet(app, args); err != nil {
		return usageError{err}
	}
	app.Command(args[0]).OnUsageError = func(_ *cli.Context, err error, _ bool) error { return usageError{err} }
	return app.RunContext(ctx, append([]string{app.Name}, args...))
}
