package render

import (
	"cmp"

	"hanoi-render/render/internal/footer"
	"hanoi-render/render/internal/stage"
	"hanoi-render/render/scene"
	"hanoi-render/solver"
)

// Animate draws a solution, from step 0 to the last. [scene.Animation.Steps]
// takes a part of the result.
func Animate(solution *solver.Solution, opts Options) (scene.Animation, error) {
	return compose(solution, opts, (*picture).animate)
}

// backRowShare is the least size of a label, over the height of a slide.
const backRowShare = 0.025

func (st *picture) animate() (scene.Animation, error) {
	st.settleLabels(st.usualLabels())
	if st.Size.Y == 0 {
		st.Size.X = cmp.Or(st.Size.X, DefaultWidth)
		st.Size.Y = max(MinSide, stage.Even(st.Size.X*9/16))
	}
	if err := checkSize(st.Size); err != nil {
		return scene.Animation{}, err
	}
	unit := usualTitleSize(st.Size)
	page, err := st.layOutPage(unit)
	if err != nil {
		return scene.Animation{}, err
	}
	slideHeight := min(float64(st.Size.Y), float64(st.Size.X)*9/16)
	st.stage.Em = max(0.85*unit, min(unit, 9)) * st.TextScale
	st.stage.BackRow = backRowShare * slideHeight * min(1, st.TextScale)

	area := page.body
	labels := footer.New(st.stage, area, st.Show)
	area.Max.Y -= labels.Height
	views, err := st.drawViews(area)
	if err != nil {
		return scene.Animation{}, err
	}

	// The labels stay with the views. So does the title of a tall picture.
	footerTop := min(area.Max.Y, views.Extent.Max.Y+stage.Round(0.5*st.stage.Em))
	lowered := 0
	if st.Size.Y > st.Size.X {
		lowered = max(0, views.Extent.Min.Y-stage.Round(st.stage.Em)-area.Min.Y)
	}
	picture := stage.Join(st.title(page, lowered), views, labels.At(footerTop))

	last := st.stage.Story.Step(st.stage.Story.Last())
	return scene.Animation{
		Last:   last.Number,
		Loops:  last.Kind == MoveStep && last.After == st.stage.Story.Solution().Puzzle().Start,
		Extent: picture.Extent,
		Words:  st.words(),
		Items:  func(k uint64) []scene.Item { return picture.Draw(nil, new(st.stage.Story.Step(k))) },
	}, nil
}

// usualLabels are the theme's, and those without which the rest could not be followed.
func (st *picture) usualLabels() Labels {
	usual := st.Theme.Show
	if len(st.views) > 1 { // the other views name the pegs
		usual |= Letters
	}
	if st.Depth > 0 || st.Calls || st.General {
		usual |= Letters | Caption
	}
	return usual
}
