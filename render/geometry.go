package render

import (
	"image"
	"math"

	"hanoi-render/solver"
)

// A geometry holds the measures of a board, in pixels.
type geometry struct {
	base     image.Rectangle
	peg      image.Rectangle // the first; the others are spacing apart
	spacing  int
	pitch    float64    // from one disk to the next; under 1 only on a tiny canvas
	height   int        // of a disk
	overhang [2]float64 // beyond each side of the peg, for the smallest and the largest disk
	cruise   int        // the underside of a disk in flight
	outline  float64
	radius   float64
	disks    int
}

// worksheetGeometry follows the Maple worksheet. In its units the base is 0.5
// high and ends 1 beyond the outer pegs; pegs are 0.1 wide, 4 high and 1 apart;
// disk d of n is 0.25 high and overhangs by d/3n. Disks are made thinner where
// they would overtop the pegs; thickness multiplies their usual height.
func worksheetGeometry(area image.Rectangle, disks, pegs int, thickness float64) geometry {
	area = fitted(area, 1.1*float64(pegs+1), 1.1)
	x, y := float64(area.Dx())/float64(pegs+1), float64(area.Dy())/4.875
	g := geometry{disks: disks, spacing: int(x), overhang: [2]float64{x / float64(3*disks), x / 3}}
	g.outline = max(1, math.Round(min(x/300, y/120)))
	floor := area.Max.Y - max(1, round(0.5*y))
	g.pitch = wholeIfPossible(min(0.25*thickness*y, float64(floor-area.Min.Y-1)/(1.02*float64(disks)+1.5)))
	g.outline = min(g.outline, math.Floor((g.pitch+1)/4))
	g.height = max(1, int(g.pitch+g.outline)) // neighbours share an outline
	g.place(area, pegs, max(1, round(0.1*x)), floor, int(g.outline))
	return g
}

// fillingGeometry makes the disks as large as the area allows.
func fillingGeometry(area image.Rectangle, disks, pegs int, outlined bool) geometry {
	const thickest = 0.27 // a disk's height, over the spacing of the pegs
	area = fitted(area, 1.7*float64(pegs), (3.4+float64(disks))*thickest/float64(pegs))
	x, y := float64(area.Dx())/float64(pegs), float64(area.Dy())
	thickness := max(1, round(min(0.05*x, 0.035*y)))
	g := geometry{disks: disks, spacing: int(x)}
	floor := area.Max.Y - thickness
	room := float64(floor - area.Min.Y - 1)
	g.pitch = wholeIfPossible(min(thickest*x, room/(1.02*float64(disks)+1.9)))
	gap := 0
	if g.pitch >= 5 {
		gap = max(1, round(g.pitch/32))
	}
	g.height = max(1, int(g.pitch)-gap)
	g.radius = 0.3 * float64(g.height)
	if g.height < 16 {
		g.radius = float64(g.height / 2)
	}
	if outlined && g.height >= 3 {
		g.outline = max(1, math.Round(min(g.pitch/22, x/160)))
	}
	narrowest := max(0.16, 0.42-0.02*float64(disks))
	g.overhang = [2]float64{(narrowest*x - float64(thickness)) / 2, (0.92*x - float64(thickness)) / 2}
	g.place(area, pegs, thickness, floor, -gap)
	return g
}

// place centres the pegs on the base, and leaves room above them for a disk to
// pass. The bottom disk sinks into the base by sink.
func (g *geometry) place(area image.Rectangle, pegs, pegWidth, floor, sink int) {
	left := area.Min.X + (area.Dx()-(pegs-1)*g.spacing-pegWidth)/2
	g.cruise = area.Min.Y + g.height
	g.base = image.Rect(area.Min.X, floor, 2*left+(pegs-1)*g.spacing+pegWidth-area.Min.X, area.Max.Y)
	g.peg = image.Rect(left, min(floor, g.cruise+max(1, g.height/3)), left+pegWidth, floor+sink)
}

func wholeIfPossible(pixels float64) float64 {
	if pixels < 1 {
		return max(pixels, 0)
	}
	return math.Floor(pixels)
}

// disk returns a disk's rectangle, relative to its seat.
func (g *geometry) disk(disk int) image.Rectangle {
	overhang := g.overhang[1]
	if g.disks > 1 {
		overhang -= (g.overhang[1] - g.overhang[0]) * float64(g.disks-disk) / float64(g.disks-1)
	}
	side := max(1, round(overhang))
	return image.Rect(-side, -g.height, g.peg.Dx()+side, 0)
}

// seat returns the point where the left edge of a peg meets the underside of a
// disk that has level disks beneath it.
func (g *geometry) seat(peg solver.Peg, level int) image.Point {
	return image.Pt(g.peg.Min.X+int(peg)*g.spacing, g.peg.Max.Y-round(float64(level)*g.pitch))
}
