package movetext

import (
	"regexp"
	"slices"
	"strings"
)

// readItems reads the list that has just been opened: [[1, 0, 2], (2, 0, 1), {"from": "A", "to": "C"}].
func (r *rowReader) readItems() {
	list := r.nextBlock
	r.nextBlock++
	for {
		r.take(len(r.rest) - len(skipGap(r.rest)))
		if r.skipPosition() {
			continue
		}
		item := row{line: r.line, block: list}
		item.text = r.take(sizeOfItem(r.rest))
		if item.text == "" {
			break
		}
		item.text = objectAsSentence(withoutComment(item.text))
		r.emit(item)
	}
	if breaksOff := !strings.HasPrefix(r.rest, "]"); breaksOff {
		r.emit(row{line: r.line, block: list, text: "unfinished"}) // any word is an item that is not a move
	}
}

// sizeBeforeList returns where the first line ends, or brackets within brackets begin.
func sizeBeforeList(text string) int {
	for i := range len(text) {
		switch text[i] {
		case '\n':
			return i
		case '[':
			if opensList(text[i:]) {
				return i
			}
		}
	}
	return len(text)
}

func opensList(text string) bool {
	return strings.HasPrefix(text, "[") && startsWithBracket(skipGap(text[1:min(len(text), lookAhead)]))
}

func startsWithBracket(text string) bool { return hasAnyPrefix(text, "[", "(", "{") }

// skipGap skips what may come between items: commas, comments and LaTeX's spacing.
func skipGap(text string) string {
	for {
		text = strings.TrimLeft(text, " \t\n,\\&")
		if !hasAnyPrefix(text, "#", "//") {
			return text
		}
		_, text, _ = strings.Cut(text, "\n")
	}
}

var (
	stacks   = regexp.MustCompile(`^\[(\s*\[[\d,\s]*\],?){3,8}\s*\]`)
	numerals = regexp.MustCompile(`\d+`)
)

// skipPosition passes over a position, such as [[3, 2], [], [1]].
// A list of moves differs from a position: it has no empty item, and names some peg twice.
func (r *rowReader) skipPosition() (wasThere bool) {
	if !opensList(r.rest) { // this only saves time
		return false
	}
	position := stacks.FindString(r.rest[:min(len(r.rest), longestRow)])
	disks := slices.Sorted(slices.Values(numerals.FindAllString(position, -1)))
	repeatsNumber := len(slices.Compact(disks)) < len(disks)
	if repeatsNumber && !strings.Contains(position, "[]") {
		return false
	}
	return r.take(len(position)) != ""
}

// sizeOfItem measures the brackets that text starts with, if any.
func sizeOfItem(text string) int {
	if !startsWithBracket(text) {
		return 0
	}
	depth := 0
	for i := range min(len(text), longestRow) {
		switch text[i] {
		case '[', '(', '{':
			depth++
		case ']', ')', '}':
			depth--
		}
		if depth == 0 {
			return i + 1
		}
	}
	return 0
}
