package render

import (
	"cmp"

	"hanoi-render/render/scene"
	"hanoi-render/solver"
)

// Animate draws a solution, from step 0 to the last. [scene.Animation.Steps]
// takes a part of the result.
func Animate(solution *solver.Solution, opts Options) (scene.Animation, error) {
	return compose(solution, opts, (*stage).animate)
}

// backRowShare is the least size of a label, over the height of a slide.
const backRowShare = 0.025

func (st *stage) animate() (scene.Animation, error) {
	st.settleLabels(st.usualLabels())
	if st.Size.Y == 0 {
		st.Size.X = cmp.Or(st.Size.X, DefaultWidth)
		st.Size.Y = max(MinSide, even(st.Size.X*9/16))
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
	st.em = max(0.85*unit, min(unit, 9)) * st.TextScale
	st.backRow = backRowShare * slideHeight * min(1, st.TextScale)

	area := page.body
	footer := st.layOutFooter(area, st.Show)
	area.Max.Y -= footer.height
	views, err := st.drawViews(area)
	if err != nil {
		return scene.Animation{}, err
	}

	// The labels stay with the views. So does the title of a tall picture.
	footerTop := min(area.Max.Y, views.extent.Max.Y+round(0.5*st.em))
	lowered := 0
	if st.Size.Y > st.Size.X {
		lowered = max(0, views.extent.Min.Y-round(st.em)-area.Min.Y)
	}
	picture := stacked(st.title(page, lowered), views, footer.at(footerTop))

	last := st.story.Step(st.story.Last())
	return scene.Animation{
		Last:   last.Number,
		Loops:  last.Kind == MoveStep && last.After == st.solution.Puzzle().Start,
		Extent: picture.extent,
		Words:  st.words(),
		Items:  func(k uint64) []scene.Item { return picture.draw(nil, new(st.story.Step(k))) },
	}, nil
}

// usualLabels are the theme's, and those without which the rest could not be followed.
func (st *stage) usualLabels() Labels {
	usual := st.Theme.Show
	if len(st.views) > 1 { // the other views name the pegs
		usual |= Letters
	}
	if st.Depth > 0 || st.Calls || st.General {
		usual |= Letters | Caption
	}
	return usual
}
