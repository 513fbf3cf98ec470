package render

import (
	"fmt"
	"image"
	"math"

	"hanoi-render/render/internal/stage"
	"hanoi-render/render/scene"
)

// A grid is the cells on each page of a sheet.
type grid struct {
	page          page
	columns, rows int // the most on a page
	cellSize      image.Point
	cell          stage.Layer
}

// corner returns the top left of a page's i-th cell.
func (g grid) corner(i int) image.Point {
	all := stage.CentredIn(g.page.body, image.Pt(g.columns*g.cellSize.X, g.rows*g.cellSize.Y))
	return all.Min.Add(image.Pt(i%g.columns*g.cellSize.X, i/g.columns*g.cellSize.Y))
}

// paginate shares the rows evenly among the pages, so that none is left alone on the last.
func (g grid) paginate(cells []Step) [][]Step {
	var pages [][]Step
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

// chooseGrid lays out some cells, whose labels are those of the steps. Unless the
// columns are given, it tries fewer while any label has no room.
func (p picture) chooseGrid(steps []Step, cells int) (grid, error) {
	const mostTrials = 4
	room, err := p.roomForGrid()
	if err != nil {
		return grid{}, err
	}
	plan := p.planCells(steps, room.X)
	if p.opts.Columns > 0 {
		return plan.layOutGrid(cells, min(p.opts.Columns, cells))
	}

	most := cells
	if canGrow := room.Y == 0 || p.opts.Paper.Pages; canGrow && room.X > 0 {
		most = min(cells, max(1, int(float64(room.X)/plan.leastWidth())))
	}
	if room.Y == 0 {
		room = image.Pt(16, 10) // a pleasant shape
	}
	withAtMost := func(columns int) (grid, error) {
		return plan.layOutGrid(cells, bestColumns(cells, columns, scene.PointOf(room), plan.shape()))
	}
	best, err := withAtMost(most)
	for err != nil && most < cells { // so few columns make the page too long
		most = min(2*most, cells)
		best, err = withAtMost(most)
	}
	if err != nil {
		return grid{}, err
	}
	tried := best
	for range mostTrials {
		if p.lacks(best) == 0 || tried.columns == 1 {
			break
		}
		if tried, err = withAtMost(tried.columns - 1); err == nil && p.lacks(tried) < p.lacks(best) {
			best = tried
		}
	}
	return best, nil
}

// lacks counts what a grid has no room for. The theme's numbers on many disks
// are not worth a far longer sheet.
func (p picture) lacks(g grid) int {
	needsNumbers := p.asked.Has(Numbers) || p.stage.Story.BlockDisks() > 1
	count := 0
	for _, shortfall := range g.cell.Shortfalls {
		if shortfall.Subject != Numbers.String() || needsNumbers {
			count++
		}
	}
	return count
}

// roomForGrid returns the size of the page's body. A side that is left open is 0.
func (p picture) roomForGrid() (image.Point, error) {
	size := p.opts.Size
	switch {
	case size == image.Point{}:
		return size, nil
	case size.Y == 0:
		return image.Pt(p.bodyWidth(size.X), 0), nil
	}
	page, err := p.layOutPage(size, usualTitleSize(size))
	return page.body.Size(), err
}

// bestColumns gives the largest cells, but a full last row is worth a little.
func bestColumns(cells, mostColumns int, room scene.Point, shape float64) int {
	best, bestScore := 1, 0.0
	for columns := 1; columns <= mostColumns; columns++ {
		rows := ceilDiv(cells, columns)
		width := min(room.X/float64(columns), room.Y/float64(rows)/shape)
		filled := float64(cells) / float64(columns*rows)
		if score := width * filled * filled; score > bestScore {
			best, bestScore = columns, score
		}
	}
	return best
}

func (c cellPlan) layOutGrid(cells, columns int) (grid, error) {
	const (
		mostStretch = 1.25 // of the height that a cell needs
		tinyCell    = 10   // pixels
	)
	g := grid{columns: columns, rows: ceilDiv(cells, columns)}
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
		return g, fmt.Errorf("%w: %d×%d leaves no room for %d steps", ErrSize, size.X, size.Y, cells)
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

// grownTitleSize is the usual size of a title on a page that grows with its grid.
func (p picture) grownTitleSize(width int) float64 {
	const widthShare, overText = 1.0 / 36, 1.25
	return max(widthShare*float64(width), overText*p.opts.textPixels(comfortableText))
}

// bodyWidth is that of a page that grows with its grid.
func (p picture) bodyWidth(pageWidth int) int {
	margins := p.margins(p.grownTitleSize(pageWidth))
	return max(1, pageWidth-margins.Left.along(pageWidth)-margins.Right.along(pageWidth))
}

// growPage returns the size of a page, with the sides that are open fitted to a grid.
func (c cellPlan) growPage(columns, rows int) image.Point {
	const leastBodyShare = 0.05 // of the height, whatever the margins ask
	width := c.opts.Size.X
	if width == 0 {
		width = c.usualWidth(columns, rows)
	}
	if width < MinSide || width > MaxSide {
		return image.Pt(width, MinSide) // to be refused
	}
	titleSize := c.grownTitleSize(width)
	bodyWidth := c.bodyWidth(width)
	title := c.layOutTitle(image.Rect(0, 0, bodyWidth, MaxSide), titleSize)
	body := title.height + rows*c.heightFor(max(1, bodyWidth/columns), titleSize)

	margins := c.margins(titleSize)
	height := margins.Top.Pixels + float64(body) + margins.Bottom.Pixels
	share := max(leastBodyShare, 1-(margins.Top.Percent+margins.Bottom.Percent)/100)
	return image.Pt(width, max(MinSide, stage.Even(int(math.Ceil(height/share)))))
}

// usualWidth gives the cells text that is easy to read on a screen, as far as the limits allow.
func (c cellPlan) usualWidth(columns, rows int) int {
	const (
		usualEm = 15.5 // pixels
		spare   = 1.4  // for the title, the margins and captions of several lines
	)
	shape := spare * c.shape() * float64(rows) / float64(columns)
	wanted := max(DefaultWidth, float64(columns)*c.ems.X*usualEm)
	return stage.Even(int(min(wanted, MaxSide, math.Sqrt(MaxPixels/shape), MaxSide/shape)))
}
