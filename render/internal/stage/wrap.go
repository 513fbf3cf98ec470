package stage

import (
	"strings"

	"github.com/go-text/typesetting/segmenter"

	"hanoi-render/render/internal/words"
)

// Break cuts sentence into at most mostLines lines, of which the longest is as
// short as it can be.
func (t *Toolkit) Break(sentence words.Sentence, mostLines int) []words.Sentence {
	if mostLines == 1 {
		return []words.Sentence{sentence}
	}
	text := sentence.String()
	ends := breaksIn(sentence)
	widths := make([]float64, len(ends))
	start := 0
	for i, end := range ends {
		widths[i] = t.Line(text[start:end]).Width
		start = end
	}

	var lines []words.Sentence
	start = 0
	for _, last := range balance(widths, mostLines) {
		end := ends[last]
		lines = append(lines, sentence.Cut(start, len(strings.TrimRight(text[:end], " "))))
		start = end
	}
	return lines
}

// breaksIn lists the bytes at which a line may end. A value stays whole, and with
// the word before it, as in "disk 3"; only a call is long enough to need breaking.
func breaksIn(sentence words.Sentence) []int {
	var isGlued []bool // each byte, to the one before it
	for _, part := range sentence {
		isValue := part.Placeholder != "" && part.Placeholder != "call"
		for range len(part.Text) {
			isGlued = append(isGlued, isValue)
		}
	}
	var splitter segmenter.Segmenter
	splitter.Init([]rune(sentence.String()))
	var ends []int
	end := 0
	for lines := splitter.LineIterator(); lines.Next(); {
		end += len(string(lines.Line().Text))
		if end == len(isGlued) || !isGlued[end] {
			ends = append(ends, end)
		}
	}
	return ends
}

// balance returns the index of the last word on each line. It finds the least
// width at which the words fill no more than mostLines, by bisection.
func balance(widths []float64, mostLines int) []int {
	const bisections = 20
	var tooNarrow, wideEnough float64
	for _, width := range widths {
		wideEnough += width + 1
	}
	for range bisections {
		middle := (tooNarrow + wideEnough) / 2
		if len(fill(widths, middle)) <= mostLines {
			wideEnough = middle
		} else {
			tooNarrow = middle
		}
	}
	return fill(widths, wideEnough)
}

// fill puts as many words on each line as fit, and at least one. It returns the
// index of the last word on each line.
func fill(widths []float64, lineWidth float64) []int {
	var lasts []int
	used := 0.0
	for i, width := range widths {
		used += width
		if i == len(widths)-1 || used+widths[i+1] > lineWidth {
			lasts = append(lasts, i)
			used = 0
		}
	}
	return lasts
}
