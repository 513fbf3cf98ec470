package stage

import (
	"cmp"
	"image"
	"image/color"
	"slices"
	"sync"

	"hanoi-render/render/internal/memo"
	"hanoi-render/render/internal/typeset"
	"hanoi-render/render/scene"
)

const CapHeight = typeset.CapHeight

// A Toolkit makes sprites and sets text, and notes each colour that it uses. It
// is safe for concurrent use, so a layer may use it while it draws. Its first
// error sticks, so that layout code need not check each call.
type Toolkit struct {
	sans, mono *typeset.Setter
	lines      memo.Table[string, typeset.Line]
	spans      memo.Table[spanKey, *scene.Sprite]

	mu     sync.Mutex
	colors []color.NRGBA
	err    error
}

type spanKey struct {
	glyphs string
	size   float64
	shift  float64
	ink    color.NRGBA
}

func NewToolkit(preferred *typeset.Font, language string) *Toolkit {
	return &Toolkit{sans: typeset.NewSetter(preferred, language), mono: typeset.NewMonoSetter(language)}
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

func (t *Toolkit) Sprite(shapes ...scene.Shape) *scene.Sprite {
	sprite := scene.NewSprite(shapes...)
	for _, shape := range sprite.Shapes() {
		t.Declare(shape.Fill)
	}
	return sprite
}

func Filled(path scene.Path, fill color.NRGBA) scene.Shape {
	return scene.Shape{Path: path, Fill: fill}
}

// Line shapes some text, one em high.
func (t *Toolkit) Line(text string) typeset.Line {
	return t.lines.Get(text, func() typeset.Line {
		line, err := t.sans.Shape(text)
		t.fail(err)
		return line
	})
}

// Widest returns the width of the widest of some texts, in ems.
func (t *Toolkit) Widest(texts ...string) float64 {
	width := 0.0
	for _, text := range texts {
		width = max(width, t.Line(text).Width)
	}
	return width
}

// split shapes some parts as one sentence, and returns its pieces from left to right.
func (t *Toolkit) split(setter *typeset.Setter, parts []string, rightToLeft bool) []typeset.Span {
	spans, err := setter.Spans(parts, rightToLeft)
	t.fail(err)
	return spans
}

// spanItem puts a span some pixels along a baseline. Sentences that have the
// span share its sprite. Rounding to whole pixels would space small words
// unevenly, so those have a sprite for each third of a pixel.
func (t *Toolkit) spanItem(span typeset.Span, x, size float64, ink color.NRGBA) scene.Item {
	const smallText = 28
	parts := 1
	if size < smallText {
		parts = 3
	}
	steps := Round(x * float64(parts))
	key := spanKey{glyphs: span.Key, size: size, ink: ink, shift: float64(steps%parts) / float64(parts)}
	sprite := t.spans.Get(key, func() *scene.Sprite {
		return t.Sprite(Filled(span.Path.Placed(size, scene.Pt(key.shift, 0)), ink))
	})
	return scene.Still(sprite, image.Pt(steps/parts, 0))
}

// Place adds some items, shifted.
func Place(items, group []scene.Item, by image.Point) []scene.Item {
	for _, item := range group {
		item.At = item.At.Add(by)
		items = append(items, item)
	}
	return items
}

// Code shapes the parts of a line of code.
func (t *Toolkit) Code(parts []string) []typeset.Span { return t.split(t.mono, parts, false) }

// Family names the font of all text but code.
func (t *Toolkit) Family() string { return t.sans.Family() }

// Result returns each colour that has been used so far, or the first error.
func (t *Toolkit) Result() ([]color.NRGBA, error) {
	t.mu.Lock()
	defer t.mu.Unlock()
	return slices.Clone(t.colors), t.err
}
