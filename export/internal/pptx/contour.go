package pptx

import (
	"math"
	"slices"

	"hanoi-render/render/scene"
)

// A contour is a closed line that does not cross itself.
type contour struct {
	path    scene.Path
	polygon []scene.Point // follows the path closely
	box     scene.Box
	area    float64 // its sign is the direction
}

// contoursOf splits a path. A line that crosses itself, as many in variable
// fonts do, becomes a polygon for each of its loops. Others keep their curves.
func contoursOf(path scene.Path) (contours []contour) {
	for whole := range path.Contours() {
		loops := loopsOf(flatten(whole))
		for _, loop := range loops {
			outline := whole
			if len(loops) > 1 {
				outline = scene.Polygon(loop...)
			}
			contours = append(contours, contour{path: outline, polygon: loop, box: outline.Bounds(), area: signedArea(loop)})
		}
	}
	return contours
}

// flatten follows a line's curves to about a twentieth of a pixel.
func flatten(line scene.Path) []scene.Point {
	polygon := []scene.Point{line[0].Args[0]}
	for i := 1; i < len(line); i++ {
		controls := append([]scene.Point{polygon[len(polygon)-1]}, line[i].Points()...)
		if line[i].Op != scene.LineTo {
			pieces := math.Ceil(2 * math.Sqrt(length(controls)))
			for piece := 1.0; piece < pieces; piece++ {
				polygon = append(polygon, onBezier(controls, piece/pieces))
			}
		}
		polygon = append(polygon, controls[len(controls)-1])
	}
	return polygon
}

func length(points []scene.Point) (total float64) {
	for i := 1; i < len(points); i++ {
		total += points[i].Sub(points[i-1]).Length()
	}
	return total
}

// onBezier is de Casteljau's algorithm.
func onBezier(controls []scene.Point, t float64) scene.Point {
	var points [4]scene.Point
	for n := copy(points[:], controls) - 1; n > 0; n-- {
		for i := range n {
			points[i] = between(points[i], points[i+1], t)
		}
	}
	return points[0]
}

// loopsOf walks round a polygon, and cuts off a loop wherever it meets its own
// trail. Together the loops wind round each point as often as the polygon does.
func loopsOf(polygon []scene.Point) (loops [][]scene.Point) {
	trail := []scene.Point{polygon[0]}
	for i := range polygon {
		next := polygon[(i+1)%len(polygon)]
		for {
			edge, crossing := firstCrossing(trail, next)
			if edge < 0 {
				break
			}
			loops = append(loops, append([]scene.Point{crossing}, trail[edge+1:]...))
			trail = append(trail[:edge+1], crossing)
		}
		trail = append(trail, next)
	}
	const invisible = 1e-4 // square pixels
	return slices.DeleteFunc(append(loops, trail), func(loop []scene.Point) bool {
		return math.Abs(signedArea(loop)) < invisible
	})
}

// firstCrossing finds where the line from the end of a trail to next first
// meets the trail. The edge is -1 if it does not.
func firstCrossing(trail []scene.Point, next scene.Point) (edge int, crossing scene.Point) {
	const slack = 1e-9 // for a crossing that falls on a corner
	from := trail[len(trail)-1]
	step := next.Sub(from)
	nearest := 1 + slack
	edge = -1
	for i := range len(trail) - 2 {
		side, gap := trail[i+1].Sub(trail[i]), trail[i].Sub(from)
		turn := cross(step, side)
		if math.Abs(turn) < slack {
			continue // parallel
		}
		alongStep, alongSide := cross(gap, side)/turn, cross(gap, step)/turn
		if slack < alongStep && alongStep < nearest && -slack < alongSide && alongSide < 1+slack {
			edge, nearest = i, alongStep
		}
	}
	return edge, between(from, next, nearest)
}

// surrounds reports whether other lies inside c. The two may touch, so
// a corner of other may lie just outside.
func (c *contour) surrounds(other *contour) bool {
	if math.Abs(other.area) >= math.Abs(c.area) || !overlap(c.box, other.box) {
		return false
	}
	const nudge = 0.02 // of the way to the middle
	middle := other.box.Centre()
	isOutside := func(corner scene.Point) bool { return !c.contains(between(corner, middle, nudge)) }
	return !slices.ContainsFunc(other.polygon, isOutside)
}

// contains reports whether p is inside c, by counting the edges to the right of p.
func (c *contour) contains(p scene.Point) (inside bool) {
	a := c.polygon[len(c.polygon)-1]
	for _, b := range c.polygon {
		if (a.Y > p.Y) != (b.Y > p.Y) && between(a, b, (p.Y-a.Y)/(b.Y-a.Y)).X > p.X {
			inside = !inside
		}
		a = b
	}
	return inside
}

func (c *contour) direction() float64 { return math.Copysign(1, c.area) }

func signedArea(polygon []scene.Point) (area float64) {
	for i, corner := range polygon {
		area += cross(corner, polygon[(i+1)%len(polygon)]) / 2
	}
	return area
}

func cross(a, b scene.Point) float64 { return a.X*b.Y - a.Y*b.X }

func between(a, b scene.Point, t float64) scene.Point { return a.Add(b.Sub(a).Mul(t)) }

func overlap(a, b scene.Box) bool {
	return a.Min.X < b.Max.X && b.Min.X < a.Max.X && a.Min.Y < b.Max.Y && b.Min.Y < a.Max.Y
}
