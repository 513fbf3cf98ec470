package board

import (
	"image"

	"hanoi-render/render/internal/shade"
	"hanoi-render/render/internal/stage"
	"hanoi-render/render/scene"
	"hanoi-render/render/story"
	"hanoi-render/solver"
)

// refusedDisk returns the disk that a list's illegal move is about: the one that
// it names, or else the one on top. It is 0 if there is no such disk.
func refusedDisk(solution *solver.Solution) solver.Disk {
	illegal := solution.Illegal()
	switch {
	case illegal == nil:
		return 0
	case illegal.Violation != solver.WrongDisk:
		return illegal.Move.Disk
	case int(illegal.Named) > illegal.State.Disks():
		return 0
	}
	return illegal.Named
}

// illegalMove draws an illegal move. Its disk stops just above where it may not
// land or, if it is not on top of the peg that it should leave, stays put.
func (b *board) illegalMove() stage.Layer {
	illegal := b.Story.Solution().Illegal()
	if illegal == nil {
		return stage.Nothing
	}
	g := &b.geometry
	disk := refusedDisk(b.Story.Solution())
	crossPeg := illegal.Move.From
	crossFoot := g.top(illegal.State, crossPeg)

	var group []scene.Item
	if disk != 0 {
		seat := g.seat(illegal.State.Place(disk))
		item := scene.Still(b.recoloured(int(disk), b.Theme.Alert), seat)
		item.Name = b.diskItemName(int(disk))
		if illegal.Violation != solver.WrongDisk {
			crossPeg = illegal.Move.To
			justAbove := g.top(illegal.State, crossPeg) - max(2, g.height/4)
			item.At = image.Pt(g.seat(crossPeg, 0).X, max(g.cruise, justAbove))
			item.Track = stage.Flight(seat, image.Pt(seat.X, g.cruise), image.Pt(item.At.X, g.cruise), item.At)
			crossFoot = item.At.Y - g.height
		}
		group = append(group, item)
	}

	radius := b.crossRadius()
	hovering := float64(crossFoot) - 1.1*radius
	middle := scene.Pt(g.axis(crossPeg), max(hovering, float64(g.area.Min.Y)+radius+1))
	group = append(group, scene.Still(b.cross(radius), middle.Round()))
	return stage.Layer{Draw: func(items []scene.Item, s *story.Step) []scene.Item {
		if s.Kind != story.IllegalStep {
			return items
		}
		return append(items, group...)
	}}.Named("Cross")
}

func (b *board) crossRadius() float64 {
	const ofEm, ofSpacing, ofBoard = 0.8, 0.2, 0.09
	return min(ofEm*b.Em, ofSpacing*float64(b.geometry.spacing), ofBoard*float64(b.geometry.area.Dy()))
}

func (b *board) cross(radius float64) *scene.Sprite {
	const armShare, strokeShare, discShare = 0.38, 0.2, 0.88 // of the radius; the rest is a rim of the ground
	arm, stroke := armShare*radius, strokeShare*radius
	fill := b.Theme.Alert
	return b.Sprite(
		stage.Filled(scene.Circle(scene.Point{}, radius), shade.Opaque(b.Theme.Background)),
		stage.Filled(scene.Circle(scene.Point{}, discShare*radius), fill),
		stage.Filled(scene.Line(scene.Pt(-arm, -arm), scene.Pt(arm, arm), stroke), shade.InkOn(fill)),
		stage.Filled(scene.Line(scene.Pt(arm, -arm), scene.Pt(-arm, arm), stroke), shade.InkOn(fill)),
	)
}
