package board

import (
	"slices"

	"hanoi-render/render/scene"
)

// band returns what lies between two distances outside a convex polygon.
func band(clockwise []scene.Point, inner, outer float64) scene.Path {
	anticlockwise := slices.Clone(clockwise)
	slices.Reverse(anticlockwise)
	return slices.Concat(around(clockwise, outer), around(anticlockwise, -inner))
}

// around returns the contour that keeps a distance from a convex polygon: to the
// left of its sides, which is outside if its corners run clockwise, or to the
// right if the distance is negative.
func around(corners []scene.Point, distance float64) scene.Path {
	corners = slices.Compact(slices.Clone(corners))
	if last := len(corners) - 1; last > 0 && corners[last] == corners[0] {
		corners = corners[:last]
	}
	normal := func(i int) scene.Point {
		side := corners[(i+1)%len(corners)].Sub(corners[i])
		return scene.Pt(side.Y, -side.X).Mul(1 / max(side.Length(), 1e-9))
	}
	var path scene.Path
	for i, corner := range corners {
		before, after := normal((i+len(corners)-1)%len(corners)), normal(i)
		cosine := before.X*after.X + before.Y*after.Y
		mitre := corner.Add(before.Add(after).Mul(distance / max(1+cosine, 0.5)))
		arrive := scene.Segment{Op: scene.LineTo, Args: [3]scene.Point{corner.Add(before.Mul(distance))}}
		if i == 0 {
			arrive.Op = scene.MoveTo
		}
		turn := scene.Segment{Op: scene.QuadTo, Args: [3]scene.Point{mitre, corner.Add(after.Mul(distance))}}
		path = append(path, arrive, turn)
	}
	return path
}
