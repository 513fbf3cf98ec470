package main

import (
	"fmt"
	"slices"
	"strconv"

	"hanoi-render/cmd/hanoi-render/internal/flags"
	"hanoi-render/export"
	"hanoi-render/render"
	"hanoi-render/render/scene"
)

var (
	sizeFlag = declare(flags.ParsedBy(parseSize, namedSizes.Names()...), flags.Spec{
		Name: "size", Verbs: drawingVerbs, Topic: fitTopic, DefaultNote: fmt.Sprintf("%d wide", render.DefaultWidth),
		Usage: "make the picture this `SIZE`: a width such as 640, both sides such as 800x600 or 16x9cm, or " + sizeNames,
	})
	dpiFlag = declare(flags.RealBetween(render.MinDPI, render.MaxDPI), flags.Spec{
		Name: "dpi", Verbs: drawingVerbs, Topic: fitTopic, Default: strconv.Itoa(scene.DefaultDPI),
		Usage: "count `N` pixels to the inch, from {values}",
	})
	cropFlag = declare(flags.OnOff(), flags.Spec{
		Name: "crop", Verbs: drawingVerbs, Topic: fitTopic,
		Usage: "shrink the canvas to what is drawn, plus the margin",
	})
	marginFlag = declare(flags.Unmarshaled[render.Margins](), flags.Spec{
		Name: "margin", Verbs: drawingVerbs, Topic: fitTopic,
		DefaultNote: "to suit the size and the ground",
		Usage:       "leave these `LENGTHS` empty at the top, right, bottom and left: one to four, in pixels or as 10%, with commas",
	})
	textScaleFlag = declare(flags.RealBetween(render.MinTextScale, render.MaxTextScale), flags.Spec{
		Name: "text-scale", Verbs: drawingVerbs, Topic: fitTopic, Default: "1",
		Usage: "make the labels and the title `F` times their usual size, from {values}",
	})
	columnsFlag = declare(flags.Between(1, render.MaxSheetSteps), flags.Spec{
		Name: "columns", Verbs: sheetVerb, Topic: fitTopic, DefaultNote: "to fit the page",
		Usage: "put `N` steps in a row; unless --size gives both sides, the page grows with the grid",
	})
)

// fit adds the flags that shape the canvas. With --crop, the margin is added later.
func (c *call) fit(opts *render.Options, outputs []output) {
	var size size
	isDeck := func(out output) bool { return out.format() == export.PPTX }
	if c.Verb == sheetVerb && slices.ContainsFunc(outputs, isDeck) { // a slide cannot grow with its grid
		size.paper = slide
	}
	sizeFlag.Override(c, &size)
	opts.Size = size.pixels
	opts.Paper = size.paper
	opts.DPI = dpiFlag.Get(c)
	opts.TextScale = textScaleFlag.Get(c)
	opts.Columns = columnsFlag.Get(c)
	if !cropFlag.Get(c) {
		opts.Margins = c.margins()
		return
	}
	if opts.TitleBand != (render.Length{}) && !opts.NoTitle {
		c.remark("The title band is left out: a cropped picture does not have the template's shape.")
	}
	opts.Margins, opts.TitleBand = nil, render.Length{}
}

// margins returns those of --margin, or else the theme file's, which may be nil.
func (c *call) margins() *render.Margins {
	if !marginFlag.IsSet(c) {
		return c.theme.Margins
	}
	return new(marginFlag.Get(c))
}

// cropped applies --crop to anim, which will be saved with the options of play.
func (c *call) cropped(anim scene.Animation, play export.Options) (scene.Animation, error) {
	if !cropFlag.Get(c) {
		return anim, nil
	}
	return render.Crop(anim, render.CropOptions{
		Margins: c.margins(),
		AtRest:  play.Stills || play.Motion == export.Step,
		Even:    !play.Stills,
	})
}
