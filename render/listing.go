package render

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
)

// Limits on a listing, beyond which no picture has room for it.
const (
	MaxListingLines   = 40
	MaxListingColumns = 120
)

// ErrListing is wrapped by errors about a listing that cannot be shown.
var ErrListing = errors.New("unusable listing")

// A mark names a line of the procedure.
type mark uint8

const (
	noMark     mark = iota
	baseCase        // moves the only disk
	firstCall       // clears the way
	ownMove         // moves the largest disk
	secondCall      // brings the rest back
)

var markNames = [...]string{baseCase: "@base", firstCall: "@first", ownMove: "@move", secondCall: "@second"}

// A Listing is the text of the recursive procedure, for the code view.
type Listing struct {
	lines   []string
	marked  map[mark]int // the index of each marked line
	builtIn bool         // and so as short as it can be
}

//go:embed listings
var listings embed.FS

// DefaultListing is pseudocode in the picture's language.
const DefaultListing = "pseudo"

// ListingNames lists the words that [ListingNamed] takes.
func ListingNames() []string {
	names := []string{DefaultListing}
	entries, _ := listings.ReadDir("listings") // it is embedded
	for _, entry := range entries {
		names = append(names, strings.TrimSuffix(entry.Name(), ".txt"))
	}
	return names
}

// ListingNamed returns a built-in listing. Its error lists the names.
func ListingNamed(name string) (*Listing, error) {
	name = strings.ToLower(name)
	if name == DefaultListing {
		return &Listing{}, nil
	}
	file, err := listings.Open("listings/" + name + ".txt")
	if err != nil {
		return nil, fmt.Errorf("use %s", strings.Join(ListingNames(), ", "))
	}
	defer file.Close()
	return readBuiltIn(file)
}

func readBuiltIn(r io.Reader) (*Listing, error) {
	l, err := ReadListing(r)
	if err == nil {
		l.builtIn = true
	}
	return l, err
}

// ReadListing reads a procedure in any programming language. A comment with
// @base, @first, @move or @second marks its line, and that word is not drawn.
func ReadListing(r io.Reader) (*Listing, error) {
	text, err := textfile.Read(r, maxTextBytes)
	if err != nil {
		return nil, err
	}
	lines := tidyLines(text)
	if len(lines) > MaxListingLines {
		return nil, fmt.Errorf("%w: it is too long to read, with %d lines; keep the procedure alone, in at most %d",
			ErrListing, len(lines), MaxListingLines)
	}
	l := &Listing{marked: map[mark]int{}}
	for _, line := range lines {
		if err := l.add(line); err != nil {
			return nil, fmt.Errorf("%w: %w", ErrListing, err)
		}
	}
	if len(l.marked) == 0 || slices.Max(slices.Collect(maps.Values(l.marked))) >= len(l.lines) {
		return nil, fmt.Errorf("%w: it has no marks; end each of the procedure's four lines with a comment: %s",
			ErrListing, strings.Join(markNames[baseCase:], ", "))
	}
	return l, nil
}

// Code that is copied from a web page often has no-break spaces.
var plainSpaces = strings.NewReplacer("\t", "    ", "\u00a0", " ")

// tidyLines expands tabs, and drops empty lines at the ends and the indentation that all lines share.
func tidyLines(text string) []string {
	lines := strings.Split(strings.TrimRightFunc(text, unicode.IsSpace), "\n")
	shared := MaxListingColumns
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
		m := mark(slices.Index(markNames[:], name))
		if _, isTaken := l.marked[m]; isTaken {
			return fmt.Errorf("%s marks two lines; take it out of %q or of the earlier one", name, written)
		}
		l.marked[m] = len(l.lines)
	}
	if found != nil {
		line = emptyComment.ReplaceAllString(markWord.ReplaceAllString(line, ""), "")
		if strings.TrimSpace(line) == "" {
			return nil
		}
	}
	if columns := utf8.RuneCountInString(line); columns > MaxListingColumns {
		const format = "the line %.30q… is too long to read, with %d characters; break it at %d or fewer"
		return fmt.Errorf(format, written, columns, MaxListingColumns)
	}
	l.lines = append(l.lines, line)
	return nil
}

// listing returns what the code view shows, and the words in it that are keywords.
func (st *stage) listing() (*Listing, []string, error) {
	if st.Listing != nil && st.Listing.lines != nil {
		return st.Listing, commonKeywords, nil
	}
	language := st.story.language
	pseudocode, err := readBuiltIn(strings.NewReader(language.Text(words.Pseudocode, nil)))
	return pseudocode, strings.Fields(language.Text(words.Keywords, nil)), err
}

// lineOf returns the index of the line that a mark stands for, or -1. A
// procedure that stops at no disks has no base case that moves one.
func (l *Listing) lineOf(m mark) int {
	if line, isMarked := l.marked[m]; isMarked {
		return line
	}
	if m == baseCase {
		return l.lineOf(ownMove)
	}
	return -1
}
