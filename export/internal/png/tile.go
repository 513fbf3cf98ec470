package png

import (
	"encoding/binary"
	"image"

	"hanoi-render/export/internal/paint"
	"hanoi-render/export/internal/png/deflate"
	"hanoi-render/internal/raster"
)

// A tile is the compressed rows of a part of a band. Its matches stay inside it,
// so it fits wherever those pixels are, in any image of the same width.
type tile struct {
	bits deflate.Bits
	rows []tileRow
}

// A tileRow leaves out the ground at its ends, which joins the ground around the
// tile. A row that is all ground, or that repeats the row above, is empty.
type tileRow struct {
	left, right int32 // in pixels, from the tile's left
	begin, end  int32 // in the tile's bits
	last        pixel
	sum         adler
}

func (t *tile) Size() int {
	const rowSize = 48
	return t.bits.Len()/8 + rowSize*len(t.rows)
}

// A rowSet has a bit for each row of a band or tile. The lowest bit is the top row.
type rowSet uint64

func (s rowSet) has(row int) bool { return s>>row&1 != 0 }

// tile returns an area of a frame, with only the rows that are fresh.
func (c *compressor) tile(p picture, area image.Rectangle, fresh rowSet) *tile {
	fresh &= 1<<area.Dy() - 1
	c.key = paint.AppendKey(c.key[:0], p.frame, area)
	c.key = binary.AppendUvarint(c.key, uint64(fresh))
	c.key = binary.AppendUvarint(c.key, uint64(p.bounds.Dx()))
	c.key = binary.AppendUvarint(c.key, uint64(p.ground()))
	return c.tiles.Get(c.key, func() *tile { return c.compressTile(p, area, fresh) })
}

func (c *compressor) compressTile(p picture, area image.Rectangle, fresh rowSet) *tile {
	c.painter.Reset(p.frame, area)
	c.matcher.reset()
	c.tileBits.Reset()
	rows := make([]tileRow, area.Dy())
	stride := 1 + c.channels*p.bounds.Dx()
	for i := range rows {
		if fresh.has(i) {
			painted, _ := c.painter.Row(area.Min.Y + i)
			rows[i] = c.compressRow(painted, int32(area.Min.X), int32(i*stride), p.ground())
		}
	}
	return &tile{bits: c.tileBits.Clone(), rows: rows}
}

// compressRow adds the row painted to c.tileBits. The row's first pixel is at x in
// the frame, and at the offset place among the bytes of the band.
func (c *compressor) compressRow(painted []raster.Run, x, place int32, ground pixel) tileRow {
	channels := int32(c.channels)
	runs, first := c.matcher.runs, len(c.matcher.runs)
	origin := place
	for i, r := range painted {
		if i+1 < len(painted) && painted[i+1].Pixel == r.Pixel {
			continue
		}
		end := origin + (r.End-x)*channels
		runs = append(runs, run{pixel: pixelOf(r.Pixel), length: end - place, end: end})
		place = end
	}
	last := len(runs)
	runs = append(runs, run{})
	c.matcher.runs = runs

	if runs[first].pixel == ground {
		first++
	}
	if first == last {
		return tileRow{}
	}
	if final := &runs[last-1]; final.pixel == ground { // one pixel stays, which the ground after the tile repeats
		final.end -= final.length - channels
		final.length = channels
	}
	row := tileRow{
		left:  (runs[first].end - runs[first].length - origin) / channels,
		right: (runs[last-1].end - origin) / channels,
		begin: int32(c.tileBits.Len()),
		last:  runs[last-1].pixel,
	}
	c.matcher.compress(&c.tileBits, first, last, channels)
	row.end = int32(c.tileBits.Len())
	for _, r := range runs[first:last] {
		row.sum = row.sum.then(adlerOfRun(r.pixel, int(r.length/channels), c.channels))
	}
	return row
}
