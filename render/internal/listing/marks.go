package listing

import (
	"fmt"
	"regexp"
	"slices"
	"strings"

	"hanoi-render/render/internal/words"
	"hanoi-render/render/story"
)

// bareBase is short for @base=1, where the line looks like a move.
const bareBase = "@base"

var lineOfMark = map[string]story.Line{
	"@base=0": story.NoDisks,
	"@base=1": story.OnlyDisk,
	bareBase:  story.OnlyDisk,
	"@first":  story.FirstCall,
	"@move":   story.OwnMove,
	"@second": story.SecondCall,
}

var (
	// A mark takes with it the punctuation that leads on to the rest of its comment.
	markPattern = regexp.MustCompile(`(?i)\s*(@base\s*=\s*\w*|@(?:base|first|move|second)\b)(?:\s*[:,.–—]|\s+-\s)?\s*`)
	callPattern = regexp.MustCompile(`(?i)\s*@call\b:?\s*(.*?)\s*(\*/|\*\))?$`)

	signAtEnd    = regexp.MustCompile(`(//|/\*|\(\*|--|[#%;'!{])\s*$`)
	emptyComment = regexp.MustCompile(`\s*(//+|#+|--|%+|;;+|\s;|^;|'|!|/\*+\s*\*/|\(\*\s*\*\)|\{\s*\})$`)
)

// A markReader takes the marks out of a listing's lines.
type markReader struct {
	lines        []string // as they are drawn
	marked       map[story.Line]int
	call         string
	commentSigns []string // those that stand just before a mark
	isBaseBare   bool

	waiting []string // marks on lines of their own, which belong to the next line of code
}

func (r *markReader) read(lines []string) error {
	r.marked = map[story.Line]int{}
	for _, line := range lines {
		if err := r.add(line); err != nil {
			return err
		}
	}
	if len(r.waiting) > 0 {
		return fmt.Errorf("%s has no line after it to mark; put it at the end of its line, or above it", r.waiting[0])
	}
	for len(r.lines) > 0 && r.lines[len(r.lines)-1] == "" {
		r.lines = r.lines[:len(r.lines)-1]
	}
	return nil
}

func (r *markReader) add(written string) error {
	line, err := r.takeCall(written)
	if err != nil {
		return err
	}
	line = r.takeMarks(line)
	hadMarks := line != written
	if hadMarks {
		line = strings.TrimRight(emptyComment.ReplaceAllString(line, ""), " ")
	}
	if line == "" && (hadMarks || len(r.lines) == 0) {
		return nil
	}
	r.lines = append(r.lines, line)
	if line == "" || r.isComment(line) {
		return nil
	}
	return r.markLastLine()
}

// takeCall returns a line without its @call, and the text after that.
func (r *markReader) takeCall(line string) (string, error) {
	match := callPattern.FindStringSubmatchIndex(line)
	if match == nil {
		return line, nil
	}
	before := line[:match[0]]
	if !r.noteCommentSign(before) { // such as a decorator in Python
		return line, nil
	}
	if r.call != "" {
		return "", fmt.Errorf("@call is given twice; take it out of %q or of the earlier line", strings.TrimSpace(line))
	}
	r.call = line[match[2]:match[3]]
	if !strings.Contains(r.call, "{") {
		return "", fmt.Errorf("@call %s has no placeholder; write it as in @call hanoi({disk}, {from}, {to}, {via})", r.call)
	}
	if err := (words.Templates{string(words.Signature): r.call}).Check(); err != nil {
		return "", fmt.Errorf("@call, which is the %w", err)
	}
	return strings.TrimRight(before+line[match[3]:], " "), nil
}

// takeMarks returns a line without its marks, which then wait for a line of code.
func (r *markReader) takeMarks(line string) string {
	for {
		match := markPattern.FindStringSubmatchIndex(line)
		if match == nil {
			return line
		}
		before, mark, after := line[:match[0]], line[match[2]:match[3]], line[match[1]:]
		r.noteCommentSign(before)
		r.waiting = append(r.waiting, strings.ToLower(strings.ReplaceAll(mark, " ", "")))
		line = strings.TrimRight(before+" "+after, " ")
	}
}

// noteCommentSign reports whether the text before a mark ends by opening a comment.
func (r *markReader) noteCommentSign(before string) bool {
	match := signAtEnd.FindStringSubmatch(before)
	if match != nil && !slices.Contains(r.commentSigns, match[1]) {
		r.commentSigns = append(r.commentSigns, match[1])
	}
	return match != nil
}

// isComment reports whether a line holds a comment and no code.
func (r *markReader) isComment(line string) bool {
	return len(r.waiting) > 0 && strings.TrimSpace(tokenize([]string{line}, r.commentSigns, nil)[0].code()) == ""
}

func (r *markReader) markLastLine() error {
	last := len(r.lines) - 1
	for _, mark := range r.waiting {
		line, isKnown := lineOfMark[mark]
		if !isKnown {
			return fmt.Errorf("there is no mark %s; write @base=0 or @base=1", mark)
		}
		if _, isTaken := r.marked[line]; isTaken {
			return fmt.Errorf("%s marks two lines; take it out of %q or of the earlier one", mark, strings.TrimSpace(r.lines[last]))
		}
		r.marked[line] = last
		r.isBaseBare = r.isBaseBare || mark == bareBase
	}
	r.waiting = nil
	return nil
}
