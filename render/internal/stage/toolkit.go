package stage

import (
	"cmp"
	"image"
	"image/color"
	"slices"
	"strings"
	"sync"

	"hanoi-render/render/internal/memo"
	"hanoi-render/render/internal/typeset"
	"hanoi-render/render/scene"
)

// CapHeight is the height of a capital, in ems.
const CapHeight = typeset.CapHeight

// A Toolkit makes sprites and shapes text, and notes each colour that it uses. It
// is safe for concurrent use, so a layer may use it while it draws. Its first
// error sticks, so that layout code need not check each call.
type Toolkit struct {
	sans, mono *typeset.Setter
	lines      memo.Table[string, typeset.Line]
	splits     memo.Table[splitKey, []typeset.Span]
	paths      memo.Table[string, scene.Path] // by the key of their span
	sprites    memo.Table[spanKey, *scene.Sprite]

	mu     sync.Mutex
	colors []color.NRGBA
	err    error
}

type splitKey struct {
	setter      *typeset.Setter
	parts       string
	rightToLeft bool
}

type spanKey struct {
	glyphs string // the key of the span
	size   float64
	shift  float64
	ink    color.NRGBA
}

// NewToolkit sets text in the preferred font, which may be nil. The language is a BCP 47 tag.
func NewToolkit(preferred *typeset.Font, language string) *Toolkit {
	return &Toolkit{sans: typeset.NewSetter(preferred, language), mono: typeset.NewMonoSetter(language)}
}

// Face names the font of all text but code.
func (t *Toolkit) Face() scene.Face { return t.sans.Face() }

// CodeFace names the font of code.
func (t *Toolkit) CodeFace() scene.Face { return t.mono.Face() }

// Result returns each colour that has been used so far, and the first error.
func (t *Toolkit) Result() ([]color.NRGBA, error) {
	t.mu.Lock()
	defer t.mu.Unlock()
	return slices.Clone(t.colors), t.err
}

func (t *Toolkit) fail(err error) {
	t.mu.Lock()
	defer t.mu.Unlock()
	t.err = cmp.Or(t.err, err)
}

// Declare notes colours for sprites that are made only when a step needs them.
func (t *Toolkit) Declare(colors ...color.NRGBA) {
	t.mu.Lock()
	defer t.mu.Unlock()
	for _, c := range colors {
		if c.A > 0 && !slices.Contains(t.colors, c) {
			t.colors = append(t.colors, c)
		}
	}
}

// Sprite stacks shapes, bottom first.
func (t *Toolkit) Sprite(shapes ...scene.Shape) *scene.Sprite {
	sprite := scene.NewSprite(shapes...)
	for _, shape := range sprite.Shapes() {
		t.Declare(shape.Fill)
	}
	return sprite
}

// Filled is shorthand for a shape.
func Filled(path scene.Path, fill color.NRGBA) scene.Shape {
	return scene.Shape{Path: path, Fill: fill}
}

// Rectangle is the shape that fills r.
func Rectangle(r image.Rectangle, fill color.NRGBA) scene.Shape {
	return Filled(scene.Rounded(scene.BoxOf(r), 0), fill)
}

// Line shapes text, one em high.
func (t *Toolkit) Line(text string) typeset.Line {
	return t.lines.Get(text, func() typeset.Line {
		line, err := t.sans.Shape(text)
		t.fail(err)
		return line
	})
}

// Widest returns the width of the widest of texts, in ems.
func (t *Toolkit) Widest(texts ...string) float64 {
	width := 0.0
	for _, text := range texts {
		width = max(width, t.Line(text).Width)
	}
	return width
}

const digits = "0123456789"

func (t *Toolkit) digitSpans() []typeset.Span {
	return t.split(t.sans, strings.Split(digits, ""), false)
}

// DigitWidth is the width of the widest digit, in ems.
func (t *Toolkit) DigitWidth() float64 {
	width := 0.0
	for _, digit := range t.digitSpans() {
		width = max(width, digit.Width)
	}
	return width
}

// Code shapes the parts of a line of code, and returns its pieces from left to right.
func (t *Toolkit) Code(parts []string) []typeset.Span { return t.split(t.mono, parts, false) }

// split shapes parts as one sentence, and returns its pieces from left to right.
func (t *Toolkit) split(setter *typeset.Setter, parts []string, rightToLeft bool) []typeset.Span {
	key := splitKey{setter: setter, parts: strings.Join(parts, "\x00"), rightToLeft: rightToLeft}
	return t.splits.Get(key, func() []typeset.Span {
		spans, err := setter.Spans(parts, rightToLeft)
		t.fail(err)
		for i, span := range spans { // sentences share their words' paths, or many captions would fill the memory
			spans[i].Path = t.paths.Get(span.Key, func() scene.Path { return span.Path })
		}
		return spans
	})
}

// spanItem puts span x pixels along a baseline. Sentences that have the
// span share its sprite. Rounding to whole pixels would space small words
// unevenly, so small words have a sprite for each third of a pixel.
func (t *Toolkit) spanItem(span typeset.Span, x, size float64, ink color.NRGBA) scene.Item {
	const smallText = 28
	parts := 1
	if size < smallText {
		parts = 3
	}
	steps := Round(x * float64(parts))
	key := spanKey{glyphs: span.Key, size: size, ink: ink, shift: float64(steps%parts) / float64(parts)}
	sprite := t.sprites.Get(key, func() *scene.Sprite {
		return t.Sprite(Filled(span.Path.Placed(size, scene.Pt(key.shift, 0)), ink))
	})
	return scene.Still(sprite, image.Pt(steps/parts, 0))
}
