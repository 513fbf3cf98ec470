package scene

import (
	"encoding/binary"
	"image"
	"image/color"
	"slices"

	"hanoi-render/internal/raster"
)

// A Frame is one still picture: stamps on a background, bottom first.
type Frame struct {
	Size       image.Point
	Background color.NRGBA
	Stamps     []Stamp
}

// A Stamp is a sprite in a place. The zero Stamp shows nothing.
type Stamp struct {
	Sprite *Sprite
	At     image.Point
}

// Bounds contains every pixel that the stamp touches.
func (s Stamp) Bounds() image.Rectangle { return s.Sprite.Bounds().Add(s.At) }

// Bounds returns the whole picture.
func (f Frame) Bounds() image.Rectangle { return image.Rectangle{Max: f.Size} }

// Image paints the frame.
func (f Frame) Image() *image.RGBA {
	img := image.NewRGBA(f.Bounds())
	f.Draw(img, img.Rect)
	return img
}

// Draw paints one area of the frame into the same area of img, in place of what
// was there. [Frame.DrawOn] draws over a picture of your own.
func (f Frame) Draw(img *image.RGBA, area image.Rectangle) {
	area = area.Intersect(img.Rect)
	var painter raster.Painter
	painter.Reset(f.Size, f.Background, area)
	for _, stamp := range f.Stamps {
		if stamp.Bounds().Overlaps(area) {
			painter.Add(stamp.Sprite, stamp.At)
		}
	}
	for y := area.Min.Y; y < area.Max.Y; {
		runs, until := painter.Row(y)
		row := img.Pix[img.PixOffset(area.Min.X, y):][:4*area.Dx()]
		i := 0
		for _, run := range runs {
			for end := 4 * (int(run.End) - area.Min.X); i < end; i += 4 {
				binary.LittleEndian.PutUint32(row[i:], uint32(run.Pixel))
			}
		}
		for y++; y < until; y++ {
			copy(img.Pix[img.PixOffset(area.Min.X, y):], row)
		}
	}
}

// Changes returns rectangles that do not overlap, outside of which two frames
// of one animation have the same pixels.
func Changes(before, after Frame) []image.Rectangle {
	var changes []image.Rectangle
	mark := func(stamps ...Stamp) {
		for _, stamp := range stamps {
			changes = raster.Cover(changes, stamp.Bounds().Intersect(after.Bounds()), 0)
		}
	}
	// Stamps that both frames have, in the same order, change nothing.
	rest := after.Stamps
	for _, stamp := range before.Stamps {
		i := slices.Index(rest, stamp)
		if i >= 0 {
			mark(rest[:i]...)
			rest = rest[i+1:]
		} else {
			mark(stamp)
		}
	}
	mark(rest...)
	return changes
}
