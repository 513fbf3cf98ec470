package render

import (
	"fmt"
	"image"
	"slices"
	"strings"

	"hanoi-render/render/internal/stage"
	"hanoi-render/render/internal/words"
	"hanoi-render/render/scene"
	"hanoi-render/solver"
)

// MaxSheetSteps is the most steps that a sheet holds.
const MaxSheetSteps = 256

// Sheet draws the given steps as a captioned grid, and returns it as an
// animation whose steps are its pages, from 0. Only [Paper.Pages] makes more
// than one. Where the options leave them open, the page's width and height grow
// with the grid.
func Sheet(solution *solver.Solution, steps []uint64, opts Options) (scene.Animation, error) {
	steps = slices.Clone(steps)
	return compose(solution, opts, func(st *picture) (scene.Animation, error) { return st.sheet(steps) })
}

func (st *picture) checkSheet(steps []uint64) error {
	switch {
	case len(steps) > MaxSheetSteps:
		return ErrTooManySteps
	case len(steps) == 0 || slices.Max(steps) > st.stage.Story.Last():
		return fmt.Errorf("a sheet needs one or more steps from 0 to %d", st.stage.Story.Last())
	case st.Columns < 0:
		return fmt.Errorf("a sheet cannot have %d columns", st.Columns)
	}
	return nil
}

func (st *picture) sheet(steps []uint64) (scene.Animation, error) {
	if err := st.checkSheet(steps); err != nil {
		return scene.Animation{}, err
	}
	// The number of moves gives an exercise away, so it must be asked for.
	countsMoves := st.Show.Has(Counter) && !st.Blank && !st.General
	usual := st.Theme.Show | Letters | Counter | Caption | Highlight
	if !st.Theme.Worksheet {
		usual |= Arrow
	}
	st.stage.InSheet = true
	st.settleLabels(usual)

	grid, err := st.layOutGrid(len(steps))
	if err != nil {
		return scene.Animation{}, err
	}
	cells := st.cells(steps, countsMoves)
	drawCell, err := st.cellDrawer(grid, cells)
	if err != nil {
		return scene.Animation{}, err
	}

	title := st.title(grid.page, 0)
	var pages [][]scene.Item
	var extent image.Rectangle
	for onPage := range slices.Chunk(cells, grid.columns*grid.rows) {
		items := title.Draw(nil, nil)
		for i, cell := range onPage {
			for _, drawn := range drawCell(cell) {
				item := scene.Still(drawn.Sprite, drawn.At.Add(grid.corner(i)))
				item.Name = cell.name
				items = append(items, item)
			}
		}
		pages = append(pages, items)
		extent = extent.Union(stage.Fixed(items...).Extent)
	}
	return scene.Animation{
		Last:   uint64(len(pages) - 1),
		Stills: true,
		Items:  func(page uint64) []scene.Item { return slices.Clone(pages[min(page, uint64(len(pages)-1))]) },
		Extent: extent,
		Words:  st.sheetWords(slices.Collect(slices.Chunk(steps, grid.columns*grid.rows)), countsMoves),
	}, nil
}

// sheetWords speaks of pages where an animation's words speak of steps.
func (st *picture) sheetWords(pages [][]uint64, countsMoves bool) scene.Words {
	language := st.stage.Narrator.Language
	stepsOn := func(first, last uint64) []uint64 {
		last = min(last, uint64(len(pages)-1))
		return slices.Concat(pages[min(first, last) : last+1]...)
	}
	lastOn := func(page uint64) uint64 { return slices.Max(stepsOn(page, page)) }

	w := st.words()
	ofSteps := w
	w.Describe = func(first, last uint64) string {
		if st.Alt != "" {
			return st.Alt
		}
		steps := stepsOn(first, last)
		sentences := []string{language.Count(words.AboutSheet, uint64(len(steps)), nil).String()}
		if st.Blank {
			steps = stepsOn(0, uint64(len(pages)))
		}
		sentences = append(sentences, st.describeSteps(slices.Min(steps), slices.Max(steps), countsMoves))
		if st.Blank {
			sentences = append(sentences, language.Text(words.AboutBlank, nil))
		}
		return strings.Join(sentences, " ")
	}
	w.Caption = func(uint64, uint64) string { return st.Title }
	w.Position = func(page uint64) string { return ofSteps.Position(lastOn(page)) }
	w.Counter = func(page uint64) string {
		values := words.Values{"step": language.Number(page + 1), "total": language.Number(uint64(len(pages)))}
		return language.Text(words.Counter, values)
	}
	w.Halts = func(page uint64) bool { return ofSteps.Halts(lastOn(page)) }
	return w
}
