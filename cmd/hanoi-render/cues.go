package main

import (
	"cmp"
	"fmt"
	"slices"

	"hanoi-render/export"
	"hanoi-render/internal/media"
)

// fitCues makes a call's subtitles and cue sheets fit its films, by giving all of
// them the highest of the films' rates. It returns a warning if a film cannot
// play that fast.
func fitCues(outputs []output) (misfit string) {
	isCues := func(out output) bool { return out.kind().Content == media.Cues }
	films := slices.DeleteFunc(slices.Clone(outputs), func(out output) bool { return out.kind().Content != media.Film })
	if len(films) == 0 || !slices.ContainsFunc(outputs, isCues) {
		return ""
	}
	fastest := slices.MaxFunc(films, func(a, b output) int { return cmp.Compare(a.rate().PerSecond(), b.rate().PerSecond()) })
	shared := fastest.rate()
	for i := range outputs {
		out := &outputs[i]
		out.opts.Rate = export.Rate(shared)
		if isCues(*out) {
			out.opts.Frames = nil // each part of a sequence comes with the cues of the whole
		}
		if own := out.rate(); own != shared {
			const text = "The cues fit %s, at %v frames a second, and not %s, which stops at %v; for both, give --fps %[4]v."
			misfit = fmt.Sprintf(text, fastest.path, shared, out.path, own)
		}
	}
	return misfit
}
