package stage

import (
	"math"
	"strings"
)

// Wrapped breaks text at spaces into lines of about one length: as few as fit a
// width in ems, or else the most that are allowed.
func (st Stage) Wrapped(text string, width float64, mostLines int) []Phrase {
	var phrases []Phrase
	for count := 1; count <= mostLines && text != ""; count++ {
		phrases = nil
		fits := true
		for _, line := range st.balanced(strings.Split(text, " "), count) {
			p := st.Phrase(WordByWord(line))
			phrases = append(phrases, p)
			fits = fits && p.Width <= width+1e-6
		}
		if fits {
			break
		}
	}
	return phrases
}

// balanced joins words into some lines, breaking each where it is nearest to its share.
func (st Stage) balanced(parts []string, lines int) []string {
	if lines == 1 || len(parts) == 1 {
		return []string{strings.Join(parts, " ")}
	}
	ends := make([]float64, len(parts))
	total := 0.0
	for i, word := range parts {
		total += st.Line(word + " ").Width
		ends[i] = total
	}
	share := total / float64(lines)
	taken := 1
	for taken < len(parts)-1 && math.Abs(ends[taken]-share) < math.Abs(ends[taken-1]-share) {
		taken++
	}
	return append([]string{strings.Join(parts[:taken], " ")}, st.balanced(parts[taken:], lines-1)...)
}
