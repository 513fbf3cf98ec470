package listing

import (
	"cmp"
	"strings"

	"golang.org/x/text/width"
)

// hangingIndent sets the rest of a wrapped line off from a line of its own.
const hangingIndent = 6

// Columns returns the width of the line in a font of fixed width, where a
// Chinese character takes two columns.
func (l Line) Columns() int {
	columns := 0
	for _, r := range l.Text {
		columns += columnsOf(r)
	}
	return columns
}

func columnsOf(r rune) int {
	kind := width.LookupRune(r).Kind()
	if kind == width.EastAsianWide || kind == width.EastAsianFullwidth {
		return 2
	}
	return 1
}

// Wrap cuts the line into rows that are no wider than columns.
func (l Line) Wrap(columns int) []Line {
	indent := min(indentOf(l.Text)+hangingIndent, columns/2)
	var rows []Line
	for l.Columns() > columns {
		cut := breakIn(l.Text, columns)
		end := len(strings.TrimRight(l.Text[:cut], " "))
		rows = append(rows, Line{Text: l.Text[:end], styles: l.styles[:end]})

		rest := cut + indentOf(l.Text[cut:])
		l.Text = strings.Repeat(" ", indent) + l.Text[rest:]
		l.styles = append(make([]Style, indent), l.styles[rest:]...)
	}
	return append(rows, l)
}

// breakIn returns where to end the first row of text, which is too wide: after a
// comma if there is one late in the row, else at a space or a bracket, and
// failing those where the row is full.
func breakIn(text string, columns int) int {
	var afterComma, betweenWords, full int
	used := 0
	for i, r := range text {
		full = i
		if isLate := used > columns/2; isLate {
			if text[i-1] == ',' {
				afterComma = i
			}
			if r == ' ' || text[i-1] == '(' {
				betweenWords = i
			}
		}
		used += columnsOf(r)
		if used > columns {
			break
		}
	}
	return cmp.Or(afterComma, betweenWords, full)
}
