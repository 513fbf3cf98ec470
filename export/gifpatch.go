package export

import (
	"cmp"
	"image"
	"image/color"
	"math/bits"
	"slices"

	"hanoi-render/export/internal/lzw"
	"hanoi-render/render"
)

// A patch is one image of a GIF: its descriptor and compressed pixels.
type patch struct {
	data     []byte
	hasClear bool
}

func (p patch) size() int { return len(p.data) }

// A span is a stretch of a row in which neither the old colour nor the new changes.
type span struct {
	begin, end int32
	index      uint8 // the new colour
	changed    bool
}

// A stripe is some equal rows, and where their spans are in a patcher's list.
type stripe struct{ top, bottom, first, end int }

// A patcher encodes patches. Each worker has its own.
type patcher struct {
	palette  palette
	indexes  map[color.RGBA]uint8
	known    *cache[patch]
	key      []byte
	painters [][2]render.Painter
	spans    []span
	stripes  []stripe
	lzw      lzw.Encoder
}

func newPatcher(colours palette, known *cache[patch]) *patcher {
	return &patcher{palette: colours, indexes: map[color.RGBA]uint8{}, known: known}
}

func (p *patcher) index(c color.RGBA) uint8 {
	index, ok := p.indexes[c]
	if !ok {
		index = p.palette.nearest(binaryAlpha(c))
		p.indexes[c] = index
	}
	return index
}

// blank returns a patch that changes nothing.
func (p *patcher) blank(area image.Rectangle) patch {
	p.stripes = p.stripes[:0]
	return p.encode(area, alwaysClear)
}

// whole returns an area of a frame, with no regard to what is beneath.
func (p *patcher) whole(frame render.Frame, area image.Rectangle) patch {
	if area.Empty() {
		return patch{}
	}
	p.key = frame.AppendKey(p.key[:0], area)
	return p.known.get(p.key, func() patch {
		p.compare(frame, frame, []image.Rectangle{area})
		return p.encode(area, neverClear)
	})
}

// difference returns the smallest patch it can find that turns one frame into
// another, or the zero patch if they look the same.
func (p *patcher) difference(before, after render.Frame) patch {
	areas := render.Changes(before, after)
	p.key = p.key[:0]
	for _, area := range areas {
		p.key = after.AppendKey(before.AppendKey(p.key, area), area)
	}
	return p.known.get(p.key, func() (best patch) {
		if changed := p.compare(before, after, areas); !changed.Empty() {
			for _, policy := range policies {
				if next := p.encode(changed, policy); best.data == nil || next.size() < best.size() {
					best = next
				}
			}
		}
		return best
	})
}

// compare lists the stripes and spans of some areas, and returns the bounds of
// the pixels that differ.
func (p *patcher) compare(before, after render.Frame, areas []image.Rectangle) (changed image.Rectangle) {
	slices.SortFunc(areas, func(a, b image.Rectangle) int { return cmp.Compare(a.Min.X, b.Min.X) })
	p.spans, p.stripes = p.spans[:0], p.stripes[:0]
	for i, area := range areas {
		if i == len(p.painters) {
			p.painters = append(p.painters, [2]render.Painter{})
		}
		p.painters[i][0].Reset(before, area)
		p.painters[i][1].Reset(after, area)
	}
	all := union(areas)
	for y := all.Min.Y; y < all.Max.Y; {
		s := stripe{top: y, bottom: all.Max.Y, first: len(p.spans)}
		for i, area := range areas {
			if y < area.Min.Y {
				s.bottom = min(s.bottom, area.Min.Y)
			} else if y < area.Max.Y {
				was, wasUntil := p.painters[i][0].Row(y)
				now, nowUntil := p.painters[i][1].Row(y)
				s.bottom = min(s.bottom, wasUntil, nowUntil)
				p.addSpans(int32(area.Min.X), was, now)
			}
		}
		for _, span := range p.spans[s.first:] {
			if span.changed {
				changed = changed.Union(image.Rect(int(span.begin), s.top, int(span.end), s.bottom))
			}
		}
		s.end, y = len(p.spans), s.bottom
		p.stripes = append(p.stripes, s)
	}
	return changed
}

func (p *patcher) addSpans(x int32, was, now []render.Run) {
	for len(now) > 0 {
		end, index := min(was[0].End, now[0].End), p.index(now[0].Color)
		p.spans = append(p.spans, span{x, end, index, was[0].Color != now[0].Color && p.index(was[0].Color) != index})
		if x = end; was[0].End == end {
			was = was[1:]
		}
		if now[0].End == end {
			now = now[1:]
		}
	}
}

// A policy says which of the unchanged pixels among the spans to leave clear.
type policy uint8

const (
	alwaysClear policy = iota
	neverClear
	clearUnlessRun // not where that would break a run of their own colour
)

var policies = []policy{alwaysClear, neverClear, clearUnlessRun}

func (p *patcher) encode(area image.Rectangle, policy policy) patch {
	var highest uint8
	for _, span := range p.spans {
		if span.changed || policy == neverClear {
			highest = max(highest, span.index)
		}
	}
	depth := max(2, bits.Len8(highest))
	p.lzw.Reset(depth)

	hasClear, written, last := false, 0, uint8(clearIndex)
	clearUpTo := func(pixel int) {
		if pixel > written {
			p.lzw.Run(clearIndex, pixel-written)
			hasClear, last = true, clearIndex
		}
	}
	for _, s := range p.stripes {
		for y := max(s.top, area.Min.Y); y < min(s.bottom, area.Max.Y); y++ {
			row := (y-area.Min.Y)*area.Dx() - area.Min.X
			for _, span := range p.spans[s.first:s.end] {
				begin, end := row+max(int(span.begin), area.Min.X), row+min(int(span.end), area.Max.X)
				wanted := span.changed || policy == neverClear || policy == clearUnlessRun && span.index == last && begin == written
				if wanted && begin < end && span.index != clearIndex {
					clearUpTo(begin)
					p.lzw.Run(span.index, end-begin)
					written, last = end, span.index
				}
			}
		}
	}
	clearUpTo(area.Dx() * area.Dy())

	pixels := p.lzw.Finish()
	data := make([]byte, 0, len(pixels)+len(pixels)/255+13)
	data = append(appendPoint(appendPoint(append(data, ','), area.Min), area.Size()), 0, byte(depth))
	for block := range slices.Chunk(pixels, 255) {
		data = append(append(data, byte(len(block))), block...)
	}
	return patch{append(data, 0), hasClear}
}
