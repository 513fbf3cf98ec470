package typeset

import (
	"math"
	"strings"
	"unicode"

	"hanoi-render/render/scene"
)

// CapHeight is the height of a capital in Liberation Sans, in ems. All text is centred by this height.
const CapHeight = 0.69

// A Line is shaped text, one em high, whose baseline begins at the origin.
type Line struct {
	Path  scene.Path
	Width float64
}

// Centred returns the line at size, with its centre near middle and its
// baseline on a pixel boundary.
func (l Line) Centred(size float64, middle scene.Point) scene.Path {
	left := middle.X - l.Width*size/2
	baseline := math.Round(middle.Y + CapHeight*size/2)
	return l.Path.Placed(size, scene.Pt(left, baseline))
}

// OneLine turns line breaks and other control characters into single spaces.
func OneLine(text string) string {
	isGap := func(r rune) bool { return r == ' ' || isControl(r) }
	return strings.Join(strings.FieldsFunc(strings.ToValidUTF8(text, "\uFFFD"), isGap), " ")
}

func isControl(r rune) bool { return unicode.In(r, unicode.Cc, unicode.Zl, unicode.Zp) }
