package board

import (
	"image/color"
	"math"

	"hanoi-render/render/internal/shade"
	"hanoi-render/render/internal/stage"
	"hanoi-render/render/scene"
	"hanoi-render/render/story"
	"hanoi-render/render/theme"
	"hanoi-render/solver"
)

// A halo is the bold line around a marked disk or block. A large one stands a little way off.
type halo struct{ gap, width float64 }

func haloFor(g geometry) halo {
	reach := math.Round(min(max(0.14*float64(g.height), 2), 0.03*float64(g.spacing), float64(g.area.Dy())/25))
	if reach < 8 {
		return halo{width: reach}
	}
	gap := math.Round(reach / 4)
	return halo{gap: gap, width: reach - gap}
}

func (h halo) reach() int { return int(h.gap + h.width) }

// disksLayer draws every disk but the one of an illegal move.
func (b *board) disksLayer() stage.Layer {
	type looks struct {
		name         string
		plain, moved *scene.Sprite
	}
	all := make([]looks, b.disks+1)
	smallest := 1
	if b.isGeneral { // the others are a solid block
		smallest = b.disks
	}
	for disk := smallest; disk <= b.disks; disk++ {
		plain := b.Sprite(b.diskShapes(disk, b.Theme.Disks.Of(disk, b.disks))...)
		all[disk] = looks{name: b.diskItemName(disk), plain: plain, moved: plain}
		if b.Show.Has(theme.Highlight) {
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
		for disk := solver.Disk(b.disks); int(disk) >= smallest; disk-- {
			if s.Kind == story.IllegalStep && disk == refused {
				continue
			}
			seat := b.geometry.seat(s.After.Place(disk))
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
	switch {
	case b.Theme.Worksheet:
		return b.recoloured(disk, b.Theme.Highlight)
	case disk <= b.Story.BlockDisks() && b.Story.BlockDisks() > 1: // its block has the halo
		return plain
	case b.halo.width == 0:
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

// recoloured returns a disk in another colour, and with an inner border for
// those who cannot tell the two apart.
func (b *board) recoloured(disk int, fill color.NRGBA) *scene.Sprite {
	g := &b.geometry
	shapes := b.diskShapes(disk, fill)
	width := max(1, math.Round(float64(g.height)/32))
	depth := g.outline + max(width, math.Round(g.cornerRound/5))
	border := scene.BoxOf(g.disk(disk)).Inset(depth)
	roomInside := border.Inset(width).Size().Y
	if roomInside >= max(8, stage.CapHeight*b.numberSize()+2) {
		shapes = append(shapes, stage.Filled(scene.Ring(border, g.cornerRound-depth, width), shade.InkOn(fill)))
	}
	return b.Sprite(shapes...)
}

func (b *board) diskShapes(disk int, fill color.NRGBA) []scene.Shape {
	g := &b.geometry
	shapes := b.outlined(g.disk(disk), g.cornerRound, fill, g.outline)
	size := b.numberSize()
	if size == 0 {
		return shapes
	}
	face := scene.BoxOf(g.disk(disk))
	number := b.Line(b.Narrator.DiskName(disk))
	if number.Width*size > face.Inset(g.outline+1).Size().X {
		return shapes
	}
	middle := face.Centre()
	if b.isGeneral {
		middle.Y -= 0.04 * size // n is not as tall as a digit
	}
	return append(shapes, stage.Filled(number.Centred(size, middle), shade.InkOn(fill)))
}

// numberSize is 0 if the disks have no numbers. The general case always has its n.
func (b *board) numberSize() float64 {
	g := &b.geometry
	inner := scene.BoxOf(g.disk(1)).Inset(g.outline).Size()
	if b.isGeneral {
		return min(1.5*b.Em, inner.Y)
	}
	if !b.Show.Has(theme.Numbers) {
		return 0
	}
	comfortable := max(0.55*inner.Y+4, b.Least()) // fills a thin disk, and leaves air in a thick one
	fitsHeight := 0.92 * inner.Y
	fitsWidth := 0.8 * inner.X / b.DigitWidth()
	size := min(1.4*b.Em, comfortable*max(1, b.TextScale), fitsHeight, fitsWidth)

	// Many disks cannot be numbered for the back row, but can for a reader.
	const fewDisks = 5
	if size < b.Smallest || size < b.Least() && b.disks <= fewDisks && b.ViewCount <= 2 {
		return 0
	}
	return size
}
