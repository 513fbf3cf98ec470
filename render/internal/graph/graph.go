// Package graph is the view of every position as a node and every move as an
// edge, with the path so far.
//
// Like every view, it imports stage and what is under that, and no other view.
package graph

import (
	"fmt"
	"image"
	"math"
	"slices"
	"strings"
	"unicode/utf8"

	"hanoi-render/render/internal/stage"
	"hanoi-render/render/internal/story"
	"hanoi-render/render/internal/words"
	"hanoi-render/render/scene"
	"hanoi-render/solver"
)

// maxDisks keeps the nodes from merging.
const maxDisks = 7

type graph struct {
	stage.Stage
	disks        int
	origin, unit scene.Point // of the lattice of nodes
	stroke       float64
	radius       float64 // of a node
	nameSize     float64 // 0 if nodes are too small for names
}

// Check refuses a puzzle whose graph is not a triangle, or is too large.
func Check(steps *story.Storyboard) error {
	switch {
	case steps.Options().General:
		return fmt.Errorf("it needs a number of disks, up to %d", maxDisks)
	case steps.Pegs() != 3 || steps.Disks() > maxDisks:
		return fmt.Errorf("it shows up to %d disks on 3 pegs, and this puzzle has %d on %d", maxDisks, steps.Disks(), steps.Pegs())
	}
	return nil
}

// About is the view's sentence in a description.
func About(st stage.Stage) string {
	if st.IsExercise { // which has no path
		return ""
	}
	positions := uint64(math.Pow(3, float64(st.Story.Disks())))
	return st.Narrator.Language.Count(words.AboutGraph, positions, nil).String()
}

// Cell is the room that the graph needs on a sheet, in ems.
func Cell(stage.Stage) scene.Point { return scene.Pt(15, 12) }

// Scale says how large the graph comes out in a panel.
func Scale(stage.Stage) stage.Scale {
	const widthOverHeight = 1.05 // with its names
	return stage.Shaped(widthOverHeight)
}

// Draw lays the graph out in a panel.
func Draw(st stage.Stage, panel image.Rectangle) stage.Layer {
	g := &graph{Stage: st, disks: st.Story.Disks()}
	cornerNames := stage.Nothing
	if !g.fitNamedNodes(scene.BoxOf(panel)) {
		cornerNames = g.fitDots(scene.BoxOf(panel))
	}
	edges, nodes := g.lattice()
	return stage.Join(edges, g.trail().Named("Path"), nodes, cornerNames, g.marker().Named("Marker"))
}

// fitNamedNodes makes each node spell its position, if that can be read.
func (g *graph) fitNamedNodes(room scene.Box) bool {
	const (
		padding      = 0.55 // ems, around a name
		spareEdges   = 0.48 // for the corners' nodes
		nodeShare    = 0.75 // of an edge
		usualEms     = 0.8
		usualAtLeast = 12  // pixels
		leastName    = 1.3 // over the smallest text
	)
	widest := 0.0
	for peg := range solver.Peg(3) {
		widest = max(widest, g.Line(g.nameOf(slices.Repeat([]solver.Peg{peg}, max(2, g.disks)))).Width)
	}
	diameter := widest + padding
	edge := 2 * g.fit(room, spareEdges)
	size := min(max(usualEms*g.Em, usualAtLeast), nodeShare*edge/diameter)
	if size < max(g.Least(), leastName*g.Smallest) {
		return false
	}
	g.nameSize = size
	g.radius = diameter * size / 2
	return true
}

// nameOf spells the peg of each disk, from the largest at the left.
func (g *graph) nameOf(pegs []solver.Peg) string {
	separator := words.LeftToRightMark
	if utf8.RuneCountInString(strings.Join(g.Narrator.ShortNames, "")) > len(g.Narrator.ShortNames) {
		separator += " "
	}
	var names []string
	for _, peg := range pegs {
		names = append(names, g.Narrator.ShortNames[peg])
	}
	return words.LeftToRightMark + strings.Join(names, separator)
}

