package main

import (
	"cmp"
	"fmt"
	"slices"

	"hanoi-render/export"
)

// fitCues makes a call's subtitles and cue sheets fit its films, by giving all of
// them the highest of the films' rates. It returns a warning if a film cannot
// play that fast.
func fitCues(outputs []output) (misfit string) {
	isCues := func(out output) bool { return out.format().IsTimed() && !out.format().Draws() }
	films := slices.DeleteFunc(slices.Clone(outputs), func(out output) bool { return isCues(out) || !out.format().IsTimed() })
	if len(films) == 0 || !slices.ContainsFunc(outputs, isCues) {
		return ""
	}
	fastest := slices.MaxFunc(films, func(a, b output) int { return cmp.Compare(a.rate().PerSecond(), b.rate().PerSecond()) })
	shared := fastest.rate()
	for i := range outputs {
		out := &outputs[i]
		out.opts.Rate = shared
		if isCues(*out) {
			out.opts.Frames = nil // each part of a sequence comes with the cues of the whole
		}
		if own := out.rate(); own != shared {
			const text = "the cues fit %s, at %v frames a second, and not %s, which stops at %v; for both, give --fps %[4]v"
			misfit = fmt.Sprintf(text, fastest.path, shared, out.path, own)
		}
	}
	return misfit
}

// format is PNG for a folder, whose name has no extension.
func (out output) format() export.Format {
	return cmp.Or(out.opts.Format, export.FormatOf(out.path), export.PNG)
}

func (out output) rate() export.Rate { return out.format().RateFor(out.opts.Rate) }
