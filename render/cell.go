package render

import (
	"image"
	"math"

	"hanoi-render/render/internal/footer"
	"hanoi-render/render/internal/stage"
	"hanoi-render/render/scene"
	"hanoi-render/render/story"
)

// Sizes of the text on a sheet, in pixels at 96 to the inch.
const (
	comfortableText = 10 // 7.5 points; it is smaller only where a cell is low
	crampedEm       = 9  // no cell's views are drawn for less, if the columns can be fewer
)

// A cellPlan lays out the cells of a sheet, which all have one size.
type cellPlan struct {
	picture
	steps []Step      // whose labels must fit
	ems   scene.Point // the room that the views need
}

// planCells puts the views side by side, unless a page of some width is too
// narrow for that. A width of 0 is any.
func (p picture) planCells(steps []Step, pageWidth int) cellPlan {
	const gap = 1.2 // ems
	inRow, inColumn := scene.Pt(-gap, 0), scene.Pt(0, -gap)
	for _, view := range p.views {
		room := view.cell(p.stage)
		inRow = scene.Pt(inRow.X+gap+room.X, max(inRow.Y, room.Y))
		inColumn = scene.Pt(max(inColumn.X, room.X), inColumn.Y+gap+room.Y)
	}
	plan := cellPlan{picture: p, steps: steps, ems: inRow}
	if pageWidth > 0 && plan.leastWidth() > float64(pageWidth) {
		plan.ems = inColumn
	}
	return plan
}

// leastWidth is that of a cell whose text is easy to read, in pixels.
func (c cellPlan) leastWidth() float64 {
	const printedEm = 3.5 // millimetres, where the sheet may run on to more pages
	em := c.opts.textPixels(crampedEm)
	if c.opts.Paper.Pages {
		em = c.opts.pixels(printedEm)
	}
	return c.ems.X * em * max(1, c.opts.TextScale)
}

// shape is about the height of a cell, over its width.
func (c cellPlan) shape() float64 {
	const captionEms = 1.7
	return (c.ems.Y + captionEms) / c.ems.X
}

// stageFor chooses the size of the text in a cell.
func (c cellPlan) stageFor(size image.Point, titleSize float64) stage.Stage {
	const (
		titleShare            = 0.7
		easyShare             = 0.8                 // of an em
		usualShare, mostShare = 1.0 / 10, 1.0 / 6.5 // of the cell's height
	)
	height := float64(size.Y)
	usual := min(titleShare*titleSize, float64(size.X)/c.ems.X, usualShare*height)
	wanted := max(usual, c.opts.textPixels(comfortableText)) * c.opts.TextScale
	st := c.stage
	st.Em = max(min(wanted, mostShare*height), st.Smallest)
	st.Easy = easyShare * st.Em / max(1, st.TextScale)
	return st
}

// gutter is the empty border of a cell.
func (c cellPlan) gutter(size image.Point) image.Point {
	em := min(float64(size.X)/c.ems.X, float64(size.Y)/c.ems.Y)
	return image.Pt(int(em), int(em/2))
}

// labels lays out the footer, which may reach halfway into the gutters. A blank
// cell has its place for a line to write on.
func (c cellPlan) labels(st stage.Stage, size image.Point) footer.Footer {
	const heightShare, writingEms = 0.55, 1.5
	mostHeight := int(heightShare * float64(size.Y))
	labels := footer.New(st, c.steps, image.Pt(size.X-c.gutter(size).X, mostHeight))
	if st.IsExercise() {
		labels.Height = max(labels.Height, min(stage.Round(writingEms*st.Em), mostHeight))
	}
	return labels
}

// heightFor returns the height of a cell that has all the room it needs at some width.
func (c cellPlan) heightFor(width int, titleSize float64) int {
	unlimited := image.Pt(width, math.MaxInt32)
	views := stage.Round(float64(width) * c.ems.Y / c.ems.X)
	return views + c.labels(c.stageFor(unlimited, titleSize), unlimited).Height
}

// draw returns the layer of a cell at the origin.
func (c cellPlan) draw(size image.Point, titleSize float64) stage.Layer {
	const ruleEms = 0.05
	st := c.stageFor(size, titleSize)
	gutter := c.gutter(size)
	area := image.Rectangle{Min: gutter, Max: size.Sub(gutter)}
	rule := image.Rect(area.Min.X, area.Max.Y, area.Max.X, area.Max.Y+max(1, stage.Round(ruleEms*st.Em)))
	writingLine := st.Backdrop(stage.Rectangle(rule, st.Theme.Text))

	labels := c.labels(st, size)
	area.Max.Y -= labels.Height
	views := drawViews(st, c.views, area)
	filled := stage.Join(views, labels.At(image.Pt(gutter.X/2, min(area.Max.Y, views.Extent.Max.Y))))
	blank := stage.Join(views, writingLine)

	cell := filled
	cell.Draw = func(items []scene.Item, s *Step) []scene.Item {
		if s.Kind == story.BlankStep {
			return blank.Draw(items, s)
		}
		return filled.Draw(items, s)
	}
	return cell
}
