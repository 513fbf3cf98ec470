package movetext

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"
)

// A nameTable has the spellings of the caller's names for the pegs.
type nameTable []name

// A name is read in any case, and with or without accents.
type name struct {
	text    string
	letters plainLetters
	peg     Peg
}

var escapeQuotes = strings.NewReplacer(`\`, `\\`, `"`, `\"`)

// newNameTable enters each of pegNames as it is, and as it is written between quotes.
func newNameTable(pegNames []string) (names nameTable) {
	for i, text := range pegNames {
		for _, spelling := range slices.Compact([]string{text, escapeQuotes.Replace(text)}) {
			names = append(names, name{text: spelling, letters: plain(spelling), peg: Named(i)})
		}
	}
	return names
}

// at returns the longest name that text starts with, or the zero token.
// Of "côte" and "côté", it prefers the name with the same accents.
func (names nameTable) at(text string) (found token) {
	for _, name := range names {
		written := text[:name.letters.sizeIn(text)]
		isCloser := len(written) == len(found.text) && strings.EqualFold(written, name.text)
		if len(written) > len(found.text) || isCloser {
			found = token{kind: letter, text: written, value: value{peg: name.peg}}
		}
	}
	return found
}

func (names nameTable) areNumbers() bool {
	hasOtherCharacters := func(n name) bool { return strings.Trim(n.text, "0123456789") != "" }
	return !slices.ContainsFunc(names, hasOtherCharacters)
}

// plainLetters are characters in lower case, with no accents.
type plainLetters []rune

func plain(text string) (letters plainLetters) {
	for text != "" {
		var r rune
		r, text = cutPlainLetter(text)
		letters = append(letters, r)
	}
	return letters
}

// sizeIn returns how many bytes at the start of text spell the letters, or 0.
func (letters plainLetters) sizeIn(text string) int {
	rest := text
	for _, want := range letters {
		var got rune
		got, rest = cutPlainLetter(rest)
		if got != want {
			return 0
		}
	}
	return len(text) - len(rest)
}

// cutPlainLetter takes "É" for 'e', whether its accent is part of it or follows it, as on macOS.
func cutPlainLetter(text string) (r rune, rest string) {
	const mostAccents = 2 // as in "ộ"
	r, size := utf8.DecodeRuneInString(text)
	if size > 1 {
		r = baseLetter(r, text)
	}
	rest = text[size:]
	for range mostAccents {
		accent, size := utf8.DecodeRuneInString(rest)
		if accent < '\u0300' || accent > '\u036f' {
			break
		}
		rest = rest[size:]
	}
	return unicode.ToLower(r), rest
}

// baseLetter returns a capital for r, with which text starts, so that "ς" and "σ" are alike too.
func baseLetter(r rune, text string) rune {
	if parts := norm.NFD.PropertiesString(text).Decomposition(); parts != nil {
		r, _ = utf8.DecodeRune(parts)
	}
	return unicode.ToUpper(r)
}
