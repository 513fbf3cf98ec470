package board

import (
	"image"

	"hanoi-render/render/internal/stage"
	"hanoi-render/render/scene"
	"hanoi-render/solver"
)

// A nameRows says how the pegs' names are set under a board. Long names take
// turns between two rows, which gives each name nearly twice the width.
type nameRows struct {
	size float64
	rows int // 0 for no names
}

// Measures of the names, in ems.
const (
	nameLeading  = 1.2
	nameBaseline = 1.2 // of the first row, under the base
	nameDescent  = 0.3
)

func (n nameRows) height() int {
	if n.rows == 0 {
		return 0
	}
	return stage.Round((nameBaseline + nameLeading*float64(n.rows-1) + nameDescent) * n.size)
}

func (b *board) layOutPegNames(panel image.Rectangle) nameRows {
	const (
		usualShare, mostShare = 0.12, 0.25 // of the panel's height, for the size
		widestBoard           = 3.6        // over its height; no board is narrower in its panel
		shortestName, gap     = 0.5, 0.6   // ems
		shortestForTwoRows    = 2          // ems, with the gap
		leastOnOneRow         = 0.7        // of the size that is wanted
		roomOnTwoRows         = 1.5        // spacings; the outer names cannot have two
	)
	if !b.Show.Letters {
		return nameRows{}
	}
	height := float64(panel.Dy())
	wanted := min(b.Em, max(usualShare*height, b.Smallest), mostShare*height)
	spacings := b.Story.Pegs()
	if b.Theme.Worksheet {
		spacings++
	}
	spacing := float64(stage.Fitted(panel, widestBoard, 1).Dx()) / float64(spacings)
	longest := max(b.Widest(b.Narrator.PegNames...), shortestName) + gap

	n := nameRows{size: min(wanted, spacing/longest), rows: 1}
	isCramped := n.size < min(wanted, max(b.Least(), leastOnOneRow*wanted))
	if isCramped && longest > shortestForTwoRows {
		n = nameRows{size: min(wanted, roomOnTwoRows*spacing/longest), rows: 2}
	}
	if n.size < b.Smallest {
		return nameRows{}
	}
	return n
}

func (b *board) pegNames(n nameRows) stage.Layer {
	switch {
	case !b.Show.Letters:
		return stage.Nothing
	case n.rows == 0:
		return stage.LeftOut("letters", "The pegs' names are left out")
	}
	g := &b.geometry
	var names []stage.Layer
	for peg, name := range b.Narrator.PegNames {
		half := b.Line(name).Width*n.size/2 + 1
		x := min(max(g.axis(solver.Peg(peg)), float64(g.area.Min.X)+half), float64(g.area.Max.X)-half)
		y := float64(g.base.Max.Y) + (nameBaseline+nameLeading*float64(peg%n.rows))*n.size
		names = append(names, b.Label(name, n.size, scene.Pt(x, y), scene.Centre))
	}
	return stage.Join(names...).Named("Peg names")
}
