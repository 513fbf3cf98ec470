package board

import (
	"image"

	"hanoi-render/render/internal/shade"
	"hanoi-render/render/internal/stage"
	"hanoi-render/render/internal/story"
	"hanoi-render/render/scene"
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

// isCarried reports whether an illegal move's disk leaves its peg.
func isCarried(illegal *solver.IllegalMove) bool {
	return illegal.Violation != solver.WrongDisk && illegal.Violation != solver.EmptyPeg
}

// surfaceAtMistake returns the height of what is on a peg once the illegal move
// has been tried. A disk that is carried stops just above where it may not land.
func (b *board) surfaceAtMistake(peg solver.Peg) int {
	g := &b.geometry
	illegal := b.Story.Solution().Illegal()
	top := g.top(illegal.State, peg)
	switch {
	case isCarried(illegal) && peg == illegal.Move.To:
		return max(g.cruise, top-max(2, g.height/4)) - g.height
	case isCarried(illegal) && peg == illegal.Move.From:
		return top + g.rise(1)
	}
	return top
}

// illegalMove draws the disk of an illegal move, and a cross where the move goes wrong.
func (b *board) illegalMove() stage.Layer {
	illegal := b.Story.Solution().Illegal()
	if illegal == nil {
		return stage.Nothing
	}
	g := &b.geometry
	crossPeg := illegal.Move.From
	if isCarried(illegal) {
		crossPeg = illegal.Move.To
	}
	crossFoot := b.surfaceAtMistake(crossPeg)

	var group []scene.Item
	if disk := refusedDisk(b.Story.Solution()); disk != 0 {
		seat := g.seat(illegal.State.Place(disk))
		item := scene.Still(b.recoloured(int(disk), b.Theme.Alert), seat)
		item.Name = b.diskItemName(int(disk))
		if isCarried(illegal) {
			item.At = image.Pt(g.seat(crossPeg, 0).X, crossFoot+g.height)
			item.Track = stage.Flight(seat, image.Pt(seat.X, g.cruise), image.Pt(item.At.X, g.cruise), item.At)
		}
		group = append(group, item)
	}

	radius := b.crossRadius()
	hovering := float64(crossFoot) - 1.1*radius
	middle := scene.Pt(g.axis(crossPeg), max(hovering, float64(g.area.Min.Y)+radius+1))
	group = append(group, scene.Still(b.cross(radius), middle.Round()))
	stage.OnArrival(group[len(group)-1:])
	return stage.Fixed(group...).In(story.IllegalStep).Named("Cross")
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
