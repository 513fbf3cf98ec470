package board

import (
	"hanoi-render/render/internal/memo"
	"hanoi-render/render/internal/stage"
	"hanoi-render/render/internal/story"
	"hanoi-render/render/scene"
	"hanoi-render/solver"
)

// callHalos outlines the disks that a call is about, as it begins and as it ends.
// Around no disks, the outline shrinks to a line.
func (b *board) callHalos() stage.Layer {
	if !b.Show.Highlight || !b.Story.Options().Calls {
		return stage.Nothing
	}
	g, ink := &b.geometry, b.Theme.Highlight
	line := scene.BoxOf(g.row(1))
	line.Min.Y = -float64(b.halo.reach())
	aroundNone := b.Sprite(stage.Filled(scene.Rounded(line, b.halo.width), ink))

	type span struct{ smallest, largest solver.Disk }
	var halos memo.Table[span, *scene.Sprite]
	return stage.Layer{Draw: func(items []scene.Item, s *story.Step) []scene.Item {
		peg, count := markedPeg(s), int(s.Move.Disk)
		if count == 0 {
			return append(items, scene.Still(aroundNone, g.seat(peg, g.rowsOn(s.After, peg))))
		}
		stack := s.After.Stack(peg)
		disks := span{smallest: stack[len(stack)-1], largest: stack[len(stack)-count]}
		halo := halos.Get(disks, func() *scene.Sprite {
			return b.Sprite(b.towerHalo(b.towerCorners(int(disks.smallest), int(disks.largest)), ink))
		})
		return append(items, scene.Still(halo, g.seat(s.After.Place(disks.largest))))
	}}.In(story.CallStep, story.ReturnStep).Named("Call")
}

// markedPeg returns the peg on which the disks that s is about stand.
func markedPeg(s *story.Step) solver.Peg {
	if s.Kind == story.CallStep {
		return s.Move.From
	}
	return s.Move.To
}
