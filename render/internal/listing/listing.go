// Package listing reads the text of the recursive procedure: its lines, the
// marks that say what each does, and its keywords and comments.
//
// It knows no programming language. What a mark does not say is asked for.
package listing

import (
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

	"hanoi-render/internal/textfile"
	"hanoi-render/render/story"
)

// Limits on a listing, beyond which no slide has room for it.
const (
	MaxLines   = 40
	MaxColumns = 120

	maxBytes = 1 << 20
)

// ErrUnusable is wrapped by errors about a listing that cannot be shown.
var ErrUnusable = errors.New("unusable listing")

// A Listing is a procedure, ready to draw.
type Listing struct {
	Lines []Line

	// Call is how a call is written, with the placeholders of a signature. It is
	// empty if the listing does not say.
	Call string

	marked map[story.Line]int // the index of each marked line
}

// Read reads a procedure in any programming language, whose comments hold its marks.
func Read(r io.Reader) (*Listing, error) {
	text, err := textfile.Read(r, maxBytes)
	if err != nil {
		return nil, err
	}
	return parse(text, commonKeywords)
}

func parse(text string, keywords []string) (*Listing, error) {
	var marks markReader
	if err := marks.read(tidyLines(text)); err != nil {
		return nil, fmt.Errorf("%w: %w", ErrUnusable, err)
	}
	if err := checkLength(marks.lines); err != nil {
		return nil, fmt.Errorf("%w: %w", ErrUnusable, err)
	}
	l := &Listing{Lines: tokenize(marks.lines, marks.commentSigns, keywords), Call: marks.call, marked: marks.marked}
	if err := l.checkMarks(); err != nil {
		return nil, fmt.Errorf("%w: %w", ErrUnusable, err)
	}
	if marks.isBaseBare && !l.baseMovesADisk() {
		const format = "%w: @base does not say what %q does; " +
			"write @base=0 if it stops a call with no disks, or @base=1 if it moves the only disk"
		return nil, fmt.Errorf(format, ErrUnusable, strings.TrimSpace(l.Lines[l.marked[story.OnlyDisk]].Text))
	}
	return l, nil
}

// plainSpace stands for whatever has no ink, such as the no-break spaces in code
// that is copied from a web page.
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

func checkLength(lines []string) error {
	if len(lines) > MaxLines {
		return fmt.Errorf("it is too long to read, with %d lines; keep the procedure alone, in at most %d", len(lines), MaxLines)
	}
	for _, line := range lines {
		if columns := utf8.RuneCountInString(line); columns > MaxColumns {
			const format = "the line %.30q… is too long to read, with %d characters; break it at %d or fewer"
			return fmt.Errorf(format, strings.TrimSpace(line), columns, MaxColumns)
		}
	}
	return nil
}

// IndexOf returns the index of the line that a step stands on, or -1.
func (l *Listing) IndexOf(line story.Line) int {
	if line == story.OnlyDisk && !l.has(line) { // the smallest disk moves as any other does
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
func (l *Listing) HasBase() bool { return l.has(story.NoDisks) || l.has(story.OnlyDisk) }

// StopsAtZero reports whether the procedure is called with no disks. One that
// has both base cases never is.
func (l *Listing) StopsAtZero() bool { return l.has(story.NoDisks) && !l.has(story.OnlyDisk) }

// Mentions reports whether the listing's code has a name, in any case.
func (l *Listing) Mentions(name string) bool {
	return slices.ContainsFunc(l.Lines, func(line Line) bool {
		return slices.ContainsFunc(line.names(), func(other string) bool { return strings.EqualFold(name, other) })
	})
}
