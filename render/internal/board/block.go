package board

import (
	"image"
	"image/color"

	"hanoi-render/render/internal/shade"
	"hanoi-render/render/internal/stage"
	"hanoi-render/render/internal/story"
	"hanoi-render/render/scene"
)

// blocks draws the outline and the tag that make a block's disks one thing while they move.
func (b *board) blocks() stage.Layer {
	switch {
	case b.geometry.block == 1:
		return stage.Nothing
	case b.geometry.isSolid:
		return b.solidBlock()
	}
	ink := b.Theme.Text
	if b.Show.Highlight {
		ink = b.Theme.Highlight
	}
	corners := b.towerCorners(1, b.geometry.block)
	sprite := b.Sprite(append(b.tag(corners, ink), b.towerHalo(corners, ink))...)
	return stage.Layer{Draw: func(items []scene.Item, s *story.Step) []scene.Item {
		return append(items, stage.Gliding(sprite, b.geometry.seat(s.After.Place(s.Move.Disk)), b.track(s)))
	}}.In(story.BlockStep)
}

// towerCorners returns the corners of the tower from smallest down to largest, clockwise
// from the top left, and as far inside it as the disks' corners are rounded. They
// are relative to the seat of largest.
func (b *board) towerCorners(smallest, largest int) []scene.Point {
	g := &b.geometry
	topRow, bottomRow := max(1, g.rowOf(smallest)), g.rowOf(largest) // a solid block has fewer rows than disks
	bottom := scene.BoxOf(g.row(bottomRow)).Inset(g.cornerRound)
	top := scene.BoxOf(g.row(topRow).Sub(image.Pt(0, g.rise(bottomRow-topRow)))).Inset(g.cornerRound)
	return []scene.Point{
		top.Min, scene.Pt(top.Max.X, top.Min.Y),
		scene.Pt(bottom.Max.X, bottom.Min.Y), bottom.Max,
		scene.Pt(bottom.Min.X, bottom.Max.Y), bottom.Min,
	}
}

func (b *board) towerHalo(corners []scene.Point, ink color.NRGBA) scene.Shape {
	inner := b.geometry.cornerRound + b.halo.gap
	return stage.Filled(band(corners, inner, inner+b.halo.width), ink)
}

// blockName is "1–4", or in the general case "n−1".
func (b *board) blockName() string {
	largest := b.Narrator.DiskName(b.geometry.block)
	if b.Story.Options().General {
		return largest
	}
	return "1–" + largest
}

// Measures of a tag, in ems.
const (
	tagPadding  = 0.4
	tagRounding = 0.3
	tagEms      = 1.35 // its height
)

// tag labels a block, on top of its halo.
func (b *board) tag(corners []scene.Point, ink color.NRGBA) []scene.Shape {
	size := b.tagSize()
	if size == 0 {
		return nil
	}
	text := b.Line(b.blockName())
	half := scene.Pt((text.Width/2+tagPadding)*size, float64(b.tagHeight())/2)
	middle := scene.Pt((corners[0].X+corners[1].X)/2, corners[0].Y-b.geometry.cornerRound-b.halo.gap-half.Y)
	plate := scene.Box{Min: middle.Sub(half), Max: middle.Add(half)}
	middle.Y -= b.halo.width / 4
	return []scene.Shape{
		stage.Filled(scene.Rounded(plate, tagRounding*size), shade.Opaque(ink)),
		stage.Filled(text.Centred(size, middle), shade.InkOn(ink)),
	}
}

// tagSize is 0 if there is no room for a tag. The halo still shows the block.
func (b *board) tagSize() float64 {
	const ofSpacing, ofBoard = 0.9, 0.12 // the most that its width and its size may be
	g := &b.geometry
	fitsWidth := ofSpacing * float64(g.spacing) / (b.Line(b.blockName()).Width + 2*tagPadding)
	size := min(b.Em, fitsWidth, ofBoard*float64(g.area.Dy()))
	if size < b.Smallest {
		return 0
	}
	return size
}

func (b *board) tagHeight() int { return stage.Even(stage.Round(tagEms * b.tagSize())) }
