package render

import (
	"errors"
	"fmt"
	"image"
	"strconv"
	"strings"

	"hanoi-render/internal/fault"
	"hanoi-render/render/internal/stage"
)

// Margins are the empty borders of a picture.
type Margins struct{ Top, Right, Bottom, Left Length }

// A Length is a number of pixels, plus a percentage of the side along which it lies.
type Length struct{ Pixels, Percent float64 }

// EqualMargins returns the same number of pixels on every side.
func EqualMargins(pixels float64) *Margins {
	side := Length{Pixels: pixels}
	return &Margins{Top: side, Right: side, Bottom: side, Left: side}
}

// parseLength reads pixels, such as "20" or "20px", or a share, such as "10%".
func parseLength(text string) (length Length, ok bool) {
	digits, isPercent := strings.CutSuffix(strings.TrimSuffix(text, "px"), "%")
	value, err := strconv.ParseFloat(digits, 64)
	length = Length{Pixels: value}
	if isPercent {
		length = Length{Percent: value}
	}
	return length, err == nil && length.valid()
}

var errMargins = errors.New("give one to four lengths with commas, for top, right, bottom and left: pixels, or a share such as 10%")

// UnmarshalText reads one to four lengths with commas, in the order of CSS:
// "20", "10%,5%" or "200,40,320,40".
func (m *Margins) UnmarshalText(text []byte) error {
	var sides []Length
	for word := range strings.FieldsSeq(strings.ReplaceAll(string(text), ",", " ")) {
		side, ok := parseLength(word)
		if !ok {
			return errMargins
		}
		sides = append(sides, side)
	}
	if len(sides) < 1 || len(sides) > 4 {
		return errMargins
	}
	for len(sides) < 4 { // a missing side copies the opposite side, or else the top
		sides = append(sides, sides[max(0, len(sides)-2)])
	}
	*m = Margins{Top: sides[0], Right: sides[1], Bottom: sides[2], Left: sides[3]}
	return nil
}

func (l Length) valid() bool { return within(l.Pixels, 0, MaxSide) && within(l.Percent, 0, 100) }

func (l Length) along(side int) int { return stage.Round(l.Pixels + l.Percent/100*float64(side)) }

// resolve returns the left and top margins, and the right and bottom ones, in pixels.
func (m Margins) resolve(size image.Point) (before, after image.Point, err error) {
	if !m.Top.valid() || !m.Right.valid() || !m.Bottom.valid() || !m.Left.valid() {
		return before, after, fmt.Errorf("%w: a margin is negative or too large", fault.Margins)
	}
	before = image.Pt(m.Left.along(size.X), m.Top.along(size.Y))
	after = image.Pt(m.Right.along(size.X), m.Bottom.along(size.Y))
	return before, after, nil
}

// inside returns what the margins leave of a canvas.
func (m Margins) inside(size image.Point) (image.Rectangle, error) {
	before, after, err := m.resolve(size)
	rest := image.Rectangle{Min: before, Max: size.Sub(after)}
	if err == nil && min(rest.Dx(), rest.Dy()) < MinSide/2 {
		err = fmt.Errorf("%w: they leave %d×%d of %d×%d pixels", fault.Margins, max(0, rest.Dx()), max(0, rest.Dy()), size.X, size.Y)
	}
	return rest, err
}
