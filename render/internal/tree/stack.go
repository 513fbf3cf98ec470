package tree

import (
	"image"

	"hanoi-render/render/internal/stage"
	"hanoi-render/render/internal/story"
	"hanoi-render/render/scene"
)

// Measures of the tag that spells out an open call, in ems of its own text.
const tagHeight, tagPadding = 1.3, 0.4

// hasStack is false beside the code view, which has a stack of its own.
func hasStack(st stage.Stage) bool { return st.Listing == nil }

// tagEms is the width of a tag that calls the pegs by names.
func tagEms(st stage.Stage, names []string) float64 { return st.SignatureWidth(names) + 2*tagPadding }

// largestTag is the size of the tags' text if the tree is wide enough for it.
func (t *tree) largestTag() float64 {
	const largestEms, ofLevel = 0.9, 0.37
	if !hasStack(t.Stage) {
		return 0
	}
	return min(max(largestEms*t.Em, t.Smallest), ofLevel*t.unit.Y/tagHeight)
}

// tags spells out each open call on top of its node, within area. A move that is
// a call has no node, so its tag hangs under its caller's.
func (t *tree) tags(area image.Rectangle) stage.Layer {
	const rounding = 0.3
	if !hasStack(t.Stage) {
		return stage.Nothing
	}
	fitting := func(names []string) float64 { return float64(area.Dx()) / tagEms(t.Stage, names) }
	names := t.Narrator.PegNames
	if fitting(names) < min(t.largestTag(), t.Least()) {
		names = t.Narrator.ShortNames
	}
	size := min(t.largestTag(), fitting(names))
	if size < t.Smallest {
		return stage.LeftOut("stack", "The call stack on the tree is left out")
	}

	plate := image.Rectangle{Max: scene.Pt(tagEms(t.Stage, names), tagHeight).Mul(size).Round()}
	sprite := t.Sprite(stage.Filled(scene.Rounded(scene.BoxOf(plate), rounding*size), t.Tint()))
	box := stage.TextBox{Size: size, Leading: tagHeight * size, Width: float64(plate.Dx()), Align: scene.Centre}
	baseline := image.Pt(0, stage.Round((tagHeight+stage.CapHeight)/2*size))
	signature := t.Signatures(names, box)

	return stage.Layer{Extent: area, Draw: func(items []scene.Item, s *story.Step) []scene.Item {
		for _, call := range s.Stack {
			node := &t.nodes[call.Number-1]
			at := image.Pt(node.at.X-plate.Dx()/2, node.at.Y-node.reach-plate.Dy())
			if node.call != call {
				at.Y = node.at.Y + node.reach
			}
			at.X = max(area.Min.X, min(at.X, area.Max.X-plate.Dx()))
			items = append(items, scene.Still(sprite, at))
			items = t.Column(items, []*stage.Paragraph{signature(call)}, box, at.Add(baseline))
		}
		return items
	}}.Named("Call stack")
}
