package typeset

import (
	"fmt"
	"unicode"

	"hanoi-render/internal/fault"
)

// missingGlyphError names a character, and what to install for it.
func missingGlyphError(r rune) error {
	err := fmt.Errorf("%w %#U", fault.MissingGlyph, r)
	if name := debianPackage(r); name != "" {
		err = fmt.Errorf("%w (on Debian or Ubuntu, try the package %s)", err, name)
	}
	return err
}

// cjkSymbols are the punctuation, units and full-width forms of CJK text.
var cjkSymbols = &unicode.RangeTable{R16: []unicode.Range16{
	{Lo: 0x3000, Hi: 0x33FF, Stride: 1},
	{Lo: 0xFE30, Hi: 0xFE6F, Stride: 1},
	{Lo: 0xFF00, Hi: 0xFFEF, Stride: 1},
}}

// debianPackage names the package most likely to have a font for r, or is empty if no font would.
func debianPackage(r rune) string {
	beyondBasicPlane := r > 0xFFFF
	switch {
	case unicode.Is(unicode.Co, r): // private use
		return ""
	case beyondBasicPlane && unicode.Is(unicode.Han, r):
		return "fonts-hanazono"
	case unicode.In(r, unicode.Han, unicode.Hiragana, unicode.Katakana, unicode.Hangul, unicode.Bopomofo, cjkSymbols):
		return "fonts-noto-cjk"
	case unicode.Is(unicode.So, r): // Symbola has emoji as outlines
		return "fonts-symbola"
	}
	return "fonts-noto-core"
}
