package board

import (
	"image"
	"image/color"
	"math"

	"hanoi-render/render/internal/shade"
	"hanoi-render/render/internal/stage"
	"hanoi-render/render/internal/story"
	"hanoi-render/render/scene"
	"hanoi-render/solver"
)

// A halo is the bold line around a marked disk or block. A large one stands a little way off.
type halo struct{ gap, width float64 }

func haloFor(g geometry) halo {
	const (
		ofDisk, ofSpacing, ofBoard = 0.14, 0.03, 0.04 // its reach is the least of these shares
		thinnest, thinnestApart    = 2, 8             // pixels
	)
	wanted := max(ofDisk*float64(g.height), thinnest)
	reach := math.Round(min(wanted, ofSpacing*float64(g.spacing), ofBoard*float64(g.area.Dy())))
	if reach < thinnestApart {
		return halo{width: reach}
	}
	gap := math.Round(reach / 4)
	return halo{gap: gap, width: reach - gap}
}

func (h halo) reach() int { return int(h.gap + h.width) }

// looseDisks draws each disk that is not in a solid block, and is not refused by an illegal move.
func (b *board) looseDisks() stage.Layer {
	type looks struct {
		name         string
		plain, moved *scene.Sprite
	}
	g := &b.geometry
	all := make([]looks, g.disks+1)
	for disk := g.smallestLoose(); disk <= g.disks; disk++ {
		plain := b.Sprite(b.diskShapes(disk, b.Theme.DiskColor(disk, g.disks))...)
		all[disk] = looks{name: b.diskItemName(disk), plain: plain, moved: plain}
		if b.Show.Highlight {
			all[disk].moved = b.highlighted(disk, plain)
		}
	}
	refused := refusedDisk(b.Story.Solution())
	return stage.Layer{Draw: func(items []scene.Item, s *story.Step) []scene.Item {
		if s.Kind == story.BlankStep {
			return items
		}
		var track []scene.Key
		if s.Carries(s.Move.Disk) {
			track = b.track(s)
		}
		for disk := solver.Disk(g.disks); int(disk) >= g.smallestLoose(); disk-- {
			if s.Kind == story.IllegalStep && disk == refused {
				continue
			}
			seat := g.seat(s.After.Place(disk))
			item := scene.Still(all[disk].plain, seat)
			if s.Carries(disk) {
				item = stage.Gliding(all[disk].moved, seat, track)
			}
			item.Name = all[disk].name
			items = append(items, item)
		}
		return items
	}}
}

func (b *board) diskItemName(disk int) string { return "Disk " + b.Narrator.DiskName(disk) }

// highlighted returns a disk as it looks when it has moved.
func (b *board) highlighted(disk int, plain *scene.Sprite) *scene.Sprite {
	g := &b.geometry
	isInBlock := g.block > 1 && disk <= g.block // the block has one halo for all its disks
	switch {
	case b.Theme.Worksheet:
		return b.recoloured(disk, b.Theme.Highlight)
	case isInBlock || b.halo.width == 0:
		return plain
	}
	reach := float64(b.halo.reach())
	around := scene.BoxOf(g.disk(disk)).Inset(-reach)
	radius := g.cornerRound + reach
	shapes := []scene.Shape{stage.Filled(scene.Ring(around, radius, b.halo.width+1), b.Theme.Highlight)} // a little under the disk
	if b.halo.gap > 0 {
		shapes = []scene.Shape{
			stage.Filled(scene.Rounded(around.Inset(b.halo.width/2), radius-b.halo.width/2), b.SolidGround()),
			stage.Filled(scene.Ring(around, radius, b.halo.width), b.Theme.Highlight),
		}
	}
	return b.Sprite(append(shapes, plain.Shapes()...)...)
}

// recoloured returns disk in fill, with an inner border for readers who cannot
// tell fill from the usual colour.
func (b *board) recoloured(disk int, fill color.NRGBA) *scene.Sprite {
	const (
		borderShare = 1.0 / 32 // of the disk's height
		leastInside = 8        // pixels
	)
	g := &b.geometry
	shapes := b.diskShapes(disk, fill)
	width := max(1, math.Round(borderShare*float64(g.height)))
	depth := g.outline + max(width, math.Round(g.cornerRound/5))
	border := scene.BoxOf(g.disk(disk)).Inset(depth)
	roomInside := border.Inset(width).Size().Y
	if roomInside >= max(leastInside, stage.CapHeight*b.numberSize+2) {
		shapes = append(shapes, stage.Filled(scene.Ring(border, g.cornerRound-depth, width), shade.InkOn(fill)))
	}
	return b.Sprite(shapes...)
}

func (b *board) diskShapes(disk int, fill color.NRGBA) []scene.Shape {
	g := &b.geometry
	fill = b.visible(fill, g.disk(disk))
	shapes := b.outlined(g.disk(disk), g.cornerRound, fill, g.outline)
	if b.numberSize == 0 {
		return shapes
	}
	middle := scene.BoxOf(g.disk(disk)).Centre()
	if b.Story.Options().General {
		middle.Y -= 0.08 * b.numberSize // n is not as tall as a digit
	}
	number := b.Line(b.Narrator.DiskName(disk))
	return append(shapes, stage.Filled(number.Centred(b.numberSize, middle), shade.InkOn(fill)))
}

// visible returns fill, or a shade of it if a disk of that colour and size would
// vanish into the ground, outline and all.
func (b *board) visible(fill color.NRGBA, disk image.Rectangle) color.NRGBA {
	ground := shade.Opaque(b.Theme.Background)
	hasEdge := hasRoomForOutline(disk, b.geometry.outline) && shade.CanBeSeen(shade.Over(b.Theme.Outline, fill), ground)
	if hasEdge || shade.CanBeSeen(fill, ground) {
		return fill
	}
	return shade.Legible(shade.Over(fill, ground), ground, shade.MarkContrast)
}

// wantsNumbers is always true under a solid block, where the disks cannot be counted.
func (b *board) wantsNumbers() bool { return b.Show.Numbers || b.geometry.isSolid }

// largestNumber is the size of the largest text on a disk, in ems.
const largestNumber = 1.4

// fitNumbers returns the size of the disks' numbers, or 0 if they have none.
func (b *board) fitNumbers() float64 {
	const (
		heightShare, widthShare = 0.92, 0.8 // the most of a disk that its number takes
		airyShare, airyPixels   = 0.55, 4   // a size that fills a thin disk, and leaves air in a thick one
		smallLetter             = 1.1       // n is low, so its size may be more than the disk's height
	)
	if !b.wantsNumbers() {
		return 0
	}
	g := &b.geometry
	height := float64(g.height) - 2*g.outline
	size := max(airyShare*height+airyPixels, b.Least()) * max(1, b.TextScale)
	size = min(size, heightShare*height)
	if b.Story.Options().General {
		size = smallLetter * height
	}
	size = min(size, largestNumber*b.Em)
	for disk := g.smallestLoose(); disk <= g.disks; disk++ {
		width := float64(g.disk(disk).Dx()) - 2*g.outline
		size = min(size, widthShare*width/b.Line(b.Narrator.DiskName(disk)).Width)
	}
	if size < b.Smallest {
		return 0
	}
	return size
}

// NumbersLeftOut is the shortfall of disks that are too small for their numbers.
var NumbersLeftOut = stage.Shortfall{Subject: "numbers", Problem: "The disks' numbers are left out"}
