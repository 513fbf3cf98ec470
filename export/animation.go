package export

import (
	"errors"
	"fmt"
	"math"
	"strconv"

	"hanoi-render/internal/english"
	"hanoi-render/render/scene"
)

// These bound an animation that was made or resized by hand. Package render
// stays well within them.
const (
	longestSide = math.MaxUint16 // the most that a GIF can say
	mostPixels  = 1 << 28
)

func checkAnimation(anim scene.Animation) error {
	size := anim.Size
	isLength := func(n float64) bool { return n >= 0 && !math.IsInf(n, 0) }
	switch {
	case anim.Items == nil:
		return errors.New("the animation is empty")
	case anim.Closing != nil && anim.Closing.Items == nil:
		return errors.New("the animation's closing picture is empty")
	case anim.First > anim.Last:
		return fmt.Errorf("the animation's first step, %d, is after its last, %d", anim.First, anim.Last)
	case min(size.X, size.Y) < 1 || max(size.X, size.Y) > longestSide || size.X > mostPixels/size.Y:
		const format = "the animation is %d×%d; a side has from 1 to %s, and the whole at most %s"
		return fmt.Errorf(format, size.X, size.Y, english.Count(longestSide, "pixel"), english.Count(mostPixels, "pixel"))
	case !isLength(anim.DPI) || !isLength(anim.Paper.X) || !isLength(anim.Paper.Y) || (anim.Paper.X == 0) != (anim.Paper.Y == 0):
		return fmt.Errorf("the animation has no usable physical size: its DPI is %v, and its paper %v", anim.DPI, anim.Paper)
	}
	return nil
}

// withAllWords fills in the words that an animation made by hand leaves nil.
// It uses numbers, which suit any language.
func withAllWords(anim scene.Animation) scene.Animation {
	if anim.Closing != nil {
		anim.Closing = new(withAllWords(*anim.Closing))
	}
	w := &anim.Words
	number := func(k uint64) string { return strconv.FormatUint(k, 10) }
	if w.Describe == nil {
		w.Describe = func(_, _ uint64) string { return w.Title }
	}
	if w.Caption == nil {
		w.Caption = func(_, last uint64) string { return number(last) }
	}
	if w.Position == nil {
		w.Position = func(uint64) string { return "" }
	}
	if w.Counter == nil {
		w.Counter = number
	}
	if w.Halts == nil {
		w.Halts = func(uint64) bool { return false }
	}
	return anim
}
