// Package board is the view of pegs and disks, with what is drawn among them:
// names, numbers, halos, blocks, arrows and an illegal move's cross.
//
// Like every view, it imports stage and what is under that, and no other view.
package board

import (
	"image"
	"image/color"

	"hanoi-render/render/internal/shade"
	"hanoi-render/render/internal/stage"
	"hanoi-render/render/scene"
	"hanoi-render/render/story"
	"hanoi-render/render/theme"
)

type board struct {
	stage.Stage
	disks, pegs int
	isGeneral   bool
	geometry    geometry
	room        headroom
	halo        halo
}

// Scale says how large the board comes out in a panel.
func Scale(st stage.Stage) stage.Scale {
	const tallestInPegs = 2.2 // spacings; beyond that, other views have more use for the room
	pegs := st.Story.Pegs()
	height := min(tallestBoard(st.Story.Disks(), pegs, thickestDisk), tallestInPegs/float64(pegs))
	return stage.Shaped(1 / height)
}

// CellHeight is the height, over the width, that the board needs on a sheet.
func CellHeight(st stage.Stage) float64 {
	const diskHeight = 0.27 // over the spacing of the pegs
	return tallestBoard(st.Story.Disks(), st.Story.Pegs(), diskHeight)
}

// Draw lays the board out in a panel.
func Draw(st stage.Stage, panel image.Rectangle) stage.Layer {
	b := &board{Stage: st, disks: st.Story.Disks(), pegs: st.Story.Pegs(), isGeneral: st.Story.Options().General}
	names := b.layOutPegNames(panel)
	area := panel
	area.Max.Y -= names.height()

	// The marks take their size from the plain board, and then it makes room for them.
	b.measure(area)
	b.halo = haloFor(b.geometry)
	b.room = b.headroom()
	b.measure(area)

	g := &b.geometry
	all := stage.Join(b.pegsAndBase(), b.pegNames(names), b.arrows(), b.disksLayer(), b.blocks(), b.illegalMove())
	aroundBase := g.base.Inset(-b.room.halo).Intersect(panel)
	all.Extent = all.Extent.Union(g.area).Union(aroundBase)
	return all
}

func (b *board) measure(area image.Rectangle) {
	// The worksheet's disks are made thicker to hold a label, and on a sheet, where they would be slivers.
	const usual, inGeneral, inSheet = 1, 2.6, 2

	area.Max.Y -= b.room.halo / 2 // it may reach below a thin base
	switch {
	case !b.Theme.Worksheet:
		b.geometry = fillingGeometry(area, b.disks, b.pegs, b.Theme.Outline, b.room)
	case b.isGeneral:
		b.geometry = worksheetGeometry(area, b.disks, b.pegs, inGeneral, b.room)
	case b.InSheet:
		b.geometry = worksheetGeometry(area, b.disks, b.pegs, inSheet, b.room)
	default:
		b.geometry = worksheetGeometry(area, b.disks, b.pegs, usual, b.room)
	}
}

func (b *board) headroom() headroom {
	var room headroom
	hasBlocks := b.Story.BlockDisks() > 1
	hasHalos := b.Show.Has(theme.Highlight) && !b.Theme.Worksheet
	if hasBlocks || hasHalos {
		room.halo = b.halo.reach()
	}
	if hasBlocks && !b.isGeneral {
		room.label = b.tagHeight()
	}
	if b.Story.Solution().Illegal() != nil {
		room.label = stage.Round(2 * b.crossRadius())
	}
	if b.Show.Has(theme.Arrow) {
		room.arrow = arrowFor(b.geometry).height()
	}
	return room
}

// outlined returns a rounded rectangle with the theme's outline.
func (b *board) outlined(r image.Rectangle, radius float64, fill color.NRGBA, outline float64) []scene.Shape {
	box := scene.BoxOf(r)
	if outline == 0 || float64(min(r.Dx(), r.Dy())) <= 2*outline {
		return []scene.Shape{stage.Filled(scene.Rounded(box, radius), fill)}
	}
	return []scene.Shape{
		stage.Filled(scene.Rounded(box.Inset(outline/2), radius-outline/2), fill),
		stage.Filled(scene.Ring(box, radius, outline), shade.Over(b.Theme.Outline, fill)),
	}
}

func (b *board) pegsAndBase() stage.Layer {
	g := &b.geometry
	peg := g.peg
	var radius, outline float64
	if b.Theme.Worksheet {
		outline = max(1, g.outline)
		peg.Max.Y = g.base.Min.Y + int(outline)
	} else {
		radius = float64(peg.Dx()) / 2
		peg.Max.Y = g.base.Max.Y // its round foot is inside the base
	}
	pegSprite := b.Sprite(b.outlined(peg, radius, b.Theme.Peg, outline)...)
	var items []scene.Item
	for i := range b.pegs {
		items = append(items, scene.Still(pegSprite, image.Pt(i*g.spacing, 0)))
	}
	base := b.Sprite(b.outlined(g.base, radius, b.Theme.Base, outline)...)
	return stage.Fixed(append(items, scene.Still(base, image.Point{}))...)
}

// track returns the way of what moves in a step: up, across and down.
func (b *board) track(s *story.Step) []scene.Key {
	g := &b.geometry
	origin := g.seat(s.Before.Place(s.Move.Disk))
	seat := g.seat(s.After.Place(s.Move.Disk))
	cruise := g.cruise
	if s.Kind == story.BlockStep { // as high as it can go, which is above any other disk
		cruise += stage.Round(float64(s.Move.Disk-1)*g.pitch) + b.room.label
	}
	return stage.Flight(origin, image.Pt(origin.X, cruise), image.Pt(seat.X, cruise), seat)
}
