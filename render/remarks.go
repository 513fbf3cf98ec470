package render

import (
	"fmt"
	"image"
	"math"
	"slices"

	"hanoi-render/render/scene"
)

// explain makes a remark of each thing that a layout had no room for. It finds a
// size that has by laying the picture out again, larger and larger.
func (p picture) explain(l layout, layOut layOutFunc) []scene.Remark {
	sizes := map[string]image.Point{} // by problem
	for _, factor := range []float64{1.25, 1.5, 2, 3, 4, 6, 8} {
		if len(sizes) == len(l.shortfalls) {
			break
		}
		larger := p
		var size image.Point
		larger.opts, size = p.opts.enlarged(l.Size, factor)
		trial, err := layOut(larger)
		if err != nil { // it is beyond the limits
			break
		}
		for _, shortfall := range l.shortfalls {
			if _, isKnown := sizes[shortfall.Problem]; !isKnown && !slices.Contains(trial.shortfalls, shortfall) {
				sizes[shortfall.Problem] = size
			}
		}
	}

	var remarks []scene.Remark
	for _, shortfall := range l.shortfalls {
		size, isKnown := sizes[shortfall.Problem]
		advice := "show less, or make the picture far larger"
		if isKnown {
			advice = "a size of " + p.opts.sizeText(size) + " has enough"
		}
		text := fmt.Sprintf("%s, for lack of room; %s.", shortfall.Problem, advice)
		remarks = append(remarks, scene.Remark{Subject: shortfall.Subject, Text: text, Size: size})
	}
	return remarks
}

// enlarged returns the options for a picture some times the size of one that
// they gave, and that size as a [scene.Remark] has it.
func (o Options) enlarged(pixels image.Point, factor float64) (Options, image.Point) {
	whole := func(length float64) int { return 2 * int(math.Ceil(factor*length/2)) } // even, for video
	if o.Paper != (Paper{}) {
		size := image.Pt(whole(o.Paper.Width), whole(o.Paper.Height))
		o.Paper = Paper{Width: float64(size.X), Height: float64(size.Y)}
		o.Size = o.paperPixels().Round()
		return o, size
	}
	o.Size = image.Pt(whole(float64(pixels.X)), whole(float64(o.Size.Y)))
	return o, o.Size
}

// sizeText is such as "1920x1080" or "120mm".
func (o Options) sizeText(size image.Point) string {
	text := fmt.Sprint(size.X)
	if size.Y > 0 {
		text += fmt.Sprint("x", size.Y)
	}
	if o.Paper != (Paper{}) {
		text += "mm"
	}
	return text
}
