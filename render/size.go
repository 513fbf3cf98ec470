package render

import (
	"cmp"
	"fmt"
	"image"
	"math"

	"hanoi-render/internal/english"
	"hanoi-render/internal/fault"
	"hanoi-render/render/scene"
)

// Limits on the size of a picture.
const (
	MinSide   = 16
	MaxSide   = 16384
	MaxPixels = 64 << 20
	MinDPI    = 10
	MaxDPI    = 4800
)

// DefaultWidth is in pixels. An animation's height is 9/16 of its width by default.
const DefaultWidth = 1280

// A Paper is a physical size, in millimetres.
type Paper struct {
	Width  float64
	Height float64 // if 0, it follows from the width

	// Pages makes it stationery: it gets margins that a printer can leave, and
	// a sheet runs on to more pages before its cells get too small to read.
	Pages bool
}

// A4 returns that size of paper, upright.
func A4() Paper { return Paper{Width: 210, Height: 297, Pages: true} }

// Letter returns the US size of paper, upright.
func Letter() Paper { return Paper{Width: 215.9, Height: 279.4, Pages: true} }

// Landscape returns the paper on its side.
func (p Paper) Landscape() Paper {
	p.Width, p.Height = p.Height, p.Width
	return p
}

// withPixels turns a physical size into pixels.
func (o Options) withPixels() (Options, error) {
	o.DPI = cmp.Or(o.DPI, scene.DefaultDPI)
	if !within(o.DPI, MinDPI, MaxDPI) {
		return o, fmt.Errorf("an inch has %d to %d pixels, not %v", MinDPI, MaxDPI, o.DPI)
	}
	if o.Paper == (Paper{}) {
		return o, nil
	}
	size := o.paperPixels()
	isSide := func(pixels float64) bool { return within(pixels, 1, math.MaxInt32) }
	hasHeight := size.Y != 0
	if !isSide(size.X) || hasHeight && !isSide(size.Y) {
		return o, fmt.Errorf("%w: %v×%v mm", fault.Size, o.Paper.Width, o.Paper.Height)
	}
	o.Size = size.Round()
	return o, nil
}

func (o Options) pixels(millimetres float64) float64 {
	return millimetres / scene.MillimetresPerInch * o.DPI
}

func (o Options) paperPixels() scene.Point {
	return scene.Pt(o.pixels(o.Paper.Width), o.pixels(o.Paper.Height))
}

// textPixels converts a font size at 96 pixels to the inch. On paper, text keeps its
// physical size, since a fine printer does not make small text easier to read.
func (o Options) textPixels(size float64) float64 {
	if o.Paper == (Paper{}) {
		return size
	}
	return size * max(1, o.DPI/scene.DefaultDPI)
}

// millimetres returns the physical size that was asked for, of a picture that is size pixels.
func (o Options) millimetres(size image.Point) scene.Point {
	height := o.Paper.Width * float64(size.Y) / float64(size.X)
	return scene.Pt(o.Paper.Width, cmp.Or(o.Paper.Height, height))
}

func checkSize(size image.Point) error {
	if min(size.X, size.Y) < MinSide || max(size.X, size.Y) > MaxSide {
		const format = "%w: %d×%d; each side must have from %d to %s"
		return fmt.Errorf(format, fault.Size, size.X, size.Y, MinSide, english.Count(MaxSide, "pixel"))
	}
	if size.X*size.Y > MaxPixels {
		return fmt.Errorf("%w: %d×%d is over the limit of %d megapixels", fault.Size, size.X, size.Y, MaxPixels>>20)
	}
	return nil
}
