package tree

import (
	"fmt"
	"image"
	"image/color"
	"math"
	"math/bits"

	"hanoi-render/render/internal/memo"
	"hanoi-render/render/internal/shade"
	"hanoi-render/render/internal/stage"
	"hanoi-render/render/internal/words"
	"hanoi-render/render/scene"
	"hanoi-render/render/story"
	"hanoi-render/solver"
)

// maxTreeLevels keeps the nodes from merging.
const maxTreeLevels = 7

// A tree draws each call as a node. Read from left to right, the nodes are in
// the order of their own moves, and node i is the call numbered i+1.
type tree struct {
	stage.Stage
	levels       int
	origin, unit scene.Point // of a grid whose x is the call's number and whose y is its level
	stroke       float64
	nodes        []treeNode
	looks        memo.Table[solver.Move, *nodeLooks]
}

type treeNode struct {
	at     image.Point
	looks  *nodeLooks
	branch *scene.Sprite // from its caller, as drawn while it is open; nil for the root
}

// nodeLooks holds the sprites that all calls with the same arguments share.
type nodeLooks struct{ waiting, open, finished *scene.Sprite }

func Check(st stage.Stage) error {
	if st.Story.CheckTextbook() != nil {
		return st.Story.CheckTextbook()
	}
	if st.Story.Levels() > maxTreeLevels {
		return fmt.Errorf("it shows up to %d disks, or any number with a depth of %d or less, and this recursion has %d levels",
			maxTreeLevels, maxTreeLevels-1, st.Story.Levels())
	}
	return nil
}

// Scale is 1 where up to four levels have labels that are easy to read.
// More room than that is worth little.
func Scale(st stage.Stage) stage.Scale {
	const nodeWidth, levelHeight = 3.4, 3.1 // in ems, with the space between
	levels := st.Story.Levels()
	ems := scene.Pt(nodeWidth*float64(int(1)<<(min(levels, 4)-1)), levelHeight*float64(min(levels, 5)))
	if st.Listing == nil {
		ems.X = max(ems.X, 12) + st.SignatureWidth(st.Narrator.Initials())
	}
	comfortable := ems.Mul(0.85 * st.Em)
	return func(panel scene.Point) float64 {
		scale := min(panel.X/comfortable.X, panel.Y/comfortable.Y)
		return min(scale, math.Sqrt(math.Sqrt(scale)))
	}
}

func About(st stage.Stage) string {
	return st.Narrator.Language.Count(words.AboutTree, st.Story.CallCount(), nil).String()
}

func Draw(st stage.Stage, panel image.Rectangle) stage.Layer {
	t := &tree{Stage: st, levels: st.Story.Levels()}
	area := stage.Fitted(panel, 3.2, 0.25*float64(t.levels))
	t.unit.Y = float64(area.Dy()) / float64(t.levels)
	t.origin.Y = float64(area.Min.Y) + t.unit.Y/2

	stack := stage.Nothing
	if st.Listing == nil { // which has a stack of its own
		stack = t.stackLabels(area)
		area.Min.X = max(area.Min.X, stack.Extent.Max.X)
	}
	t.origin.X = float64(area.Min.X)
	t.unit.X = float64(area.Dx()) / float64(st.Story.CallCount()+1)
	t.stroke = min(max(1, st.Em/14), t.unit.X/3)

	t.nodes = make([]treeNode, st.Story.CallCount())
	branches := t.addCall(st.Story.Root(), 0)
	nodes := stage.Layer{Extent: area, Draw: t.draw}
	return stage.Join(st.Backdrop(stage.Filled(branches, st.Theme.Faint)), nodes, stack)
}

// stackLabels spells out each open call, at the left of its level.
func (t *tree) stackLabels(area image.Rectangle) stage.Layer {
	widest := 0.45 * float64(area.Dx())
	usual := max(0.28, 0.56-0.06*float64(t.levels)) * float64(area.Dx()) // more levels need the room themselves
	fit := func(names solver.PegNames) (size, width float64) {
		width = t.SignatureWidth(names) + 0.4
		wanted := min(0.9*t.Em, max(t.Least(), usual/width))
		return min(wanted, 0.8*t.unit.Y, widest/width), width
	}
	names := t.Narrator.PegNames
	size, width := fit(names)
	if size < t.Least() {
		names = t.Narrator.Initials()
		size, width = fit(names)
	}
	if size < t.Least() {
		return stage.Nothing
	}
	label := t.Signatures(names, size, t.Theme.Text)
	extent := area
	extent.Max.X = area.Min.X + stage.Round(width*size)
	return stage.Layer{Extent: extent, Draw: func(items []scene.Item, s *story.Step) []scene.Item {
		for level, call := range s.Stack {
			baseline := stage.Round(t.origin.Y + float64(level)*t.unit.Y + stage.CapHeight*size/2)
			items = stage.Place(items, label(call), image.Pt(area.Min.X+1, baseline))
		}
		return items
	}}.Named("Call stack")
}

