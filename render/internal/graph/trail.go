package graph

import (
	"image"
	"slices"
	"sort"

	"hanoi-render/render/internal/stage"
	"hanoi-render/render/internal/story"
	"hanoi-render/render/scene"
	"hanoi-render/solver"
)

// trailBundle is how many edges of the trail become one sprite once all are
// drawn, so that a long trail is dozens of items and not thousands.
const trailBundle = 32

// trail marks each edge from the move that first takes it. In an exercise it
// would be the answer.
func (g *graph) trail() stage.Layer {
	if g.IsExercise {
		return stage.Nothing
	}
	edges, since := g.edgesTaken()
	item := func(path scene.Path) scene.Item {
		return scene.Still(g.Sprite(stage.Filled(path, g.Theme.Progress)), image.Point{})
	}
	var singles, bundles []scene.Item
	for _, edge := range edges {
		singles = append(singles, item(edge))
	}
	for bundle := range slices.Chunk(edges, trailBundle) {
		bundles = append(bundles, item(slices.Concat(bundle...)))
	}
	return stage.Layer{Extent: stage.Fixed(bundles...).Extent, Draw: func(items []scene.Item, s *story.Step) []scene.Item {
		count := sort.Search(len(since), func(i int) bool { return since[i] > s.Moves })
		whole := count / trailBundle
		items = append(items, bundles[:whole]...)
		return append(items, singles[whole*trailBundle:count]...)
	}}
}

// edgesTaken returns the edges of the solution, each once, and the move that first takes each.
func (g *graph) edgesTaken() (edges []scene.Path, since []uint64) {
	// The trail is bolder than the lattice, and still shows on a fine one.
	const strokes, ems, halfEdges = 2.6, 1.0 / 8, 1.2
	width := max(strokes*g.stroke, min(ems*g.UnscaledEm(), halfEdges*g.unit.X))

	solution := g.Story.Solution()
	taken := map[[2]node]bool{}
	pegs := pegsOf(solution.State(0))
	here := nodeOf(pegs)
	var number uint64
	for m := range solution.Moves(0, solution.Len()) {
		number++
		pegs[len(pegs)-int(m.Disk)] = m.To
		there := nodeOf(pegs)
		if !taken[[2]node{here, there}] && !taken[[2]node{there, here}] {
			taken[[2]node{here, there}] = true
			edges = append(edges, g.edge(g.at(here), g.at(there), width))
			since = append(since, number)
		}
		here = there
	}
	return edges, since
}

// marker stands on the current position.
func (g *graph) marker() stage.Layer {
	sprite := g.Sprite(stage.Filled(g.markerShape(), g.Theme.Highlight))
	var extent image.Rectangle
	for _, corner := range corners {
		extent = extent.Union(sprite.Bounds().Add(g.cornerAt(corner).Round()))
	}
	spot := func(state solver.State) image.Point { return g.at(nodeOf(pegsOf(state))).Round() }
	return stage.Layer{Extent: extent, Draw: func(items []scene.Item, s *story.Step) []scene.Item {
		switch {
		case s.Kind == story.BlankStep:
			return items
		case s.Before == s.After:
			return append(items, scene.Still(sprite, spot(s.After)))
		}
		// A block's moves lie on one straight side of a triangle.
		return append(items, stage.Gliding(sprite, spot(s.After), stage.Flight(spot(s.Before), spot(s.After))))
	}}
}

// markerShape is a ring around a node that has a name, and otherwise a dot that
// can be found on the finest lattice.
func (g *graph) markerShape() scene.Path {
	const leastEms, mostEms, mostOfSide = 0.29, 0.5, 1.0 / 16
	radius := g.radius + 2*g.stroke
	if g.nameSize > 0 {
		return scene.Ring(scene.Around(scene.Point{}, radius), radius, 3*g.stroke)
	}
	side := 2 * g.unit.X * float64(g.edgesOnASide()+1)
	em := g.UnscaledEm()
	return scene.Circle(scene.Point{}, min(max(radius, leastEms*em), mostEms*em, mostOfSide*side))
}
