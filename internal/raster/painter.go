package raster

import (
	"image"
	"image/color"
	"iter"
	"math"
)

// A Run is a stretch of one colour in a row. It begins where the run before ends.
type Run struct {
	End   int32 // the x after its last pixel
	Pixel Pixel
}

// A Painter composes an area of a frame, top to bottom, as runs of colour. Its
// cost follows the number of edges, not of pixels. The zero Painter is ready
// for Reset.
type Painter struct {
	size       image.Point // of the whole picture
	area       image.Rectangle
	background Pixel
	layers     []cursor
	row, below []Run
}

// A cursor holds the strips of a stamp that are still to come.
type cursor struct {
	at     image.Point
	top    int
	strips []strip
}

// Reset starts on an area of a picture that has only its background.
func (p *Painter) Reset(size image.Point, background color.NRGBA, area image.Rectangle) {
	p.size, p.background, p.area = size, PixelOf(background), area
	p.layers = p.layers[:0]
}

// Add lays a sprite over those added before. The sprite must overlap the area.
func (p *Painter) Add(s Sprite, at image.Point) {
	r := s.raster()
	strips := r.stripsFrom(p.area.Min.Y-at.Y, image.Rectangle{Max: p.size}.Sub(at))
	p.layers = append(p.layers, cursor{at: at, top: r.bounds.Min.Y + at.Y, strips: strips})
}

// Edges yields each row of the area, but its first, that may differ from the
// row above. They come in no order, and may repeat. Call it before [Painter.Row].
func (p *Painter) Edges() iter.Seq[int] {
	return func(yield func(int) bool) {
		for _, layer := range p.layers {
			if layer.top > p.area.Min.Y && !yield(layer.top) {
				return
			}
			for i := range layer.strips {
				y := layer.strips[i].bottom + layer.at.Y
				if y >= p.area.Max.Y {
					break
				}
				if !yield(y) {
					return
				}
			}
		}
	}
}

// Row returns the runs that cover row y of the area, and a row before which all
// rows are the same. Neighbouring runs may have the same colour. The runs are
// valid until the next call, whose y must not be smaller.
func (p *Painter) Row(y int) (runs []Run, until int) {
	p.row = append(p.row[:0], Run{End: int32(p.area.Max.X), Pixel: p.background})
	until = p.area.Max.Y
	for i := range p.layers {
		layer := &p.layers[i]
		if y < layer.top {
			until = min(until, layer.top)
			continue
		}
		for len(layer.strips) > 0 && layer.strips[0].bottom+layer.at.Y <= y {
			layer.strips = layer.strips[1:]
		}
		if len(layer.strips) == 0 {
			layer.top = math.MaxInt // it is over, and is passed by as quickly as one yet to come
			continue
		}
		until = min(until, layer.strips[0].bottom+layer.at.Y)
		p.overlay(&layer.strips[0], int32(layer.at.X))
	}
	return p.row, until
}

// overlay lays a strip, shifted right by dx, over the row.
func (p *Painter) overlay(s *strip, dx int32) {
	if len(s.runs) == 0 {
		return
	}
	x := max(int32(s.left)+dx, int32(p.area.Min.X))
	end := min(s.runs[len(s.runs)-1].End+dx, int32(p.area.Max.X))
	if x >= end {
		return
	}
	above := s.runs[runAt(s.runs, x-dx):]
	if above[0].Pixel == 0 && above[0].End+dx >= end {
		return
	}

	// The row is written anew from the first run that the strip meets.
	first := runAt(p.row, x)
	p.below = append(p.below[:0], p.row[first:]...)
	below, row := p.below, p.row[:first]
	startsInside := x > int32(p.area.Min.X) && (first == 0 || x > row[first-1].End)
	if startsInside {
		row = append(row, Run{End: x, Pixel: below[0].Pixel})
	}
	i := 0
	for _, src := range above {
		x = min(src.End+dx, end)
		if src.Pixel.Alpha() < 0xff {
			for below[i].End < x {
				row = append(row, Run{End: below[i].End, Pixel: over(src.Pixel, below[i].Pixel)})
				i++
			}
			src.Pixel = over(src.Pixel, below[i].Pixel)
		}
		row = append(row, Run{End: x, Pixel: src.Pixel})
		for i < len(below) && below[i].End <= x {
			i++
		}
		if x == end {
			break
		}
	}
	p.row = append(row, below[i:]...)
}

// runAt returns the index of the run that holds x.
func runAt(runs []Run, x int32) int {
	low, high := 0, len(runs)-1
	for low < high {
		middle := (low + high) / 2
		if runs[middle].End <= x {
			low = middle + 1
		} else {
			high = middle
		}
	}
	return low
}
