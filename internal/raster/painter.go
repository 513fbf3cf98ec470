package raster

import (
	"image"
	"image/color"
	"iter"
	"slices"
	"sort"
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
	background Pixel
	area       image.Rectangle
	layers     []layer // bottom first

	crossing      []int // the indexes of the layers that lie on the latest row
	crossingUntil int   // the first row on which a layer begins or ends

	// The latest row is row[:length]. Its storage has room for a run in each pixel,
	// so that painting stores no pointer for the collector to track.
	row     []Run
	length  int
	until   int   // the first row that may differ from the latest
	waiting []Run // storage for overlay
}

// A layer is a sprite in its place.
type layer struct {
	at          image.Point
	top, bottom int
	strips      []strip
	next        int // the first of strips that is not above the latest row
}

// Reset starts on an area of a picture that has only its background.
func (p *Painter) Reset(size image.Point, background color.NRGBA, area image.Rectangle) {
	p.size, p.background, p.area = size, PixelOf(background), area
	p.layers = p.layers[:0]
	p.until, p.crossingUntil = area.Min.Y, area.Min.Y
	p.row = slices.Grow(p.row[:0], area.Dx())[:area.Dx()]
}

// Add lays a sprite over those added before. The sprite must overlap the area.
func (p *Painter) Add(s Sprite, at image.Point) {
	r := s.raster()
	strips := r.stripsFrom(p.area.Min.Y-at.Y, image.Rectangle{Max: p.size}.Sub(at))
	if len(strips) > 0 {
		p.layers = append(p.layers, layer{at: at, top: r.bounds.Min.Y + at.Y, bottom: strips[len(strips)-1].bottom + at.Y, strips: strips})
	}
}

// Edges yields each row of the area, but its first, that may differ from the
// row above. The rows come in no order, and may repeat.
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

// Row returns the runs that cover row y of the area. The rows from y up to until
// are the same. Neighbouring runs may have the same colour. The runs are valid
// until the next call, whose y must not be smaller.
func (p *Painter) Row(y int) (runs []Run, until int) {
	if y >= p.until {
		p.paintRow(y)
	}
	return p.row[:p.length], p.until
}

func (p *Painter) paintRow(y int) {
	if y >= p.crossingUntil {
		p.findCrossing(y)
	}
	p.row[0], p.length = Run{End: int32(p.area.Max.X), Pixel: p.background}, 1
	p.until = p.crossingUntil
	for _, i := range p.crossing {
		layer := &p.layers[i]
		for layer.strips[layer.next].bottom+layer.at.Y <= y {
			layer.next++
		}
		strip := &layer.strips[layer.next]
		p.until = min(p.until, strip.bottom+layer.at.Y)
		p.overlay(strip, int32(layer.at.X))
	}
}

func (p *Painter) findCrossing(y int) {
	p.crossing = p.crossing[:0]
	until := p.area.Max.Y
	for i := range p.layers {
		switch layer := &p.layers[i]; {
		case y < layer.top:
			until = min(until, layer.top)
		case y < layer.bottom:
			until = min(until, layer.bottom)
			p.crossing = append(p.crossing, i)
		}
	}
	p.crossingUntil = until
}

// overlay lays a strip, shifted right by dx, over the row.
func (p *Painter) overlay(s *strip, dx int32) {
	if len(s.runs) == 0 {
		return
	}
	left := max(int32(s.left)+dx, int32(p.area.Min.X))
	right := min(s.runs[len(s.runs)-1].End+dx, int32(p.area.Max.X))
	if left >= right {
		return
	}
	above := s.runs
	if left > int32(s.left)+dx {
		above = above[sort.Search(len(above), func(i int) bool { return above[i].End+dx > left }):]
	}
	if above[0].Pixel == 0 && above[0].End+dx >= right {
		return
	}

	// The row is written anew from the run that holds left. The runs after that
	// one wait on a stack, with the leftmost on top.
	row, n := p.row, p.length-1
	p.waiting = p.waiting[:0]
	for ; n > 0 && row[n-1].End > left; n-- {
		p.waiting = append(p.waiting, row[n])
	}
	waiting, below := p.waiting, row[n]
	if startsInside := left > int32(p.area.Min.X) && (n == 0 || left > row[n-1].End); startsInside {
		row[n].End = left
		n++
	}
	for _, src := range above {
		end := min(src.End+dx, right)
		for below.End < end {
			if showsThrough := src.Pixel.Alpha() < 0xff && below.End > left; showsThrough {
				row[n] = Run{End: below.End, Pixel: over(src.Pixel, below.Pixel)}
				n++
			}
			waiting, below = waiting[:len(waiting)-1], waiting[len(waiting)-1]
		}
		row[n] = Run{End: end, Pixel: over(src.Pixel, below.Pixel)}
		n++
		if left = end; left == right {
			break
		}
	}
	if below.End > right {
		row[n] = below
		n++
	}
	for _, run := range slices.Backward(waiting) {
		row[n] = run
		n++
	}
	p.length = n
}
