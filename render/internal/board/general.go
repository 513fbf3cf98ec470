package board

import (
	"image/color"

	"hanoi-render/render/internal/shade"
	"hanoi-render/render/internal/stage"
	"hanoi-render/render/scene"
	"hanoi-render/render/story"
	"hanoi-render/render/theme"
	"hanoi-render/solver"
)

// generalBlock draws the n−1 smaller disks of the general case as one solid, so
// that nobody can count them.
func (b *board) generalBlock() stage.Layer {
	largest := b.Story.BlockDisks()
	corners := b.blockCorners()
	fill := b.Theme.Disks.Of((largest+1)/2, b.disks)
	resting := b.Sprite(b.solid(corners, fill)...)
	moved := resting
	switch {
	case b.Show.Has(theme.Highlight) && b.Theme.Worksheet:
		moved = b.Sprite(b.solid(corners, b.Theme.Highlight)...)
	case b.Show.Has(theme.Highlight):
		moved = b.Sprite(append(b.solid(corners, fill), b.blockHalo(corners, b.Theme.Highlight))...)
	}
	return stage.Layer{Draw: func(items []scene.Item, s *story.Step) []scene.Item {
		seat := b.geometry.seat(s.After.Place(solver.Disk(largest)))
		switch s.Kind {
		case story.BlankStep:
			return items
		case story.BlockStep:
			return append(items, stage.Gliding(moved, seat, b.track(s)))
		}
		return append(items, scene.Still(resting, seat))
	}}.Named(blockItemName)
}

// solid has a line under its top disk and over its bottom one, and its label in between.
func (b *board) solid(corners []scene.Point, fill color.NRGBA) []scene.Shape {
	g := &b.geometry
	ink := shade.InkOn(fill)
	shapes := []scene.Shape{stage.Filled(around(corners, g.cornerRound-g.outline/2), fill)}
	if g.outline > 0 {
		shapes = append(shapes, stage.Filled(band(corners, g.cornerRound-g.outline, g.cornerRound), shade.Over(b.Theme.Outline, fill)))
	}

	topRight, bottomRight := corners[1], corners[2]
	axis := float64(g.peg.Dx()) / 2
	halfWidthAt := func(y float64) float64 {
		along := min(1, (y-topRight.Y)/max(1, bottomRight.Y-topRight.Y))
		return topRight.X + along*(bottomRight.X-topRight.X) + g.cornerRound - axis
	}
	top := topRight.Y - g.cornerRound
	for _, y := range []float64{top + g.pitch, -g.pitch} {
		seam := scene.Box{Min: scene.Pt(axis-halfWidthAt(y), y), Max: scene.Pt(axis+halfWidthAt(y), y+max(1, g.outline))}
		shapes = append(shapes, stage.Filled(scene.Rounded(seam, 0), shade.Mix(fill, ink, 0.4)))
	}

	label := b.Line(b.Narrator.DiskName(b.Story.BlockDisks()))
	middle := scene.Pt(axis, 0.47*top)
	size := min(b.numberSize(), 1.6*halfWidthAt(middle.Y)/label.Width)
	return append(shapes, stage.Filled(label.Centred(size, middle), ink))
}
