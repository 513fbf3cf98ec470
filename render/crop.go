package render

import (
	"errors"
	"image"
	"image/color"

	"hanoi-render/render/internal/shade"
	"hanoi-render/render/internal/stage"
	"hanoi-render/render/scene"
)

// CropOptions say how to crop. The zero value suits any format but video.
type CropOptions struct {
	// Margins go around what is drawn, and a percentage is of that. By default they
	// are 2 pixels or, where the ground shows as a box on a white page, a line's height.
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
	if anim.Closing != nil {
		anim.Closing = new(*anim.Closing) // the caller's stays as it is
	}
	drawn := anim.Extent
	if anim.Last-anim.First < maxStepsScanned {
		drawn = image.Rectangle{}
		for _, items := range looksOf(&anim) {
			drawn = drawn.Union(scan(*items, anim.First, anim.Last, opts.AtRest))
		}
	}
	if opts.Margins == nil {
		opts.Margins = EqualMargins(usualCropMargin(anim, drawn.Size()))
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
	for _, items := range looksOf(&anim) {
		*items = shifted(*items, origin.Mul(-1))
	}
	return anim, checkSize(size)
}

// usualCropMargin does not make the picture larger than it was.
func usualCropMargin(anim scene.Animation, drawn image.Point) float64 {
	const hairline = 2 // pixels
	showsAsBox := func(ground color.NRGBA) bool { return ground.A > 0 && shade.Opaque(ground) != shade.White }
	if showsAsBox(anim.Background) || showsAsBox(anim.DarkBackground) {
		room := anim.Size.Sub(drawn).Div(2)
		return max(hairline, min(anim.Heading.Size, float64(room.X), float64(room.Y)))
	}
	return hairline
}

// An itemsFunc lists the items of step k.
type itemsFunc = func(k uint64) []scene.Item

// looksOf points to each function that draws anim: light, dark and closing.
func looksOf(anim *scene.Animation) []*itemsFunc {
	looks := []*itemsFunc{&anim.Items}
	if anim.DarkItems != nil {
		looks = append(looks, &anim.DarkItems)
	}
	if anim.Closing != nil {
		looks = append(looks, looksOf(anim.Closing)...)
	}
	return looks
}

// scan returns the bounds of all that items covers in the steps from first to last.
func scan(items itemsFunc, first, last uint64, atRest bool) image.Rectangle {
	var drawn image.Rectangle
	for i := range last - first + 1 {
		for _, item := range items(first + i) {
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

func shifted(items itemsFunc, by image.Point) itemsFunc {
	return func(k uint64) []scene.Item { return stage.Place(nil, items(k), by) }
}
