package stage

import (
	"strings"

	"hanoi-render/render/internal/typeset"
	"hanoi-render/render/internal/words"
	"hanoi-render/render/scene"
)

// A Phrase is a sentence laid out on one line, from left to right and one em high.
type Phrase struct {
	Width float64

	sentence words.Sentence
	pieces   []piece
}

// A piece is a span in its place.
type piece struct {
	typeset.Span
	left, slot float64 // where its room begins, and how wide that is
}

// x returns where a span that is centred in the piece's room begins.
func (p piece) x(span typeset.Span) float64 { return p.left + (p.slot-span.Width)/2 }

// Phrase lays out a sentence. A peg's name or a digit is centred in a slot that
// would hold any other name or digit, so that the words around it do not jitter.
func (st Stage) Phrase(sentence words.Sentence) Phrase {
	parts := make([]string, len(sentence))
	for i, part := range sentence {
		parts[i] = part.Text
	}
	p := Phrase{sentence: sentence}
	rightToLeft := st.Narrator.Language.RightToLeft
	for _, span := range st.split(st.sans, parts, rightToLeft) {
		part := sentence[span.Part]
		slot := max(span.Width, st.slotFor(part))
		placed := piece{Span: span, left: p.Width, slot: slot}
		endsLine := span.Part == len(sentence)-1 && !rightToLeft
		if endsLine && part.Placeholder != runningDigit { // no word follows, so it needs no gap before it
			placed.slot = span.Width
		}
		p.pieces = append(p.pieces, placed)
		p.Width += slot
	}
	return p
}

func (st Stage) slotFor(part words.Part) float64 {
	switch part.Placeholder {
	case "from", "to", "via":
		if !st.IsSheet { // where nothing changes, nothing jitters
			return st.pegSlot()
		}
	case "disk", runningDigit:
		if strings.Trim(part.Text, digits) == "" {
			return float64(len(part.Text)) * st.DigitWidth()
		}
	}
	return 0
}

// pegSlot is the width of the longest name, or 0 if the others would leave gaps in it.
func (st Stage) pegSlot() float64 {
	const widestGap = 0.6 // in ems, both sides together
	slot := st.Widest(st.Narrator.PegNames...)
	for _, name := range st.Narrator.PegNames {
		if slot-st.Line(name).Width > widestGap {
			return 0
		}
	}
	return slot
}

// Ink returns the bounds of the phrase's glyphs and of its baseline.
func (p Phrase) Ink() scene.Box {
	box := scene.Box{Max: scene.Pt(p.Width, 0)}
	for _, piece := range p.pieces {
		glyphs := piece.Ink
		x := piece.x(piece.Span)
		box.Min = scene.Pt(min(box.Min.X, x+glyphs.Min.X), min(box.Min.Y, glyphs.Min.Y))
		box.Max = scene.Pt(max(box.Max.X, x+glyphs.Max.X), max(box.Max.Y, glyphs.Max.Y))
	}
	return box
}

// WordByWord cuts text after each space, so that texts share their sprites.
func WordByWord(text string) words.Sentence {
	var sentence words.Sentence
	for word := range strings.SplitAfterSeq(text, " ") {
		sentence = append(sentence, words.Part{Text: word})
	}
	return sentence
}
