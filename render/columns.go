package render

import (
	"slices"

	"hanoi-render/render/internal/board"
	"hanoi-render/render/scene"
)

// chooseGrid lays out the cells in the columns that the options give. Otherwise it
// takes the number that suits the page, and then fewer if the labels need the room.
func (c cellPlan) chooseGrid() (grid, error) {
	if c.opts.Columns > 0 {
		return c.layOutGrid(min(c.opts.Columns, c.cells))
	}
	g, err := c.gridForPage()
	if err != nil {
		return grid{}, err
	}
	return c.withRoomForLabels(g), nil
}

// gridForPage returns the best grid whose cells are easy to read. If so few columns
// make the page too long, it allows twice as many, until the cells fit.
func (c cellPlan) gridForPage() (grid, error) {
	for most := c.mostReadableColumns(); ; most *= 2 {
		g, err := c.layOutGrid(c.bestColumns(most))
		if err == nil || most >= c.cells {
			return g, err
		}
	}
}

// mostReadableColumns returns how many cells that are easy to read fit across the page. It
// sets no limit on an open width, nor on a fixed height, where more rows only make the cells lower.
func (c cellPlan) mostReadableColumns() int {
	canGrow := c.room.Y == 0 || c.opts.Paper.Pages
	if !canGrow || c.room.X == 0 {
		return c.cells
	}
	return max(1, int(float64(c.room.X)/c.leastWidth()))
}

// withRoomForLabels tries the next few grids with fewer columns than best, and returns the first that leaves out least.
func (c cellPlan) withRoomForLabels(best grid) grid {
	const mostTrials = 4
	columns := best.columns
	for trial := 0; trial < mostTrials && columns > 1 && c.leftOut(best) > 0; trial++ {
		columns = c.bestColumns(columns - 1)
		if g, err := c.layOutGrid(columns); err == nil && c.leftOut(g) < c.leftOut(best) {
			best = g
		}
	}
	return best
}

// leftOut counts what g has no room for. Numbers on the disks are not worth a far
// longer sheet, unless they were asked for or the disks move in blocks.
func (c cellPlan) leftOut(g grid) int {
	count := len(g.cell.answer.Shortfalls)
	needsNumbers := c.opts.asksFor(Numbers) || c.stage.Story.BlockDisks() > 1
	if !needsNumbers && slices.Contains(g.cell.answer.Shortfalls, board.NumbersLeftOut) {
		count--
	}
	return count
}

// bestColumns returns the number, up to most, that gives the widest cells, less a cost for the gaps in the last row.
func (c cellPlan) bestColumns(most int) int {
	room := scene.PointOf(c.room)
	if room.Y == 0 {
		room = scene.Pt(16, 10) // a pleasant shape
	}
	best, bestScore := 1, 0.0
	for columns := 1; columns <= min(most, c.cells); columns++ {
		rows := ceilDiv(c.cells, columns)
		width := min(room.X/float64(columns), room.Y/float64(rows)/c.shape())
		filled := float64(c.cells) / float64(columns*rows)
		if score := width * filled * filled; score > bestScore {
			best, bestScore = columns, score
		}
	}
	return best
}
