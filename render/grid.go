package render

import (
	"cmp"
	"fmt"
	"image"
	"math"

	"hanoi-render/render/internal/board"
	"hanoi-render/render/internal/stage"
	"hanoi-render/render/scene"
)

// The width of a cell that has one view.
const (
	leastCellWidth   = 256 // in pixels, where the page may grow
	leastPrintedCell = 58  // in millimetres, where the sheet may run on to more pages
)

// cellShape is the height, over the width, of a cell that has one view. A few
// disks do not need a tall one.
func (st *picture) cellShape() float64 {
	const usual = 0.8
	switch {
	case len(st.views) > 1 || st.views[0].name != Board:
		return usual
	case st.General:
		return 0.6
	case st.Theme.Worksheet:
		return usual
	}
	return min(usual, 0.2+board.CellHeight(st.stage))
}

// A grid is the cells on each page of a sheet.
type grid struct {
	page          page
	unit          float64 // the usual size of a title
	columns, rows int
	cell          image.Point // its size
}

// corner returns the top left of a page's i-th cell.
func (g grid) corner(i int) image.Point {
	all := stage.CentredIn(g.page.body, image.Pt(g.columns*g.cell.X, g.rows*g.cell.Y))
	return all.Min.Add(image.Pt(i%g.columns*g.cell.X, i/g.columns*g.cell.Y))
}

func ceilDiv(a, b int) int { return (a + b - 1) / b }

// layOutGrid settles the size of the page too.
func (st *picture) layOutGrid(cells int) (grid, error) {
	shape := st.cellShape() / float64(len(st.views))
	g := grid{columns: min(st.Columns, cells), unit: usualTitleSize(st.Size)}
	if st.Size.Y == 0 {
		g.columns = cmp.Or(g.columns, bestColumns(cells, scene.Pt(16, 10), shape))
		g.unit = st.growPage(g.columns, ceilDiv(cells, g.columns), shape)
	}
	if err := checkSize(st.Size); err != nil {
		return g, err
	}
	var err error
	if g.page, err = st.layOutPage(g.unit); err != nil {
		return g, err
	}
	body := scene.PointOf(g.page.body.Size())
	g.columns = cmp.Or(g.columns, bestColumns(cells, body, shape))
	g.rows = ceilDiv(cells, g.columns)

	if st.Paper.Pages {
		least := st.pixels(leastPrintedCell) * float64(len(st.views)) * max(1, st.TextScale)
		if st.Columns == 0 && (body.X/float64(g.columns) < least || body.Y/float64(g.rows) < least*shape) {
			g.columns = min(cells, max(1, int(body.X/least)))
		}
		lowest := min(least, body.X/float64(g.columns)) * shape
		if st.Columns != 0 {
			lowest = 0.85 * shape * body.X / float64(g.columns)
		}
		g.rows = min(ceilDiv(cells, g.columns), max(1, int(body.Y/lowest)))
	}

	g.cell.X = g.page.body.Dx() / g.columns
	g.cell.Y = min(g.page.body.Dy()/g.rows, stage.Round(1.25*shape*float64(g.cell.X)))
	if min(g.cell.X, g.cell.Y) < 10 {
		return g, fmt.Errorf("%w: %d×%d leaves no room for %d steps", ErrSize, st.Size.X, st.Size.Y, cells)
	}
	return g, nil
}

// bestColumns gives the largest cells, but a full last row is worth a little.
func bestColumns(cells int, page scene.Point, shape float64) int {
	best, bestScore := 1, 0.0
	for columns := 1; columns <= cells; columns++ {
		rows := ceilDiv(cells, columns)
		width := min(page.X/float64(columns), page.Y/float64(rows)/shape)
		filled := float64(cells) / float64(columns*rows)
		if score := width * filled * filled; score > bestScore {
			best, bestScore = columns, score
		}
	}
	return best
}

// growPage fills in the sides of the page that are open, and returns the usual
// size of a title on it.
func (st *picture) growPage(columns, rows int, shape float64) float64 {
	gridShape := shape * float64(rows) / float64(columns)
	if st.Size.X == 0 {
		// The limits are approached with room for the title and the margins.
		mostForArea := int(math.Sqrt(MaxPixels / 1.2 / gridShape))
		mostForHeight := int(MaxSide / 1.1 / gridShape)
		wanted := max(DefaultWidth, columns*len(st.views)*leastCellWidth)
		st.Size.X = stage.Even(min(wanted, MaxSide, mostForArea, mostForHeight))
	}
	unit := float64(st.Size.X) / 36
	margins := *EqualMargins(0.8 * unit)
	title := 0.0
	if !st.NoTitle {
		title = 2.1 * unit * st.TextScale
		margins.Top.Pixels /= 2
	}
	if st.Margins != nil {
		margins = *st.Margins
	}
	width := st.Size.X - margins.Left.along(st.Size.X) - margins.Right.along(st.Size.X)
	height := margins.Top.Pixels + title + gridShape*float64(width) + margins.Bottom.Pixels
	share := max(0.05, 1-(margins.Top.Percent+margins.Bottom.Percent)/100)
	st.Size.Y = max(MinSide, stage.Even(stage.Round(height/share)))
	return unit
}
