package board

import (
	"image"
	"image/color"
	"math"

	"hanoi-render/render/internal/memo"
	"hanoi-render/render/internal/shade"
	"hanoi-render/render/internal/stage"
	"hanoi-render/render/internal/story"
	"hanoi-render/render/scene"
	"hanoi-render/solver"
)

// An arrow goes up beside one peg, over every disk in between, and down beside
// another. It is put together from an arch, two legs and a head, so that a few
// sprites serve stacks of any height.
type arrow struct {
	stroke     int // which is also the gap between an end and the disk beneath it
	rise       int // of the arch
	headLength int
}

func arrowFor(g geometry) arrow {
	// Each measure is the lesser of two shares: of the pegs' spacing, and of the board's height.
	const (
		strokeAcross, strokeUp = 0.024, 1.0 / 55
		riseAcross, riseUp     = 0.26, 0.13
	)
	// The head is measured in strokes, but a small one is stretched to be seen.
	const usualHead, longestHead, smallHeadPixels = 3.8, 8, 6

	spacing, height := float64(g.spacing), float64(g.area.Dy())
	width := min(strokeAcross*spacing, strokeUp*height)
	a := arrow{stroke: max(1, stage.Round(width))}
	a.headLength = stage.Round(max(usualHead*width, min(smallHeadPixels, longestHead*width)))
	a.rise = a.stroke + stage.Round(min(riseAcross*spacing, riseUp*height))
	return a
}

// headSpread is half the width of the head, over its length.
const headSpread = 0.52

func (a arrow) height() int { return a.stroke + a.headLength + a.rise }

// arrows joins the two pegs of each step. A call's arrow is faint, since nothing moves.
func (b *board) arrows() stage.Layer {
	const fading = 0.55
	var arrows []stage.Layer
	if b.Show.Arrow {
		arrows = append(arrows, b.arrow(b.Theme.Highlight, 0).In(story.MoveStep, story.BlockStep))
	}
	if b.Show.Arrow && b.Story.Options().Calls {
		faint := shade.Mix(b.Theme.Highlight, shade.Opaque(b.Theme.Background), fading)
		arrows = append(arrows, b.arrow(faint, 0).In(story.CallStep, story.ReturnStep))
	}
	illegal := b.Story.Solution().Illegal()
	mistakeJoinsPegs := illegal != nil && illegal.Move.From != illegal.Move.To
	if b.Show.MistakeArrow && mistakeJoinsPegs {
		arrows = append(arrows, b.arrow(b.Theme.Alert, b.crossRadius()).In(story.IllegalStep))
	}
	return stage.Join(arrows...).Named("Arrow")
}

// arrow draws the arrow of any step in ink. Its ends keep clearance from the middle of each peg.
func (b *board) arrow(ink color.NRGBA, clearance float64) stage.Layer {
	g := &b.geometry
	a := arrowFor(*g)
	head := b.Sprite(stage.Filled(a.head(), ink))
	beside := stage.Round((headSpread+0.1)*float64(a.headLength)) + 1 // the head clears the peg
	beside += max(0, stage.Round(clearance)-g.peg.Dx()/2)
	var arches, legs memo.Table[int, *scene.Sprite]
	leg := func(x, top, bottom int) scene.Item {
		sprite := legs.Get(bottom-top, func() *scene.Sprite {
			// It overlaps the arch, or a scaled drawing would show a seam.
			return b.Sprite(stage.Rectangle(image.Rect(0, -1, a.stroke, bottom-top), ink))
		})
		return scene.Still(sprite, image.Pt(x, top))
	}

	return stage.Layer{Draw: func(items []scene.Item, s *story.Step) []scene.Item {
		if hasNoDisks := s.Move.Disk == 0 && s.Kind != story.IllegalStep; hasNoDisks { // the arrow would seem to be the top disk's
			return items
		}
		from, to := s.Move.From, s.Move.To
		left := g.seat(min(from, to), 0).X + g.peg.Dx() + beside - a.stroke/2
		right := g.seat(max(from, to), 0).X - beside - a.stroke + a.stroke/2
		startX, endX := left, right
		if to < from {
			startX, endX = right, left
		}
		start := b.surface(s, from) - a.stroke
		tip := b.surface(s, to) - a.stroke
		neck := tip - a.headLength
		spring := min(start, neck)
		for peg := min(from, to) + 1; peg < max(from, to); peg++ {
			spring = min(spring, b.surface(s, peg)-a.stroke)
		}

		span := max(right-left, 0) + a.stroke
		arch := arches.Get(span, func() *scene.Sprite { return b.Sprite(stage.Filled(a.arch(float64(span)), ink)) })
		return append(items,
			scene.Still(arch, image.Pt(left, spring)),
			leg(startX, spring, start),
			leg(endX, spring, neck+1),
			scene.Still(head, image.Pt(endX, neck)))
	}}
}

// surface returns the height of what is on a peg, with its halo and its tag.
func (b *board) surface(s *story.Step, peg solver.Peg) int {
	if s.Kind == story.IllegalStep {
		return b.surfaceAtMistake(peg)
	}
	marked := markedPeg(s)
	top := b.geometry.top(s.After, peg)
	if peg == marked || b.geometry.isSolid {
		top -= b.room.halo
	}
	if peg == marked && s.Kind == story.BlockStep {
		top -= b.room.label
	}
	return top
}

// head points down from the foot of a leg.
func (a arrow) head() scene.Path {
	middle, length := float64(a.stroke)/2, float64(a.headLength)
	return scene.Polygon(scene.Pt(middle-headSpread*length, 0), scene.Pt(middle+headSpread*length, 0), scene.Pt(middle, length))
}

// arch is half of an elliptical ring, whose left foot is at the origin.
func (a arrow) arch(span float64) scene.Path {
	const handle = 4 * (math.Sqrt2 - 1) / 3 // for a cubic that follows a quarter circle
	half := func(start, end, height float64) scene.Path {
		middle, reach := (start+end)/2, handle*(end-start)/2
		shoulder := -handle * height
		return scene.Path{
			{Op: scene.LineTo, Args: [3]scene.Point{{X: start}}},
			{Op: scene.CubicTo, Args: [3]scene.Point{{X: start, Y: shoulder}, {X: middle - reach, Y: -height}, {X: middle, Y: -height}}},
			{Op: scene.CubicTo, Args: [3]scene.Point{{X: middle + reach, Y: -height}, {X: end, Y: shoulder}, {X: end}}},
		}
	}
	stroke, rise := float64(a.stroke), float64(a.rise)
	path := append(half(0, span, rise), half(span-stroke, stroke, rise-stroke)...)
	path[0].Op = scene.MoveTo
	return path
}
