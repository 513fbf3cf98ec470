package listing

import (
	"embed"
	"errors"
	"fmt"
	"io"
	"maps"
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"hanoi-render/internal/textfile"
	"hanoi-render/render/internal/words"
	"hanoi-render/render/story"
)

// Limits on a listing, beyond which no picture has room for it.
const (
	MaxLines   = 40
	MaxColumns = 120
)

// ErrListing is wrapped by errors about a listing that cannot be shown.
var ErrUnusable = errors.New("unusable listing")

var markNames = [...]string{story.OnlyDisk: "@base", story.FirstCall: "@first", story.OwnMove: "@move", story.SecondCall: "@second"}

// A Listing is the text of the recursive procedure, for the code view.
type Listing struct {
	Lines    []string
	keywords []string
	marked   map[story.Line]int // the index of each marked line
}

//go:embed listings
var listings embed.FS

// DefaultListing is pseudocode in the picture's language.
const Default = "pseudo"

// ListingNames lists the words that [ListingNamed] takes.
func Names() []string {
	names := []string{Default}
	entries, _ := listings.ReadDir("listings") // it is embedded
	for _, entry := range entries {
		names = append(names, strings.TrimSuffix(entry.Name(), ".txt"))
	}
	return names
}

// ListingNamed returns a built-in listing. Its error lists the names.
func Named(name string) (*Listing, error) {
	name = strings.ToLower(name)
	if name == Default {
		return &Listing{}, nil
	}
	file, err := listings.Open("listings/" + name + ".txt")
	if err != nil {
		return nil, fmt.Errorf("use %s", strings.Join(Names(), ", "))
	}
	defer file.Close()
	return Read(file)
}

// ReadListing reads a procedure in any programming language. A comment with
// @base, @first, @move or @second marks its line, and that word is not drawn.
func Read(r io.Reader) (*Listing, error) {
	text, err := textfile.Read(r, 1<<20)
	if err != nil {
		return nil, err
	}
	lines := tidyLines(text)
	if len(lines) > MaxLines {
		return nil, fmt.Errorf("%w: it is too long to read, with %d lines; keep the procedure alone, in at most %d",
			ErrUnusable, len(lines), MaxLines)
	}
	l := &Listing{keywords: commonKeywords, marked: map[story.Line]int{}}
	for _, line := range lines {
		if err := l.add(line); err != nil {
			return nil, fmt.Errorf("%w: %w", ErrUnusable, err)
		}
	}
	if len(l.marked) == 0 || slices.Max(slices.Collect(maps.Values(l.marked))) >= len(l.Lines) {
		return nil, fmt.Errorf("%w: it has no marks; end each of the procedure's four lines with a comment: %s",
			ErrUnusable, strings.Join(markNames[story.OnlyDisk:], ", "))
	}
	return l, nil
}

// Code that is copied from a web page often has no-break spaces.
var plainSpaces = strings.NewReplacer("\t", "    ", "\u00a0", " ")

// tidyLines expands tabs, and drops empty lines at the ends and the indentation that all lines share.
func tidyLines(text string) []string {
	lines := strings.Split(strings.TrimRightFunc(text, unicode.IsSpace), "\n")
	shared := MaxColumns
	for i, line := range lines {
		line = plainSpaces.Replace(line)
		lines[i] = strings.TrimRightFunc(line, unicode.IsSpace)
		if lines[i] != "" {
			shared = min(shared, len(line)-len(strings.TrimLeft(line, " ")))
		}
	}
	for i, line := range lines {
		lines[i] = line[min(shared, len(line)):]
	}
	return lines[max(0, slices.IndexFunc(lines, func(line string) bool { return line != "" })):]
}

var (
	markWord     = regexp.MustCompile(`(?i)\s*@(base|first|move|second)\b`)
	emptyComment = regexp.MustCompile(`\s*(//+|#+|--|%+|;;+|\s;|'|!|/\*\s*\*/|\(\*\s*\*\)|\{\s*\})$`)
)

// add takes the marks out of a line. One that held nothing else marks the next.
func (l *Listing) add(line string) error {
	written := strings.TrimSpace(line)
	found := markWord.FindAllString(line, -1)
	for _, word := range found {
		name := strings.ToLower(strings.TrimSpace(word))
		m := story.Line(slices.Index(markNames[:], name))
		if _, isTaken := l.marked[m]; isTaken {
			return fmt.Errorf("%s marks two lines; take it out of %q or of the earlier one", name, written)
		}
		l.marked[m] = len(l.Lines)
	}
	if found != nil {
		line = emptyComment.ReplaceAllString(markWord.ReplaceAllString(line, ""), "")
		if strings.TrimSpace(line) == "" {
			return nil
		}
	}
	if columns := utf8.RuneCountInString(line); columns > MaxColumns {
		const format = "the line %.30q… is too long to read, with %d characters; break it at %d or fewer"
		return fmt.Errorf(format, written, columns, MaxColumns)
	}
	l.Lines = append(l.Lines, line)
	return nil
}

// lineOf returns the index of the line that a mark stands for, or -1. A
// procedure that stops at no disks has no base case that moves one.
func (l *Listing) LineOf(m story.Line) int {
	if line, isMarked := l.marked[m]; isMarked {
		return line
	}
	if m == story.OnlyDisk {
		return l.LineOf(story.OwnMove)
	}
	return -1
}

// In returns the listing as it is shown in a language: pseudocode, if it is nil or has no lines.
func (l *Listing) In(language *words.Language) (*Listing, error) {
	if l != nil && l.Lines != nil {
		return l, nil
	}
	pseudocode, err := Read(strings.NewReader(language.Text(words.Pseudocode, nil)))
	if err == nil {
		pseudocode.keywords = strings.Fields(language.Text(words.Keywords, nil))
	}
	return pseudocode, err
}