// fitDots makes the nodes dots, and returns the pegs' names for the three corners.
func (g *graph) fitDots(room scene.Box) stage.Layer {
	const (
		sizeShare, widthShare = 0.08, 0.45 // of the room, the most for a name
		leastFullName         = 0.7        // of the usual size
		above, below          = 1.15, 1.25 // ems, for the names
		markerShare           = 1.0 / 16   // of the room, the most for its radius
		dotShare              = 0.3        // of half an edge, for its radius
	)
	side := min(room.Size().X, room.Size().Y)
	usual := min(g.Em, max(sizeShare*side, g.Smallest))
	fit := func(names []string) float64 { return min(usual, widthShare*room.Size().X/g.Widest(names...), side/5) }
	names := g.Narrator.PegNames
	if fit(names) < min(usual, max(g.Least(), leastFullName*usual)) {
		names = g.Narrator.ShortNames
	}
	size := fit(names)

	markerRoom := min(g.UnscaledEm()/2, markerShare*side)
	triangle := room.Inset(markerRoom)
	triangle.Min.Y += above * size
	triangle.Max.Y -= below * size
	g.radius = min(dotShare*g.fit(triangle, 0), markerRoom/2)
	if size < g.Smallest {
		return stage.LeftOut("letters", "The names at the graph's corners are left out")
	}

	var layers []stage.Layer
	for peg, corner := range corners {
		at := g.cornerAt(corner)
		reach := g.Line(names[peg]).Width*size/2 + 1
		at.X = min(max(at.X, room.Min.X+reach), room.Max.X-reach)
		const clearance = 0.2 // ems
		if corner.y == 0 {
			at.Y += markerRoom + (clearance+stage.CapHeight)*size
		} else {
			at.Y -= markerRoom + clearance*size
		}
		layers = append(layers, g.Label(names[peg], size, at, scene.Centre))
	}
	return stage.Join(layers...)
}

// fit centres the lattice in room, with a border of spare edge lengths, and
// returns half the length of an edge.
func (g *graph) fit(room scene.Box, spare float64) float64 {
	const (
		roomForWholePixels = 12 // in half an edge; the marker then fits every node exactly

		// A stroke is thin enough for the text and for an edge, and bold enough for a large graph.
		strokeEms, mostOfHalf = 1.0 / 14, 0.4
		ofHalf, ofRoom        = 1.0 / 14, 1.0 / 220
	)
	side := float64(g.edgesOnASide())
	rise := math.Sqrt(3)
	fitsWidth := room.Size().X / 2 / (side + 2*spare)
	fitsHeight := room.Size().Y / (rise*side + 4*spare)
	half := max(0, min(fitsWidth, fitsHeight))
	g.unit = scene.Pt(half, -rise*half)
	if half >= roomForWholePixels {
		g.unit = scene.Pt(math.Floor(half), math.Ceil(-rise*math.Floor(half)))
	}
	g.origin = scene.PointOf(room.Centre().Sub(scene.Pt(side*g.unit.X, side*g.unit.Y/2)).Round())
	bold := max(1, ofHalf*half, ofRoom*room.Size().X)
	g.stroke = min(max(1, strokeEms*g.UnscaledEm()), mostOfHalf*half, bold)
	return half
}

func (g *graph) edgesOnASide() int { return 1<<g.disks - 1 }

func (g *graph) at(n node) scene.Point {
	return g.origin.Add(scene.Pt(float64(n.x)*g.unit.X, float64(n.y)*g.unit.Y))
}

func (g *graph) cornerAt(corner node) scene.Point {
	return g.at(node{}.toward(corner, g.edgesOnASide()))
}

// lattice returns every edge that the rule allows, and the nodes.
func (g *graph) lattice() (edges, nodes stage.Layer) {
	const smallestDot = 2 // pixels of radius
	var lines, dots, names scene.Path
	for _, pegs := range positions(g.disks) {
		here := g.at(nodeOf(pegs))
		for _, neighbour := range laterNeighbours(pegs, g.Story.Solution().Puzzle().Rule) {
			lines = append(lines, g.edge(here, g.at(neighbour), g.stroke)...)
		}
		switch {
		case g.nameSize > 0:
			dots = append(dots, scene.Ring(scene.Around(here, g.radius), g.radius, g.stroke)...)
			names = append(names, g.Line(g.nameOf(pegs)).Centred(g.nameSize, here)...)
		case g.radius >= smallestDot:
			dots = append(dots, scene.Circle(here, g.radius)...)
		}
	}
	edges = g.Backdrop(stage.Filled(lines, g.Theme.Faint))
	return edges, g.Backdrop(stage.Filled(dots, g.Theme.Faint), stage.Filled(names, g.Theme.Text))
}

// edge joins two nodes. It stops at the rim of a node that holds a name.
func (g *graph) edge(a, b scene.Point, width float64) scene.Path {
	inset := -width / 4 // to fill the notch where two edges meet
	if g.nameSize > 0 {
		inset = g.radius - g.stroke/2
	}
	step := b.Sub(a).Mul(inset / max(b.Sub(a).Length(), 0.01))
	return scene.Line(a.Add(step), b.Sub(step), width)
}
