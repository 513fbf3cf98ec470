package graph

import (
	"fmt"
	"image"
	"math"
	"slices"
	"sort"

	"hanoi-render/render/internal/stage"
	"hanoi-render/render/internal/words"
	"hanoi-render/render/scene"
	"hanoi-render/render/story"
	"hanoi-render/solver"
)

// maxGraphDisks keeps the nodes from merging.
const maxGraphDisks = 7

// A graph draws every position as a node, and every move as an edge.
type graph struct {
	stage.Stage
	origin, unit scene.Point // of the lattice of nodes
	stroke       float64
	radius       float64 // of a node
	nameSize     float64 // 0 if nodes are too small for names
}

func Check(st stage.Stage) error {
	switch {
	case st.Story.Options().General:
		return fmt.Errorf("it needs a number of disks, up to %d", maxGraphDisks)
	case st.Story.Pegs() != 3 || st.Story.Disks() > maxGraphDisks:
		return fmt.Errorf("it shows up to %d disks on 3 pegs, and this puzzle has %d on %d", maxGraphDisks, st.Story.Disks(), st.Story.Pegs())
	}
	return nil
}

func Scale(stage.Stage) stage.Scale { return stage.Shaped(1.05) }

func About(st stage.Stage) string {
	return st.Narrator.Language.Count(words.AboutGraph, uint64(math.Pow(3, float64(st.Story.Disks()))), nil).String()
}

func Draw(st stage.Stage, panel image.Rectangle) stage.Layer {
	g := &graph{Stage: st}
	cornerNames := stage.Nothing
	if !g.fitNamedNodes(scene.BoxOf(panel)) {
		cornerNames = g.fitDots(scene.BoxOf(panel))
	}
	edges, nodes := g.lattice()
	return stage.Join(edges, g.trail().Named("Path"), nodes, cornerNames, g.marker().Named("Marker"))
}

// fitNamedNodes makes each node spell its position, if that can be read.
func (g *graph) fitNamedNodes(room scene.Box) bool {
	initials := g.Narrator.Initials()
	nameWidth := float64(max(2, g.Story.Disks())) * g.Widest(initials.Name(solver.A), initials.Name(solver.B), initials.Name(solver.C))
	diameter := nameWidth + 0.55 // in ems
	half := g.fit(room, 0.48)
	size := min(max(0.8*g.Em, 12), 1.5*half/diameter)
	if size < max(g.Least(), 1.3*g.Smallest) {
		return false
	}
	g.nameSize = size
	g.radius = diameter * size / 2
	return true
}

// fitDots makes the nodes dots, and returns the pegs' names for the three corners.
func (g *graph) fitDots(room scene.Box) stage.Layer {
	names := g.Narrator.PegNames
	size := min(g.Em, 0.08*min(room.Size().X, room.Size().Y))
	if fits := 0.45 * room.Size().X / g.Widest(g.Narrator.AllPegNames()...); fits >= max(g.Least(), 0.7*size) {
		size = min(size, fits)
	} else {
		names = g.Narrator.Initials()
	}
	markerRoom := min(g.Em, room.Size().X/8, room.Size().Y/8) / 2
	triangle := room.Inset(markerRoom)
	triangle.Min.Y += 1.15 * size
	triangle.Max.Y -= 1.25 * size
	half := g.fit(triangle, 0)
	g.radius = min(0.3*half, markerRoom/2)
	if size < g.Least() {
		return stage.Nothing
	}

	var layers []stage.Layer
	for peg, corner := range corners {
		line := g.Line(names.Name(solver.Peg(peg)))
		middle := g.at(node{}.toward(corner, 1<<g.Story.Disks()-1))
		reach := line.Width*size/2 + 1
		middle.X = min(max(middle.X, room.Min.X+reach), room.Max.X-reach)
		if corner.y == 0 {
			middle.Y += markerRoom + 0.55*size
		} else {
			middle.Y -= markerRoom + 0.55*size
		}
		layers = append(layers, g.Backdrop(stage.Filled(line.Centred(size, middle), g.Theme.Text)))
	}
	return stage.Join(layers...)
}

