package narration

import (
	"slices"
	"strings"

	"github.com/go-text/typesetting/segmenter"
)

// shorten returns the shortest beginnings that tell names apart: So, Sp and
// Ta for Source, Spare and Target. A word that every name begins with, as in
// "Peg 1", is passed over. A reader can find each short name in the full name on the board.
func shorten(names []string) []string {
	var characters [][]string
	for _, name := range withoutSharedWords(names) {
		characters = append(characters, charactersOf(name))
	}
	for length := 1; ; length++ {
		var short []string
		isWhole := true
		for _, name := range characters {
			short = append(short, strings.TrimSpace(strings.Join(name[:min(length, len(name))], "")))
			isWhole = isWhole && length >= len(name)
		}
		distinct := slices.Compact(slices.Sorted(slices.Values(short)))
		if len(distinct) == len(short) || isWhole {
			return short
		}
	}
}

func withoutSharedWords(names []string) []string {
	first, _, _ := strings.Cut(names[0], " ")
	var rests []string
	for _, name := range names {
		rest, isShared := strings.CutPrefix(name, first+" ")
		if !isShared {
			return names
		}
		rests = append(rests, rest)
	}
	return withoutSharedWords(rests)
}

// charactersOf splits text into letters, each with its accents.
func charactersOf(text string) []string {
	var splitter segmenter.Segmenter
	splitter.Init([]rune(text))
	var characters []string
	for each := splitter.GraphemeIterator(); each.Next(); {
		characters = append(characters, string(each.Grapheme().Text))
	}
	return characters
}
