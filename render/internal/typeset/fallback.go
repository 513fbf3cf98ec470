package typeset

import (
	"slices"
	"unicode"

	"github.com/go-text/typesetting/harfbuzz"
	"github.com/go-text/typesetting/language"
)

// chooseFaces returns the face for each character. A word gets one face, so that
// its letters match and join, unless no font has them all.
func (s *Setter) chooseFaces(text []rune) ([]*face, error) {
	chooser := faceChooser{setter: s, sentence: text}
	faces := make([]*face, 0, len(text))
	for len(text) > 0 {
		word := text[:wordLength(text)]
		text = text[len(word):]
		wordFace := chooser.choose(word)
		for i, r := range word {
			chosen := wordFace
			if chosen == nil {
				chosen = chooser.choose(word[i : i+1])
			}
			if chosen == nil {
				return nil, missingGlyphError(r)
			}
			faces = append(faces, chosen)
		}
	}
	return faces, nil
}

// wordLength measures the word that begins the text: letters of one script, or else
// one character. Accents and invisible characters go with what they follow.
func wordLength(text []rune) int {
	script := wordScript(text[0])
	for i := 1; i < len(text); i++ {
		r := text[i]
		if unicode.IsMark(r) || harfbuzz.IsDefaultIgnorable(r) {
			continue
		}
		bothLetters := unicode.IsLetter(text[0]) && unicode.IsLetter(r)
		if !bothLetters || scriptsDiffer(script, wordScript(r)) {
			return i
		}
		if !script.Strong() {
			script = wordScript(r)
		}
	}
	return len(text)
}

// wordScript counts kana as Han, since a Japanese word mixes them.
func wordScript(r rune) language.Script {
	script := language.LookupScript(r)
	if script == language.Hiragana || script == language.Katakana {
		return language.Han
	}
	return script
}

// A faceChooser finds faces for the words of one sentence, in order.
type faceChooser struct {
	setter   *Setter
	sentence []rune
	ranked   []*installedFont // nil until an installed font is needed
	latest   *face            // the installed font that was chosen last
}

// choose returns the best face that draws a whole word, or nil.
func (c *faceChooser) choose(word []rune) *face {
	for _, load := range c.setter.fonts {
		own := c.setter.face(load())
		if hasAll(word, own.draws) {
			return own
		}
	}
	// Many fonts have an Arabic comma, which should match the preceding word.
	followsInstalledFont := c.latest != nil && !unicode.IsLetter(word[0])
	if followsInstalledFont && hasAll(word, c.latest.draws) {
		return c.latest
	}
	return c.chooseInstalled(word)
}

// chooseInstalled returns the best of the system's fonts that draws a whole word, or nil.
func (c *faceChooser) chooseInstalled(word []rune) *face {
	if c.ranked == nil {
		c.ranked = rankedFonts[regionOf(c.setter.language, c.sentence)]()
	}
	for _, installed := range c.ranked {
		if !hasAll(word, installed.lists) {
			continue
		}
		loaded, err := installed.load()
		if err != nil {
			continue
		}
		candidate := c.setter.face(loaded)
		if hasAll(word, candidate.draws) {
			c.latest = candidate
			return candidate
		}
	}
	return nil
}

// hasAll reports whether has is true of every character that the shaper needs for word.
func hasAll(word []rune, has func(rune) bool) bool {
	return !slices.ContainsFunc(word, func(r rune) bool {
		drawable := has(r) || has(substitute(r))
		return !drawable && !harfbuzz.IsDefaultIgnorable(r)
	})
}

// substitute returns what the shaper draws when a font lacks a character.
func substitute(r rune) rune {
	const nonBreakingHyphen, hyphen, oghamSpace = '\u2011', '\u2010', '\u1680'
	switch {
	case r == nonBreakingHyphen:
		return hyphen
	case unicode.Is(unicode.Zs, r) && r != oghamSpace:
		return ' ' // which the shaper gives the width of r
	}
	return r
}
