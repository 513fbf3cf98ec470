package render

import (
	"cmp"
	"image"

	"hanoi-render/render/internal/stage"
	"hanoi-render/render/scene"
	"hanoi-render/solver"
)

// A picture is all that is settled before anything is laid out. It is passed by
// value, so that a layout can be tried at several sizes.
type picture struct {
	opts    Options // with their defaults, and the size in pixels
	stage   stage.Stage
	views   []viewRow
	remarks []scene.Remark
}

// A layout is a picture in its places: an animation with its size, items and words.
type layout struct {
	scene.Animation
	shortfalls []stage.Shortfall
}

// A layOutFunc lays a picture out, as an animation or as a sheet.
type layOutFunc func(picture) (layout, error)

// smallestText is the least size that can be made out, in pixels at 96 to the inch.
const smallestText = 7

// newPicture checks the options.
func newPicture(solution *solver.Solution, opts Options, isSheet bool) (picture, error) {
	storyboard, err := NewStoryboard(solution, opts)
	if err != nil {
		return picture{}, err
	}
	if opts, err = opts.withDefaults(storyboard.narrator.Language); err != nil {
		return picture{}, err
	}
	p := picture{opts: opts, remarks: storyboard.remarks(opts)}
	if p.views, err = chooseViews(opts.views(), storyboard.steps); err != nil {
		return picture{}, err
	}
	p.stage = stage.Stage{Story: storyboard.steps, Narrator: storyboard.narrator, IsSheet: isSheet, IsExercise: isSheet && opts.Blank}
	p.stage.Smallest = opts.textPixels(smallestText)
	p.stage.TextScale = opts.TextScale
	if opts.showsCode() {
		p.stage.Listing = storyboard.listing
	}
	return p.in(opts.Theme).withLabels(), nil
}

// in returns the picture in a theme, with no sprites made yet.
func (p picture) in(look Theme) picture {
	font := cmp.Or(p.opts.Font, &Font{})
	p.stage.Toolkit = stage.NewToolkit(font.parsed, p.stage.Narrator.Language.Tag.String())
	p.stage.Theme = look.forViews()
	return p
}

// compose lays the picture out, and for a theme that follows the page its dark twin too.
func (p picture) compose(layOut layOutFunc) (scene.Animation, error) {
	l, err := layOut(p)
	if err != nil {
		return scene.Animation{}, err
	}
	anim := l.Animation
	if anim.Colors, err = p.stage.Result(); err != nil && !p.opts.WordsOnly {
		return scene.Animation{}, err
	}
	look := p.opts.Theme
	anim.Background = look.Background
	if look.FollowsPage {
		darkLook := look.forDarkPage()
		dark, err := layOut(p.in(darkLook))
		if err != nil {
			return scene.Animation{}, err
		}
		anim.DarkItems = dark.Items
		if anim.Closing != nil {
			anim.Closing.DarkItems = dark.Closing.Items
		}
		anim.DarkBackground = darkLook.Background
		anim.Extent = anim.Extent.Union(dark.Extent)
	}
	anim.Extent = anim.Extent.Intersect(image.Rectangle{Max: anim.Size})
	anim.DPI = p.opts.DPI
	anim.Paper = p.opts.millimetres(anim.Size)
	anim.Remarks = p.remarks
	if !p.opts.WordsOnly {
		anim.Remarks = append(anim.Remarks, p.explain(l, layOut)...)
		anim.Remarks = append(anim.Remarks, remarkOnHiddenTitle(anim)...)
	}
	return anim, nil
}
