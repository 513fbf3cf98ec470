package pptx

import (
	"image"
	"math"

	"hanoi-render/render/scene"
)

// Lengths are in English Metric Units.
const (
	emuPerInch  = 914_400
	emuPerPoint = emuPerInch / 72

	// PowerPoint refuses a slide with a side outside these inches.
	shortestSide, longestSide = 1, 56
)

// A canvas places a picture's pixels on the slide.
type canvas struct {
	slide  image.Point
	pixel  scene.Point // the size of a pixel
	origin scene.Point
}

// newCanvas keeps a picture's physical size if a slide can be that size, and
// otherwise scales the picture. A strip that is too narrow even then is centred.
func newCanvas(anim scene.Animation) canvas {
	inches := anim.Inches()
	scale := max(1, shortestSide/min(inches.X, inches.Y))
	scale = min(scale, longestSide/max(inches.X, inches.Y))
	picture := inches.Mul(scale * emuPerInch)
	slide := scene.Pt(max(picture.X, shortestSide*emuPerInch), max(picture.Y, shortestSide*emuPerInch))
	return canvas{
		slide:  slide.Round(),
		pixel:  scene.Pt(picture.X/float64(anim.Size.X), picture.Y/float64(anim.Size.Y)),
		origin: slide.Sub(picture).Mul(0.5),
	}
}

func (c canvas) distance(pixels scene.Point) scene.Point {
	return scene.Pt(pixels.X*c.pixel.X, pixels.Y*c.pixel.Y)
}

func (c canvas) place(pixels scene.Box) image.Rectangle {
	return image.Rectangle{c.distance(pixels.Min).Add(c.origin).Round(), c.distance(pixels.Max).Add(c.origin).Round()}
}

// share returns a distance as fractions of the slide's sides.
func (c canvas) share(pixels image.Point) scene.Point {
	distance := c.distance(scene.PointOf(pixels))
	return scene.Pt(distance.X/float64(c.slide.X), distance.Y/float64(c.slide.Y))
}

// The format's limits on text, in hundredths of a point.
const (
	smallestFont, largestFont = 100, 400_000
	widestSpacing             = 158_400
)

func (c canvas) fontSize(pixels float64) int {
	return min(max(smallestFont, c.centipoints(pixels)), largestFont)
}

// gapUnder returns the spacing under a row, when each row should have pixels under it.
// PowerPoint rounds spacing to whole points, so each gap makes up for the rounding above.
func (c canvas) gapUnder(row int, pixels float64) int {
	wholePoints := func(gaps int) int { return (c.centipoints(float64(gaps)*pixels) + 50) / 100 }
	return min(100*(wholePoints(row+1)-wholePoints(row)), widestSpacing)
}

func (c canvas) centipoints(pixels float64) int {
	return int(math.Round(100 * pixels * c.pixel.Y / emuPerPoint))
}
