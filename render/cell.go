package render

import (
	"image"
	"strconv"

	"hanoi-render/render/internal/footer"
	"hanoi-render/render/internal/stage"
	"hanoi-render/render/internal/words"
	"hanoi-render/render/scene"
	"hanoi-render/render/story"
)

// A cell is one step on a sheet.
type cell struct {
	name    string // for formats whose shapes people edit
	step    Step
	caption string

	// answer is the caption on the answer key, which has the same layout.
	answer string
}

func (st *picture) cells(steps []uint64, countsMoves bool) []cell {
	cells := make([]cell, len(steps))
	for i, k := range steps {
		s := st.stage.Story.Step(k)
		isGoal := k > 0 && k == st.stage.Story.Last() && s.Kind != IllegalStep && s.After == st.stage.Story.Solution().Puzzle().Goal
		followsOn := i > 0 && steps[i-1] == k-1
		if isGoal && !followsOn {
			s = s.WithoutAction()
		}
		cells[i].answer = st.cellCaption(s, isGoal, countsMoves)

		switch {
		case st.Blank && i > 0 && i < len(steps)-1:
			s = Step{Kind: story.BlankStep}
		case st.Blank:
			s = s.WithoutAction()
		}
		cells[i].name = "Step " + strconv.FormatUint(k, 10)
		cells[i].step = s
		cells[i].caption = st.cellCaption(s, isGoal, countsMoves)
	}
	return cells
}

func (st *picture) cellCaption(s Step, isGoal, countsMoves bool) string {
	language := st.stage.Narrator.Language
	values := words.Values{"step": language.Number(s.Number), "caption": st.stage.Narrator.Caption(s)}
	isPosition := s.Kind == StartStep
	switch {
	case s.Kind == IllegalStep && st.Show != NoLabels:
		return values["caption"]
	case s.Kind == story.BlankStep || !st.Show.Has(Counter|Caption):
		return ""
	case s.Number == 0:
		return language.Text(words.Start, nil)
	case isPosition && isGoal && countsMoves:
		return language.Count(words.GoalAfter, s.Moves, nil).String()
	case isPosition && isGoal:
		return language.Text(words.Goal, nil)
	case isPosition:
		return ""
	case !st.Show.Has(Caption):
		return language.Text(words.Step, values)
	case !st.Show.Has(Counter):
		return values["caption"]
	}
	return language.Text(words.Numbered, values)
}

// cellDrawer returns a function that draws a cell at the origin.
func (st *picture) cellDrawer(g grid, cells []cell) (func(cell) []scene.Item, error) {
	gutter := image.Pt(min(g.cell.X, g.cell.Y*5/4)/16, g.cell.Y/24)
	area := image.Rectangle{Min: gutter, Max: g.cell.Sub(gutter)}
	viewWidth := float64(area.Dx() / len(st.views))
	usualText := min(0.7*g.unit, viewWidth/14.5, float64(area.Dy())/9)
	st.stage.Em = min(usualText*st.TextScale, float64(area.Dy())/6)

	width := float64(g.cell.X - gutter.X)
	size, lines := st.fitCaptions(cells, width)
	leading := stage.Round(1.35 * size)
	bottom := area.Max.Y
	area.Max.Y -= lines * leading
	captionTop := area.Max.Y

	binary := footer.New(st.stage, area, st.Show&Binary)
	area.Max.Y -= binary.Height
	views, err := st.drawViews(area)
	if err != nil {
		return nil, err
	}
	bits := binary.At(area.Max.Y)
	rule := image.Rect(area.Min.X, bottom, area.Max.X, bottom+max(1, stage.Round(st.stage.Em/20)))
	writingLine := st.stage.Backdrop(stage.Filled(scene.Rounded(scene.BoxOf(rule), 0), st.Theme.Text))

	return func(c cell) []scene.Item {
		items := views.Draw(nil, &c.step)
		if c.step.Kind == story.BlankStep {
			return writingLine.Draw(items, nil)
		}
		if !st.Blank {
			items = bits.Draw(items, &c.step)
		}
		ink := st.Theme.Text
		if c.step.Kind == IllegalStep {
			ink = st.Theme.Alert
		}
		var caption []scene.Item
		for row, line := range st.stage.Wrapped(c.caption, width/size, lines) {
			baseline := image.Pt(stage.Round((float64(g.cell.X)-line.Width*size)/2), captionTop+(row+1)*leading-stage.Round(0.25*size))
			caption = stage.Place(caption, st.stage.Set(line, size, ink), baseline)
		}
		return append(items, caption...)
	}, nil
}

// fitCaptions returns one size for all captions, and the lines that they need.
// A caption shrinks a little before it takes a second line.
func (st *picture) fitCaptions(cells []cell, width float64) (size float64, lines int) {
	const mostLines = 3
	for lines = 1; ; lines++ {
		longest := 0.0
		for _, c := range cells {
			for _, line := range st.stage.Wrapped(c.answer, 0, lines) {
				longest = max(longest, line.Width)
			}
		}
		size = min(st.stage.Em, width/longest)
		switch {
		case longest == 0 && !st.Blank:
			return st.stage.Em, 0
		case size >= max(0.8*st.stage.Em, st.stage.Smallest) || lines > 1 && size >= max(0.65*st.stage.Em, st.stage.Smallest):
			return size, lines
		case lines == mostLines && size < st.stage.Smallest:
			return st.stage.Em, 0
		case lines == mostLines:
			return size, lines
		}
	}
}
