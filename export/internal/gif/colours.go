package gif

import (
	"image"
	"image/color"
	"image/draw"
	"slices"

	"hanoi-render/export/internal/clip"
	"hanoi-render/export/internal/paint"
	"hanoi-render/internal/raster"
	"hanoi-render/render/scene"
)

// A colourSet holds colours as a GIF can show them, in the order in which they were added.
type colourSet struct {
	list []color.NRGBA
	has  map[color.NRGBA]bool
}

func newColourSet() *colourSet { return &colourSet{has: map[color.NRGBA]bool{}} }

func (s *colourSet) add(painted color.RGBA) {
	colour := oneBitAlpha(painted)
	if colour.A != 0 && !s.has[colour] {
		s.has[colour] = true
		s.list = append(s.list, colour)
	}
}

// flatColours returns the background, and each fill as it looks there.
func flatColours(background color.NRGBA, fills []color.NRGBA) *colourSet {
	flats, ground := newColourSet(), stacked(background)
	flats.add(ground)
	for _, fill := range fills {
		flats.add(stacked(ground, stacked(fill)))
	}
	return flats
}

// overlapColours returns each translucent fill as it looks on each other fill.
// The blend is rounded one way if both fills are in one sprite, and another way if not.
func overlapColours(background color.NRGBA, fills []color.NRGBA) *colourSet {
	overlaps, ground := newColourSet(), stacked(background)
	translucent := slices.DeleteFunc(slices.Clone(fills), func(fill color.NRGBA) bool { return fill.A == 0xff })
	for _, below := range fills {
		for _, above := range translucent {
			overlaps.add(stacked(ground, stacked(below), stacked(above)))
			overlaps.add(stacked(ground, stacked(below, above)))
		}
	}
	return overlaps
}

// stacked paints colours on a clear pixel, bottom first.
func stacked(layers ...color.Color) color.RGBA {
	pixel := image.NewRGBA(image.Rect(0, 0, 1, 1))
	for _, layer := range layers {
		draw.Draw(pixel, pixel.Rect, image.NewUniform(layer), image.Point{}, draw.Over)
	}
	return pixel.RGBAAt(0, 0)
}

// sampledColours returns every colour in the first step and the last, and in each
// other step of stepsToSample that brings a new fill.
func sampledColours(c *clip.Clip) *colourSet {
	sampled, fills := newColourSet(), map[color.NRGBA]bool{}
	for _, step := range stepsToSample(c.First, c.Last) {
		known := len(fills)
		frame := c.Scene(step).At(1)
		for _, stamp := range frame.Stamps {
			for _, shape := range stamp.Sprite.Shapes() {
				fills[shape.Fill] = true
			}
		}
		if len(fills) > known || step == c.First {
			sampled.addFrame(frame)
		}
		if len(fills) >= len(c.Colors) && step != c.Last {
			break
		}
	}
	return sampled
}

func stepsToSample(first, last uint64) []uint64 {
	const between = 64
	steps := []uint64{last, first}
	for i := uint64(1); i < min(last-first, between); i++ {
		offset := i
		if last-first > between {
			offset = uint64(clip.Spread(int(i)) * float64(last-first))
		}
		steps = append(steps, first+offset)
	}
	return slices.Compact(steps)
}

func (s *colourSet) addFrame(frame scene.Frame) {
	var recent [1 << hashBits]raster.Pixel // spares most visits to the map, before any worker can start
	var painter paint.Painter
	painter.Reset(frame, frame.Bounds())
	for y := 0; y < frame.Size.Y; {
		runs, until := painter.Row(y)
		for _, run := range runs {
			if slot := &recent[hash(run.Pixel)]; *slot != run.Pixel {
				*slot = run.Pixel
				s.add(run.Pixel.Color())
			}
		}
		y = until
	}
}
