package stage

import (
	"image"
	"math"

	"hanoi-render/render/scene"
)

// Round returns the nearest whole number of pixels.
func Round(x float64) int { return int(math.Floor(x + 0.5)) }

// Even rounds up to an even number.
func Even(n int) int { return n + n&1 }

// Fitted returns the middle of an area, no wider and no taller than the given
// multiples of its other side.
func Fitted(area image.Rectangle, widest, tallest float64) image.Rectangle {
	size := area.Size()
	width := min(size.X, max(1, Round(widest*float64(size.Y))))
	height := min(size.Y, max(1, Round(tallest*float64(size.X))))
	return CentredIn(area, image.Pt(width, height))
}

// CentredIn returns a rectangle of size in the middle of area.
func CentredIn(area image.Rectangle, size image.Point) image.Rectangle {
	return image.Rectangle{Max: size}.Add(area.Min).Add(area.Size().Sub(size).Div(2))
}

// A Scale says how large a view comes out in a panel, in any unit of its own.
type Scale func(panel scene.Point) float64

// Shaped is the scale of a view that is best at one ratio of width to height.
func Shaped(ratio float64) Scale {
	return func(panel scene.Point) float64 { return min(panel.X/ratio, panel.Y) }
}
