package words

import (
	"slices"
	"strings"

	"hanoi-render/internal/direction"
)

// A Sentence is text in pieces, in reading order.
type Sentence []Part

// A Part is a stretch of a template's own text, or the value of a placeholder.
type Part struct {
	Text        string
	Placeholder string // the placeholder's name; empty for the template's own text
}

// Values gives the text of each placeholder.
type Values map[string]string

// Plain returns a sentence of text, with no placeholder.
func Plain(text string) Sentence { return Sentence{{Text: text}} }

func (s Sentence) String() string {
	length := 0
	for _, part := range s {
		length += len(part.Text)
	}
	var text strings.Builder
	text.Grow(length)
	for _, part := range s {
		text.WriteString(part.Text)
	}
	return text.String()
}

// With puts inner in the place of placeholder. The parts of inner stay separate parts.
func (s Sentence) With(placeholder string, inner Sentence) Sentence {
	var whole Sentence
	for _, part := range s {
		if part.Placeholder == placeholder {
			whole = append(whole, inner...)
		} else {
			whole = append(whole, part)
		}
	}
	return whole
}

// Cut returns the bytes from start to end of the sentence's text, in their parts.
func (s Sentence) Cut(start, end int) Sentence {
	var cut Sentence
	for _, part := range s {
		length := len(part.Text)
		if from, to := max(start, 0), min(end, length); from < to {
			part.Text = part.Text[from:to]
			cut = append(cut, part)
		}
		start -= length
		end -= length
	}
	return cut
}

// Invisible characters that steer the order in which text is shown.
const (
	LeftToRightMark = "\u200e"
	rightToLeftMark = "\u200f"

	leftToRightIsolate = "\u2066"
	rightToLeftIsolate = "\u2067"
	endOfIsolate       = "\u2069"
)

// filled gives each placeholder its value. Two values that run against the
// template, with only signs between them, would change places when shown: the
// arrow between two Hebrew names would point back. A mark keeps them in order.
func (s Sentence) filled(values Values, rightToLeft bool) Sentence {
	rightToLeft = s.RunsRightToLeft(rightToLeft)
	mark := LeftToRightMark
	if rightToLeft {
		mark = rightToLeftMark
	}
	filled := slices.Clone(s)
	runsAgainst := false // whether the last value runs against the template
	for i, part := range filled {
		if part.Placeholder != "" {
			filled[i].Text = values[part.Placeholder]
			own, isKnown := direction.Of(filled[i].Text)
			runsAgainst = isKnown && own != rightToLeft
			continue
		}
		_, hasLetters := direction.Of(part.Text)
		isBetweenValues := i < len(s)-1
		if runsAgainst && isBetweenValues && !hasLetters {
			filled[i].Text = mark + part.Text
		}
	}
	return filled
}

// RunsRightToLeft goes by the first letter of the template's own text, or by byDefault if that has no letter.
func (s Sentence) RunsRightToLeft(byDefault bool) bool {
	for _, part := range s {
		if rightToLeft, isKnown := direction.Of(part.Text); isKnown && part.Placeholder == "" {
			return rightToLeft
		}
	}
	return byDefault
}

// Isolated wraps s so that it keeps the direction rightToLeft inside a sentence of
// this language, as a call or a formula must in Arabic.
func (l *Language) Isolated(s Sentence, rightToLeft bool) Sentence {
	if rightToLeft == l.RightToLeft {
		return s
	}
	isolate := leftToRightIsolate
	if rightToLeft {
		isolate = rightToLeftIsolate
	}
	return slices.Concat(Plain(isolate), s, Plain(endOfIsolate))
}
