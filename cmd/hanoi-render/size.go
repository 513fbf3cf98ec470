package main

import (
	"cmp"
	"errors"
	"image"
	"math"
	"regexp"
	"strconv"
	"strings"

	"hanoi-render/internal/choice"
	"hanoi-render/render"
	"hanoi-render/render/scene"
)

// A size is in pixels, or on paper.
type size struct {
	pixels image.Point
	paper  render.Paper
}

// slide is the usual one, of 13⅓ by 7½ inches.
var slide = render.Paper{Width: 40.0 / 3 * scene.MillimetresPerInch, Height: 7.5 * scene.MillimetresPerInch, Pages: true}

const sizeNames = "720p, 1080p, 4k, a0 to a6, letter or legal; add -landscape to turn paper"

var namedSizes = append(choice.Table[size]{
	{Name: "720p", Value: size{pixels: image.Pt(1280, 720)}},
	{Name: "1080p", Value: size{pixels: image.Pt(1920, 1080)}},
	{Name: "4k", Value: size{pixels: image.Pt(3840, 2160)}},
}, paperSizes()...)

// paperSizes lists each size upright, and on its side.
func paperSizes() choice.Table[size] {
	var table choice.Table[size]
	add := func(name string, paper render.Paper) {
		table = append(table,
			choice.Row[size]{Name: name, Value: size{paper: paper}},
			choice.Row[size]{Name: name + "-landscape", Value: size{paper: paper.Landscape()}})
	}
	// In ISO 216 each size is half of the one before, rounded down to a millimetre.
	iso := render.Paper{Width: 841, Height: 1189, Pages: true}
	for number := range 7 {
		add("a"+strconv.Itoa(number), iso)
		iso.Width, iso.Height = math.Floor(iso.Height/2), iso.Width
	}
	add("letter", render.Letter())
	add("legal", render.Paper{Width: 215.9, Height: 355.6, Pages: true})
	return table
}

// The unit may follow each side, or only the second.
var sizePattern = regexp.MustCompile(`^([\d.]+)(mm|cm|in|px)?(?:[x×]([\d.]+)(mm|cm|in|px)?)?$`)

var millimetresIn = map[string]float64{"mm": 1, "cm": 10, "in": scene.MillimetresPerInch}

var errMalformedSize = errors.New("give WxH such as 800x600 or 16x9cm, a width alone such as 640 or 85mm, or " + sizeNames)

func parseSize(text string) (size, error) {
	if named, err := namedSizes.Find(text); err == nil {
		return named, nil
	}
	match := sizePattern.FindStringSubmatch(strings.ToLower(strings.ReplaceAll(text, " ", "")))
	if match == nil {
		return size{}, errMalformedSize
	}
	widthText, widthUnit, heightText, heightUnit := match[1], match[2], match[3], match[4]
	unit := cmp.Or(widthUnit, heightUnit)
	mixesUnits := heightUnit != "" && heightUnit != unit
	width, isWidthGood := parseSide(widthText)
	height, isHeightGood := parseSide(heightText)
	if mixesUnits || !isWidthGood || !isHeightGood {
		return size{}, errMalformedSize
	}
	if millimetres, isPhysical := millimetresIn[unit]; isPhysical {
		return size{paper: render.Paper{Width: width * millimetres, Height: height * millimetres}}, nil
	}
	if strings.Contains(text, ".") || max(width, height) > largestCount {
		return size{}, errMalformedSize
	}
	return size{pixels: image.Pt(int(width), int(height))}, nil
}

// parseSide returns 0 for a side that is left out.
func parseSide(text string) (length float64, isGood bool) {
	if text == "" {
		return 0, true
	}
	length, err := strconv.ParseFloat(text, 64)
	return length, err == nil && length > 0
}
