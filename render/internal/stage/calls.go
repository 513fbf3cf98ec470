package stage

import (
	"image/color"

	"hanoi-render/render/internal/memo"
	"hanoi-render/render/internal/story"
)

// SignatureWidth returns the width of the longest call, in ems. The names are
// the narrator's PegNames or ShortNames.
func (st Stage) SignatureWidth(names []string) float64 {
	root := st.Story.Root()
	width := 0.0
	for _, disks := range []int{root.Disks, root.Disks - 1} { // n−1 is longer than n
		for _, call := range []story.Call{root, root.First(), root.Second()} { // a signature may leave a peg out
			call.Disks = disks
			width = max(width, st.Phrase(WordByWord(st.Narrator.Signature(call, names))).Width)
		}
	}
	const kerning = 1.02 // other orders of the pegs differ by that
	return kerning * width
}

// Row sets one line of a [Stage.Column].
func (st Stage) Row(text string, box TextBox, ink color.NRGBA) *Paragraph {
	return st.Set([]Phrase{st.Phrase(WordByWord(text))}, box, ink)
}

// Signatures returns a function that sets a call as a row.
func (st Stage) Signatures(names []string, box TextBox) func(story.Call) *Paragraph {
	st.Declare(st.Theme.Text)
	var rows memo.Table[story.Call, *Paragraph]
	return func(call story.Call) *Paragraph {
		call.Number = 0
		return rows.Get(call, func() *Paragraph { return st.Row(st.Narrator.Signature(call, names), box, st.Theme.Text) })
	}
}
