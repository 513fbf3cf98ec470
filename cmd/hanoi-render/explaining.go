package main

import (
	"errors"
	"fmt"
	"os"
	"slices"
	"strings"

	"hanoi-render/cmd/hanoi-render/internal/flags"
	"hanoi-render/internal/english"
	"hanoi-render/render"
	"hanoi-render/solver"
)

var (
	showFlag = declare(flags.CommaList(flags.ParsedBy(parseLabelChange, labelNames...)), flags.Spec{
		Name: "show", Verbs: drawingVerbs, Topic: explainingTopic, DefaultNote: "the theme's", Repeats: true,
		Usage: "draw these `LABELS`, with commas: {values}. A sign changes the usual ones, as in +counter or " +
			"all,-binary; may repeat",
	})
	viewFlag = declare(flags.CommaList(flags.OneOf(render.Views())), flags.Spec{
		Name: "view", Verbs: drawingVerbs, Topic: explainingTopic, DefaultNote: string(render.Board), Repeats: true,
		Usage: "show these `VIEWS` together, with commas: {values}. The graph has every position, and the tree every call; " +
			"may repeat",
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
		Usage: "show this `LISTING` of the procedure: {values}, or your own file with @first, @move, @second and " +
			"@base=0 or @base=1 in comments",
	})
	blankFlag = declare(flags.OnOff(), flags.Spec{
		Name: "blank", Verbs: sheetVerb, Topic: explainingTopic,
		Usage: "leave all cells but the first and the last empty, as an exercise",
	})
)

var labelNames = append(strings.Split((render.AllLabels|render.Clock).String(), ","), "all", render.NoLabels.String())

// explain adds the flags that choose the steps, the views and the labels.
func (c *call) explain(opts *render.Options) {
	opts.Depth = depthFlag.Get(c)
	opts.Calls = callsFlag.Get(c)
	opts.General = disksFlag.Get(c).isGeneral
	opts.Blank = blankFlag.Get(c)
	opts.Views = slices.Concat(viewFlag.All(c)...)
	opts.Listing = codeFlag.Get(c)
	_, notBuiltIn := render.ListingNamed(codeFlag.Text(c)) // one's own still says how calls are made and written
	if notBuiltIn == nil && opts.Views != nil && !slices.Contains(opts.Views, render.Code) {
		codeFlag.Refuse(c, fmt.Errorf("%v leaves no place for it; add code to the views", viewFlag))
	}
	for _, change := range slices.Concat(showFlag.All(c)...) {
		change.apply(opts)
	}
	if opts.Show.Has(render.NoLabels) && opts.Show != render.NoLabels {
		showFlag.Refuse(c, errors.New("none cannot go with other labels; leave it out"))
	}
}

// A labelChange is one word of --show.
type labelChange struct {
	labels render.Labels
	sign   string // "+", "-", or empty for labels that replace the usual ones
}

func parseLabelChange(text string) (labelChange, error) {
	var change labelChange
	if strings.HasPrefix(text, "+") || strings.HasPrefix(text, "-") {
		change.sign, text = text[:1], text[1:]
	}
	err := change.labels.UnmarshalText([]byte(text))
	switch {
	case err != nil || change.labels == 0:
		return change, errors.New("use " + english.Or(labelNames))
	case change.sign != "" && change.labels.Has(render.NoLabels):
		return change, errors.New("none takes no sign")
	}
	return change, nil
}

// apply lets a later word undo an earlier one. A label that is called by its name
// is always among those to add, which tells it from one that only comes with all.
func (change labelChange) apply(opts *render.Options) {
	if change.sign == "-" {
		opts.Remove |= change.labels
		return
	}
	opts.Remove &^= change.labels
	isAll := change.labels == render.AllLabels
	if change.sign == "" || isAll {
		opts.Show |= change.labels
	}
	if !isAll && change.labels != render.NoLabels {
		opts.Add |= change.labels
	}
}

func readListing(nameOrPath string) (*render.Listing, error) {
	if listing, err := render.ListingNamed(nameOrPath); err == nil {
		return listing, nil
	}
	file, err := os.Open(nameOrPath)
	if isMistypedName(nameOrPath, err) {
		return nil, errors.New("use " + english.Or(append(render.ListingNames(), "a file")))
	}
	if err != nil {
		return nil, err
	}
	defer file.Close()
	return render.ReadListing(file)
}
