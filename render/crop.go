package render

import (
	"errors"
	"image"

	"hanoi-render/render/internal/stage"
	"hanoi-render/render/scene"
)

// CropMargin is the default margin around a cropped picture, in pixels.
const CropMargin = 2

// CropOptions say how to crop. The zero value suits any format but video.
type CropOptions struct {
	// Margins go around what is drawn, and a percentage is of that.
	Margins *Margins

	// AtRest keeps no room for things in motion, which stills do not show.
	AtRest bool

	// Even makes both sides even, as video needs.
	Even bool
}

// maxStepsScanned bounds the work of cropping. Beyond it, the extent that the
// views report is used, which is hardly larger for so many steps.
const maxStepsScanned = 4096

// Crop shrinks the canvas to what is drawn in the steps from First to Last.
func Crop(anim scene.Animation, opts CropOptions) (scene.Animation, error) {
	if anim.Items == nil || anim.First > anim.Last {
		return anim, errors.New("there are no steps to crop")
	}
	drawn := anim.Extent
	if anim.Last-anim.First < maxStepsScanned {
		drawn = scan(anim, anim.Items, opts.AtRest).Union(scan(anim, anim.DarkItems, opts.AtRest))
	}
	if opts.Margins == nil {
		opts.Margins = EqualMargins(CropMargin)
	}
	before, after, err := opts.Margins.resolve(drawn.Size())
	if err != nil {
		return anim, err
	}
	origin := drawn.Min.Sub(before)
	size := drawn.Max.Add(after).Sub(origin)
	size = image.Pt(max(size.X, MinSide), max(size.Y, MinSide))
	if opts.Even {
		size = image.Pt(stage.Even(size.X), stage.Even(size.Y))
	}

	anim.Paper.X *= float64(size.X) / float64(anim.Size.X)
	anim.Paper.Y *= float64(size.Y) / float64(anim.Size.Y)
	anim.Size = size
	anim.Extent = anim.Extent.Sub(origin)
	anim.Heading.Box = narrowed(anim.Heading.Box.Sub(origin), size)
	anim.Items = shifted(anim.Items, origin.Mul(-1))
	anim.DarkItems = shifted(anim.DarkItems, origin.Mul(-1))
	return anim, checkSize(size)
}

// scan returns the bounds of all that some items cover in an animation's steps.
func scan(anim scene.Animation, items func(uint64) []scene.Item, atRest bool) image.Rectangle {
	var drawn image.Rectangle
	if items == nil {
		return drawn
	}
	for i := range anim.Last - anim.First + 1 {
		for _, item := range items(anim.First + i) {
			if atRest || i == 0 { // the first step is only seen at rest
				item.Track = nil
			}
			drawn = drawn.Union(scene.Swept(item.Bounds(), item.Track))
		}
	}
	return drawn
}

// narrowed shrinks a box about its middle until it lies on a canvas.
func narrowed(box image.Rectangle, canvas image.Point) image.Rectangle {
	excess := image.Pt(max(0, -box.Min.X, box.Max.X-canvas.X), max(0, -box.Min.Y, box.Max.Y-canvas.Y))
	return image.Rectangle{Min: box.Min.Add(excess), Max: box.Max.Sub(excess)}.Canon()
}

func shifted(items func(uint64) []scene.Item, by image.Point) func(uint64) []scene.Item {
	if items == nil {
		return nil
	}
	return func(k uint64) []scene.Item {
		moved := append([]scene.Item(nil), items(k)...)
		for i := range moved {
			moved[i].At = moved[i].At.Add(by)
		}
		return moved
	}
}
