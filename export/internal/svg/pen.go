package svg

import (
	"image"
	"strconv"

	"hanoi-render/render/scene"
)

// unitsPerPixel is the scale of the viewBox. Outlines are written in whole units,
// which need no decimal point. A power of two keeps the edges of pixels exact.
const unitsPerPixel = 16

// controlTolerance is how many units a control point may shift so that it need
// not be written. The curve shifts by at most half as much.
const controlTolerance = 1.5

func toUnits(p scene.Point) image.Point { return p.Mul(unitsPerPixel).Round() }

// pathData returns the commands that draw outline from its first point. They
// are all relative, so they serve wherever the sprite stands.
func pathData(outline scene.Path) []byte {
	start := toUnits(outline[0].Args[0])
	p := pen{at: start, start: start, repeats: 'l'}
	for i := 1; i < len(outline); i++ {
		points := outline[i].Points()
		end := toUnits(points[len(points)-1])
		switch outline[i].Op {
		case scene.MoveTo:
			p.move(end)
		case scene.LineTo:
			endsContour := i+1 == len(outline) || outline[i+1].Op == scene.MoveTo
			if !endsContour || end != p.start { // a fill closes each contour by itself
				p.line(end)
			}
		case scene.QuadTo:
			p.quadratic(points[0], end)
		case scene.CubicTo:
			p.draw('c', toUnits(points[0]), toUnits(points[1]), end)
		}
	}
	return p.data
}

// A pen writes each segment with the shortest command that draws it.
type pen struct {
	data    []byte
	at      image.Point
	start   image.Point // of the contour
	control image.Point // of the latest quadratic curve
	repeats byte        // the command that more numbers would stand for
}

func (p *pen) move(end image.Point) {
	p.draw('m', end)
	p.start, p.repeats = end, 'l'
}

func (p *pen) line(end image.Point) {
	switch leg := end.Sub(p.at); {
	case leg == image.Point{}:
	case leg.Y == 0:
		p.write('h', leg.X)
	case leg.X == 0:
		p.write('v', leg.Y)
	default:
		p.write('l', leg.X, leg.Y)
	}
	p.at = end
}

// quadratic leaves out a control point that mirrors the one before, as most in a font do.
func (p *pen) quadratic(control scene.Point, end image.Point) {
	followsQuadratic := p.repeats == 'q' || p.repeats == 't'
	p.control = p.at.Mul(2).Sub(p.control)
	if gap := scene.PointOf(p.control).Sub(control.Mul(unitsPerPixel)); followsQuadratic && gap.Length() <= controlTolerance {
		p.draw('t', end)
		return
	}
	p.control = toUnits(control)
	p.draw('q', p.control, end)
}

// draw writes a command that takes points, and moves the pen to the last.
func (p *pen) draw(command byte, points ...image.Point) {
	for _, point := range points {
		p.write(command, point.X-p.at.X, point.Y-p.at.Y)
	}
	p.at = points[len(points)-1]
}

func (p *pen) write(command byte, numbers ...int) {
	for _, n := range numbers {
		if command != p.repeats {
			p.data, p.repeats = append(p.data, command), command
		} else if n >= 0 {
			p.data = append(p.data, ' ')
		}
		p.data = strconv.AppendInt(p.data, int64(n), 10)
	}
}
