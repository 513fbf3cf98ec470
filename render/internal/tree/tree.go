// Package tree is the view of the recursion's calls: a node for each, with the
// open calls spelled out on tags, and each level's disks and moves at the sides.
//
// Like every view, it imports stage and what is under that, and no other view.
package tree

import (
	"fmt"
	"image"
	"math"

	"hanoi-render/render/internal/memo"
	"hanoi-render/render/internal/stage"
	"hanoi-render/render/internal/story"
	"hanoi-render/render/internal/words"
	"hanoi-render/render/scene"
	"hanoi-render/solver"
)

// maxLevels keeps the nodes from merging.
const maxLevels = 7

// A tree draws each call as a node. Read from left to right, the nodes are in
// the order of their own moves, and node i is the call numbered i+1.
type tree struct {
	stage.Stage
	levels       int
	origin, unit scene.Point // of a grid whose x is the call's number and whose y is its level
	nodeRoom     float64     // the height of a level, less that of its tag
	stroke       float64
	nodes        []node
	looks        memo.Table[solver.Move, *nodeLooks]
}

// Check refuses a storyboard that has no tree of calls, or too tall a tree.
func Check(storyboard *story.Storyboard) error {
	if err := storyboard.CheckTextbook(); err != nil {
		return err
	}
	if storyboard.Levels() > maxLevels {
		const format = "it shows up to %d levels of calls, as with %[1]d disks or a depth of %d, and this recursion has %d"
		return fmt.Errorf(format, maxLevels, maxLevels-1, storyboard.Levels())
	}
	return nil
}

// About is the view's sentence in a description.
func About(st stage.Stage) string {
	key := words.AboutTree
	if foldsCalls(st.Story) {
		key = words.AboutFoldedTree
	}
	return st.Narrator.Language.Count(key, st.Story.CallCount(), nil).String()
}

// foldsCalls reports whether the procedure makes calls that have no node.
func foldsCalls(storyboard *story.Storyboard) bool {
	hasBlocks := storyboard.BlockDisks() > 1
	hidesEmptyCalls := storyboard.Options().StopsAtZero && storyboard.Levels() <= storyboard.Disks()
	hidesMoveCalls := storyboard.Options().MoveIsCall && storyboard.Disks() > 1
	return hasBlocks || hidesEmptyCalls || hidesMoveCalls
}

// Cell is the room in which up to four levels have labels that are easy to read, in ems.
func Cell(st stage.Stage) scene.Point {
	const (
		nodeWidth, levelHeight     = 2.9, 2.6 // with the space between
		labelledLevels, tallLevels = 4, 5     // more levels share the same room
		narrowest                  = 13
		textShare                  = 0.85 // the size of the text beside the levels
	)
	levels := st.Story.Levels()
	nodesAcross := 1 << (min(levels, labelledLevels) - 1)
	rows := float64(min(levels, tallLevels))
	room := scene.Pt(nodeWidth*float64(nodesAcross), levelHeight*rows)
	if hasStack(st) {
		room.X = max(room.X, narrowest, tagEms(st, st.Narrator.ShortNames)) + textShare*(st.Widest(levelDisks(st)...)+columnGap)
		room.Y += tagHeight * rows
	}
	if st.Show.Counter {
		_, numbers := levelMoves(st)
		room.X += textShare * (st.Widest(numbers...) + columnGap)
	}
	return room
}

// Scale is 1 in the room that Cell asks for. More than that is worth little.
func Scale(st stage.Stage) stage.Scale {
	comfortable := Cell(st).Mul(st.Em)
	return func(panel scene.Point) float64 {
		scale := min(panel.X/comfortable.X, panel.Y/comfortable.Y)
		return min(scale, math.Pow(scale, 0.25))
	}
}

// Draw lays the tree out in a panel.
func Draw(st stage.Stage, panel image.Rectangle) stage.Layer {
	const (
		widest       = 3.6 // over the height, unless the text needs more
		tallestLevel = 0.3 // over the width
		strokeEms    = 1.0 / 14
	)
	t := &tree{Stage: st, levels: st.Story.Levels()}
	wanted := Cell(st)
	area := stage.Fitted(panel, max(widest, wanted.X/wanted.Y), tallestLevel*float64(t.levels))
	t.unit.Y = float64(area.Dy()) / float64(t.levels)
	t.nodeRoom = t.unit.Y - tagHeight*t.largestTag()
	t.origin.Y = float64(area.Min.Y) + t.unit.Y - t.nodeRoom/2

	disks, counts := t.diskColumn(area), t.countColumn(area)
	area.Min.X += disks.Extent.Dx()
	area.Max.X -= counts.Extent.Dx()
	t.origin.X = float64(area.Min.X)
	t.unit.X = float64(area.Dx()) / float64(st.Story.CallCount()+1)
	t.stroke = min(max(1, strokeEms*st.UnscaledEm()), t.unit.X/3)

	t.nodes = make([]node, st.Story.CallCount())
	branches := t.addCall(st.Story.Root(), 0)
	nodes := stage.Layer{Extent: area, Draw: t.drawNodes}
	return stage.Join(st.Backdrop(stage.Filled(branches, st.Theme.Faint)), nodes, disks, counts, t.tags(area))
}
