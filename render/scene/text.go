package scene

import (
	"image/color"
	"strings"
)

// A Text is the words that some items show, for a format that sets them as real
// text in place of their outlines. Those items are neighbours in their scene,
// stand still, and all point to it. It never changes.
type Text struct {
	Lines   []TextLine // from the top
	Family  string     // of the font
	Size    float64    // of the font, in pixels
	Leading float64    // from one baseline to the next, in pixels

	// Origin is where the first baseline meets the left edge of the box, from
	// the place of the first item. Each line is aligned within Width of it.
	Origin Point
	Width  float64
	Align  Align

	RightToLeft bool
}

// An Align says where a line stands in a box: 0 at the left, and 1 at the right.
type Align float64

// The alignments.
const (
	Left   Align = 0
	Centre Align = 0.5
	Right  Align = 1
)

// A TextLine is one line, in reading order. Its spaces all count.
type TextLine []TextSpan

// A TextSpan is a stretch of a line in one style.
type TextSpan struct {
	Text  string
	Color color.NRGBA
	Bold  bool
}

// String returns the words, with a line break between lines.
func (t *Text) String() string {
	var all strings.Builder
	for i, line := range t.Lines {
		if i > 0 {
			all.WriteByte('\n')
		}
		for _, span := range line {
			all.WriteString(span.Text)
		}
	}
	return all.String()
}
