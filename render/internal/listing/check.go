package listing

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"unicode"

	"github.com/xrash/smetrics"

	"hanoi-render/render/internal/story"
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
	comments := ""
	for _, line := range l.Lines {
		comments += line.textIn(Comment) + "\n"
	}
	for _, word := range wordLikeMark.FindAllString(comments, -1) {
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

// isMisspelling is true of @frist, @bas and @basecase, and not of @param or @return.
func isMisspelling(word, mark string) bool {
	const oneSlip = 2 // a swap of neighbours costs 2, and so does a wrong letter
	isClose := smetrics.WagnerFischer(word, mark, 1, 1, 2) <= oneSlip
	return word != mark && (isClose || mark == bareBase && strings.HasPrefix(word, mark))
}

// checkBareBase refuses a bare @base unless its line looks like a move: it has no
// 0, and two of pegs or, if those are not known, two names from the @move line.
func (l *Listing) checkBareBase(pegs []string) error {
	names := pegs
	if names == nil {
		isNumber := func(word string) bool { return unicode.IsDigit([]rune(word)[0]) }
		names = slices.DeleteFunc(wordsIn(l.lineOf(story.OwnMove).code()), isNumber)
	}
	base := l.lineOf(story.OnlyDisk)
	baseWords := wordsIn(base.code())
	if len(firstOfEach(baseWords, names)) >= 2 && !slices.Contains(baseWords, "0") {
		return nil
	}
	const format = "line %d: @base does not say what %q does; " +
		"write @base=0 if it stops a call with no disks, or @base=1 if it moves the only disk"
	return fmt.Errorf(format, base.number, base.code())
}
