package render

import (
	"image"
	"math"
	"strings"

	"hanoi-render/render/internal/footer"
	"hanoi-render/render/internal/stage"
	"hanoi-render/render/internal/story"
	"hanoi-render/render/internal/words"
	"hanoi-render/render/scene"
)

// Sizes of the text on a sheet, in pixels at 96 to the inch.
const (
	comfortableText = 10 // 7.5 points; text is smaller only where a cell is low
	crampedEm       = 9  // no cell's views are drawn for less, if the columns can be fewer
)

// A cellPlan lays out the cells of a sheet, which all have one size.
type cellPlan struct {
	picture
	cells int
	steps []story.Step // whose labels must fit
	room  image.Point  // of the page's body; a side that is left open is 0
	ems   scene.Point  // the room that the views need
}

// planCells puts the views side by side, unless the page is too narrow for that.
func (p picture) planCells(cells int, steps []story.Step) (cellPlan, error) {
	room, err := p.roomForGrid()
	if err != nil {
		return cellPlan{}, err
	}
	const gap = 1.2 // ems
	inRow, inColumn := scene.Pt(-gap, 0), scene.Pt(0, -gap)
	for _, view := range p.views {
		ems := view.cell(p.stage)
		inRow = scene.Pt(inRow.X+gap+ems.X, max(inRow.Y, ems.Y))
		inColumn = scene.Pt(max(inColumn.X, ems.X), inColumn.Y+gap+ems.Y)
	}
	plan := cellPlan{picture: p, cells: cells, steps: steps, room: room, ems: inRow}
	if room.X > 0 && plan.leastWidth() > float64(room.X) {
		plan.ems = inColumn
	}
	return plan, nil
}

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

// leastWidth is the width of a cell whose text is easy to read, in pixels.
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

// labels lays out the footer, which may reach halfway into the gutters. In an
// exercise, a line to write on takes the footer's place.
func (c cellPlan) labels(st stage.Stage, size image.Point) footer.Footer {
	const heightShare, writingEms = 0.55, 1.5
	mostHeight := int(heightShare * float64(size.Y))
	labels := footer.New(st, c.steps, image.Pt(size.X-c.gutter(size).X, mostHeight))
	if st.IsExercise {
		labels.Height = max(labels.Height, min(stage.Round(writingEms*st.Em), mostHeight))
	}
	return labels
}

// heightFor returns the height of a cell that is width wide, and has all the room that it needs.
func (c cellPlan) heightFor(width int, titleSize float64) int {
	unlimited := image.Pt(width, math.MaxInt32)
	views := stage.Round(float64(width) * c.ems.Y / c.ems.X)
	return views + c.labels(c.stageFor(unlimited, titleSize), unlimited).Height
}

// A cell draws any step of a sheet, at the origin.
type cell struct {
	answer stage.Layer // the views and the labels

	// question has a line to write on in place of the labels.
	question func(s *story.Step) stage.Layer
}

func (c cellPlan) draw(size image.Point, titleSize float64) cell {
	st := c.stageFor(size, titleSize)
	gutter := c.gutter(size)
	area := image.Rectangle{Min: gutter, Max: size.Sub(gutter)}
	labels := c.labels(st, size)
	viewArea := area
	viewArea.Max.Y -= labels.Height
	views := drawViews(st, c.views, viewArea)
	return cell{
		answer:   stage.Join(views, labels.At(image.Pt(gutter.X/2, min(viewArea.Max.Y, views.Extent.Max.Y)))),
		question: func(s *story.Step) stage.Layer { return stage.Join(views, writingLine(st, s, area)) },
	}
}

// writingLine is a rule along the foot of area, which begins with the step's number.
func writingLine(st stage.Stage, s *story.Step, area image.Rectangle) stage.Layer {
	const ruleEms, gapEms = 0.05, 0.3
	rule := area
	rule.Min.Y = area.Max.Y
	rule.Max.Y += max(1, stage.Round(ruleEms*st.Em))
	number := stage.Nothing
	if st.Show.StepNumbers {
		language := st.Narrator.Language
		text := strings.TrimSpace(language.Text(words.Numbered, words.Values{"step": language.Number(s.Number)}))
		indent := stage.Round((st.Line(text).Width + gapEms) * st.Em)
		if language.RightToLeft {
			number = st.Label(text, st.Em, scene.PointOf(area.Max), scene.Right)
			rule.Max.X -= indent
		} else {
			number = st.Label(text, st.Em, scene.PointOf(rule.Min), scene.Left)
			rule.Min.X += indent
		}
	}
	return stage.Join(number, st.Backdrop(stage.Rectangle(rule, st.Theme.Text)))
}
