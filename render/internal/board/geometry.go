package board

import (
	"image"
	"image/color"
	"math"

	"hanoi-render/render/internal/stage"
	"hanoi-render/solver"
)

// A geometry holds the measures of a board, in pixels.
type geometry struct {
	area    image.Rectangle // that the board fills, with the room above its pegs
	base    image.Rectangle
	peg     image.Rectangle // the first; the others are spacing apart
	spacing int
	cruise  int // the underside of a disk in flight

	disks                int
	pitch                float64 // from one disk to the next; under 1 only on a tiny canvas
	height               int     // of a disk
	narrowest, widest    float64 // how far the smallest and the largest disk reach beyond the peg
	outline, cornerRound float64
}

// A headroom is what must fit above the tallest tower, in pixels.
type headroom struct {
	halo  int // around a marked disk or block
	label int // on top of that
	arrow int // and on top of that, when nothing is in flight
}

// pitch returns the greatest at which a tower fits in some height, with some
// more disks' worth of room to lift one over the pegs.
func (h headroom) pitch(height, disks int, lift float64) float64 {
	const slack = 1.02 // keeps the pegs of a very tall tower above it
	room := float64(height - 1 - h.label - 2*h.halo)
	return min(room/(slack*float64(disks)+lift), (room-float64(h.arrow))/float64(disks))
}

// worksheetGeometry follows the Maple worksheet. In its units the base is 0.5
// high and ends 1 beyond the outer pegs; pegs are 0.1 wide, 4 high and 1 apart;
// disk d of n is 0.25 high and overhangs by d/3n. Disks are made thinner where
// they would overtop the pegs; thickness multiplies their usual height.
func worksheetGeometry(area image.Rectangle, disks, pegs int, thickness float64, room headroom) geometry {
	const baseAndPegAndLift = 0.5 + 4 + 0.375
	area = stage.Fitted(area, 1.1*float64(pegs+1), 1.1)
	x := float64(area.Dx()) / float64(pegs+1)
	y := float64(area.Dy()) / baseAndPegAndLift
	floor := area.Max.Y - max(1, stage.Round(0.5*y))

	g := geometry{area: area, disks: disks, spacing: int(x), narrowest: x / float64(3*disks), widest: x / 3}
	g.pitch = wholeIfPossible(min(0.25*thickness*y, room.pitch(floor-area.Min.Y, disks, 1.5)))
	hairline := max(1, math.Round(min(x/300, y/120)))
	g.outline = min(hairline, math.Floor((g.pitch+1)/4))
	g.height = max(1, int(g.pitch+g.outline)) // neighbours share an outline
	g.place(pegs, max(1, stage.Round(0.1*x)), floor, int(g.outline), room)
	return g
}

// fillingGeometry makes the disks as large as the area allows.
func fillingGeometry(area image.Rectangle, disks, pegs int, outline color.NRGBA, room headroom) geometry {
	thickest := thickestDisk
	if area.Dy() > area.Dx()*5/4 {
		thickest *= 1.25
	}
	area = stage.Fitted(area, 1.7*float64(pegs), tallestBoard(disks, pegs, thickest))
	x := float64(area.Dx()) / float64(pegs)
	thickness := max(1, stage.Round(min(0.05*x, 0.035*float64(area.Dy())))) // of the pegs and the base
	floor := area.Max.Y - thickness

	g := geometry{area: area, disks: disks, spacing: int(x)}
	g.pitch = wholeIfPossible(min(thickest*x, room.pitch(floor-area.Min.Y, disks, 1.9)))
	gap := 0 // between two disks
	if g.pitch >= 5 {
		gap = max(1, stage.Round(g.pitch/32))
	}
	if outline.A > 0 && g.pitch >= 3 {
		g.outline = max(1, math.Round(min(g.pitch/22, x/160)))
	}
	if outline.A == 0xff && g.pitch >= 5 { // it is all that a white disk has, and neighbours share it
		g.outline = max(1, math.Round(min(g.pitch/14, x/100)))
		gap = -int(g.outline)
	}
	g.height = max(1, int(g.pitch)-gap)
	g.cornerRound = 0.26 * float64(g.height)
	if g.height < 16 {
		g.cornerRound = float64(g.height / 2)
	}
	smallestWidth := max(0.16*x, (0.42-0.02*float64(disks))*x, 1.15*g.pitch)
	g.narrowest = (smallestWidth - float64(thickness)) / 2
	largestWidth := min(0.92*x, float64(g.spacing-2*room.halo-2))
	g.widest = (largestWidth - float64(thickness)) / 2
	g.place(pegs, thickness, floor, -gap, room)
	return g
}

// thickestDisk is a height, over the spacing of the pegs.
const thickestDisk = 0.36

// tallestBoard is the height, over the width, beyond which only the pegs would grow.
func tallestBoard(disks, pegs int, thickest float64) float64 {
	return (3 + float64(disks)) * thickest / float64(pegs)
}

// place centres the pegs on the base, and leaves room above them for a disk to
// pass. The bottom disk sinks into the base by sink.
func (g *geometry) place(pegs, pegWidth, floor, sink int, room headroom) {
	span := (pegs-1)*g.spacing + pegWidth
	side := (g.area.Dx() - span) / 2
	left := g.area.Min.X + side
	g.base = image.Rect(g.area.Min.X, floor, left+span+side, g.area.Max.Y)
	g.cruise = g.area.Min.Y + room.halo + g.height
	pegTop := min(floor, g.cruise+max(1, g.height/3, room.halo))
	g.peg = image.Rect(left, pegTop, left+pegWidth, floor+sink)
}

func wholeIfPossible(pixels float64) float64 {
	if pixels < 1 {
		return max(pixels, 0)
	}
	return math.Floor(pixels)
}

// disk returns a disk's rectangle, relative to its seat.
func (g *geometry) disk(disk int) image.Rectangle {
	overhang := g.widest
	if g.disks > 1 {
		overhang -= (g.widest - g.narrowest) * float64(g.disks-disk) / float64(g.disks-1)
	}
	side := max(1, stage.Round(overhang))
	return image.Rect(-side, -g.height, g.peg.Dx()+side, 0)
}

// seat returns the point where the left edge of a peg meets the underside of a
// disk that has level disks beneath it.
func (g *geometry) seat(peg solver.Peg, level int) image.Point {
	return image.Pt(g.peg.Min.X+int(peg)*g.spacing, g.peg.Max.Y-stage.Round(float64(level)*g.pitch))
}

// top returns the height of the surface of a peg's stack.
func (g *geometry) top(state solver.State, peg solver.Peg) int {
	return g.seat(peg, len(state.Stack(peg))).Y
}

// axis returns the middle of a peg.
func (g *geometry) axis(peg solver.Peg) float64 {
	return float64(g.seat(peg, 0).X) + float64(g.peg.Dx())/2
}
