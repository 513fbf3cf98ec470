package gif

import (
	"cmp"
	"image"
	"slices"

	"hanoi-render/export/internal/paint"
	"hanoi-render/internal/raster"
	"hanoi-render/render/scene"
)

// A span is a stretch of a row in one entry of the palette. It begins where the
// span before it ends.
type span struct {
	end     int32
	index   uint8
	changed bool
}

// A stripe is the equal rows from top up to bottom. Each has a comparer's spans[first:end].
type stripe struct{ top, bottom, first, end int }

// A comparer paints two frames in the colours of a palette, and finds where they differ.
type comparer struct {
	indexer
	spans   []span
	stripes []stripe

	// Storage that is used again.
	painters []painterPair // one for each area
	was, now []span
}

type painterPair struct{ before, after paint.Painter }

// compare lists the stripes and spans of areas, with clear pixels between the
// areas. It returns the bounds of the pixels that differ.
func (c *comparer) compare(before, after scene.Frame, areas []image.Rectangle) (changed image.Rectangle) {
	slices.SortFunc(areas, func(a, b image.Rectangle) int { return cmp.Compare(a.Min.X, b.Min.X) })
	c.spans = c.spans[:0]
	c.stripes = c.stripes[:0]
	for i, area := range areas {
		if i == len(c.painters) {
			c.painters = append(c.painters, painterPair{})
		}
		c.painters[i].before.Reset(before, area)
		c.painters[i].after.Reset(after, area)
	}
	all := paint.Union(areas)
	for y := all.Min.Y; y < all.Max.Y; {
		s := c.compareRow(areas, all, y)
		c.stripes = append(c.stripes, s)
		changed = changed.Union(c.changedIn(s, all.Min.X))
		y = s.bottom
	}
	return changed
}

func (c *comparer) compareRow(areas []image.Rectangle, all image.Rectangle, y int) stripe {
	s := stripe{top: y, bottom: all.Max.Y, first: len(c.spans)}
	x := all.Min.X
	for i, area := range areas {
		if y < area.Min.Y {
			s.bottom = min(s.bottom, area.Min.Y)
		} else if y < area.Max.Y {
			was, wasUntil := c.painters[i].before.Row(y)
			now, nowUntil := c.painters[i].after.Row(y)
			s.bottom = min(s.bottom, wasUntil, nowUntil)
			c.addGap(x, area.Min.X)
			c.addSpans(was, now)
			x = area.Max.X
		}
	}
	c.addGap(x, all.Max.X)
	s.end = len(c.spans)
	return s
}

func (c *comparer) addGap(begin, end int) {
	if begin < end {
		c.spans = append(c.spans, span{end: int32(end), index: clearIndex})
	}
}

func (c *comparer) addSpans(wasPainted, nowPainted []raster.Run) {
	c.was = c.spansOf(wasPainted, c.was)
	c.now = c.spansOf(nowPainted, c.now)
	spans, was := c.spans, c.was
	i := 0
	for _, now := range c.now {
		for was[i].end < now.end {
			spans = append(spans, span{end: was[i].end, index: now.index, changed: was[i].index != now.index})
			i++
		}
		spans = append(spans, span{end: now.end, index: now.index, changed: was[i].index != now.index})
		if was[i].end == now.end {
			i++
		}
	}
	c.spans = spans
}

// changedIn returns the bounds of the pixels that differ in a stripe that begins at left.
func (c *comparer) changedIn(s stripe, left int) image.Rectangle {
	spans := c.spans[s.first:s.end]
	first := slices.IndexFunc(spans, func(s span) bool { return s.changed })
	if first < 0 {
		return image.Rectangle{}
	}
	if first > 0 {
		left = int(spans[first-1].end)
	}
	last := len(spans) - 1
	for !spans[last].changed {
		last--
	}
	return image.Rect(left, s.top, int(spans[last].end), s.bottom)
}
