package stage

import (
	"image"
	"image/color"
	"strings"

	"hanoi-render/render/internal/words"
	"hanoi-render/render/scene"
)

// A TextBox says how lines are set. Its lengths are in pixels.
type TextBox struct {
	Size    float64
	Leading float64
	Width   float64 // within which each line is aligned
	Align   scene.Align
}

// A Paragraph is lines of text as sprites. Its origin is where the first baseline
// meets the left edge of its box.
type Paragraph struct {
	items  []scene.Item
	digits []digitCell
	lines  []words.Sentence
	ink    color.NRGBA
	text   scene.Text
}

// A digitCell is a place in a running number.
type digitCell struct {
	item    int // its index
	choices [10]scene.Item
}

// runningDigit is the placeholder of each digit of a running number.
const runningDigit = "digit"

// Running splits sentence into a pattern, with zeros for the digits of placeholder,
// and those digits. One paragraph then serves every number of that length.
func Running(sentence words.Sentence, placeholder string) (pattern words.Sentence, number []byte) {
	const usualLength = 12
	pattern = make(words.Sentence, 0, usualLength)
	for _, part := range sentence {
		if part.Placeholder != placeholder {
			pattern = append(pattern, part)
			continue
		}
		for _, r := range part.Text {
			if '0' <= r && r <= '9' {
				pattern = append(pattern, words.Part{Text: "0", Placeholder: runningDigit})
				number = append(number, byte(r-'0'))
			} else {
				pattern = append(pattern, words.Part{Text: string(r), Placeholder: placeholder})
			}
		}
	}
	return pattern, number
}

// Set makes a paragraph of lines.
func (st Stage) Set(lines []Phrase, box TextBox, ink color.NRGBA) *Paragraph {
	p := &Paragraph{ink: ink, text: st.text(box)}
	for row, line := range lines {
		indent := float64(box.Align) * (box.Width - line.Width*box.Size)
		start := image.Pt(Round(indent), Round(float64(row)*box.Leading))
		for _, piece := range line.pieces {
			if len(piece.Path) == 0 {
				continue
			}
			if line.sentence[piece.Part].Placeholder == runningDigit {
				p.digits = append(p.digits, digitCell{item: len(p.items), choices: st.digitsFor(piece, start, box.Size, ink)})
			}
			item := st.spanItem(piece.Span, piece.x(piece.Span)*box.Size, box.Size, ink)
			item.At = item.At.Add(start)
			p.items = append(p.items, item)
		}
		p.lines = append(p.lines, line.sentence)
	}
	p.text.Lines = p.spell(nil)
	Carry(p.items, p.text, image.Point{})
	return p
}

func (st Stage) text(box TextBox) scene.Text {
	return scene.Text{
		Face: st.Face(), Size: box.Size, Leading: box.Leading, Width: box.Width, Align: box.Align,
		RightToLeft: st.Narrator.Language.RightToLeft,
	}
}

// digitsFor sets each digit in a piece's slot.
func (st Stage) digitsFor(cell piece, start image.Point, size float64, ink color.NRGBA) (choices [10]scene.Item) {
	for i, span := range st.digitSpans() {
		choices[i] = st.spanItem(span, cell.x(span)*size, size, ink)
		choices[i].At = choices[i].At.Add(start)
	}
	return choices
}

// spell returns the paragraph's words, with a running number in place of its zeros.
func (p *Paragraph) spell(number []byte) []scene.TextLine {
	var lines []scene.TextLine
	for _, sentence := range p.lines {
		var text strings.Builder
		for _, part := range sentence {
			if part.Placeholder == runningDigit && len(number) > 0 {
				part.Text = digits[number[0]:][:1]
				number = number[1:]
			}
			text.WriteString(part.Text)
		}
		lines = append(lines, scene.TextLine{{Text: text.String(), Color: p.ink}})
	}
	return lines
}

// Place adds the paragraph to a scene. The number is from [Running], or nil.
func (p *Paragraph) Place(items []scene.Item, number []byte) []scene.Item {
	first := len(items)
	items = append(items, p.items...)
	if len(p.digits) == 0 {
		return items
	}
	for i, cell := range p.digits {
		items[first+cell.item] = cell.choices[number[i]]
	}
	text := p.text
	text.Lines = p.spell(number)
	Carry(items[first:], text, image.Point{})
	return items
}

// Column adds rows, which have one line each, to items as the lines of one text.
func (st Stage) Column(items []scene.Item, rows []*Paragraph, box TextBox, at image.Point) []scene.Item {
	first := len(items)
	text := st.text(box)
	text.Lines = make([]scene.TextLine, len(rows))
	for i, row := range rows {
		items = Place(items, row.items, at.Add(image.Pt(0, Round(float64(i)*box.Leading))))
		text.Lines[i] = row.text.Lines[0]
	}
	Carry(items[first:], text, at)
	return items
}

// Carry gives items the words that they show. The origin is where the first
// baseline meets the left edge of their box.
func Carry(items []scene.Item, text scene.Text, origin image.Point) {
	if len(items) == 0 {
		return
	}
	text.Origin = scene.PointOf(origin.Sub(items[0].At))
	for i := range items {
		items[i].Text = &text
	}
}

// Label returns a layer of one line that never changes, aligned on a point of its baseline.
func (st Stage) Label(text string, size float64, anchor scene.Point, align scene.Align) Layer {
	line := st.Phrase(words.Plain(text))
	box := TextBox{Size: size, Leading: UsualLeading * size, Width: line.Width * size, Align: align}
	at := anchor.Sub(scene.Pt(float64(align)*box.Width, 0)).Round()
	return Fixed(Place(nil, st.Set([]Phrase{line}, box, st.Theme.Text).items, at)...)
}

// UsualLeading is the distance between the lines of a paragraph, in ems.
const UsualLeading = 1.25
