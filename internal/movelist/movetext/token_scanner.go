package movetext

import (
	"math/bits"
	"slices"
	"strings"
)

// These keep time linear, and memory small, whatever the text.
const (
	bytesStudied   = 200_000
	mostSamples    = 8
	mostShapes     = 100_000
	mostBlocks     = 20_000
	mostValues     = 11 // in a phrase
	longestWording = 48 // symbols
	longestWord    = 20 // bytes that tell one word from another
)

// A scanner cuts a text into phrases, and keeps their shapes.
type scanner struct {
	names           nameTable
	namesAreNumbers bool
	shapes          map[string]*shape // by their key
	wording         wording           // of the phrase so far
	key             []byte
}

func newScanner(pegNames []string) *scanner {
	names := newNameTable(pegNames)
	return &scanner{names: names, namesAreNumbers: names.areNumbers(), shapes: map[string]*shape{}}
}

// study returns a scanner that has learnt each shape of text from its first few phrases.
func study(text string, pegNames []string) *scanner {
	s := newScanner(pegNames)
	text = strings.TrimLeft(text, "\n") // empty lines may stand for many that were not chosen
	s.eachPhrase(text[:min(len(text), bytesStudied)], func(p *phrase) {
		p.seen++
		if len(p.samples) < mostSamples {
			p.samples = append(p.samples, *p)
		}
	})
	for _, shape := range s.shapes {
		shape.learn()
	}
	return s
}

func (s *scanner) eachPhrase(text string, visit func(*phrase)) *Fault {
	var p phrase
	for p.row = range rows(text) {
		rest := strings.TrimLeftFunc(p.text, isQuoting)
		for p.place = 0; rest != ""; p.place++ {
			rest = s.scan(&p, rest)
			if len(s.shapes) > mostShapes || p.block > mostBlocks {
				return &Fault{Line: p.line, Problem: TooVaried}
			}
			if len(p.wording) > 0 {
				visit(&p)
			}
		}
	}
	return nil
}

// isQuoting is true of what comes before a quoted line, or a shell's command: "> A -> C", ">>> hanoi(3)".
func isQuoting(r rune) bool { return r == '>' || r == ' ' }

// scan reads a phrase up to the end of a move, and returns the text after it.
func (s *scanner) scan(p *phrase, text string) (rest string) {
	s.wording = s.wording[:0]
	p.spans[noSlot].end = int32(len(p.text) - len(text)) // where the phrase starts
	values := 0
	for text != "" && values < mostValues && len(s.wording) < longestWording {
		t := s.tokenAt(text)
		if t.kind.is(anyValue) {
			values++
			start := int32(len(p.text) - len(text))
			p.values[values], p.spans[values] = t.value, span{start: start, end: start + int32(len(t.text))}
		}
		text = strings.TrimLeft(text[len(t.text):], " ")
		s.push(t)
		if s.endsPhrase(t.kind, values) {
			break
		}
	}
	s.wording = s.wording.trimSuffix(comma).trimSuffix(period)
	p.shape = s.shape()
	return strings.TrimLeft(text, ",;.)]}\"'*`\\ ")
}

// tokenAt prefers a name to the token that it covers. A number stays a number where it could be a disk:
// after the word "disk", or if all the names are numbers.
func (s *scanner) tokenAt(text string) token {
	t := tokenAt(text)
	name := s.names.at(text)
	if len(name.text) < len(t.text) {
		return t
	}
	couldBeDisk := s.namesAreNumbers || s.wording.at(len(s.wording)-1) == diskWord
	if t.kind.is(joined) || t.kind == number && couldBeDisk {
		name.kind = t.kind
	}
	name.number = t.number
	return name
}

func (s *scanner) push(t token) {
	switch t.kind {
	case filler:
	case otherWord:
		s.wording = append(s.wording, symbol{kind: t.kind, word: t.text[:min(len(t.text), longestWord)]})
	default:
		s.wording = append(s.wording, symbol{kind: t.kind})
	}
}

// endsPhrase is true after a whole move. "<answer>" and a leading "Note" stand alone too,
// so that they count as prose before any move on their line.
func (s *scanner) endsPhrase(last kind, values int) bool {
	switch last {
	case answerTag:
		return true
	case noteWord:
		return values == 0
	case number, letter, roleWord, closing, comma:
		return values > 1 && s.shape().isWhole
	}
	return false
}

// shape returns the shape of the phrase so far. In its key, a kind is the place of its highest bit, which is less than any letter.
func (s *scanner) shape() *shape {
	s.key = s.key[:0]
	for _, symbol := range s.wording {
		s.key = append(s.key, byte(bits.Len32(uint32(symbol.kind))))
		if symbol.kind == otherWord {
			s.key = append(s.key, symbol.word...)
		}
	}
	found := s.shapes[string(s.key)]
	if found == nil {
		found = newShape(slices.Clone(s.wording))
		s.shapes[string(s.key)] = found
	}
	return found
}
