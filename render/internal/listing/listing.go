// Package listing reads the text of the recursive procedure: its lines, the
// marks that say what each does, and its keywords and comments.
//
// It runs nothing, and knows no programming language. It learns what it can by
// comparing the words of the marked lines, and takes the rest on trust.
package listing

import (
	"fmt"
	"io"
	"maps"
	"slices"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"hanoi-render/internal/textfile"
	"hanoi-render/render/internal/story"
)

// Limits on a listing, beyond which no slide has room for it.
const (
	MaxLines   = 40
	MaxColumns = 120

	maxBytes = 1 << 20
)

// A Listing is a procedure, ready to draw.
type Listing struct {
	Lines []Line

	// Call is how a call is written, with the placeholders of a signature. It is
	// empty if the listing does not say.
	Call string

	// MoveIsCall says that the procedure moves its largest disk by calling itself for one disk.
	MoveIsCall bool

	marked map[story.Line]int // the index of each marked line
	head   head               // zero if the words of the inner calls do not lead to it
}

// Read reads a procedure in any programming language, whose comments hold its marks.
func Read(r io.Reader) (*Listing, error) {
	text, err := textfile.Read(r, maxBytes)
	if err != nil {
		return nil, err
	}
	l, err := parse(text, commonKeywords)
	if err != nil {
		return nil, fmt.Errorf("unusable listing: %w", err)
	}
	return l, nil
}

func parse(text string, keywords []string) (*Listing, error) {
	r, err := readMarks(tidyLines(text))
	if err != nil {
		return nil, err
	}
	addStyles(r.lines, r.signs, keywords)
	l := &Listing{Lines: r.lines, Call: r.call, marked: map[story.Line]int{}}
	for _, role := range slices.Sorted(maps.Keys(r.marks)) {
		mark := r.marks[role]
		l.marked[role] = slices.IndexFunc(l.Lines, func(line Line) bool { return line.number >= mark.number && line.code() != "" })
		if l.marked[role] < 0 {
			return nil, fmt.Errorf("%s has no line after it to mark; put it at the end of its line, or above it", mark.name)
		}
	}
	if err := l.checkMarks(); err != nil {
		return nil, err
	}
	pegs, err := l.readCalls()
	if err == nil && r.marks[story.OnlyDisk].name == bareBase {
		err = l.checkBareBase(pegs)
	}
	return l, err
}

// plainSpace returns a space in place of r if r has no ink, like the no-break
// spaces in code that is copied from a web page.
func plainSpace(r rune) rune {
	if r != '\n' && (r == '\u00a0' || unicode.In(r, unicode.Cc, unicode.Zl, unicode.Zp)) {
		return ' '
	}
	return r
}

// tidyLines expands tabs, and drops the indentation that all lines share.
func tidyLines(text string) []string {
	text = strings.ReplaceAll(norm.NFC.String(text), "\t", "    ") // an accent then takes no column of its own
	lines := strings.Split(strings.Map(plainSpace, text), "\n")
	shared := MaxColumns
	for i, line := range lines {
		lines[i] = strings.TrimRightFunc(line, unicode.IsSpace)
		if lines[i] != "" {
			shared = min(shared, indentOf(line))
		}
	}
	for i, line := range lines {
		lines[i] = line[min(shared, len(line)):]
	}
	return lines
}

func indentOf(line string) int { return len(line) - len(strings.TrimLeft(line, " ")) }

// IndexOf returns the index of the listing's line that plays the part of line, or -1.
func (l *Listing) IndexOf(line story.Line) int {
	if line == story.OnlyDisk && !l.has(line) && !l.MoveIsCall { // the smallest disk moves as any other does
		line = story.OwnMove
	}
	if !l.has(line) {
		return -1
	}
	return l.marked[line]
}

func (l *Listing) has(line story.Line) bool {
	_, isMarked := l.marked[line]
	return isMarked
}

// HasBase reports whether the listing says where the recursion stops.
func (l *Listing) HasBase() bool { return l.StopsAtZero() || l.has(story.OnlyDisk) }

// StopsAtZero reports whether the procedure is called with no disks. It never is
// if it has a case for one disk, as it must where the move is a call.
func (l *Listing) StopsAtZero() bool {
	return l.has(story.NoDisks) && !l.has(story.OnlyDisk)
}

// Mentions reports whether the listing's code has name as a word, in any case.
func (l *Listing) Mentions(name string) bool {
	return slices.ContainsFunc(l.Lines, func(line Line) bool { return slices.Contains(wordsIn(line.code()), strings.ToLower(name)) })
}

func (l *Listing) lineOf(role story.Line) Line { return l.Lines[l.marked[role]] }
