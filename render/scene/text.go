package scene

import (
	"image/color"
	"strings"
)

// A Text is the words that a group of items show, for a format that sets real
// text in place of their outlines. The items are neighbours in their scene, stay
// in place, and all point to the same Text, which never changes.
type Text struct {
	Face
	Lines   []TextLine // from the top
	Size    float64    // of the font, in pixels
	Leading float64    // from one baseline to the next, in pixels

	// Origin is where the first baseline meets the left edge of the box, from
	// the place of the first item. Each line is aligned within Width of Origin.
	Origin Point
	Width  float64
	Align  Align

	RightToLeft bool
}

// A Face names a font as office programs do: a family has at most four faces, and
// any other weight or width is part of its name, as in "Arial Narrow".
type Face struct {
	Family       string
	Bold, Italic bool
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