// nodeShape returns half the size of the nodes on a level, and the size of their
// labels, which is 0 if they are only dots.
func (t *tree) nodeShape(level int) (half scene.Point, labelSize float64) {
	const (
		sides  = 0.7 // ems beside the label
		height = 1.6 // in ems
	)
	room := 2 * t.unit.X * float64(int(1)<<(t.levels-1-level)) // from one node to the next
	initials := t.Narrator.Initials()
	label := 2*t.Widest(initials.Name(solver.A), initials.Name(solver.B), initials.Name(solver.C)) + t.Widest("→")
	labelSize = min(t.Em, 0.92*room/(label+sides), 0.68*t.unit.Y/height)
	if labelSize >= max(t.Least(), 1.2*t.Smallest) {
		return scene.Pt(label+sides, height).Mul(labelSize / 2), labelSize
	}
	radius := max(0, min(0.4*room-0.5, 0.25*t.unit.Y, 0.5*t.Em))
	return scene.Pt(radius, radius), 0
}

// addCall adds a call and all that it calls, and returns the branches between them.
func (t *tree) addCall(call story.Call, level int) scene.Path {
	at := t.origin.Add(scene.Pt(float64(call.Number)*t.unit.X, float64(level)*t.unit.Y)).Round()
	move := call.Move()
	t.nodes[call.Number-1] = treeNode{at: at, looks: t.looks.Get(move, func() *nodeLooks { return t.newLooks(move, level) })}
	if level == t.levels-1 {
		return nil
	}
	var branches scene.Path
	half, _ := t.nodeShape(level)
	innerHalf, _ := t.nodeShape(level + 1)
	for _, inner := range []story.Call{call.First(), call.Second()} {
		branches = append(branches, t.addCall(inner, level+1)...)
		node := &t.nodes[inner.Number-1]
		from := t.rim(scene.PointOf(at), half, scene.PointOf(node.at))
		to := t.rim(scene.PointOf(node.at), innerHalf, scene.PointOf(at))
		branches = append(branches, scene.Line(from, to, t.stroke)...)
		node.branch = t.Sprite(stage.Filled(scene.Line(from, to, min(2.4*t.stroke, 2*innerHalf.Y)), t.Theme.Highlight))
	}
	return branches
}

// rim returns where the line from a node's middle to a point leaves the node,
// whose ends are half circles.
func (t *tree) rim(middle, half, toward scene.Point) scene.Point {
	direction := toward.Sub(middle).Mul(1 / max(1, toward.Sub(middle).Length()))
	inside, outside := 0.0, half.X
	for range 12 { // by bisection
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

func (t *tree) newLooks(m solver.Move, level int) *nodeLooks {
	half, labelSize := t.nodeShape(level)
	box := scene.Box{Min: half.Mul(-1), Max: half}
	initials := t.Narrator.Initials()
	node := func(body scene.Path, fill, ink color.NRGBA) *scene.Sprite {
		if labelSize == 0 {
			return t.Sprite(stage.Filled(body, fill))
		}
		const leftToRight = "\u200e" // whatever the script of the initials
		label := t.Line(leftToRight + initials.Name(m.From) + leftToRight + "→" + leftToRight + initials.Name(m.To))
		return t.Sprite(stage.Filled(body, fill), stage.Filled(label.Centred(labelSize, scene.Point{}), ink))
	}
	theme := t.Theme
	boldRim := min(half.Y/2, 2*t.stroke)
	return &nodeLooks{
		waiting:  node(scene.Ring(box, half.Y, t.stroke), theme.Faint, theme.Text),
		open:     node(scene.Ring(box, half.Y, boldRim), theme.Highlight, theme.Text),
		finished: node(scene.Rounded(box, half.Y), theme.Progress, shade.InkOn(theme.Progress)),
	}
}

func (t *tree) draw(items []scene.Item, s *story.Step) []scene.Item {
	for _, call := range s.Stack {
		if branch := t.nodes[call.Number-1].branch; branch != nil {
			items = append(items, scene.Still(branch, image.Point{}))
		}
	}
	for i, node := range t.nodes {
		number := uint64(i + 1)
		level := t.levels - 1 - bits.TrailingZeros64(number)
		look := node.looks.waiting
		if level < len(s.Stack) && s.Stack[level].Number == number {
			look = node.looks.open
		} else if s.HasMoved(story.Call{Number: number}) {
			look = node.looks.finished
		}
		items = append(items, scene.Still(look, node.at))
	}
	return items
}
