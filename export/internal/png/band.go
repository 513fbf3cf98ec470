package png

import (
	"cmp"
	"image"
	"slices"

	"hanoi-render/export/internal/png/deflate"
)

// The row filters of PNG that suit flat colour. The filters that predict a pixel
// make files about a fifth larger, since they hide repeated colours.
const (
	filterNone = 0
	filterUp   = 2 // a row that repeats the one above is all zeros
)

// A band is the compressed bytes of consecutive rows of an image.
type band struct {
	deflate.Writer
	sum adler
}

// withRowAbove returns the pixels on which the bytes of rows depend, given filterUp.
func withRowAbove(rows image.Rectangle) image.Rectangle {
	rows.Min.Y--
	return rows
}

// compressBand writes rows of p into b, as tiles with ground between them.
func (c *compressor) compressBand(b *band, p picture, rows image.Rectangle) {
	reach := withRowAbove(rows).Intersect(p.bounds)
	c.stamps = c.stamps[:0]
	for _, stamp := range p.frame.Stamps {
		if stamp.Bounds().Overlaps(reach) {
			c.stamps = append(c.stamps, stamp)
		}
	}
	p.frame.Stamps = c.stamps
	areas := c.tileAreas(p, reach)
	fresh := c.freshRows(p, rows, areas)

	c.placed = c.placed[:0]
	for _, area := range areas {
		area = area.Intersect(rows)
		if !area.Empty() && fresh != 0 {
			c.placed = append(c.placed, placedTile{tile: c.tile(p, area, fresh>>(area.Min.Y-rows.Min.Y)), area: area})
		}
	}

	b.Reset()
	b.sum = adler{}
	for y := rows.Min.Y; y < rows.Max.Y; y++ {
		if fresh.has(y - rows.Min.Y) {
			c.writeRow(b, p, y)
		} else {
			b.writeFilter(filterUp)
			b.writeRun(0, rows.Dx(), c.channels, false)
		}
	}
	b.sum = b.sum.reduced()
}

type placedTile struct {
	*tile
	area image.Rectangle
}

// tileAreas returns, from left to right, the parts of rows that are not
// ground. Things that stand apart get a tile each, so that a disk which moves
// does not spoil the graph beside it.
func (c *compressor) tileAreas(p picture, rows image.Rectangle) []image.Rectangle {
	areas := append(c.areas[:0], p.only...)
	if p.only == nil {
		for _, stamp := range p.frame.Stamps {
			area := stamp.Bounds()
			area.Max.X++ // so that the tile ends on ground
			areas = append(areas, area)
		}
	}
	c.areas = areas
	slices.SortFunc(areas, func(a, b image.Rectangle) int { return cmp.Compare(a.Min.X, b.Min.X) })

	kept := areas[:0]
	for _, area := range areas {
		area = area.Intersect(rows)
		last := len(kept) - 1
		switch {
		case area.Empty():
		case p.only == nil && last >= 0 && area.Min.X < kept[last].Max.X+c.tileGap:
			kept[last] = kept[last].Union(area)
		default:
			kept = append(kept, area)
		}
	}
	return kept
}

// freshRows returns the rows of a band that may differ from the row above.
func (c *compressor) freshRows(p picture, rows image.Rectangle, areas []image.Rectangle) (fresh rowSet) {
	add := func(y int) {
		if rows.Min.Y <= y && y < rows.Max.Y {
			fresh |= 1 << (y - rows.Min.Y)
		}
	}
	add(p.bounds.Min.Y)
	for _, area := range areas {
		add(area.Min.Y)
		add(area.Max.Y)
		c.painter.Reset(p.frame, area)
		for y := range c.painter.Edges() {
			add(y)
		}
	}
	return fresh
}

func (c *compressor) writeRow(b *band, p picture, y int) {
	b.writeFilter(filterNone)
	x, ground, afterGround := p.bounds.Min.X, p.ground(), false
	for _, t := range c.placed {
		if y < t.area.Min.Y || y >= t.area.Max.Y {
			continue
		}
		row := &t.rows[y-t.area.Min.Y]
		if row.left == row.right {
			continue
		}
		b.writeRun(ground, t.area.Min.X+int(row.left)-x, c.channels, afterGround)
		b.Append(&t.bits, int(row.begin), int(row.end))
		b.sum = b.sum.then(row.sum)
		x = t.area.Min.X + int(row.right)
		afterGround = row.last == ground
	}
	b.writeRun(ground, p.bounds.Max.X-x, c.channels, afterGround)
}

func (b *band) writeFilter(filter uint32) {
	b.Literals(filter, 1)
	b.sum = b.sum.then(adler{length: 1, plain: uint64(filter), weighted: uint64(filter)})
}

// writeRun adds count copies of p. If begun is true, the pixel before is p too.
func (b *band) writeRun(p pixel, count, channels int, begun bool) {
	b.sum = b.sum.then(adlerOfRun(p, count, channels))
	if count > 0 && !begun {
		b.Literals(uint32(p), channels)
		count--
	}
	b.Match(count*channels, channels)
}
