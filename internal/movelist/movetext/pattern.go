package movetext

import (
	"errors"
	"fmt"
	"math"
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

// The placeholders of a pattern.
const (
	diskHolder = "{disk}"
	fromHolder = "{from}"
	toHolder   = "{to}"
)

// longestPattern, in bytes, bounds the work at each place in a text.
const longestPattern = 400

// A Pattern says how every move of a list is written, such as "disk {disk} from {from} to {to}".
type Pattern []piece

// A piece is a placeholder, a run of spaces, or literal text.
type piece struct {
	holder  string
	isSpace func(rune) bool
	letters plainLetters
}

var pieces = regexp.MustCompile(`\{(disk|from|to)\}|[\s\pZ]+|.`)

// ParsePattern reads a pattern.
func ParsePattern(text string) (Pattern, error) {
	if len(text) > longestPattern {
		return nil, fmt.Errorf("not a pattern for moves: it is longer than %d bytes", longestPattern)
	}
	var p Pattern
	holders := map[string]int{}
	for _, written := range pieces.FindAllString(string(plain(strings.TrimSpace(text))), -1) {
		switch {
		case slices.Contains([]string{diskHolder, fromHolder, toHolder}, written):
			p = append(p, piece{holder: written})
			holders[written]++
		case strings.Contains(written, "\n"):
			p = append(p, piece{isSpace: unicode.IsSpace})
		case strings.TrimSpace(written) == "":
			p = append(p, piece{isSpace: isSpaceInLine})
		default:
			p = append(p, piece{letters: plainLetters(written)})
		}
	}
	if holders[fromHolder] != 1 || holders[toHolder] != 1 || holders[diskHolder] > 1 {
		return nil, errors.New("not a pattern for moves: it needs {from} and {to} once each, and may have {disk} once")
	}
	return p, nil
}

func isSpaceInLine(r rune) bool { return r != '\n' && unicode.IsSpace(r) }

// Read returns a move for each place in text that fits the pattern.
func (p Pattern) Read(text string, names []string) List {
	list := List{Moves: roomForMoves(text)}
	m := matcher{text: text, names: newNameTable(names)}
	var unfitted strings.Builder // a line for each stretch of text between the moves
	unfitted.Grow(len(text))
	line, lastEnd := 1, 0
	for start := 0; start < len(text); {
		end, fits := m.fitAt(p, start)
		if !fits {
			_, size := utf8.DecodeRuneInString(text[start:])
			start += size
			continue
		}
		between := text[lastEnd:start]
		line += strings.Count(between, "\n")
		if len(list.Moves) > 0 && hasWholeLine(between) {
			list.LeftOut = true
		}
		unfitted.WriteString(strings.TrimSpace(between))
		unfitted.WriteByte('\n')
		m.move.Line = int32(line)
		list.Moves = append(list.Moves, m.move)
		line += strings.Count(text[start:end], "\n")
		start, lastEnd = end, end
	}
	unfitted.WriteString(strings.TrimSpace(text[lastEnd:]))
	list.LeftOut = list.LeftOut || namesTwoPegs(unfitted.String(), names, list.Moves)
	return list
}

// namesTwoPegs reports whether a phrase of text goes from one peg to another, or has two of the pegs of moves.
func namesTwoPegs(text string, names []string, moves []Move) (found bool) {
	var isUsed [math.MaxUint8 + 1]bool // by peg
	for _, m := range moves {
		isUsed[m.From], isUsed[m.To] = true, true
	}
	tooVaried := newScanner(names).eachPhrase(text, func(p *phrase) {
		pegs := 0
		for at := lastSlot(p.wording); at > noSlot; at-- {
			if at != p.step && at != p.disk && isUsed[p.values[at].peg] {
				pegs++
			}
		}
		found = found || p.isRoute || pegs > 1 && !p.isState
	})
	return found || tooVaried != nil
}

// hasWholeLine reports whether a line that is not blank both begins and ends within text.
func hasWholeLine(text string) bool {
	_, rest, _ := strings.Cut(text, "\n")
	return strings.TrimSpace(rest[:strings.LastIndex(rest, "\n")+1]) != ""
}

type matcher struct {
	text  string
	names nameTable
	move  Move // from the latest fit
}

// fitAt tries p at the byte start. A placeholder at either end takes no part of a longer word, as in "want to go".
func (m *matcher) fitAt(p Pattern, start int) (end int, fits bool) {
	if p[0].holder != "" && m.isInsideWord(start) {
		return 0, false
	}
	m.move.Disk = NoDisk
	return m.fit(p, start)
}

func (m *matcher) fit(p Pattern, at int) (end int, fits bool) {
	for i := range p {
		piece, rest := &p[i], m.text[at:]
		size := 0
		switch {
		case piece.holder != "":
			return m.fitHolder(piece.holder, p[i+1:], at)
		case piece.isSpace != nil:
			size = len(rest) - len(strings.TrimLeftFunc(rest, piece.isSpace))
		default:
			size = piece.letters.sizeIn(rest)
		}
		if size == 0 {
			return 0, false
		}
		at += size
	}
	return at, true
}

// fitHolder tries a name, then a whole word or number, and then one character, as "{from}{to}" needs for "13".
func (m *matcher) fitHolder(holder string, after Pattern, at int) (end int, fits bool) {
	rest := m.text[at:]
	if rest == "" {
		return 0, false
	}
	for _, t := range [...]token{m.names.at(rest), tokenAt(rest[:min(len(rest), longestWord)]), tokenAt(rest[:1])} {
		next := at + len(t.text)
		endsInsideWord := len(after) == 0 && m.isInsideWord(next)
		if endsInsideWord || !m.fill(holder, t) {
			continue
		}
		if end, fits := m.fit(after, next); fits {
			return end, true
		}
	}
	return 0, false
}

// fill puts t into the move, and reports whether t suits the placeholder.
func (m *matcher) fill(holder string, t token) bool {
	switch holder {
	case diskHolder:
		m.move.Disk = diskNumbered(t.number)
		return t.kind == number
	case fromHolder:
		m.move.From = t.peg
	case toHolder:
		m.move.To = t.peg
	}
	return t.kind.is(anyValue)
}

// isInsideWord is false in scripts with no capitals, where a peg may touch the next word: "A에서".
func (m *matcher) isInsideWord(at int) bool {
	before, _ := utf8.DecodeLastRuneInString(m.text[:at])
	after, _ := utf8.DecodeRuneInString(m.text[at:])
	return isWordLike(before) && isWordLike(after)
}

func isWordLike(r rune) bool { return unicode.IsDigit(r) || unicode.IsLower(unicode.ToLower(r)) }
