// Package paint gives encoders the areas of a frame as runs of colour, and keys
// by which to find an area again.
package paint

import (
	"encoding/binary"
	"image"

	"hanoi-render/internal/raster"
	"hanoi-render/render/scene"
)

// A Painter composes areas of frames. The zero Painter is ready for Reset.
type Painter struct{ raster.Painter }

// Reset starts on an area of a frame.
func (p *Painter) Reset(frame scene.Frame, area image.Rectangle) {
	p.Painter.Reset(frame.Size, frame.Background, area)
	for _, stamp := range frame.Stamps {
		if stamp.Bounds().Overlaps(area) {
			p.Add(stamp.Sprite, stamp.At)
		}
	}
}

// AppendKey appends a name for what frame shows in an area. In the frames of one
// animation, areas with equal keys have equal pixels, wherever they lie.
func AppendKey(key []byte, frame scene.Frame, area image.Rectangle) []byte {
	key = appendPoint(key, area.Size())
	for _, stamp := range frame.Stamps {
		if stamp.Bounds().Overlaps(area) {
			key = binary.AppendUvarint(key, raster.ID(stamp.Sprite))
			key = appendPoint(key, stamp.At.Sub(area.Min))
		}
	}
	return append(key, 0) // no sprite has this ID
}

func appendPoint(key []byte, p image.Point) []byte {
	key = binary.AppendVarint(key, int64(p.X))
	return binary.AppendVarint(key, int64(p.Y))
}

// Union returns the smallest rectangle that holds all of areas.
func Union(areas []image.Rectangle) (all image.Rectangle) {
	for _, area := range areas {
		all = all.Union(area)
	}
	return all
}
