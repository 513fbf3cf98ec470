package tree

import (
	"image"
	"image/color"

	"hanoi-render/render/internal/shade"
	"hanoi-render/render/internal/stage"
	"hanoi-render/render/internal/story"
	"hanoi-render/render/internal/words"
	"hanoi-render/render/scene"
	"hanoi-render/solver"
)

type node struct {
	call   story.Call
	level  int
	at     image.Point
	reach  int // from its middle up or down to a tag
	looks  *nodeLooks
	branch *scene.Sprite // from its caller, as drawn while it is open; nil for the root
}

// nodeLooks holds the sprites that all calls with the same arguments share.
type nodeLooks struct{ waiting, open, finished *scene.Sprite }

// nodeShape returns half the size of the nodes on level, and the size of their
// labels, which is 0 if the nodes are only dots.
func (t *tree) nodeShape(level int) (half scene.Point, labelSize float64) {
	const (
		sides, height          = 0.7, 1.6   // ems: beside the label, and of the whole
		widthShare, ofLevel    = 0.92, 0.68 // the most of its room that a node takes
		dotShare, dotOfLevel   = 0.4, 0.25  // the same, for the radius of a dot
		largestDot, leastLabel = 0.5, 1.2   // in ems, and over the smallest text
	)
	room := 2 * t.unit.X * float64(int(1)<<(t.levels-1-level)) // from one node to the next
	width := 2*t.Widest(t.Narrator.ShortNames...) + t.Widest("→") + sides
	labelSize = min(t.Em, widthShare*room/width, ofLevel*t.nodeRoom/height)
	hasMove := level < t.Story.Disks()
	if hasMove && labelSize >= max(t.Least(), leastLabel*t.Smallest) {
		return scene.Pt(width, height).Mul(labelSize / 2), labelSize
	}
	radius := max(0, min(dotShare*room-0.5, dotOfLevel*t.nodeRoom, largestDot*t.UnscaledEm()))
	return scene.Pt(radius, radius), 0
}

// addCall adds the nodes of call and of all the calls inside it, and returns the branches between them.
func (t *tree) addCall(call story.Call, level int) scene.Path {
	const boldBranch = 2.4 // strokes
	at := t.origin.Add(scene.Pt(float64(call.Number)*t.unit.X, float64(level)*t.unit.Y)).Round()
	looks := t.looks.Get(call.Move(), func() *nodeLooks { return t.newLooks(call.Move(), level) })
	half, _ := t.nodeShape(level)
	t.nodes[call.Number-1] = node{call: call, level: level, at: at, reach: int(min(half.Y+t.stroke, t.nodeRoom/2-1)), looks: looks}
	if level == t.levels-1 {
		return nil
	}
	var branches scene.Path
	innerHalf, _ := t.nodeShape(level + 1)
	for _, inner := range []story.Call{call.First(), call.Second()} {
		branches = append(branches, t.addCall(inner, level+1)...)
		child := &t.nodes[inner.Number-1]
		from := t.rim(scene.PointOf(at), half, scene.PointOf(child.at))
		to := t.rim(scene.PointOf(child.at), innerHalf, scene.PointOf(at))
		branches = append(branches, scene.Line(from, to, t.stroke)...)
		bold := scene.Line(from, to, min(boldBranch*t.stroke, 2*innerHalf.Y))
		child.branch = t.Sprite(stage.Filled(bold, t.Theme.Highlight))
	}
	return branches
}

// rim returns where the line from middle to toward leaves a node, which reaches
// half to each side of middle and whose ends are half circles.
func (t *tree) rim(middle, half, toward scene.Point) scene.Point {
	const bisections = 12
	direction := toward.Sub(middle).Mul(1 / max(1, toward.Sub(middle).Length()))
	inside, outside := 0.0, half.X
	for range bisections {
		distance := (inside + outside) / 2
		p := direction.Mul(distance)
		beyondStraight := max(0, max(p.X, -p.X)-(half.X-half.Y))
		if scene.Pt(beyondStraight, p.Y).Length() < half.Y-t.stroke/2 {
			inside = distance
		} else {
			outside = distance
		}
	}
	return middle.Add(direction.Mul(inside))
}

// newLooks labels a node with its move, m, except in an exercise.
func (t *tree) newLooks(m solver.Move, level int) *nodeLooks {
	half, labelSize := t.nodeShape(level)
	box := scene.Box{Min: half.Mul(-1), Max: half}
	var label scene.Path
	if labelSize > 0 && !t.IsExercise {
		const mark = words.LeftToRightMark // whatever the script of the names
		names := t.Narrator.ShortNames
		label = t.Line(mark+names[m.From]+mark+"→"+mark+names[m.To]).Centred(labelSize, scene.Point{})
	}
	look := func(body scene.Path, fill, ink color.NRGBA) *scene.Sprite {
		return t.Sprite(stage.Filled(body, fill), stage.Filled(label, ink))
	}
	colors := t.Theme
	boldRim := min(half.Y/2, 2*t.stroke)
	return &nodeLooks{
		waiting:  look(scene.Ring(box, half.Y, t.stroke), colors.Faint, colors.Text),
		open:     look(scene.Ring(box, half.Y, boldRim), colors.Highlight, colors.Text),
		finished: look(scene.Rounded(box, half.Y), colors.Progress, shade.InkOn(colors.Progress)),
	}
}

func (t *tree) drawNodes(items []scene.Item, s *story.Step) []scene.Item {
	for level, call := range s.Stack {
		if node := &t.nodes[call.Number-1]; level > 0 && node.call == call { // a move that is a call has no node
			items = append(items, scene.Still(node.branch, image.Point{}))
		}
	}
	for i := range t.nodes {
		node := &t.nodes[i]
		look := node.looks.waiting
		switch {
		case node.level < len(s.Stack) && s.Stack[node.level] == node.call:
			look = node.looks.open
		case s.HasMoved(node.call):
			look = node.looks.finished
		}
		items = append(items, scene.Still(look, node.at))
	}
	return items
}
