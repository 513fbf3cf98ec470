package scene

import (
	"image"
	"image/color"
	"math"

	"hanoi-render/internal/raster"
)

// A Shape is a path filled with one colour.
type Shape struct {
	Path Path
	Fill color.NRGBA
}

// A Sprite is a stack of shapes that moves as one. It never changes, and the
// pointer is its identity. A nil Sprite has no shapes.
type Sprite struct {
	shapes []Shape
	bounds image.Rectangle
	*pixels
}

// pixels hides the name of the embedded field, which is for the painter alone.
type pixels = raster.Raster

// MaxCoordinate is how far a sprite reaches from its origin, in pixels. It is
// well beyond any canvas, and within the fixed-point numbers of the rasteriser.
const MaxCoordinate = 100_000

// NewSprite stacks shapes, bottom first. Their paths must not change afterward.
//
// A coordinate beyond ±[MaxCoordinate] counts as that limit. A shape with a
// coordinate that is NaN has no place, and is left out.
func NewSprite(shapes ...Shape) *Sprite {
	s := new(Sprite)
	for _, shape := range shapes {
		box := shape.Path.Bounds()
		reach := max(-box.Min.X, -box.Min.Y, box.Max.X, box.Max.Y)
		if len(shape.Path) == 0 || shape.Fill.A == 0 || math.IsNaN(reach) {
			continue
		}
		if reach > MaxCoordinate {
			shape.Path = shape.Path.mapped(clamped)
			box = shape.Path.Bounds()
		}
		s.shapes = append(s.shapes, shape)
		s.bounds = s.bounds.Union(box.Pixels())
	}
	s.pixels = raster.New(s.bounds, s.draw)
	return s
}

func clamped(point Point) Point {
	clamp := func(v float64) float64 { return max(-MaxCoordinate, min(v, MaxCoordinate)) }
	return Point{clamp(point.X), clamp(point.Y)}
}

// Shapes returns the shapes, bottom first. The caller must not change them.
func (s *Sprite) Shapes() []Shape {
	if s == nil {
		return nil
	}
	return s.shapes
}

// Bounds contains every pixel that the sprite touches when placed at the origin.
func (s *Sprite) Bounds() image.Rectangle {
	if s == nil {
		return image.Rectangle{}
	}
	return s.bounds
}
