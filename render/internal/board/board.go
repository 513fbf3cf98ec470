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
	"hanoi-render/render/internal/story"
	"hanoi-render/render/scene"
)

type board struct {
	stage.Stage
	numberSize float64 // 0 for no numbers
	geometry   geometry
	room       headroom
	halo       halo
}

// Scale says how large the board comes out in a panel.
func Scale(st stage.Stage) stage.Scale {
	const tallestInPegs = 2.2 // spacings; beyond that height, other views have more use for the room
	pegs := st.Story.Pegs()
	height := min(towerOf(st).tallestBoard(pegs, thickestDisk), tallestInPegs/float64(pegs))
	return stage.Shaped(1 / height)
}

// Cell is the room that the board needs on a sheet, in ems.
func Cell(st stage.Stage) scene.Point {
	const (
		width, tallest = 16.5, 11.5
		generalHeight  = 9
		diskHeight     = 0.27 // over the spacing of the pegs
		aroundBoard    = 1.8  // ems, for its names
	)
	switch {
	case st.Story.Options().General:
		return scene.Pt(width, generalHeight)
	case st.Theme.Worksheet:
		return scene.Pt(width, tallest)
	}
	return scene.Pt(width, min(tallest, aroundBoard+width*towerOf(st).tallestBoard(st.Story.Pegs(), diskHeight)))
}

// Draw lays the board out in a panel.
func Draw(st stage.Stage, panel image.Rectangle) stage.Layer {
	b := &board{Stage: st}
	names := b.layOutPegNames(panel)
	area := panel
	area.Max.Y -= names.height()

	// Halos and arrows take their size from the plain board, which then shrinks to make room for them.
	b.measure(area)
	b.halo = haloFor(b.geometry)
	b.room = b.headroom()
	b.measure(area)
	b.numberSize = b.fitNumbers()

	g := &b.geometry
	all := stage.Join(
		b.pegsAndBase(), b.pegNames(names), b.arrows(), b.looseDisks(), b.blocks().Named("Block"), b.callHalos(), b.illegalMove(),
	)
	if b.wantsNumbers() && b.numberSize == 0 {
		all.Shortfalls = append(all.Shortfalls, NumbersLeftOut)
	}
	aroundBase := g.base.Inset(-b.room.halo).Intersect(panel)
	all.Extent = all.Extent.Union(g.area).Union(aroundBase)
	return all
}

func (b *board) measure(area image.Rectangle) {
	// The worksheet's disks are made thicker to hold a label, and on a sheet, where they would be slivers.
	const usual, underSolid, inSheet = 1, 2.6, 2

	area.Max.Y -= b.room.halo / 2 // a halo may reach below a thin base
	t, pegs := towerOf(b.Stage), b.Story.Pegs()
	switch {
	case !b.Theme.Worksheet:
		b.geometry = fillingGeometry(area, t, pegs, b.Theme.Outline, b.room)
	case t.isSolid:
		b.geometry = worksheetGeometry(area, t, pegs, underSolid, b.room)
	case b.IsSheet:
		b.geometry = worksheetGeometry(area, t, pegs, inSheet, b.room)
	default:
		b.geometry = worksheetGeometry(area, t, pegs, usual, b.room)
	}
}

func (b *board) headroom() headroom {
	var room headroom
	hasBlocks := b.geometry.block > 1
	hasHalos := b.Show.Highlight && (!b.Theme.Worksheet || b.Story.Options().Calls)
	if hasBlocks || hasHalos {
		room.halo = b.halo.reach()
	}
	if hasBlocks && !b.geometry.isSolid {
		room.label = b.tagHeight()
	}
	isIllegal := b.Story.Solution().Illegal() != nil
	if isIllegal {
		room.label = stage.Round(2 * b.crossRadius())
	}
	if b.Show.Arrow || isIllegal && b.Show.MistakeArrow {
		room.arrow = arrowFor(b.geometry).height()
	}
	return room
}

func hasRoomForOutline(r image.Rectangle, outline float64) bool {
	return outline > 0 && float64(min(r.Dx(), r.Dy())) > 2*outline
}

// outlined returns a rounded rectangle with the theme's outline.
func (b *board) outlined(r image.Rectangle, radius float64, fill color.NRGBA, outline float64) []scene.Shape {
	box := scene.BoxOf(r)
	if !hasRoomForOutline(r, outline) {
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
	for i := range b.Story.Pegs() {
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
	return stage.Flight(origin, image.Pt(origin.X, g.cruise), image.Pt(seat.X, g.cruise), seat)
}
