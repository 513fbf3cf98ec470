package render

import (
	"cmp"
	"errors"
	"fmt"
	"image/color"
	"math"
	"slices"
	"strings"
	"unicode"

	"github.com/go-text/typesetting/di"
	"github.com/go-text/typesetting/font"
	"github.com/go-text/typesetting/shaping"
	"golang.org/x/image/math/fixed"
	"golang.org/x/text/unicode/bidi"
)

// ErrMissingGlyph is wrapped by the error for a character that no font can draw.
var ErrMissingGlyph = errors.New("no font has an outline for")

const (
	capHeight = 0.69 // of Liberation Sans, in ems; text is centred on it
	minText   = 7    // the smallest size, in pixels, at which a label can be read

	// shapingSize is large because the shaper rounds sizes up to whole units.
	shapingSize = 2048
)

// A text is a shaped line, one em high, whose baseline begins at the origin.
type text struct {
	path  Path
	width float64
}

// centred returns the text at a size, with its middle near a point and its
// baseline on a pixel boundary.
func (t text) centred(size float64, middle Point) Path {
	return t.path.placed(size, Point{middle.X - t.width*size/2, math.Round(middle.Y + capHeight*size/2)})
}

// A word is a text ready to place. Its origin is the start of its baseline.
type word struct {
	sprite *Sprite
	width  int
}

type wordKey struct {
	text string
	size float64
	ink  color.NRGBA
}

// A typesetter turns strings into outlines. Its first error sticks, so that
// layout code need not check each call.
type typesetter struct {
	fonts  fontChain
	shaper shaping.HarfbuzzShaper
	texts  map[string]text
	words  map[wordKey]word
	err    error
}

func newTypesetter(preferred *Font) (*typesetter, error) {
	embedded, err := embeddedFont()
	return &typesetter{fonts: fontChain{}.with(preferred).with(embedded), texts: map[string]text{}, words: map[wordKey]word{}}, err
}

func (t *typesetter) text(s string) text {
	shaped, ok := t.texts[s]
	if !ok && t.err == nil {
		shaped, t.err = t.shape(s)
		t.texts[s] = shaped
	}
	return shaped
}

func (t *typesetter) word(s string, size float64, ink color.NRGBA) word {
	key := wordKey{s, size, ink}
	if _, ok := t.words[key]; !ok {
		shaped := t.text(s)
		t.words[key] = word{newSprite(Shape{shaped.path.placed(size, Point{}), ink}), round(shaped.width * size)}
	}
	return t.words[key]
}

func (t *typesetter) shape(s string) (line text, err error) {
	defer catchFontPanic(&err)
	runes := []rune(s)
	direction := paragraphDirection(s)
	t.fonts = t.fonts.covering(runes)
	var runs []shaping.Output
	whole := shaping.Input{Text: runes, RunEnd: len(runes), Direction: direction, Size: fixed.I(shapingSize)}
	for _, input := range new(shaping.Segmenter).Split(whole, t.fonts) {
		runs = append(runs, t.shaper.Shape(input))
	}
	if len(runs) > 1 { // the wrapper is what puts runs in visual order
		config := shaping.WrapConfig{Direction: direction, DisableTrailingWhitespaceTrim: true}
		lines, _ := new(shaping.LineWrapper).WrapParagraphF(config, math.MaxInt32, runes, shaping.NewSliceIterator(runs))
		runs = nil
		for _, line := range lines {
			runs = append(runs, slices.SortedFunc(slices.Values(line), func(a, b shaping.Output) int { return cmp.Compare(a.VisualIndex, b.VisualIndex) })...)
		}
	}
	ems := func(v fixed.Int26_6) float64 { return float64(v) / 64 / shapingSize }
	for _, run := range runs {
		for _, glyph := range run.Glyphs {
			r := runes[glyph.TextIndex()]
			outline, ok := run.Face.GlyphDataOutline(glyph.GlyphID)
			blank := len(outline.Segments) == 0 && glyph.Advance != 0 && unicode.In(r, unicode.L, unicode.N, unicode.S) // a colour emoji
			if glyph.GlyphID == 0 || !ok || blank {
				return text{}, fmt.Errorf("%w %#U", ErrMissingGlyph, r)
			}
			origin := Point{line.width + ems(glyph.XOffset), -ems(glyph.YOffset)}
			path := glyphPath(outline).placed(1/float64(run.Face.Upem()), origin)
			if b := path.bounds(); len(path) > 0 && !(b.size().length()+b.min.sub(Point{X: line.width}).length() < 32) {
				return text{}, fmt.Errorf("%w: its glyph for %U is absurdly large", ErrFont, r)
			}
			line.path, line.width = append(line.path, path...), line.width+max(0, ems(glyph.Advance))
		}
	}
	return line, nil
}

// paragraphDirection follows the first letter that has a direction.
func paragraphDirection(s string) di.Direction {
	for _, r := range s {
		switch properties, _ := bidi.LookupRune(r); properties.Class() {
		case bidi.L:
			return di.DirectionLTR
		case bidi.R, bidi.AL:
			return di.DirectionRTL
		}
	}
	return di.DirectionLTR
}

func glyphPath(outline font.GlyphOutline) Path {
	path := make(Path, len(outline.Segments))
	for i, segment := range outline.Segments {
		path[i].Op = Op(segment.Op) // the two types count alike
		for j, p := range segment.ArgsSlice() {
			path[i].Args[j] = Point{float64(p.X), -float64(p.Y)}
		}
	}
	return path
}

// oneLine turns line breaks and other control characters into single spaces.
func oneLine(s string) string {
	return strings.Join(strings.FieldsFunc(strings.ToValidUTF8(s, "\uFFFD"), func(r rune) bool {
		return r == ' ' || unicode.In(r, unicode.Cc, unicode.Zl, unicode.Zp)
	}), " ")
}
