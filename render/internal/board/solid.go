package board

import (
	"image/color"

	"hanoi-render/render/internal/shade"
	"hanoi-render/render/internal/stage"
	"hanoi-render/render/internal/story"
	"hanoi-render/render/scene"
	"hanoi-render/solver"
)

// solidBlock draws a block's disks in one piece. In the general case that keeps
// anyone from counting them; otherwise they are too many to draw.
func (b *board) solidBlock() stage.Layer {
	g := &b.geometry
	corners := b.towerCorners(1, g.block)
	fill := b.Theme.DiskColor((g.block+1)/2, g.disks)
	resting := b.Sprite(b.solid(corners, fill)...)
	moved := resting
	switch {
	case b.Show.Highlight && b.Theme.Worksheet:
		moved = b.Sprite(b.solid(corners, b.Theme.Highlight)...)
	case b.Show.Highlight:
		moved = b.Sprite(append(b.solid(corners, fill), b.towerHalo(corners, b.Theme.Highlight))...)
	}
	return stage.Layer{Draw: func(items []scene.Item, s *story.Step) []scene.Item {
		if s.Kind == story.BlankStep {
			return items
		}
		seat := g.seat(s.After.Place(solver.Disk(g.block)))
		if s.Kind == story.BlockStep {
			return append(items, stage.Gliding(moved, seat, b.track(s)))
		}
		return append(items, scene.Still(resting, seat))
	}}
}

// solid has a line under its top disk and over its bottom one, and its name in between.
func (b *board) solid(corners []scene.Point, fill color.NRGBA) []scene.Shape {
	const (
		seamStrength = 0.4  // of the way from the fill to its ink
		nameWidth    = 0.85 // of the solid's, at most
	)
	g := &b.geometry
	fill = b.visible(fill, g.row(1))
	ink := shade.InkOn(fill)
	shapes := []scene.Shape{stage.Filled(around(corners, g.cornerRound-g.outline/2), fill)}
	if g.outline > 0 {
		edge := band(corners, g.cornerRound-g.outline, g.cornerRound)
		shapes = append(shapes, stage.Filled(edge, shade.Over(b.Theme.Outline, fill)))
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
		shapes = append(shapes, stage.Filled(scene.Rounded(seam, 0), shade.Mix(fill, ink, seamStrength)))
	}

	name := b.Line(b.blockName())
	middle := scene.Pt(axis, top/2)
	size := min(b.numberSize, nameWidth*2*halfWidthAt(middle.Y)/name.Width)
	return append(shapes, stage.Filled(name.Centred(size, middle), ink))
}
