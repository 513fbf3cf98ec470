package typeset

import (
	"sync"

	"github.com/go-text/typesetting/bidi"
	"github.com/go-text/typesetting/harfbuzz"
	"github.com/go-text/typesetting/language"
	"golang.org/x/text/unicode/norm"

	"hanoi-render/render/scene"
)

// A Setter turns strings into outlines. It is safe for concurrent use, and no
// result depends on an earlier call.
type Setter struct {
	fonts    []func() *Font // tried in order, before the installed fonts
	language language.Language

	mu        sync.Mutex // guards the rest
	faces     map[*Font]*face
	paragraph bidi.Paragraph
	buffer    *harfbuzz.Buffer
}

// NewSetter sets text in the preferred font, which may be nil, then in Liberation
// Sans, then in the installed fonts. language is a BCP 47 tag.
func NewSetter(preferred *Font, language string) *Setter {
	if preferred == nil || preferred.tables == nil {
		return newSetter(language, liberationSans)
	}
	return newSetter(language, func() *Font { return preferred }, liberationSans)
}

// NewMonoSetter is like [NewSetter], with Liberation Mono as the preferred font.
func NewMonoSetter(language string) *Setter {
	return newSetter(language, liberationMono, liberationSans)
}

func newSetter(tag string, fonts ...func() *Font) *Setter {
	return &Setter{
		fonts:    fonts,
		language: language.NewLanguage(tag),
		faces:    map[*Font]*face{},
		buffer:   harfbuzz.NewBuffer(),
	}
}

// Face names the first font.
func (s *Setter) Face() scene.Face { return s.fonts[0]().name }

// Shape sets a line, in the direction of its first strong letter.
func (s *Setter) Shape(text string) (Line, error) {
	spans, err := s.set([]string{text}, bidi.Neutral)
	if len(spans) == 0 {
		return Line{}, err
	}
	return spans[0].Line, nil
}

// Spans sets the parts as one sentence, and returns it from left to right, cut
// wherever the part changes. A part of mixed direction may give several spans, and
// a part with no width and no ink gives none. No kerning or ligature crosses the edge
// of a part, but Arabic letters join across that edge.
func (s *Setter) Spans(parts []string, rightToLeft bool) ([]Span, error) {
	if rightToLeft {
		return s.set(parts, bidi.RightToLeft)
	}
	return s.set(parts, bidi.LeftToRight)
}

func (s *Setter) set(parts []string, direction bidi.Direction) (_ []Span, err error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	defer catchFontPanic(&err)

	text, partOf := join(parts)
	faces, err := s.chooseFaces(text)
	if err != nil {
		return nil, err
	}
	levels := bidiLevels(&s.paragraph, text, direction)
	runs := splitRuns(text, partOf, levels, faces)
	orderVisually(runs)
	var glyphs []glyph
	for _, run := range runs {
		glyphs = s.appendGlyphs(glyphs, text, run)
	}
	return cutSpans(glyphs)
}

// join returns the characters of a sentence, and the part that each is from.
// Accents are composed, since a font may have é and no separate accent.
func join(parts []string) (text []rune, partOf []int) {
	for i, part := range parts {
		for _, r := range norm.NFC.String(part) {
			if isControl(r) {
				r = ' '
			}
			text = append(text, r)
			partOf = append(partOf, i)
		}
	}
	return text, partOf
}

// face returns the Setter's face for f, which is made on first use.
func (s *Setter) face(f *Font) *face {
	if s.faces[f] == nil {
		s.faces[f] = newFace(f)
	}
	return s.faces[f]
}
