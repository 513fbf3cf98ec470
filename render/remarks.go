package render

import (
	"fmt"
	"image"
	"math"
	"slices"
	"sync"

	"hanoi-render/render/internal/shade"
	"hanoi-render/render/internal/stage"
	"hanoi-render/render/scene"
)

// explain makes a remark of each thing that l had no room for, with a size that has.
func (p picture) explain(l layout, layOut layOutFunc) []scene.Remark {
	trials := p.largerTrials(l.Size, layOut)
	var remarks []scene.Remark
	for _, shortfall := range l.shortfalls {
		remark := scene.Remark{Subject: shortfall.Subject}
		advice := "show less, or make the picture far larger"
		if i := slices.IndexFunc(trials, func(t trial) bool { return t.hasRoomFor(shortfall) }); i >= 0 {
			enough := trials[i].opts
			remark.Size = enough.Size
			advice = "a size of " + enough.sizeText() + " has enough"
		}
		remark.Text = fmt.Sprintf("%s, for lack of room; %s.", shortfall.Problem, advice)
		remarks = append(remarks, remark)
	}
	return remarks
}

// A trial is the picture at another size. It is laid out when it is first asked about.
type trial struct {
	opts   Options
	layout func() (layout, error)
}

func (t trial) hasRoomFor(shortfall stage.Shortfall) bool {
	l, err := t.layout()
	return err == nil && !slices.Contains(l.shortfalls, shortfall)
}

// largerTrials returns trials of ever larger multiples of size.
func (p picture) largerTrials(size image.Point, layOut layOutFunc) []trial {
	var trials []trial
	for _, factor := range []float64{1.25, 1.5, 2, 3, 4, 6, 8} {
		larger := p
		larger.opts = p.opts.enlarged(size, factor)
		trials = append(trials, trial{opts: larger.opts, layout: sync.OnceValues(func() (layout, error) { return layOut(larger) })})
	}
	return trials
}

// enlarged returns the options for a picture that is factor times as large as the one of size.
func (o Options) enlarged(size image.Point, factor float64) Options {
	scaled := func(length float64) float64 { return 2 * math.Ceil(factor*length/2) } // even, for video
	if o.Paper == (Paper{}) {
		o.Size = scene.Pt(scaled(float64(size.X)), scaled(float64(o.Size.Y))).Round()
		return o
	}
	o.Paper = Paper{Width: scaled(o.Paper.Width), Height: scaled(o.Paper.Height)}
	o.Size = o.paperPixels().Round()
	return o
}

// sizeText is such as "1920x1080" or "120mm".
func (o Options) sizeText() string {
	size, unit := o.Size, ""
	if o.Paper != (Paper{}) {
		size, unit = scene.Pt(o.Paper.Width, o.Paper.Height).Round(), "mm"
	}
	if size.Y == 0 {
		return fmt.Sprintf("%d%s", size.X, unit)
	}
	return fmt.Sprintf("%dx%d%s", size.X, size.Y, unit)
}

// remarkOnHiddenTitle is for a title whose colour suits a template's band, on a ground that hides it.
func remarkOnHiddenTitle(anim scene.Animation) []scene.Remark {
	isOnOwnGround := anim.Heading.Sprite != nil && anim.Background.A == 0xff
	if !isOnOwnGround || shade.CanBeSeen(anim.Heading.Color, anim.Background) {
		return nil
	}
	const text = "The title cannot be seen on this background; make the background transparent for a template, or change the title's colour."
	return []scene.Remark{{Subject: "title", Text: text}}
}
