package movetext

import (
	"iter"
	"slices"
	"strings"
)

// A row is a line of text, a row of a table, or an item of a list in brackets.
type row struct {
	line      int
	text      string
	block     block
	isComment bool
	stepsBack bool // its number in a table does not rise
}

// A block is what a row is part of. Each list in brackets is a block of its own, numbered from inBrackets on.
type block int

const (
	inText block = iota
	inTable
	inBrackets
)

// plainness is greater, the more plainly a block marks its rows as a list.
func (b block) plainness() block { return min(b, inBrackets) }

// These keep time linear.
const (
	longestRow       = 4000 // bytes
	lookAhead        = 300  // bytes
	linesWithHeaders = 2000 // looking for a header is slow
)

func rows(text string) iter.Seq[row] {
	return func(yield func(row) bool) {
		r := rowReader{rest: text, line: 1, nextBlock: inBrackets, yield: yield}
		r.take(len(text) - len(strings.TrimLeft(text, "\n")))
		r.firstLine = r.line
		for r.rest != "" && !r.isStopped {
			r.readLine()
		}
	}
}

type rowReader struct {
	rest      string
	line      int
	firstLine int // the first that is not empty
	nextBlock block
	table     table
	yield     func(row) bool
	isStopped bool // yield wants no more
}

func (r *rowReader) take(size int) (taken string) {
	size = min(size, len(r.rest))
	taken, r.rest = r.rest[:size], r.rest[size:]
	r.line += strings.Count(taken, "\n")
	return taken
}

func (r *rowReader) emit(row row) {
	if !r.isStopped {
		r.isStopped = !r.yield(row)
	}
}

// readLine reads to the end of a line, or else of a list or a position in brackets that begins on it.
func (r *rowReader) readLine() {
	line := r.line
	start, _, _ := strings.Cut(r.rest[:min(len(r.rest), longestRow)], "\n")
	if rewritten, isPart := r.table.read(start, line-r.firstLine < linesWithHeaders); isPart {
		rewritten.line = line
		r.emit(rewritten)
		r.take(len(start) + 1)
		return
	}
	text := r.take(sizeBeforeList(r.rest))
	before := row{line: line, text: withoutComment(text), isComment: isComment(text)}
	if before.isComment || before.text != text { // a list in a comment is part of the comment
		restOfLine, _, _ := strings.Cut(r.rest, "\n")
		r.take(len(restOfLine))
	}
	before.text = objectAsSentence(before.text)
	r.emit(before)
	if r.skipPosition() {
		return
	}
	if r.take(1) == "[" {
		r.readItems()
	}
}

// isComment is true of a line such as "# A -> C" or "//A -> C".
// "#1 A -> C" is numbered, "## A -> C" is a heading, and "#REF!,A,C" is a spreadsheet's row.
func isComment(line string) bool {
	line = strings.TrimSpace(line)
	if rest, hasHash := strings.CutPrefix(line, "#"); hasHash {
		return !startsWithDigit(rest) && !hasAnyPrefix(rest, "#", "DIV/0!", "N/A", "REF!", "VALUE!")
	}
	return hasAnyPrefix(line, "//", "/*", "<!--")
}

// withoutComment cuts the end off "A -> C  # not B -> A".
func withoutComment(text string) string {
	for _, mark := range []string{"# ", "// "} {
		if strings.Contains(text, mark) {
			text, _, _ = strings.Cut(text, " "+mark)
			text, _, _ = strings.Cut(text, "\t"+mark)
		}
	}
	return text
}

func hasAnyPrefix(text string, prefixes ...string) bool {
	return slices.ContainsFunc(prefixes, func(prefix string) bool { return strings.HasPrefix(text, prefix) })
}
