package stage

import (
	"image/color"

	"hanoi-render/render/internal/memo"
	"hanoi-render/render/scene"
	"hanoi-render/render/story"
	"hanoi-render/solver"
)

// SignatureWidth returns the width of the longest call, in ems.
func (st Stage) SignatureWidth(names solver.PegNames) float64 {
	width := 0.0
	for _, call := range []story.Call{st.Story.Root(), st.Story.Root().First()} { // n−1 is longer than n
		width = max(width, st.Phrase(WordByWord(st.Narrator.Signature(call, names).String())).Width)
	}
	return 1.02 * width // other orders of the pegs are kerned differently
}

// Signatures returns a function that spells out a call, from the start of its baseline.
func (st Stage) Signatures(names solver.PegNames, size float64, ink color.NRGBA) func(story.Call) []scene.Item {
	st.Declare(ink)
	var spelled memo.Table[story.Call, []scene.Item]
	return func(call story.Call) []scene.Item {
		call.Number = 0
		return spelled.Get(call, func() []scene.Item {
			return st.Set(st.Phrase(WordByWord(st.Narrator.Signature(call, names).String())), size, ink)
		})
	}
}
