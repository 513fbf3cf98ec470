package render

import (
	"fmt"
	"image"
	"slices"
	"strconv"

	"hanoi-render/internal/fault"
	"hanoi-render/render/internal/stage"
	"hanoi-render/render/internal/story"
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
	p, err := newPicture(solution, opts, true)
	if err != nil {
		return scene.Animation{}, err
	}
	last := p.stage.Story.Last()
	switch {
	case len(steps) > MaxSheetSteps:
		return scene.Animation{}, fmt.Errorf("%w: a sheet holds at most %d steps", fault.TooManyCells, MaxSheetSteps)
	case len(steps) == 0 || slices.Max(steps) > last:
		return scene.Animation{}, fmt.Errorf("a sheet needs one or more steps from 0 to %d", last)
	case opts.Columns < 0:
		return scene.Animation{}, fmt.Errorf("a sheet cannot have %d columns", opts.Columns)
	}
	answers := answerCells(p.stage.Story, steps)
	return p.compose(func(p picture) (layout, error) { return p.sheet(answers) })
}

// answerCells returns the steps as a sheet shows them. A goal that does not
// follow from the cell before it is only a position.
func answerCells(storyboard *story.Storyboard, steps []uint64) []story.Step {
	cells := make([]story.Step, len(steps))
	for i, k := range steps {
		cells[i] = storyboard.Step(k)
		isGoal := k == storyboard.Last() && !cells[i].Fails()
		followsOn := i > 0 && steps[i-1] == k-1
		if isGoal && !followsOn {
			cells[i] = cells[i].WithoutAction()
		}
	}
	return cells
}

// exerciseCells keeps the first and the last position, and leaves the rest to fill in.
func exerciseCells(answers []story.Step) []story.Step {
	cells := make([]story.Step, len(answers))
	for i, answer := range answers {
		isGiven := i == 0 || i == len(answers)-1
		switch {
		case !isGiven:
			cells[i] = story.Step{Number: answer.Number, Kind: story.BlankStep}
		case answer.Fails():
			cells[i] = answer
		default:
			cells[i] = answer.WithoutAction()
		}
	}
	return cells
}

// isQuestion reports whether an exercise asks what happens in its i-th cell.
func isQuestion(answers []story.Step, i int) bool {
	if i < len(answers)-1 {
		return i > 0
	}
	return i > 0 && answers[i].Kind != story.StartStep && !answers[i].Fails()
}

// sheet lays out an exercise as its answers are, so that the two can lie side by side.
func (p picture) sheet(answers []story.Step) (layout, error) {
	cells := answers
	if p.stage.IsExercise {
		cells = exerciseCells(answers)
	}
	plan, err := p.planCells(len(cells), slices.Concat(answers, cells))
	if err != nil {
		return layout{}, err
	}
	g, err := plan.chooseGrid()
	if err != nil {
		return layout{}, err
	}
	title, heading := g.page.title.draw(p.stage, 0)
	result := g.page.result.At(image.Pt(g.page.body.Min.X, g.bounds().Max.Y))
	end := p.stage.Story.Step(p.stage.Story.Last())
	pages := g.paginate(cells)
	var drawn []stage.Layer
	first := 0 // the index of the page's first cell
	for _, onPage := range pages {
		items := title.Draw(nil, nil)
		for i, step := range onPage {
			layer := g.cell.answer
			if p.stage.IsExercise && isQuestion(answers, first+i) {
				layer = g.cell.question(&step)
			}
			items = append(items, atRest(layer.Moved(g.corner(i)), &step)...)
		}
		first += len(onPage)
		drawn = append(drawn, stage.Fixed(result.Draw(items, &end)...))
	}
	lastPage := uint64(len(pages) - 1)
	anim := scene.Animation{
		Size:    g.page.size,
		Last:    lastPage,
		Stills:  true,
		Items:   func(page uint64) []scene.Item { return drawn[min(page, lastPage)].Draw(nil, nil) },
		Extent:  stage.Join(drawn...).Extent,
		Heading: heading,
		Words:   p.sheetWords(pages),
	}
	return layout{Animation: anim, shortfalls: slices.Concat(title.Shortfalls, g.cell.answer.Shortfalls, result.Shortfalls)}, nil
}

// atRest returns the items of a cell's step, as one thing that stands still.
func atRest(cell stage.Layer, s *story.Step) []scene.Item {
	items := cell.Draw(nil, s)
	name := "Step " + strconv.FormatUint(s.Number, 10)
	for i := range items {
		items[i].Track = nil
		items[i].Name = name
	}
	return items
}
