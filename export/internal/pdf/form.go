package pdf

import (
	"fmt"
	"slices"

	"github.com/klauspost/compress/zlib"

	"hanoi-render/export/internal/clip"
	"hanoi-render/export/internal/decimal"
	"hanoi-render/render/scene"
)

// newForms returns a function that makes each sprite's form once, for all the files of a sequence.
func newForms() func(*scene.Sprite) stream {
	compress := newCompressor(zlib.DefaultCompression)
	return clip.Memo(func(sprite *scene.Sprite) stream {
		return stream{entries: formEntries(sprite), data: compress(formContents(sprite))}
	})
}

// formEntries gives a form its box, and a graphics state "An" for each alpha n
// of its shapes. An opaque form needs none.
func formEntries(sprite *scene.Sprite) string {
	var states []byte
	if alphas := alphasOf(sprite); !slices.Equal(alphas, []uint8{0xff}) {
		states = []byte("/ExtGState<<")
		for _, alpha := range alphas {
			states = fmt.Appendf(states, "/A%d<</ca %.4f>>", alpha, fraction(alpha))
		}
		states = append(states, ">>"...)
	}
	box := sprite.Bounds().Inset(-1) // the box clips, so it must clear anti-aliased edges
	return fmt.Sprintf("/Type/XObject/Subtype/Form/BBox[%d %d %d %d]/Resources<<%s>>",
		box.Min.X, box.Min.Y, box.Max.X, box.Max.Y, states)
}

func alphasOf(sprite *scene.Sprite) (alphas []uint8) {
	for _, shape := range sprite.Shapes() {
		if !slices.Contains(alphas, shape.Fill.A) {
			alphas = append(alphas, shape.Fill.A)
		}
	}
	return alphas
}

func formContents(sprite *scene.Sprite) (data []byte) {
	alpha := uint8(0xff)
	for _, shape := range sprite.Shapes() {
		fill := shape.Fill
		if fill.A != alpha {
			alpha = fill.A
			data = fmt.Appendf(data, "/A%d gs\n", alpha)
		}
		data = fmt.Appendf(data, "%.4f %.4f %.4f rg\n", fraction(fill.R), fraction(fill.G), fraction(fill.B))
		data = append(appendPath(data, shape.Path), "f\n"...)
	}
	return data
}

func fraction(level uint8) float64 { return float64(level) / 0xff }

var operators = [...]byte{scene.MoveTo: 'm', scene.LineTo: 'l', scene.QuadTo: 'c', scene.CubicTo: 'c'}

func appendPath(data []byte, path scene.Path) []byte {
	var pen scene.Point
	for i := range path {
		points := path[i].Points()
		if path[i].Op == scene.QuadTo { // PDF has only cubics
			control, end := points[0], points[1]
			handle := func(from scene.Point) scene.Point { return from.Add(control.Sub(from).Mul(2.0 / 3)) }
			points = []scene.Point{handle(pen), handle(end), end}
		}
		for _, point := range points {
			data = append(decimal.Append(data, point.X, 2), ' ')
			data = append(decimal.Append(data, point.Y, 2), ' ')
		}
		data = append(data, operators[path[i].Op], '\n')
		pen = points[len(points)-1]
	}
	return data
}
