package main

import (
	"strings"

	"github.com/urfave/cli/v2"

	"hanoi-render/render"
	"hanoi-render/solver"
)

// A category is a heading in the help. The numbers keep the headings in order.
type category string

const (
	puzzleCategory  category = "1. The puzzle"
	pictureCategory category = "2. The picture"
	timeCategory    category = "3. Time"
	outputCategory  category = "4. Output"
)

// value defines a flag as text, which this program parses: the library would
// read 010 as 8, and accept NaN.
func (c category) value(name, standard, usage string, aliases ...string) cli.Flag {
	return &cli.StringFlag{Name: name, Aliases: aliases, Category: string(c), DefaultText: standard, Usage: usage, TakesFile: strings.Contains(usage, "`FILE`")}
}

func (c category) values(name, standard, usage string, aliases ...string) cli.Flag {
	return &cli.StringSliceFlag{Name: name, Aliases: aliases, Category: string(c), DefaultText: standard, Usage: usage, KeepSpace: true, TakesFile: strings.Contains(usage, "`FILE`")}
}

func (c category) toggle(name, usage string, aliases ...string) cli.Flag {
	return &cli.BoolFlag{Name: name, Aliases: aliases, Category: string(c), Usage: usage, DisableDefaultText: true}
}

func puzzleFlags() []cli.Flag {
	c := puzzleCategory
	return []cli.Flag{
		c.value("disks", "5", "`N` disks, 1 to 64; implied by a position or a complete move list", "n"),
		c.value("pegs", "3", "`N` pegs, 3 to 8; implied by a position"),
		c.value("from", "the first", "the `PEG` that the tower starts on: a letter, or a number from 1"),
		c.value("to", "the last", "the `PEG` that the tower ends on"),
		c.value("start", "a tower on --from", "the first `POSITION`, each peg bottom to top: 3,1/5/6,4,2 or [[3,1],[5],[6,4,2]] or random"),
		c.value("goal", "a tower on --to", "the last `POSITION`"),
		c.value("seed", "1", "the `NUMBER` that picks random positions"),
		c.value("rule", "free", "the `RULE`: "+listOf(rules)),
		c.value("algorithm", "shortest", "solve by this `NAME`: "+listOf(algorithms)),
		c.value("moves", "", "play the moves in `FILE`, or - for standard input, instead of solving"),
		c.value("first-peg", "worked out", "the `NUMBER` of peg A in a move list: "+listOf(numberings)),
	}
}

func stepsFlags(forms, standard string) []cli.Flag {
	return []cli.Flag{puzzleCategory.value("steps", standard, "the `STEPS` to use, where step K is the position after K moves: "+forms+", last or all")}
}

func pictureFlags() []cli.Flag {
	c := pictureCategory
	return []cli.Flag{
		c.value("theme", "maple", "the `THEME`: "+listOf(themes)),
		c.value("size", "1280x720", "the `SIZE` in pixels: WxH, a width alone, "+listOf(namedSizes)),
		c.value("title", "Tower of Hanoi", "the `TEXT` at the top; empty for none"),
		c.values("show", "the theme's", "the `LABELS`, with commas: "+listOf(labels)),
		c.values("view", "board", "the `VIEWS` to put side by side, with commas: "+listOf(views)),
		c.value("background", "", "a CSS `COLOR`, or transparent"),
		c.values("disk-color", "", "a CSS `COLOR`; repeat it for several, from the smallest disk up"),
		c.value("peg-color", "", "a CSS `COLOR`"),
		c.value("base-color", "", "a CSS `COLOR`"),
		c.value("text-color", "", "a CSS `COLOR`"),
		c.value("font", "Liberation Sans", "a .ttf, .otf or .ttc `FILE`"),
	}
}

func sheetFlags() []cli.Flag {
	return []cli.Flag{pictureCategory.value("columns", "to fit the page", "`N` steps in a row; unless --size gives both sides, the page grows with the grid")}
}

func timeFlags() []cli.Flag {
	c := timeCategory
	return []cli.Flag{
		c.value("motion", "smooth", "the `KIND` of motion: "+listOf(motions)),
		c.value("move-time", "0.5s", "the `TIME` of one move, such as 250ms, or bare seconds"),
		c.value("duration", "", "the whole `TIME`, instead of --move-time; a time-lapse if there are more moves than frames"),
		c.value("hold", "1s", "the `TIME` to pause on the first position, and on the last"),
		c.value("fps", "25 for GIF, else 30", "the frame `RATE`, such as 60, 29.97 or 30000/1001; GIF stops at 50"),
		c.value("plays", "0, for ever", "play a GIF, SVG or HTML page `N` times in all"),
		c.value("frames", "all", "write only frames `A..B` of a PNG sequence"),
	}
}

func quietFlag() cli.Flag {
	return outputCategory.toggle("quiet", "print no progress, summary or remarks", "q")
}

func outputFlags(formats string) []cli.Flag {
	c := outputCategory
	return []cli.Flag{
		c.values("output", "", "the `FILE` to write; a %d pattern or a folder/ for a sequence; - for standard output; may repeat", "o"),
		c.value("format", "the extension", "the `FORMAT` for -o - or a name that does not say: "+formats),
		quietFlag(),
	}
}

func sequenceFlags() []cli.Flag {
	return []cli.Flag{
		outputCategory.value("max-frames", "100000", "refuse more than `N` frames or pictures"),
		outputCategory.toggle("force", "let a sequence overwrite files that hanoi-render did not write"),
	}
}

func solveFlags() []cli.Flag {
	return []cli.Flag{
		outputCategory.value("format", "text", "the `FORMAT`: "+listOf(notations)),
		outputCategory.toggle("count", "print only the number of moves"),
		quietFlag(),
	}
}

func checkFlags() []cli.Flag {
	return []cli.Flag{outputCategory.value("format", "text", "the `FORMAT`: "+listOf(verdictFormats))}
}

func manualFlags() []cli.Flag {
	return []cli.Flag{outputCategory.value("format", "man", "the `FORMAT`: man, markdown, bash, zsh or fish")}
}

var (
	rules     = choicesOf(solver.Rules(), solver.Rule.String)
	notations = choicesOf(solver.Notations(), func(n solver.Notation) string { return string(n) })
	themes    = choicesOf(render.Themes(), func(t render.Theme) string { return t.Name })
	views     = choicesOf(render.Views(), func(v render.View) string { return string(v) })
)
