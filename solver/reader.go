package solver

import (
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// MaxListBytes is the size of the largest text that [ReadMoves] takes.
const MaxListBytes = 64 << 20

// ErrListTooLarge is returned for a text of more than [MaxListBytes].
var ErrListTooLarge = errors.New("a move list may have at most 64 MB")

// ReadMoves reads a list of moves as people and programs write them: pairs and
// triples in any brackets or none, arrows, sentences, tables and JSON, in
// UTF-8 or, after a byte-order mark, UTF-16. It passes over headings and other
// prose. A line that looks like a move and cannot be read is an error.
func ReadMoves(r io.Reader) (*MoveList, error) {
	limited := &io.LimitedReader{R: r, N: MaxListBytes + 1}
	var text strings.Builder
	if _, err := io.Copy(&text, transform.NewReader(limited, unicode.BOMOverride(transform.Nop))); err != nil {
		return nil, err
	}
	if limited.N == 0 {
		return nil, ErrListTooLarge
	}
	reader := moveReader{list: new(MoveList)}
	for rest := text.String(); rest != ""; {
		var line string
		line, rest = cutLine(rest)
		if err := reader.read(line); err != nil {
			return nil, fmt.Errorf("line %d: cannot read %.60q: %w", reader.line, strings.TrimSpace(line), err)
		}
	}
	if slices.ContainsFunc(reader.tokens, token.isValue) {
		return nil, fmt.Errorf("line %d: the text ends in the middle of a move", reader.line)
	}
	if err := reader.list.settleDisks(reader.guessed); err != nil {
		return nil, err
	}
	return reader.list, nil
}

// cutLine takes LF, CRLF and a lone CR as the end of a line.
func cutLine(text string) (line, rest string) {
	end := strings.IndexAny(text, "\r\n")
	if end < 0 {
		return text, ""
	}
	return text[:end], strings.TrimPrefix(strings.TrimPrefix(text[end:], "\r"), "\n")
}

var errNotAMove = errors.New(`a move names two pegs, as in "A -> C", "1 3" or "Move disk 1 from A to C"`)

// A clause holds the values of one move, indexed by key.
type clause [toKey + 1]token

// A moveReader turns lines into moves. A line is read by its keys ("from",
// "to", arrows) if it has any, and otherwise by the order of its values.
type moveReader struct {
	list    *MoveList
	line    int
	tokens  []token     // of this line, after any carried from the lines before
	clauses []clause    // of this line
	columns []tokenKind // the keys in a table's header
	guessed bool        // the disk column has no name, and could number the steps
}

// A census counts the tokens of a line by kind.
type census [otherWord + 1]int

func (c *census) values() int { return c[number] + c[letter] }

func takeCensus(tokens []token) (c census) {
	for _, t := range tokens {
		c[t.kind]++
	}
	return c
}

func (r *moveReader) read(line string) error {
	r.line++
	if strings.IndexByte(line, 0) >= 0 {
		return errors.New("this is not text; save the list as UTF-8")
	}
	carried := len(r.tokens)
	r.tokens = appendTokens(r.tokens, strings.TrimSpace(line))
	if r.continues(carried) {
		return nil
	}
	tokens := r.tokens
	r.tokens, r.clauses = r.tokens[:0], r.clauses[:0]
	has := takeCensus(tokens)
	if r.readHeader(tokens, &has) || r.isCount(tokens, &has) {
		return nil
	}

	keyed := has[toKey]+has[arrow] > 0
	var readable bool
	if keyed {
		readable = r.readKeyed(tokens)
	} else {
		readable = r.readOrdered(tokens, &has)
	}
	switch {
	case isCommentary(tokens, &has) && (!readable || len(r.clauses) < 2 && (keyed || has[opening] == 0)):
		return nil
	case has[topic] > 0 && tokens[0].kind == verb && !namesValue(tokens, diskKey) && len(r.clauses) == 1:
		return errors.New("a move takes one disk; if this is a heading, end it with a colon")
	case readable && has[slash] == 0:
		for _, c := range r.clauses {
			if err := r.list.add(c, r.line); err != nil {
				return err
			}
		}
		r.guessed = !keyed && len(r.columns) == 0 && has[opening]+has[diskKey] == 0 && !r.clauses[0][stepKey].isValue()
	case looksLikeMove(tokens, &has):
		return errNotAMove
	}
	return nil
}

// continues reports whether the line leaves a move open, as indented JSON does
// with a bracket on one line and a value on each of the next. The tokens before
// carried come from earlier lines.
func (r *moveReader) continues(carried int) bool {
	if len(r.tokens) == 0 {
		return true
	}
	if last := r.tokens[len(r.tokens)-1]; last.kind == opening && !slices.ContainsFunc(r.tokens, token.isValue) {
		r.tokens = append(r.tokens[:0], last)
		return true
	}
	const longestMove = 32
	if carried == 0 || carried > longestMove {
		return false
	}
	fresh := takeCensus(r.tokens[carried:])
	if carried == 1 && (fresh.values() > 1 || fresh[opening] > 0) { // the bracket opened a list of moves
		r.tokens = slices.Delete(r.tokens, 0, 1)
		return false
	}
	return fresh[closing] == 0
}

// readHeader learns the columns from a line such as "step,disk,from,to".
func (r *moveReader) readHeader(tokens []token, has *census) bool {
	if has.values() > 0 || has[fromKey] != 1 || has[toKey] != 1 {
		return false
	}
	var columns []tokenKind
	for i, t := range tokens {
		switch t.kind {
		case otherWord:
			if i > 0 && tokens[i-1].kind != comma {
				return false // a sentence
			}
			fallthrough
		case verb:
			columns = append(columns, stepKey)
		case stepKey, diskKey, fromKey, toKey:
			columns = append(columns, t.kind)
		}
	}
	r.columns = columns
	return true
}

// isCount recognises a lone number that announces or sums up the moves.
func (r *moveReader) isCount(tokens []token, has *census) bool {
	if has[number] != 1 || has[number]+has[comma] != len(tokens) {
		return false
	}
	count := tokens[slices.IndexFunc(tokens, token.isValue)]
	return r.list.Len() == 0 || int(count.value) == r.list.Len()
}

// readKeyed reads "Move disk 1 from A to C", "A -> C, A -> B" and JSON objects.
func (r *moveReader) readKeyed(tokens []token) bool {
	var c clause
	var key tokenKind
	var loose token // the last value that followed no key
	depth := 0
	complete := func() bool { return c[fromKey].isValue() && c[toKey].isValue() }
	finish := func() bool {
		whole := complete()
		r.clauses, c = append(r.clauses, c), clause{}
		return whole
	}
	for i, t := range tokens {
		switch t.kind {
		case stepKey, diskKey, fromKey:
			if key != fromKey && key != toKey { // not "from source A" or "to source A"
				key = t.kind
			}
		case toKey, arrow:
			if key == fromKey && t.kind == toKey { // "from destination C"
				continue
			}
			if c[toKey].isValue() && !finish() {
				return false
			}
			if !c[fromKey].isValue() && !namesSource(tokens[i:]) {
				c[fromKey] = loose
			}
			key, loose = toKey, token{}
		case number, letter:
			switch {
			case key == 0 && loose.kind == letter && depth == 0:
				return false
			case key == 0:
				loose = t
			case c[key].isValue() && !finish():
				return false
			default:
				c[key], key = t, 0
			}
		case opening:
			depth++
		case closing:
			if depth = max(depth-1, 0); complete() {
				loose = token{} // an aside, such as the position reached
			}
		case comma, otherWord:
			if key == toKey || key == fromKey {
				return false
			}
			key = 0
		}
	}
	return key != toKey && key != fromKey && !loose.isValue() && finish()
}

// namesSource reports whether "from" comes soon after a "to", as in "to C from A".
func namesSource(tokens []token) bool {
	for _, t := range tokens[1:] {
		switch t.kind {
		case fromKey:
			return true
		case toKey, arrow:
			return false
		}
	}
	return false
}

// readOrdered reads "1 3", "1,2,A,C", "1AB 2CA" and "[[1, 0, 2], [2, 0, 1]]".
func (r *moveReader) readOrdered(tokens []token, has *census) bool {
	if has[opening] > 0 && has[closing] > 0 {
		return r.readBracketed(tokens)
	}
	if has[otherWord]+has[fromKey]+has[opening] > 0 || has[letter] == 1 && has[number] == 1 {
		return false
	}
	if i := slices.IndexFunc(tokens, func(t token) bool { return t.kind == colon }); i >= 0 && has[colon] == 1 && has[diskKey] == 0 {
		if label := takeCensus(tokens[:i]); label.values() == 1 && has.values() > 2 { // "Step 4:"
			tokens = tokens[i:]
		}
	}
	return r.readValues(tokens) || r.readSeveral(tokens)
}

// readBracketed reads each innermost pair of brackets as one move.
func (r *moveReader) readBracketed(tokens []token) bool {
	opened := -1
	for i, t := range tokens {
		switch {
		case t.kind == opening:
			if opened >= 0 && slices.ContainsFunc(tokens[opened:i], token.isValue) {
				return false
			}
			opened = i
		case t.kind == closing && opened >= 0:
			if !r.readValues(tokens[opened:i]) {
				return false
			}
			opened = -1
		case t.isValue() && opened < 0 && (t.kind == letter || len(r.clauses) > 0):
			return false
		}
	}
	return len(r.clauses) > 0 && (opened < 0 || !slices.ContainsFunc(tokens[opened:], token.isValue))
}

// readSeveral reads a line of many moves: "1 3, 1 2" or "1AB 2CA".
func (r *moveReader) readSeveral(tokens []token) bool {
	begin, letters := 0, 0
	for i, t := range tokens {
		if t.kind == letter {
			letters++
		}
		if t.kind == comma || letters == 2 || i == len(tokens)-1 {
			if group := tokens[begin : i+1]; slices.ContainsFunc(group, token.isValue) && !r.readValues(group) {
				return false
			}
			begin, letters = i+1, 0
		}
	}
	return len(r.clauses) > 0
}

// The last columns of this order are assumed where there is no header.
var usualColumns = []tokenKind{stepKey, diskKey, fromKey, toKey}

// readValues reads the values among tokens as the columns of one move.
func (r *moveReader) readValues(tokens []token) bool {
	has := takeCensus(tokens)
	count, columns := has.values(), r.columns
	switch {
	case len(columns) > 0 && count == len(columns):
	case len(columns) > 0 && count != len(columns)+1, count < 2, count > 4, has[letter] > 3:
		return false
	case len(columns) > 0:
		columns = slices.Concat([]tokenKind{stepKey}, columns) // an unnamed index
	case has[comma] > 0 && has[comma] < count-1:
		return false // "1 3, 1 2"
	default:
		columns = usualColumns[4-count:]
	}
	var c clause
	for _, t := range tokens {
		if t.isValue() {
			c[columns[0]], columns = t, columns[1:]
		}
	}
	if c[fromKey].kind != c[toKey].kind || c[stepKey].kind == letter {
		return false
	}
	r.clauses = append(r.clauses, c)
	return true
}

// namesValue reports whether a value follows one of the keys.
func namesValue(tokens []token, keys ...tokenKind) bool {
	waiting := false
	for _, t := range tokens {
		if waiting && t.isValue() {
			return true
		}
		waiting = slices.Contains(keys, t.kind) || waiting && (t.kind == filler || t.kind == colon)
	}
	return false
}

// isCommentary recognises talk about the puzzle, such as "Solution from A to C"
// or "Move 3 disks from A to B:".
func isCommentary(tokens []token, has *census) bool {
	if has[topic] == 0 || namesValue(tokens, diskKey) {
		return false
	}
	return tokens[0].kind != verb || tokens[len(tokens)-1].kind == colon || has[toKey]+has[arrow] == 0
}

// looksLikeMove decides between an error and prose, for a line that was not read.
func looksLikeMove(tokens []token, has *census) bool {
	words := has[otherWord]
	if words == 0 && has[letter] == 1 && tokens[0].kind == letter && tokens[0].value >= MaxPegs {
		return false // "n = 3"
	}
	return has[arrow] > 0 ||
		has[letter] == 2 && has[number] > 0 && words <= 4 && tokens[len(tokens)-1].kind == letter ||
		namesValue(tokens, fromKey, toKey) ||
		has[verb] > 0 && (namesValue(tokens, diskKey) || has[fromKey] > 0 && has[toKey] > 0 && tokens[0].kind == verb) ||
		has.values() > 0 && words == 0 && (has[stepKey]+has[verb] == 0 || has.values() > 1) ||
		has.values() > 1 && (has[opening] > 0 || words == 1 && has[letter] != 1) && words < has.values()
}
