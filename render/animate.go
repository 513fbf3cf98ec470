package render

import (
	"cmp"
	"image"

	"hanoi-render/render/internal/footer"
	"hanoi-render/render/internal/stage"
	"hanoi-render/render/internal/story"
	"hanoi-render/render/scene"
	"hanoi-render/solver"
)

// Animate draws a solution, from step 0 to the last. [scene.Animation.Steps]
// takes a part of the result, and its Remarks say what had no room.
func Animate(solution *solver.Solution, opts Options) (scene.Animation, error) {
	p, err := newPicture(solution, opts, false)
	if err != nil {
		return scene.Animation{}, err
	}
	return p.compose(picture.animate)
}

// slideShape is the height, over the width, of a picture that has none given.
const slideShape = 9.0 / 16

func (p picture) animate() (layout, error) {
	size := p.opts.Size
	if size.Y == 0 {
		size.X = cmp.Or(size.X, DefaultWidth)
		size.Y = max(MinSide, stage.Even(int(slideShape*float64(size.X))))
	}
	titleSize := usualTitleSize(size)
	page, err := p.layOutPage(size, titleSize)
	if err != nil {
		return layout{}, err
	}
	st := p.stage
	st.Sizes = p.slideSizes(titleSize)

	area := page.body
	labels := layOutFooter(st, page)
	area.Max.Y -= labels.Height
	views := drawViews(st, p.views, area)

	// The labels stay with the views. So does the title of a tall picture.
	footerTop := min(area.Max.Y, views.Extent.Max.Y+stage.Round(st.Em/2))
	lowered := 0
	if size.Y > size.X && !p.opts.hasBand() {
		lowered = max(0, views.Extent.Min.Y-stage.Round(st.Em)-area.Min.Y)
	}
	title, heading := page.title.draw(st, lowered)
	corner := image.Pt(area.Min.X, footerTop)
	all := stage.Join(title, views, labels.At(corner), page.result.At(corner.Add(image.Pt(0, labels.Height))))

	last := st.Story.Step(st.Story.Last())
	usualItems := len(all.Draw(nil, &last))
	anim := scene.Animation{
		Size:    size,
		Last:    last.Number,
		Loops:   last.Kind == story.MoveStep && !last.FallsShort && last.After == st.Story.Step(0).After,
		Items:   func(k uint64) []scene.Item { return all.Draw(make([]scene.Item, 0, usualItems), new(st.Story.Step(k))) },
		Extent:  all.Extent,
		Heading: heading,
		Words:   p.words(),
	}
	if last.Number > 0 && !last.Fails() {
		goal := last.WithoutAction()
		anim.Closing = &scene.Animation{
			Items: func(uint64) []scene.Item { return all.Draw(nil, &goal) },
			Words: p.closingWords(anim.Words, goal),
		}
	}
	return layout{Animation: anim, shortfalls: all.Shortfalls}, nil
}

// slideSizes returns the sizes of text on a picture that is seen whole.
func (p picture) slideSizes(titleSize float64) stage.Sizes {
	const (
		labelShare   = 0.85 // of the title's size
		tinyTitle    = 9    // pixels; below this, labels are as large as the title
		backRowShare = 0.5  // of the title's size, which makes 2.5% of the height of a slide
	)
	sizes := p.stage.Sizes
	labelSize := max(labelShare*titleSize, min(titleSize, tinyTitle))
	sizes.Em = max(labelSize*sizes.TextScale, sizes.Smallest)
	sizes.Easy = backRowShare * titleSize * min(1, sizes.TextScale)
	return sizes
}

func layOutFooter(st stage.Stage, pg page) footer.Footer {
	const (
		sizeShare, heightShare = 0.1, 0.45 // of the body's height, the most for its text and for all of it
		besideResult           = 0.8       // of the usual size, so that the result stands out
	)
	if pg.result.Height > 0 {
		st.Em *= besideResult
	}
	height := float64(pg.body.Dy())
	st.Em = max(min(st.Em, sizeShare*height), st.Smallest)
	return footer.New(st, footer.Samples(st), image.Pt(pg.body.Dx(), int(heightShare*height)))
}
