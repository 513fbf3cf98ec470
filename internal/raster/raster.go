// Package raster holds the pixels of sprites as runs of colour, and composes
// pictures from those runs. Package scene and the encoders share it.
package raster

import (
	"bytes"
	"encoding/binary"
	"image"
	"slices"
	"sync"
	"sync/atomic"
)

// A Raster is the pixels of one sprite, which are drawn when first painted.
//
// A sprite embeds its Raster. That makes it a [Sprite], and adds no name to the
// public API, so a Raster must have no exported field or method.
type Raster struct {
	id     uint64
	bounds image.Rectangle
	draw   func(area image.Rectangle) *image.RGBA

	mu     sync.Mutex
	drawn  image.Rectangle // the area that strips holds
	strips []strip
}

// A Sprite is a type that embeds a [Raster].
type Sprite interface{ raster() *Raster }

func (r *Raster) raster() *Raster { return r }

var rasterCount atomic.Uint64

// New returns a raster whose pixels lie within bounds, and come from draw.
func New(bounds image.Rectangle, draw func(area image.Rectangle) *image.RGBA) *Raster {
	return &Raster{id: rasterCount.Add(1), bounds: bounds, draw: draw}
}

// ID returns a number above 0 that no other sprite has.
func ID(s Sprite) uint64 { return s.raster().id }

// A strip is a stretch of equal rows in a raster.
type strip struct {
	bottom int // the row after it
	left   int // where its first run begins
	runs   []Run
}

// maxWholePixels is the size above which only the visible part of a sprite is
// drawn. The whole could fill any memory.
const maxWholePixels = 1 << 24

// stripsFrom returns the strips from row y down. They cover at least the area visible.
func (r *Raster) stripsFrom(y int, visible image.Rectangle) []strip {
	area := r.bounds
	if int64(area.Dx())*int64(area.Dy()) > maxWholePixels {
		area = area.Intersect(visible.Inset(-1)) // draw may spoil the pixels where it cuts a shape
	}
	r.mu.Lock()
	if r.drawn != area {
		r.drawn = area
		r.strips = stripsOf(r.draw(area))
	}
	strips := r.strips
	r.mu.Unlock()

	first, _ := slices.BinarySearchFunc(strips, y+1, func(s strip, bottom int) int { return s.bottom - bottom })
	return strips[first:]
}

func stripsOf(img *image.RGBA) []strip {
	strips := make([]strip, 0, min(img.Rect.Dy(), 64))
	var above []byte
	scratch := make([]Run, 0, 64)
	for y := img.Rect.Min.Y; y < img.Rect.Max.Y; y++ {
		row := img.Pix[img.PixOffset(img.Rect.Min.X, y):][:4*img.Rect.Dx()]
		if !bytes.Equal(row, above) {
			scratch = appendRuns(scratch[:0], row, img.Rect.Min.X)
			runs, left := trimmed(scratch, img.Rect.Min.X)
			strips = append(strips, strip{left: left, runs: slices.Clone(runs)})
		}
		strips[len(strips)-1].bottom = y + 1
		above = row
	}
	return strips
}

// appendRuns finds the runs in a row of pixels that begins at left.
func appendRuns(runs []Run, row []byte, left int) []Run {
	const stride = 64 // bytes to compare at once, in a long run
	for i := 0; i < len(row); {
		pixel := [4]byte(row[i:])
		i += 4
		for i+stride <= len(row) && [stride]byte(row[i:]) == [stride]byte(row[i-4:]) {
			i += stride
		}
		for i < len(row) && [4]byte(row[i:]) == pixel {
			i += 4
		}
		runs = append(runs, Run{End: int32(left + i/4), Pixel: Pixel(binary.LittleEndian.Uint32(pixel[:]))})
	}
	return runs
}

// trimmed drops the clear runs at the ends of a row that begins at left. It returns
// the other runs, and where they begin.
func trimmed(runs []Run, left int) ([]Run, int) {
	if runs[len(runs)-1].Pixel == 0 {
		runs = runs[:len(runs)-1]
	}
	if len(runs) > 0 && runs[0].Pixel == 0 {
		left = int(runs[0].End)
		runs = runs[1:]
	}
	return runs, left
}
