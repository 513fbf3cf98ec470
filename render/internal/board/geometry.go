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
	cruise  int // the underside of what is in flight

	tower
	pitch                float64 // from one row to the next; under 1 only on a tiny canvas
	height               int     // of a disk
	narrowest, widest    float64 // how far the top and the bottom row reach beyond the peg
	outline, cornerRound float64
}

// A headroom is what must fit above the tallest tower, in pixels.
type headroom struct {
	halo  int // around a marked disk or block
	label int // a tag or a cross, above the halo
	arrow int // above the label, when nothing is in flight
}

// pitch returns the greatest pitch at which t fits in height, with room to lift
// what moves over the pegs. The clearance above the pegs is in rows.
func (h headroom) pitch(height int, t tower, clearance float64) float64 {
	const slack = 1.02 // keeps the pegs of a very tall tower above it
	room := float64(height - 1 - h.label - 2*h.halo)
	inFlight := room / (slack*float64(t.rows) + float64(t.liftedRows) + clearance)
	atRest := (room - float64(h.arrow)) / float64(t.rows)
	return min(inFlight, atRest)
}

// worksheetGeometry follows the Maple worksheet, whose units are the spacing of
// the pegs across, and a quarter of their height upward. Disks are made thinner
// where they would overtop the pegs; thickness multiplies their usual height.
func worksheetGeometry(area image.Rectangle, t tower, pegs int, thickness float64, room headroom) geometry {
	const (
		baseHeight, pegHeight, diskHeight = 0.5, 4, 0.25
		pegWidth, widestOverhang          = 0.1, 1.0 / 3
		clearance                         = 0.5 // rows
		mostStretch                       = 1.1 // of the board's width in spacings to its height, and of its height to its width
		hairlinesAcross, hairlinesUp      = 300, 120
	)
	spacings := float64(pegs + 1) // the base ends one beyond each outer peg
	area = stage.Fitted(area, mostStretch*spacings, mostStretch)
	x := float64(area.Dx()) / spacings
	y := float64(area.Dy()) / (baseHeight + pegHeight + (1+clearance)*diskHeight)
	floor := area.Max.Y - max(1, stage.Round(baseHeight*y))

	g := geometry{area: area, tower: t, spacing: int(x), widest: widestOverhang * x}
	g.narrowest = g.widest / float64(t.rows)
	g.pitch = wholeIfPossible(min(diskHeight*thickness*y, room.pitch(floor-area.Min.Y, t, clearance)))
	hairline := max(1, math.Round(min(x/hairlinesAcross, y/hairlinesUp)))
	g.outline = min(hairline, math.Floor((g.pitch+1)/4)) // a thin disk would be all outline
	g.height = max(1, int(g.pitch+g.outline))            // neighbours share an outline
	g.place(pegs, max(1, stage.Round(pegWidth*x)), floor, int(g.outline), room)
	return g
}

// thickestDisk is a height, over the spacing of the pegs.
const thickestDisk = 0.36

// fillingGeometry makes the disks as large as the area allows.
func fillingGeometry(area image.Rectangle, t tower, pegs int, outline color.NRGBA, room headroom) geometry {
	const (
		upright        = 1.25  // an area this much taller than wide gets disks this much thicker
		widestSpacing  = 1.7   // over the board's height
		rodOfSpacing   = 0.05  // the thickness of the pegs and the base, over the spacing
		rodOfHeight    = 0.035 // and at most, over the board's height
		clearance      = 0.9   // rows
		largestDisk    = 0.92  // its width, over the spacing
		rounding       = 0.26  // of a disk's height
		thinnestSquare = 16    // pixels; a thinner disk has half circles for ends
	)
	thickest := thickestDisk
	if float64(area.Dy()) > upright*float64(area.Dx()) {
		thickest *= upright
	}
	area = stage.Fitted(area, widestSpacing*float64(pegs), t.tallestBoard(pegs, thickest))
	x := float64(area.Dx()) / float64(pegs)
	rod := max(1, stage.Round(min(rodOfSpacing*x, rodOfHeight*float64(area.Dy()))))
	floor := area.Max.Y - rod

	g := geometry{area: area, tower: t, spacing: int(x)}
	g.pitch = wholeIfPossible(min(thickest*x, room.pitch(floor-area.Min.Y, t, clearance)))
	var gap int
	g.outline, gap = edges(g.pitch, x, outline)
	g.height = max(1, int(g.pitch)-gap)
	g.cornerRound = rounding * float64(g.height)
	if g.height < thinnestSquare {
		g.cornerRound = float64(g.height / 2)
	}
	largestWidth := min(largestDisk*x, float64(g.spacing-2*room.halo-2))
	g.narrowest = (smallestWidth(x, g.pitch, t.rows) - float64(rod)) / 2
	g.widest = (largestWidth - float64(rod)) / 2
	g.place(pegs, rod, floor, -gap, room)
	return g
}

