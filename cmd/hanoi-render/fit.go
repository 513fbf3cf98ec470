package main

import (
	"errors"
	"fmt"
	"image"
	"regexp"
	"strconv"
	"strings"

	"hanoi-render/cmd/hanoi-render/internal/flags"
	"hanoi-render/export"
	"hanoi-render/internal/choice"
	"hanoi-render/render"
	"hanoi-render/render/scene"
)

var (
	sizeFlag = declare(flags.ParsedBy(parseSize, namedSizes().Choices...), flags.Spec{
		Name: "size", Verbs: drawingVerbs, Topic: fitTopic, DefaultNote: fmt.Sprintf("%d wide", render.DefaultWidth),
		Usage: "the `SIZE`: WxH or a width alone, in pixels or with mm, cm or in; or {values}",
	})
	dpiFlag = declare(flags.RealBetween(render.MinDPI, render.MaxDPI), flags.Spec{
		Name: "dpi", Verbs: drawingVerbs, Topic: fitTopic, Default: strconv.Itoa(scene.DefaultDPI),
		Usage: "`N` pixels to the inch, {values}",
	})
	cropFlag = declare(flags.OnOff(), flags.Spec{
		Name: "crop", Verbs: drawingVerbs, Topic: fitTopic,
		Usage: "shrink the canvas to what is drawn, plus the margin",
	})
	marginFlag = declare(flags.Unmarshaled[render.Margins](), flags.Spec{
		Name: "margin", Verbs: drawingVerbs, Topic: fitTopic,
		DefaultNote: fmt.Sprintf("to suit the size; %d with --crop", render.CropMargin),
		Usage:       "one to four `LENGTHS` with commas, for top, right, bottom and left as in CSS: pixels, or 10%",
	})
	textScaleFlag = declare(flags.RealBetween(render.MinTextScale, render.MaxTextScale), flags.Spec{
		Name: "text-scale", Verbs: drawingVerbs, Topic: fitTopic, Default: "1",
		Usage: "make the labels and the title `F` times their usual size, {values}",
	})
	columnsFlag = declare(flags.Between(1, render.MaxSheetSteps), flags.Spec{
		Name: "columns", Verbs: sheetVerb, Topic: fitTopic, DefaultNote: "to fit the page",
		Usage: "`N` steps in a row; unless --size gives both sides, the page grows with the grid",
	})
)

// fit adds the flags that shape the canvas. With --crop, the margin is added later.
func (c *call) fit(opts *render.Options) {
	size := sizeFlag.Get(c)
	opts.Size = size.pixels
	opts.Paper = size.paper
	opts.DPI = dpiFlag.Get(c)
	opts.TextScale = textScaleFlag.Get(c)
	opts.Columns = columnsFlag.Get(c)
	if margins := c.margins(); !cropFlag.Get(c) {
		opts.Margins = margins
	}
}

func (c *call) margins() *render.Margins {
	if !marginFlag.IsSet(c) {
		return nil
	}
	return new(marginFlag.Get(c))
}

// cropped applies --crop to an animation that will be played in some way.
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

// A size is in pixels, or on paper.
type size struct {
	pixels image.Point
	paper  render.Paper
}

func namedSizes() flags.Parser[size] {
	return flags.Named(choice.Table[size]{
		{Name: "720p", Value: size{pixels: image.Pt(1280, 720)}},
		{Name: "1080p", Value: size{pixels: image.Pt(1920, 1080)}},
		{Name: "4k", Value: size{pixels: image.Pt(3840, 2160)}},
		{Name: "a4", Value: size{paper: render.A4()}},
		{Name: "a4-landscape", Value: size{paper: render.A4().Landscape()}},
		{Name: "letter", Value: size{paper: render.Letter()}},
		{Name: "letter-landscape", Value: size{paper: render.Letter().Landscape()}},
	})
}

// The unit may follow each side, or only the second.
var sizePattern = regexp.MustCompile(`^([\d.]+)(mm|cm|in|px)?(?:[x×]([\d.]+)(mm|cm|in|px)?)?$`)

var millimetresIn = map[string]float64{"mm": 1, "cm": 10, "in": scene.MillimetresPerInch}

func parseSize(text string) (size, error) {
	if named, err := namedSizes().Parse(text); err == nil {
		return named, nil
	}
	malformed := errors.New("give WxH such as 800x600 or 16x9cm, a width alone such as 640 or 85mm, or " + namedSizes().Summary)
	match := sizePattern.FindStringSubmatch(strings.ToLower(strings.ReplaceAll(text, " ", "")))
	if match == nil {
		return size{}, malformed
	}
	widthText, widthUnit, heightText, heightUnit := match[1], match[2], match[3], match[4]
	unit := max(widthUnit, heightUnit)
	width, widthErr := strconv.ParseFloat(widthText, 64)
	height, heightErr := strconv.ParseFloat(heightText, 64)
	badHeight := heightText != "" && (heightErr != nil || height == 0)
	if widthErr != nil || width == 0 || badHeight || widthUnit != "" && widthUnit != unit || heightUnit != "" && heightUnit != unit {
		return size{}, malformed
	}
	if millimetres, isPhysical := millimetresIn[unit]; isPhysical {
		return size{paper: render.Paper{Width: width * millimetres, Height: height * millimetres}}, nil
	}
	if strings.Contains(text, ".") || max(width, height) > largestCount {
		return size{}, malformed
	}
	return size{pixels: image.Pt(int(width), int(height))}, nil
}
