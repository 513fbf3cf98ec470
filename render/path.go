package render

import (
	"image"
	"math"
	"slices"
)

// A Point is a place in pixels, with y growing downward.
type Point struct{ X, Y float64 }

func pointOf(p image.Point) Point { return Point{float64(p.X), float64(p.Y)} }

func (p Point) add(q Point) Point     { return Point{p.X + q.X, p.Y + q.Y} }
func (p Point) sub(q Point) Point     { return Point{p.X - q.X, p.Y - q.Y} }
func (p Point) times(f float64) Point { return Point{p.X * f, p.Y * f} }
func (p Point) length() float64       { return math.Hypot(p.X, p.Y) }
func (p Point) snapped() image.Point  { return image.Pt(round(p.X), round(p.Y)) }

func round(x float64) int { return int(math.Floor(x + 0.5)) }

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

// placed returns a copy that is scaled about the origin and then shifted.
func (p Path) placed(scale float64, shift Point) Path {
	p = slices.Clone(p)
	for i := range p {
		for j, point := range p[i].Points() {
			p[i].Args[j] = point.times(scale).add(shift)
		}
	}
	return p
}

// A box is a rectangle that need not lie on pixel boundaries.
type box struct{ min, max Point }

func boxOf(r image.Rectangle) box { return box{pointOf(r.Min), pointOf(r.Max)} }

func around(centre Point, radius float64) box { return box{centre, centre}.inset(-radius) }

func (b box) inset(d float64) box { return box{b.min.add(Point{d, d}), b.max.sub(Point{d, d})} }
func (b box) size() Point         { return b.max.sub(b.min) }
func (b box) centre() Point       { return b.min.add(b.max).times(0.5) }

// bounds contains the path and its control points.
func (p Path) bounds() (b box) {
	for i := range p {
		if i == 0 {
			b = around(p[0].Args[0], 0)
		}
		for _, point := range p[i].Points() {
			b = box{Point{min(b.min.X, point.X), min(b.min.Y, point.Y)}, Point{max(b.max.X, point.X), max(b.max.Y, point.Y)}}
		}
	}
	return b
}

func polygon(corners ...Point) (p Path) {
	for i, corner := range corners {
		p = append(p, Segment{min(Op(i), LineTo), [3]Point{corner}})
	}
	return p
}

// rounded returns the box with corners of the given radius, as far as they fit.
func rounded(b box, radius float64) Path {
	size := b.size()
	if size.X <= 0 || size.Y <= 0 {
		return nil
	}
	corners := []Point{b.min, {b.max.X, b.min.Y}, b.max, {b.min.X, b.max.Y}}
	if radius = min(radius, size.X/2, size.Y/2); radius <= 0 {
		return polygon(corners...)
	}
	const handle = 1 - 0.5523 // from the corner, for a cubic that follows a quarter circle
	var p Path
	in := Point{0, -radius}
	for i, corner := range corners {
		out := Point{-in.Y, in.X}
		p = append(p,
			Segment{min(Op(i), LineTo), [3]Point{corner.sub(in)}},
			Segment{CubicTo, [3]Point{corner.sub(in.times(handle)), corner.add(out.times(handle)), corner.add(out)}})
		in = out
	}
	return p
}

func circle(centre Point, radius float64) Path { return rounded(around(centre, radius), radius) }

// ring returns the border of a rounded box, drawn inward.
func ring(b box, radius, width float64) Path {
	hole, axis := rounded(b.inset(width), radius-width), b.centre().X
	for i := range hole {
		for j, point := range hole[i].Points() {
			hole[i].Args[j].X = 2*axis - point.X // the mirror image winds the other way
		}
	}
	return append(rounded(b, radius), hole...)
}

// line returns a straight stroke with square ends at a and b.
func line(a, b Point, width float64) Path {
	along := b.sub(a)
	if along.length() == 0 {
		return nil
	}
	side := Point{along.Y, -along.X}.times(width / 2 / along.length())
	return polygon(a.add(side), b.add(side), b.sub(side), a.sub(side))
}
