package scene

import (
	"cmp"
	"errors"
	"fmt"
	"image"
	"image/color"
	"slices"
)

// An Animation is a scene for each step from First to Last, and the words that
// go with them. Its functions are pure, and safe for concurrent use.
type Animation struct {
	Size       image.Point
	Background color.NRGBA

	First, Last uint64

	// Stills says that the steps are separate pictures, such as the pages of a
	// sheet, and are not to be played.
	Stills bool

	// Loops says that step Last brings back the position of step First, so
	// that the animation can start again with no cut.
	Loops bool

	// Items lists the sprites that lead to step k, bottom first.
	Items func(k uint64) []Item

	// DarkItems, unless it is nil, draws the same steps for a dark page. The
	// file then follows the page around it, which only some formats can do.
	DarkItems func(k uint64) []Item

	// DarkBackground is the ground under DarkItems.
	DarkBackground color.NRGBA

	// Closing, unless it is nil, is the picture that a film or a deck ends on,
	// shortly after step Last: the goal, with nothing under way. It is not a step,
	// and may look just like step Last and differ only in its words. Only its Items,
	// DarkItems and Words count, and they are asked for step Last.
	Closing *Animation

	// Colors holds every fill that Items can return.
	Colors []color.NRGBA

	// Extent contains all that Items can draw, at rest or in motion.
	Extent image.Rectangle

	// DPI is the number of pixels to the inch; 0 stands for [DefaultDPI].
	DPI float64

	// Paper is the width and height in millimetres, if they were asked for.
	Paper Point

	Heading Heading
	Words

	// Remarks says what was asked for and is not shown as asked. Pass them on.
	Remarks []Remark

	picked []uint64 // the steps that Pick has renumbered
}

// A Heading says how the title is drawn, for formats that set it as real text.
// Size, Color and Face are set even if none is drawn.
type Heading struct {
	Sprite *Sprite         // the title in each scene; nil if none is drawn
	Text   string          // with the line breaks that its author gave; it may also wrap within Box
	Box    image.Rectangle // the text is centred in it
	Size   float64         // of the font, in pixels
	Color  color.NRGBA
	Face
}

// DefaultDPI follows CSS. It makes 1280×720 the usual slide of 13⅓ by 7½ inches.
const DefaultDPI = 96

// MillimetresPerInch converts between DPI and Paper.
const MillimetresPerInch = 25.4

// Inches returns the physical size of the picture.
func (a Animation) Inches() Point {
	if a.Paper != (Point{}) {
		return a.Paper.Mul(1 / MillimetresPerInch)
	}
	dpi := cmp.Or(a.DPI, DefaultDPI)
	return Point{float64(a.Size.X) / dpi, float64(a.Size.Y) / dpi}
}

// Scene shows what leads to step k, and ends on that step.
func (a Animation) Scene(k uint64) Scene {
	s := Scene{Size: a.Size, Background: a.Background}
	if a.Items != nil {
		s.Items = a.Items(k)
	}
	return s
}

// ErrSteps is wrapped by the error for steps that an animation does not have.
var ErrSteps = errors.New("no such steps")

// Steps returns the part from step first to step last.
func (a Animation) Steps(first, last uint64) (Animation, error) {
	if first < a.First || first > last || last > a.Last {
		return Animation{}, fmt.Errorf("%w: %d to %d, in an animation of %d to %d", ErrSteps, first, last, a.First, a.Last)
	}
	a.Loops = a.Loops && first == a.First && last == a.Last
	if last < a.Last {
		a.Closing = nil
	}
	a.First, a.Last = first, last
	return a, nil
}

// Pick returns steps, in any order, as the steps from 0 of a new animation. It is
// meant for stills, since a step need not follow from the step before it.
func (a Animation) Pick(steps []uint64) (Animation, error) {
	if len(steps) == 0 {
		return Animation{}, fmt.Errorf("%w: the list is empty", ErrSteps)
	}
	if _, err := a.Steps(slices.Min(steps), slices.Max(steps)); err != nil {
		return Animation{}, err
	}
	steps = slices.Clone(steps)
	picked := a
	picked.First, picked.Last = 0, uint64(len(steps)-1)
	picked.Loops = false
	picked.Closing = nil
	picked.Items = renumbered(a.Items, steps)
	picked.DarkItems = renumbered(a.DarkItems, steps)
	picked.Words = a.renumbered(steps)
	picked.picked = make([]uint64, len(steps))
	for i, k := range steps {
		picked.picked[i] = a.Number(k)
	}
	return picked, nil
}

func renumbered[T any](of func(k uint64) T, steps []uint64) func(k uint64) T {
	if of == nil {
		return nil
	}
	return func(k uint64) T { return of(steps[clampedIndex(k, steps)]) }
}

// clampedIndex makes a step beyond the last stand for the last.
func clampedIndex(k uint64, steps []uint64) uint64 { return min(k, uint64(len(steps)-1)) }

// Number returns the number that step k had before [Animation.Pick].
func (a Animation) Number(k uint64) uint64 {
	if a.picked == nil {
		return k
	}
	return a.picked[clampedIndex(k, a.picked)]
}

// With returns the animation with a sprite on top of it, in each step for which
// shown reports true. If shown is nil, that is every step.
func (a Animation) With(stamp Stamp, shown func(k uint64) bool) Animation {
	if stamp.Sprite == nil {
		return a
	}
	extended := func(items func(uint64) []Item) func(uint64) []Item {
		if items == nil {
			return nil
		}
		return func(k uint64) []Item {
			if shown != nil && !shown(k) {
				return items(k)
			}
			return append(slices.Clip(items(k)), Item{Stamp: stamp})
		}
	}
	a.Items = extended(a.Items)
	a.DarkItems = extended(a.DarkItems)
	if a.Closing != nil {
		a.Closing = new(a.Closing.With(stamp, shown))
	}
	a.Extent = a.Extent.Union(stamp.Bounds())
	for _, shape := range stamp.Sprite.Shapes() {
		if !slices.Contains(a.Colors, shape.Fill) {
			a.Colors = append(slices.Clip(a.Colors), shape.Fill)
		}
	}
	return a
}
