package scene

import (
	"iter"
	"slices"
)

// An Op is the kind of a [Segment].
type Op uint8

// The kinds of segment. MoveTo also closes the contour before it.
const (
	MoveTo Op = iota
	LineTo
	QuadTo
	CubicTo
)

// A Segment is one piece of a [Path].
type Segment struct {
	Op   Op
	Args [3]Point
}

// Points returns the control points, and then the end point.
func (s *Segment) Points() []Point { return s.Args[:max(1, min(s.Op, CubicTo))] }

// A Path is a set of closed contours, filled by the non-zero rule.
type Path []Segment

// Contours yields each contour, as a path of its own.
func (p Path) Contours() iter.Seq[Path] {
	return func(yield func(Path) bool) {
		begin := 0
		for end := 1; end <= len(p); end++ {
			if end < len(p) && p[end].Op != MoveTo {
				continue
			}
			if !yield(p[begin:end]) {
				return
			}
			begin = end
		}
	}
}

// Placed returns a copy that is scaled about the origin and then shifted.
func (p Path) Placed(scale float64, shift Point) Path {
	return p.mapped(func(point Point) Point { return point.Mul(scale).Add(shift) })
}

// mapped returns a copy in which move has given each point a new place.
func (p Path) mapped(move func(Point) Point) Path {
	p = slices.Clone(p)
	for i := range p {
		for j, point := range p[i].Points() {
			p[i].Args[j] = move(point)
		}
	}
	return p
}

// Bounds contains the path and its control points.
func (p Path) Bounds() Box {
	if len(p) == 0 {
		return Box{}
	}
	b := Around(p[0].Args[0], 0)
	for i := range p {
		for _, point := range p[i].Points() {
			b.Min = Point{min(b.Min.X, point.X), min(b.Min.Y, point.Y)}
			b.Max = Point{max(b.Max.X, point.X), max(b.Max.Y, point.Y)}
		}
	}
	return b
}

// lineTo returns a straight segment, which begins a contour if the path is empty.
func (p Path) lineTo(end Point) Segment {
	if len(p) == 0 {
		return Segment{Op: MoveTo, Args: [3]Point{end}}
	}
	return Segment{Op: LineTo, Args: [3]Point{end}}
}

// Polygon returns the contour through corners.
func Polygon(corners ...Point) Path {
	var p Path
	for _, corner := range corners {
		p = append(p, p.lineTo(corner))
	}
	return p
}

// Rounded returns a box with corners of the given radius, as far as they fit.
func Rounded(b Box, radius float64) Path {
	size := b.Size()
	if size.X <= 0 || size.Y <= 0 {
		return nil
	}
	corners := []Point{b.Min, {b.Max.X, b.Min.Y}, b.Max, {b.Min.X, b.Max.Y}}
	radius = min(radius, size.X/2, size.Y/2)
	if radius <= 0 {
		return Polygon(corners...)
	}
	const handle = 1 - 0.5523 // from the corner, for a cubic that follows a quarter circle
	var p Path
	in := Point{0, -radius}
	for _, corner := range corners {
		out := Point{-in.Y, in.X}
		curve := [3]Point{corner.Sub(in.Mul(handle)), corner.Add(out.Mul(handle)), corner.Add(out)}
		p = append(p, p.lineTo(corner.Sub(in)), Segment{Op: CubicTo, Args: curve})
		in = out
	}
	return p
}

// Circle returns a filled circle.
func Circle(centre Point, radius float64) Path { return Rounded(Around(centre, radius), radius) }

// Ring returns the border of a rounded box, drawn inward.
func Ring(b Box, radius, width float64) Path {
	axis := b.Centre().X
	mirror := func(point Point) Point { return Point{2*axis - point.X, point.Y} }
	hole := Rounded(b.Inset(width), radius-width).mapped(mirror) // which winds the other way
	return append(Rounded(b, radius), hole...)
}

// Line returns a straight stroke with square ends at a and b.
func Line(a, b Point, width float64) Path {
	along := b.Sub(a)
	if along.Length() == 0 {
		return nil
	}
	side := Point{along.Y, -along.X}.Mul(width / 2 / along.Length())
	return Polygon(a.Add(side), b.Add(side), b.Sub(side), a.Sub(side))
}