// fit centres the lattice in a box, with some edges to spare on every side, and
// returns half the length of an edge.
func (g *graph) fit(room scene.Box, spare float64) float64 {
	side := float64(int(1)<<g.Story.Disks() - 1)
	rise := math.Sqrt(3)
	fitsWidth := room.Size().X / 2 / (side + 2*spare)
	fitsHeight := room.Size().Y / (rise*side + 4*spare)
	half := max(0, min(fitsWidth, fitsHeight))
	g.unit = scene.Pt(half, -rise*half)
	if half >= 12 { // room to put every node on a pixel, so that the marker fits it exactly
		g.unit = scene.Pt(math.Floor(half), math.Ceil(-rise*math.Floor(half)))
	}
	g.origin = scene.PointOf(room.Centre().Sub(scene.Pt(side*g.unit.X, side*g.unit.Y/2)).Round())
	g.stroke = min(max(1, g.Em/14), half/2.5, max(1, half/14, room.Size().X/220))
	return half
}

func (g *graph) at(n node) scene.Point {
	return g.origin.Add(scene.Pt(float64(n.x)*g.unit.X, float64(n.y)*g.unit.Y))
}

// lattice returns every edge that the rule allows, and the nodes.
func (g *graph) lattice() (edges, nodes stage.Layer) {
	var lines, dots, names scene.Path
	initials := g.Narrator.Initials()
	for pegs := range positions(g.Story.Disks()) {
		here := g.at(nodeOf(pegs))
		for _, neighbour := range laterNeighbours(pegs, g.Story.Solution().Puzzle().Rule) {
			lines = append(lines, g.edge(here, g.at(neighbour), g.stroke)...)
		}
		switch {
		case g.nameSize > 0:
			name := ""
			for _, peg := range pegs {
				name += initials.Name(peg)
			}
			dots = append(dots, scene.Ring(scene.Around(here, g.radius), g.radius, g.stroke)...)
			names = append(names, g.Line(name).Centred(g.nameSize, here)...)
		case g.radius >= 2:
			dots = append(dots, scene.Circle(here, g.radius)...)
		}
	}
	return g.Backdrop(stage.Filled(lines, g.Theme.Faint)), g.Backdrop(stage.Filled(dots, g.Theme.Faint), stage.Filled(names, g.Theme.Text))
}

// edge joins two nodes. It stops at the rim of one that holds a name.
func (g *graph) edge(a, b scene.Point, width float64) scene.Path {
	inset := -width / 4 // to fill the notch where two edges meet
	if g.nameSize > 0 {
		inset = g.radius - g.stroke/2
	}
	step := b.Sub(a).Mul(inset / max(b.Sub(a).Length(), 0.01))
	return scene.Line(a.Add(step), b.Sub(step), width)
}

// trailBundle is how many edges of the trail become one sprite once all are
// drawn, so that a long trail is dozens of items and not thousands.
const trailBundle = 32

// trail marks each edge from the move that first takes it.
func (g *graph) trail() stage.Layer {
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
	width := max(2.6*g.stroke, min(g.Em/8, 1.2*g.unit.X))
	taken := map[[2]node]bool{}
	pegs := pegsOf(g.Story.Solution().State(0))
	here := nodeOf(pegs)
	var number uint64
	for m := range g.Story.Solution().Moves(0, g.Story.Solution().Len()) {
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

func (g *graph) marker() stage.Layer {
	radius := g.radius + 2*g.stroke
	path := scene.Ring(scene.Around(scene.Point{}, radius), radius, 3*g.stroke)
	if g.nameSize == 0 {
		side := g.unit.X * float64(int(2)<<g.Story.Disks())
		path = scene.Circle(scene.Point{}, min(max(radius, g.Em/3.5), g.Em/2, side/16))
	}
	sprite := g.Sprite(stage.Filled(path, g.Theme.Highlight))
	var extent image.Rectangle
	for _, corner := range corners {
		extent = extent.Union(sprite.Bounds().Add(g.at(node{}.toward(corner, 1<<g.Story.Disks()-1)).Round()))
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
