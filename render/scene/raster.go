package scene

import (
	"bytes"
	"cmp"
	"encoding/binary"
	"image"
	"slices"
	"sync"

	"github.com/fogleman/gg"
)

// A raster holds the pixels of an area of a sprite, as runs.
type raster struct {
	mu     sync.Mutex
	area   image.Rectangle
	strips []strip
}

// A strip is a stretch of equal rows in a raster.
type strip struct {
	bottom int // the row after it
	left   int // where its first run begins
	runs   []Run
}

// maxWholePixels is the size above which only the visible part of a sprite is
// rasterised. The whole could fill any memory.
const maxWholePixels = 1 << 24

// strips returns the stamp's raster from row y of a canvas down, in the
// sprite's coordinates. It draws the sprite the first time.
func (s Stamp) strips(canvas image.Rectangle, y int) []strip {
	area := s.Sprite.bounds
	if int64(area.Dx())*int64(area.Dy()) > maxWholePixels {
		area = area.Intersect(canvas.Inset(-1).Sub(s.At))
	}
	r := &s.Sprite.raster
	r.mu.Lock()
	if r.area != area {
		r.area = area
		r.strips = stripsOf(s.Sprite.draw(area))
	}
	strips := r.strips
	r.mu.Unlock()

	first, _ := slices.BinarySearchFunc(strips, y-s.At.Y+1, func(s strip, bottom int) int { return s.bottom - bottom })
	return strips[first:]
}

// A runStore keeps the runs of many rows in a few allocations.
type runStore struct{ block []Run }

func (s *runStore) keep(runs []Run) []Run {
	if len(runs) > cap(s.block)-len(s.block) {
		s.block = make([]Run, 0, 8*len(runs))
	}
	s.block = append(s.block, runs...)
	return s.block[len(s.block)-len(runs):]
}

// draw has gg rasterise an area of the sprite. Where a path crosses the top or
// left edge, gg spoils the pixels on that edge, so those must be out of sight.
func (s *Sprite) draw(area image.Rectangle) *image.RGBA {
	dc := gg.NewContext(area.Dx(), area.Dy())
	dc.Translate(-float64(area.Min.X), -float64(area.Min.Y))
	for _, shape := range s.shapes {
		for _, contour := range contoursFromRight(shape.Path) {
			trace(dc, contour)
		}
		dc.SetColor(shape.Fill)
		dc.Fill()
	}
	img := dc.Image().(*image.RGBA)
	img.Rect = area
	return img
}

// contoursFromRight splits a path into its contours, the rightmost first. gg
// keeps the edges of a row in a list that it searches from the left, so a line
// of text in reading order would take time by the square of its length.
func contoursFromRight(path Path) []Path {
	contours := slices.Collect(path.Contours())
	slices.SortFunc(contours, func(a, b Path) int { return cmp.Compare(b[0].Args[0].X, a[0].Args[0].X) })
	return contours
}

func trace(dc *gg.Context, contour Path) {
	dc.MoveTo(contour[0].Args[0].X, contour[0].Args[0].Y)
	for _, segment := range contour {
		switch p := segment.Args; segment.Op {
		case LineTo:
			dc.LineTo(p[0].X, p[0].Y)
		case QuadTo:
			dc.QuadraticTo(p[0].X, p[0].Y, p[1].X, p[1].Y)
		case CubicTo:
			dc.CubicTo(p[0].X, p[0].Y, p[1].X, p[1].Y, p[2].X, p[2].Y)
		}
	}
}

func stripsOf(img *image.RGBA) []strip {
	strips := make([]strip, 0, min(img.Rect.Dy(), 64))
	var above []byte
	scratch := make([]Run, 0, 64)
	var store runStore
	for y := img.Rect.Min.Y; y < img.Rect.Max.Y; y++ {
		row := img.Pix[img.PixOffset(img.Rect.Min.X, y):][:4*img.Rect.Dx()]
		if !bytes.Equal(row, above) {
			scratch = appendRuns(scratch[:0], row, img.Rect.Min.X)
			runs, left := trimmed(scratch, img.Rect.Min.X)
			strips = append(strips, strip{left: left, runs: store.keep(runs)})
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

// trimmed returns a row without the clear runs at its ends, and where it then begins.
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
