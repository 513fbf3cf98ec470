package main

import (
	"fmt"
	"os"
	"slices"

	"hanoi-render/cmd/hanoi-render/internal/flags"
	"hanoi-render/render"
	"hanoi-render/render/theme"
	"hanoi-render/solver"
)

var (
	showFlag = declare(flags.CommaList(flags.Unmarshaled[render.Labels](theme.LabelNames()...)), flags.Spec{
		Name: "show", Verbs: drawingVerbs, Topic: explainingTopic, DefaultNote: "the theme's", Repeats: true,
		Usage: "the `LABELS`, with commas: {values}; may repeat",
	})
	viewFlag = declare(flags.CommaList(flags.OneOf(render.Views())), flags.Spec{
		Name: "view", Verbs: drawingVerbs, Topic: explainingTopic, DefaultNote: string(render.Board), Repeats: true,
		Usage: "the `VIEWS` to put together, with commas: {values}; may repeat",
	})
	depthFlag = declare(flags.Between(1, solver.MaxDisks), flags.Spec{
		Name: "depth", Verbs: drawingVerbs | solveVerb, Topic: explainingTopic, DefaultNote: "all levels",
		Usage: "open only `N` levels of the recursion; a call below them moves its disks as one block",
	})
	callsFlag = declare(flags.OnOff(), flags.Spec{
		Name: "calls", Verbs: drawingVerbs | solveVerb, Topic: explainingTopic,
		Usage: "make each call and each return a step",
	})
	codeFlag = declare(flags.InputFile(readListing, render.ListingNames()...), flags.Spec{
		Name: "code", Verbs: drawingVerbs, Topic: explainingTopic, DefaultNote: render.DefaultListing,
		Usage: "the `LISTING` of the code view: {values}, or a file whose comments mark @base, @first, @move and @second",
	})
	blankFlag = declare(flags.OnOff(), flags.Spec{
		Name: "blank", Verbs: sheetVerb, Topic: explainingTopic,
		Usage: "leave all cells but the first and the last empty, as an exercise",
	})
)

// explain adds the flags that choose the steps, the views and the labels.
func (c *call) explain(opts *render.Options) {
	opts.Depth = depthFlag.Get(c)
	opts.Calls = callsFlag.Get(c)
	opts.General = disksFlag.Get(c).isGeneral
	opts.Blank = blankFlag.Get(c)
	opts.Views = slices.Concat(viewFlag.All(c)...)
	opts.Listing = codeFlag.Get(c)
	if opts.Listing != nil && opts.Views != nil && !slices.Contains(opts.Views, render.Code) {
		codeFlag.Refuse(c, fmt.Errorf("%v leaves no place for it; add code to the views", viewFlag))
	}
	for _, labels := range slices.Concat(showFlag.All(c)...) {
		if labels == 0 {
			showFlag.Refuse(c, fmt.Errorf("use %s", showFlag.Summary))
		}
		opts.Show |= labels
	}
}

func readListing(nameOrPath string) (*render.Listing, error) {
	listing, notBuiltIn := render.ListingNamed(nameOrPath)
	if notBuiltIn == nil {
		return listing, nil
	}
	file, err := os.Open(nameOrPath)
	if isMistypedName(nameOrPath, err) {
		return nil, fmt.Errorf("%w, or a file", notBuiltIn)
	}
	if err != nil {
		return nil, err
	}
	defer file.Close()
	return render.ReadListing(file)
}