// edges returns the width of a disk's outline, and the gap between two disks.
func edges(pitch, spacing float64, outline color.NRGBA) (width float64, gap int) {
	const (
		thinnestOutlined, thinnestApart = 3, 5 // pitches, in pixels
		gapShare                        = 1.0 / 32
	)
	faint := max(1, math.Round(min(pitch/22, spacing/160)))
	bold := max(1, math.Round(min(pitch/14, spacing/100)))
	if outline.A == 0xff && pitch >= thinnestApart { // the outline is all that a white disk has, and neighbours share it
		return bold, -int(bold)
	}
	if outline.A > 0 && pitch >= thinnestOutlined {
		width = faint
	}
	if pitch >= thinnestApart {
		gap = max(1, stage.Round(gapShare*pitch))
	}
	return width, gap
}

// smallestWidth returns the width of the top disk. The disk narrows as the rows grow many, so
// that neighbours still differ.
func smallestWidth(spacing, pitch float64, rows int) float64 {
	const (
		share, lessPerRow, leastShare = 0.42, 0.02, 0.16 // of the spacing
		leastShape                    = 1.15             // width over height
	)
	return max(leastShare*spacing, (share-lessPerRow*float64(rows))*spacing, leastShape*pitch)
}

// place centres the pegs on the base, and leaves room above them for what moves
// to pass. The bottom disk sinks into the base by sink.
func (g *geometry) place(pegs, pegWidth, floor, sink int, room headroom) {
	span := (pegs-1)*g.spacing + pegWidth
	side := (g.area.Dx() - span) / 2
	left := g.area.Min.X + side
	g.base = image.Rect(g.area.Min.X, floor, left+span+side, g.area.Max.Y)
	g.cruise = g.area.Min.Y + room.halo + g.height
	if g.liftedRows > 1 {
		g.cruise += g.rise(g.liftedRows-1) + room.label
	}
	pegTop := min(floor, g.cruise+max(1, g.height/3, room.halo))
	g.peg = image.Rect(left, pegTop, left+pegWidth, floor+sink)
}

func wholeIfPossible(pixels float64) float64 {
	if pixels < 1 {
		return max(pixels, 0)
	}
	return math.Floor(pixels)
}

// rise converts rows to pixels.
func (g *geometry) rise(rows int) int { return stage.Round(float64(rows) * g.pitch) }

// disk returns a disk's rectangle, relative to its seat.
func (g *geometry) disk(disk int) image.Rectangle { return g.row(g.rowOf(disk)) }

// row returns the rectangle of a row of the tower, counted from 1 at its top.
func (g *geometry) row(row int) image.Rectangle {
	overhang := g.widest
	if g.rows > 1 {
		overhang -= (g.widest - g.narrowest) * float64(g.rows-row) / float64(g.rows-1)
	}
	side := max(1, stage.Round(overhang))
	return image.Rect(-side, -g.height, g.peg.Dx()+side, 0)
}

// seat returns the point where the left edge of a peg meets the underside of a
// disk, where rows counts the rows beneath that disk.
func (g *geometry) seat(peg solver.Peg, rows int) image.Point {
	return image.Pt(g.peg.Min.X+int(peg)*g.spacing, g.peg.Max.Y-g.rise(rows))
}

// top returns the height of the surface of a peg's stack.
func (g *geometry) top(state solver.State, peg solver.Peg) int {
	return g.seat(peg, g.rowsOn(state, peg)).Y
}

// axis returns the middle of a peg.
func (g *geometry) axis(peg solver.Peg) float64 {
	return float64(g.seat(peg, 0).X) + float64(g.peg.Dx())/2
}
