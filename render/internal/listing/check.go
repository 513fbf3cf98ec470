package listing

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/xrash/smetrics"

	"hanoi-render/render/story"
)

// checkMarks refuses a listing whose marks are missing or misspelt.
func (l *Listing) checkMarks() error {
	var missing []string
	for _, mark := range []string{"@first", "@move", "@second"} {
		if !l.has(lineOfMark[mark]) {
			missing = append(missing, mark)
		}
	}
	absent := slices.Clone(missing)
	if !l.HasBase() {
		absent = append(absent, bareBase)
	}
	if l.Call == "" {
		absent = append(absent, "@call")
	}
	for _, word := range l.wordsLikeMarks() {
		for _, mark := range absent {
			if isMisspelling(strings.ToLower(word), mark) {
				return fmt.Errorf("there is no mark %s; did you mean %s?", word, mark)
			}
		}
	}

	const advice = "end the two inner calls with comments that say @first and @second, and the move between them with @move"
	switch {
	case len(l.marked) == 0:
		return errors.New("it has no marks; " + advice)
	case len(missing) > 0:
		return fmt.Errorf("it lacks %s; %s", strings.Join(missing, " and "), advice)
	}
	return nil
}

var wordLikeMark = regexp.MustCompile(`@\w+`)

// wordsLikeMarks lists the words with an @ that are left in comments.
func (l *Listing) wordsLikeMarks() []string {
	var found []string
	for _, line := range l.Lines {
		for _, token := range line.Tokens() {
			if token.Style == Comment {
				found = append(found, wordLikeMark.FindAllString(token.Text, -1)...)
			}
		}
	}
	return found
}

// isMisspelling is true of @frist, @bas and @basecase, and not of @param or @return.
func isMisspelling(word, mark string) bool {
	const oneSlip = 2 // a swap of neighbours costs 2, and so does a wrong letter
	isClose := smetrics.WagnerFischer(word, mark, 1, 1, 2) <= oneSlip
	return word != mark && (isClose || mark == bareBase && strings.HasPrefix(word, mark))
}

var loneZero = regexp.MustCompile(`\b0\b`)

// baseMovesADisk reports whether the line with a bare @base looks like the one
// with @move: it has two of the same names, such as the pegs', and no 0.
func (l *Listing) baseMovesADisk() bool {
	base := l.Lines[l.marked[story.OnlyDisk]]
	moveNames := l.Lines[l.marked[story.OwnMove]].names()
	shared := 0
	for _, name := range base.names() {
		if slices.Contains(moveNames, name) {
			shared++
		}
	}
	return shared >= 2 && !loneZero.MatchString(base.Text)
}
