package movetext

import (
	"math"
	"regexp"
	"strconv"
	"strings"
	"unicode"
)

// A token is a number, a word or a mark.
type token struct {
	kind kind
	text string
	value
}

// A value is what a number, a letter or a word could stand for.
type value struct {
	number int32 // as a disk or a step, in which A is 1
	peg    Peg
}

// tokenAt returns the token that text starts with.
func tokenAt(text string) token {
	if startsWithDigit(text) {
		return numberAt(text)
	}
	word, isWord := wordAt(text)
	switch {
	case !isWord:
		return token{kind: vocabulary[word], text: word}
	case len(word) == 1 && !startsWithDigit(text[1:]): // the T of "T1" is no peg
		return letterToken(word, letter)
	case isPairOfPegs(word):
		return letterToken(word[:1], letter|joined)
	}
	if kind, isKnown := vocabulary[word]; isKnown {
		return token{kind: kind, text: word}
	}
	if peg, isRole := roleWords[word]; isRole {
		return token{kind: roleWord, text: word, value: value{peg: peg}}
	}
	return token{kind: otherWord, text: word}
}

func letterToken(text string, kind kind) token {
	capital := byte(unicode.ToUpper(rune(text[0])))
	return token{kind: kind, text: text, value: value{number: int32(capital-'A') + 1, peg: Letter(capital)}}
}

// isPairOfPegs is true of "AC" and "ac". Small letters stop at d, because "be", "de" and "he" are words.
func isPairOfPegs(word string) bool {
	if len(word) != 2 {
		return false
	}
	first, last := min(word[0], word[1]), max(word[0], word[1])
	return last <= 'H' || first >= 'a' && last <= 'd'
}

func startsWithDigit(text string) bool { return text != "" && unicode.IsDigit(rune(text[0])) }

// numberAt takes "3.0" for 3. A fraction or a date is no number of a move.
func numberAt(text string) token {
	written := text[:len(text)-len(strings.TrimLeftFunc(text, unicode.IsDigit))]
	if rest := text[len(written):]; hasAnyPrefix(rest, ".", "e") {
		written = text[:len(written)+len(decimals.FindString(rest))]
	}
	n, err := strconv.ParseFloat(written, 64)
	if err != nil || n != math.Floor(n) {
		return token{kind: otherMark, text: written}
	}
	n = min(n, math.MaxInt32-1)
	return token{kind: number, text: written, value: value{number: int32(n), peg: Number(int(n))}}
}

var decimals = regexp.MustCompile(`^(\.\d+)*(e\+\d+)?`) // NumPy writes 3 as 3.000e+00

var markup = regexp.MustCompile(`^(</?\w+>|\x1b\[[\d;]*\w)`) // a tag, or a terminal's colour code

// wordAt returns the word or the mark that text starts with.
func wordAt(text string) (word string, isWord bool) {
	switch text[0] {
	case '<', '\x1b':
		if found := markup.FindString(text); found != "" {
			return found, false
		}
	}
	var previous rune
	for i, r := range text {
		if i == 0 {
			isWord = unicode.IsLetter(r)
		} else if !isWord || !continuesWord(previous, r) {
			return text[:i], isWord
		}
		previous = r
	}
	return text, isWord
}

// continuesWord is false at the capital of "fromPeg", and in scripts that are written without spaces: "从A移到C".
func continuesWord(previous, r rune) bool {
	const firstIdeograph = 0x2e80
	isHump := r <= 'Z' && previous >= 'a'
	return unicode.IsLetter(r) && !isHump && max(previous, r) < firstIdeograph
}
