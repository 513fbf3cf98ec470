package stage

import (
	"image/color"
	"strings"

	"hanoi-render/render/internal/typeset"
	"hanoi-render/render/internal/words"
	"hanoi-render/render/scene"
)

// A Phrase is a sentence laid out from left to right, one em high.
type Phrase struct {
	Pieces []Piece
	Width  float64
}

type Piece struct {
	typeset.Span
	X           float64
	Placeholder string
}

// Phrase lays out a sentence. A peg's name or a disk's number is centred in a
// slot that would hold its fellows, so that the words around it do not jitter.
func (st Stage) Phrase(sentence words.Sentence) Phrase {
	parts := make([]string, len(sentence))
	for i, part := range sentence {
		parts[i] = part.Text
	}
	var p Phrase
	rightToLeft := st.Narrator.Language.RightToLeft
	for _, span := range st.split(st.sans, parts, rightToLeft) {
		part := sentence[span.Part]
		slot := span.Width
		switch part.Placeholder {
		case "from", "to", "via":
			slot = max(slot, st.pegSlot())
		case "disk":
			if strings.Trim(part.Text, Digits) == "" {
				slot = max(slot, float64(len(part.Text))*st.DigitWidth())
			}
		}
		indent := (slot - span.Width) / 2
		if span.Part == len(sentence)-1 && !rightToLeft { // no word follows it
			indent = 0
		}
		p.Pieces = append(p.Pieces, Piece{Span: span, X: p.Width + indent, Placeholder: part.Placeholder})
		p.Width += slot
	}
	return p
}

const Digits = "0123456789"

func (st Stage) DigitWidth() float64 { return st.Widest(strings.Split(Digits, "")...) }

// pegSlot is the width of the longest name, or 0 if the others would leave gaps in it.
func (st Stage) pegSlot() float64 {
	const widestGap = 0.6 // in ems, both sides together
	slot := st.Widest(st.Narrator.AllPegNames()...)
	for _, name := range st.Narrator.AllPegNames() {
		if slot-st.Line(name).Width > widestGap {
			return 0
		}
	}
	return slot
}

// ink returns the bounds of the phrase's glyphs and of its baseline.
func (p Phrase) Ink() scene.Box {
	box := scene.Box{Max: scene.Pt(p.Width, 0)}
	for _, piece := range p.Pieces {
		glyphs := piece.Path.Bounds()
		box.Min = scene.Pt(min(box.Min.X, piece.X+glyphs.Min.X), min(box.Min.Y, glyphs.Min.Y))
		box.Max = scene.Pt(max(box.Max.X, piece.X+glyphs.Max.X), max(box.Max.Y, glyphs.Max.Y))
	}
	return box
}

// Set returns a phrase as items, from the start of its baseline.
func (st Stage) Set(p Phrase, size float64, ink color.NRGBA) []scene.Item {
	var items []scene.Item
	for _, piece := range p.Pieces {
		if len(piece.Path) > 0 {
			items = append(items, st.spanItem(piece.Span, piece.X*size, size, ink))
		}
	}
	return items
}

// WordByWord cuts text after each space, so that texts share their sprites.
func WordByWord(text string) words.Sentence {
	var sentence words.Sentence
	for word := range strings.SplitAfterSeq(text, " ") {
		sentence = append(sentence, words.Part{Text: word})
	}
	return sentence
}
