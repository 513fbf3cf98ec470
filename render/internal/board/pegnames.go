package board

import (
	"image"

	"hanoi-render/render/internal/stage"
	"hanoi-render/render/scene"
	"hanoi-render/render/theme"
	"hanoi-render/solver"
)

// A nameRows says how the pegs' names are set under a board. Long ones take
// turns between two rows, which gives each nearly twice the width.
type nameRows struct {
	size float64
	rows int // 0 for no names
}

const nameLeading = 1.2 // in ems

func (n nameRows) height() int {
	if n.rows == 0 {
		return 0
	}
	return stage.Round((0.3 + nameLeading*float64(n.rows)) * n.size)
}

func (b *board) layOutPegNames(panel image.Rectangle) nameRows {
	if !b.Show.Has(theme.Letters) {
		return nameRows{}
	}
	wanted := min(b.Em, 0.12*float64(panel.Dy()))
	board := stage.Fitted(panel, 3.6, 1) // no board is narrower in this panel
	spacing := float64(board.Dx()) / float64(b.pegs)
	if b.Theme.Worksheet {
		spacing = float64(board.Dx()) / float64(b.pegs+1)
	}
	longest := max(b.Widest(b.Narrator.AllPegNames()...), 0.5) + 0.6 // with the space between two
	n := nameRows{size: min(wanted, spacing/longest), rows: 1}
	if n.size < min(wanted, max(b.Least(), 0.7*wanted)) && longest > 2 {
		n = nameRows{size: min(wanted, 1.5*spacing/longest), rows: 2}
	}
	if n.size < b.Smallest {
		return nameRows{}
	}
	return n
}

func (b *board) pegNames(n nameRows) stage.Layer {
	if n.rows == 0 {
		return stage.Nothing
	}
	g := &b.geometry
	var names []stage.Layer
	for peg, name := range b.Narrator.AllPegNames() {
		line := b.Line(name)
		half := line.Width*n.size/2 + 1
		x := min(max(g.axis(solver.Peg(peg)), float64(g.area.Min.X)+half), float64(g.area.Max.X)-half)
		y := float64(g.base.Max.Y) + (0.85+nameLeading*float64(peg%n.rows))*n.size
		names = append(names, b.Backdrop(stage.Filled(line.Centred(n.size, scene.Pt(x, y)), b.Theme.Text)))
	}
	return stage.Join(names...).Named("Peg names")
}
