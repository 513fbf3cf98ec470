package render

import (
	"fmt"
	"image"

	"hanoi-render/internal/fault"
	"hanoi-render/render/internal/stage"
	"hanoi-render/render/internal/story"
)

// A grid is the cells on each page of a sheet.
type grid struct {
	page          page
	columns, rows int // the most on a page
	cellSize      image.Point
	cell          cell
}

// bounds contains the cells of a full page.
func (g grid) bounds() image.Rectangle {
	return stage.CentredIn(g.page.body, image.Pt(g.columns*g.cellSize.X, g.rows*g.cellSize.Y))
}

// corner returns the top left of a page's i-th cell.
func (g grid) corner(i int) image.Point {
	return g.bounds().Min.Add(image.Pt(i%g.columns*g.cellSize.X, i/g.columns*g.cellSize.Y))
}

// paginate shares the rows evenly among the pages, so that none is left alone on the last.
func (g grid) paginate(cells []story.Step) [][]story.Step {
	var pages [][]story.Step
	for len(cells) > 0 {
		rowsLeft := ceilDiv(len(cells), g.columns)
		rows := ceilDiv(rowsLeft, ceilDiv(rowsLeft, g.rows))
		count := min(len(cells), rows*g.columns)
		pages = append(pages, cells[:count])
		cells = cells[count:]
	}
	return pages
}

func ceilDiv(a, b int) int { return (a + b - 1) / b }

// layOutGrid puts the cells in columns, on a page that grows with them if its size is open.
func (c cellPlan) layOutGrid(columns int) (grid, error) {
	const (
		mostStretch = 1.25 // of the height that a cell needs
		tinyCell    = 10   // pixels
	)
	g := grid{columns: columns, rows: ceilDiv(c.cells, columns)}
	size := c.opts.Size
	titleSize := usualTitleSize(size)
	if size.Y == 0 {
		size = c.growPage(g.columns, g.rows)
		titleSize = c.grownTitleSize(size.X)
	}
	var err error
	if g.page, err = c.layOutPage(size, titleSize); err != nil {
		return g, err
	}
	body := g.page.body.Size()
	g.cellSize.X = max(1, body.X/columns)
	if c.opts.Paper.Pages {
		pages := ceilDiv(g.rows, c.mostRows(g.cellSize.X, body.Y, titleSize))
		g.rows = ceilDiv(g.rows, pages)
	}
	g.cellSize.Y = min(body.Y/g.rows, stage.Round(mostStretch*float64(c.heightFor(g.cellSize.X, titleSize))))
	if min(g.cellSize.X, g.cellSize.Y) < tinyCell {
		return g, fmt.Errorf("%w: %d×%d leaves no room for %d steps", fault.Size, size.X, size.Y, c.cells)
	}
	g.cell = c.draw(g.cellSize, titleSize)
	return g, nil
}

// mostRows returns how many rows a page of paper holds. They are squeezed a little to save a page.
func (c cellPlan) mostRows(cellWidth, pageHeight int, titleSize float64) int {
	const squeezed = 0.82
	if c.opts.Columns == 0 { // the cells are wide only because there was room
		cellWidth = min(cellWidth, int(c.leastWidth()))
	}
	lowest := squeezed * float64(c.heightFor(max(1, cellWidth), titleSize))
	return max(1, int(float64(pageHeight)/max(1, lowest)))
}
