package solver

import (
	"cmp"
	"strings"
	"unicode"
	"unicode/utf8"
)

// A tokenKind is what a piece of a line means to the move reader.
type tokenKind uint8

const (
	number tokenKind = iota + 1
	letter

	// Keys give the value after them its role. They index a clause.
	stepKey
	diskKey
	fromKey
	toKey

	arrow
	opening
	closing
	comma
	colon
	oddMark   // one that has no place in a move, such as "/" or "<"
	verb      // "move"
	filler    // "peg", "the": stands between a key and its value
	topic     // "disks", "solution": marks a line as talk about the puzzle
	otherWord // prose
)

type token struct {
	kind  tokenKind
	value uint32 // of a number, or a letter's place in the alphabet, from 0
}

func (t token) isValue() bool { return t.kind == number || t.kind == letter }

// A census counts the tokens of a line by kind.
type census [otherWord + 1]int

func (c *census) values() int { return c[number] + c[letter] }

func takeCensus(tokens []token) (c census) {
	for _, t := range tokens {
		c[t.kind]++
	}
	return c
}

var vocabulary = func() map[string]tokenKind {
	words := map[string]tokenKind{}
	for kind, list := range map[tokenKind]string{
		stepKey: "step index",
		diskKey: "disk disc ring cylinder plate",
		fromKey: "from source src origin",
		toKey:   "to onto into destination dest dst target rightarrow",
		verb:    "move moving moved take put place transfer",
		filler:  "peg rod tower pole post stack pillar needle pin column the top of number no id size auxiliary",
		topic:   "disks discs rings cylinders hanoi solution puzzle total goal state position",
	} {
		for word := range strings.FieldsSeq(list) {
			words[word] = kind
		}
	}
	return words
}()

// appendTokens splits one line. Quotes, bullets and other decoration vanish,
// and a comment ends the line.
func appendTokens(tokens []token, line string) []token {
	for rest := line; rest != ""; {
		r, size := utf8.DecodeRuneInString(rest)
		switch after := rest[size:]; {
		case r == ' ' || r == '"':
		case r == '\x1b': // a terminal's colour code, which ends in a letter
			size += strings.IndexFunc(after, unicode.IsLetter) + 1
		case isDigit(r):
			var t token
			t, size = readNumber(rest)
			if len(rest) == len(line) && (strings.HasPrefix(rest[size:], ". ") || strings.HasPrefix(rest[size:], ") ")) {
				tokens, size = append(tokens, token{kind: stepKey}, t, token{kind: colon}), size+1 // "4. " is "Step 4:"
			} else {
				tokens = append(tokens, t)
			}
		case unicode.IsLetter(r):
			size = wordLength(rest)
			tokens = appendWord(tokens, rest[:size], rest[size:])
		case startsComment(r, after):
			return tokens
		case isArrow(r) && len(tokens) > 0: // at the start it is a bullet
			tokens = append(tokens, token{kind: arrow})
		case r == '-' && after != "" && isDigit(rune(after[0])) && !endsInDigit(line[:len(line)-len(rest)]):
			tokens = append(tokens, token{kind: oddMark}) // a negative number is no peg
		default:
			if kind := markKind(r); kind != 0 {
				tokens = append(tokens, token{kind: kind})
			}
		}
		rest = rest[size:]
	}
	return tokens
}

// readNumber takes "3.0" for 3, and any other fraction for prose.
func readNumber(text string) (t token, size int) {
	var value uint64
	for ; size < len(text) && isDigit(rune(text[size])); size++ {
		value = min(10*value+uint64(text[size]-'0'), 1<<32-1)
	}
	if rest, dotted := strings.CutPrefix(text[size:], "."); dotted && rest != "" && isDigit(rune(rest[0])) {
		fraction := rest[:len(rest)-len(strings.TrimLeftFunc(rest, isDigit))]
		if size += 1 + len(fraction); strings.Trim(fraction, "0") != "" {
			return token{kind: otherWord}, size
		}
	}
	return token{number, uint32(value)}, size
}

// startsComment is true of "# " and "// ", but not of "#3" or a column headed "#".
func startsComment(r rune, after string) bool {
	if r == '#' {
		next := strings.TrimLeft(after, " ")
		return next == "" || after[0] == '#' || after[0] == ' ' && markKind(rune(next[0])) != comma
	}
	return r == '/' && strings.HasPrefix(after, "/ ")
}

func isDigit(r rune) bool       { return '0' <= r && r <= '9' }
func endsInDigit(s string) bool { return s != "" && isDigit(rune(s[len(s)-1])) }
func isArrow(r rune) bool {
	return r == '>' || r > unicode.MaxASCII && strings.ContainsRune("→⇒⟶⟹➔➜➝➞➡↦⇨", r)
}

func markKind(r rune) tokenKind {
	switch r {
	case '(', '[', '{':
		return opening
	case ')', ']', '}':
		return closing
	case ',', ';', '|', '\t':
		return comma
	case '^': // "2^3 - 1 = 7"
		return topic
	case ':':
		return colon
	case '/', '<', '←', '?', utf8.RuneError:
		return oddMark
	}
	return 0
}

// wordLength measures the word at the start of text. An apostrophe belongs to
// it in "it's", but not in 'A'.
func wordLength(text string) (length int) {
	for i, r := range text {
		switch {
		case 'a' <= r|0x20 && r|0x20 <= 'z':
			length = i + 1
		case r > unicode.MaxASCII && unicode.In(r, unicode.L, unicode.M):
			length = i + utf8.RuneLen(r)
		case r != '\'' && r != '’' || length < i:
			return length
		}
	}
	return length
}

func nextWord(text string) string {
	text = strings.TrimLeft(text, " ")
	return text[:wordLength(text)]
}

func meaning(word string) tokenKind {
	lower := append(make([]byte, 0, 32), word...)
	for i := range lower {
		lower[i] |= 0x20
	}
	return vocabulary[string(lower)]
}

func appendWord(tokens []token, word, after string) []token {
	place := func(i int) uint32 { return uint32(word[i] | 0x20 - 'a') }
	switch {
	case len(word) == 1 && place(0) == 0 && meaning(nextWord(after)) == diskKey: // the article
		return tokens
	case len(word) == 1:
		return append(tokens, token{letter, place(0)})
	case len(word) == 2 && place(0) < MaxPegs && place(1) < MaxPegs && (word[1] < 'a' || len(nextWord(after)) <= 2): // "AC", but not "be quick"
		return append(tokens, token{letter, place(0)}, token{letter, place(1)})
	}
	return append(tokens, token{kind: cmp.Or(meaning(word), otherWord)})
}
