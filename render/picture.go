package render

import (
	"image"
	"slices"

	"hanoi-render/render/internal/listing"
	"hanoi-render/render/internal/stage"
	"hanoi-render/render/internal/typeset"
	"hanoi-render/render/scene"
	"hanoi-render/solver"
)

type picture struct {
	Options
	stage   stage.Stage
	views   []viewRow
	heading scene.Heading
}

func newPicture(solution *solver.Solution, opts Options) (*picture, error) {
	board, err := NewStoryboard(solution, opts)
	if err != nil {
		return nil, err
	}
	language := board.narrator.Language
	if opts, err = opts.withDefaults(language); err != nil {
		return nil, err
	}
	var font *typeset.Font
	if opts.Font != nil {
		font = opts.Font.parsed
	}
	st := stage.Stage{Toolkit: stage.NewToolkit(font, language.Tag.String()), Theme: opts.Theme, Story: board.steps, Narrator: board.narrator}
	st.Smallest = 7
	st.TextScale = opts.TextScale
	if opts.Paper != (Paper{}) { // a fine printer does not make small text easier
		st.Smallest = max(st.Smallest, st.Smallest*opts.DPI/scene.DefaultDPI)
	}
	if slices.Contains(opts.Views, Code) {
		var given *listing.Listing
		if opts.Listing != nil {
			given = opts.Listing.parsed
		}
		if st.Listing, err = given.In(language); err != nil {
			return nil, err
		}
	}
	p := &picture{Options: opts, stage: st}
	err = p.chooseViews()
	p.stage.ViewCount = len(p.views)
	return p, err
}

// compose draws a picture, and for a theme that follows the page its dark twin too.
func compose(solution *solver.Solution, opts Options, draw func(*picture) (scene.Animation, error)) (scene.Animation, error) {
	drawIn := func(theme Theme) (scene.Animation, error) {
		opts.Theme = theme
		p, err := newPicture(solution, opts)
		if err != nil {
			return scene.Animation{}, err
		}
		anim, err := draw(p)
		if err != nil {
			return scene.Animation{}, err
		}
		return p.finish(anim)
	}
	anim, err := drawIn(opts.Theme)
	if err != nil || !opts.Theme.FollowsPage {
		return anim, err
	}
	dark, err := drawIn(opts.Theme.ForDarkPage())
	anim.DarkItems = dark.Items
	anim.Extent = anim.Extent.Union(dark.Extent)
	return anim, err
}

// finish adds what every animation declares to one that has its items and words.
func (p *picture) finish(anim scene.Animation) (scene.Animation, error) {
	colors, err := p.stage.Result()
	if err != nil {
		return scene.Animation{}, err
	}
	anim.Size = p.Size
	anim.Background = p.Theme.Background
	anim.Colors = colors
	anim.Extent = anim.Extent.Intersect(image.Rectangle{Max: p.Size})
	anim.DPI = p.DPI
	anim.Paper = p.millimetres()
	anim.Heading = p.heading
	anim.Heading.Color = p.Theme.Text
	anim.Heading.Family = p.stage.Family()
	return anim, nil
}

// settleLabels chooses the labels, and drops those that would mean nothing.
func (p *picture) settleLabels(usual Labels) {
	if p.Show == 0 {
		p.Show = usual
	}
	if p.Show&AllLabels == AllLabels && p.stage.Story.CheckTextbook() != nil {
		p.Show &^= Binary
	}
	if p.General { // it has no number of moves
		p.Show &^= Binary
	}
	if p.General && !p.stage.InSheet { // whose counter only numbers the cells
		p.Show &^= Counter
	}
	p.stage.Show = p.Show
}

func (p *picture) words() scene.Words {
	return p.stage.Narrator.Words(p.Title, func(first, last uint64) string {
		if p.Alt != "" {
			return p.Alt
		}
		return p.describeSteps(first, last, true)
	})
}

func (p *picture) describeSteps(first, last uint64, countsMoves bool) string {
	var about []string
	for _, view := range p.views {
		if view.about != nil {
			about = append(about, view.about(p.stage))
		}
	}
	showsStack := slices.Contains(p.Views, Tree) || slices.Contains(p.Views, Code)
	return p.stage.Narrator.Describe(first, last, countsMoves, about, showsStack)
}
