package listing

import (
	"cmp"
	"fmt"
	"regexp"
	"strings"
	"unicode/utf8"

	"hanoi-render/render/internal/story"
	"hanoi-render/render/internal/words"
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
	markPattern = regexp.MustCompile(`(?i)(@base *= *\w*|@(?:base|first|move|second)\b)(?: *[:,.–—]| +- )? *`)
	callPattern = regexp.MustCompile(`(?i)@call\b:? *`)
)

// A mark says what its line does or, if that holds no code, what the next line of code does.
type mark struct {
	name   string
	number int // of its line in the file
}

// A markReader takes the marks out of a listing's lines.
type markReader struct {
	lines []Line // as they are drawn, but with no styles yet
	marks map[story.Line]mark
	call  string
	signs []commentSign // those that stand just before a mark
}

func readMarks(lines []string) (*markReader, error) {
	r := &markReader{marks: map[story.Line]mark{}}
	for i, written := range lines {
		if err := r.read(written, i+1); err != nil {
			return nil, fmt.Errorf("line %d: %w", i+1, err)
		}
	}
	for len(r.lines) > 0 && r.lines[len(r.lines)-1].Text == "" {
		r.lines = r.lines[:len(r.lines)-1]
	}
	return r, nil
}

func (r *markReader) read(written string, number int) error {
	text, err := r.takeCall(written)
	if err == nil {
		text, err = r.takeMarks(text, number)
	}
	switch columns := utf8.RuneCountInString(text); {
	case err != nil:
		return err
	case columns > MaxColumns:
		return fmt.Errorf("it is too long to read, with %d characters; break it at %d or fewer", columns, MaxColumns)
	case text != "" && len(r.lines) >= MaxLines:
		return fmt.Errorf("the listing is too long to read; keep the procedure alone, in at most %d lines", MaxLines)
	case text != "" || written == "" && len(r.lines) > 0:
		r.add(Line{Text: text, number: number})
	}
	return nil
}

// add keeps a line, unless it closes a comment that held only lines of marks. Then the comment's opening goes too.
func (r *markReader) add(line Line) {
	last := len(r.lines) - 1
	if last >= 0 && r.lines[last].number < line.number-1 {
		code, sign, _ := cutSign(r.lines[last].Text)
		rest, isClosed := sign.cutClose(strings.TrimSpace(line.Text))
		if isClosed && sign.close != "" && strings.TrimSpace(code+rest) == "" {
			r.lines = r.lines[:last]
			return
		}
	}
	r.lines = append(r.lines, line)
}

// takeCall returns line without its @call and the signature after that.
func (r *markReader) takeCall(line string) (string, error) {
	match := callPattern.FindStringIndex(line)
	if match == nil {
		return line, nil
	}
	before, after := line[:match[0]], line[match[1]:]
	_, sign, opensComment := cutSign(before)
	call := signatureIn(after, sign)
	hasPlaceholder := placeholderPattern.MatchString(call)
	switch {
	case !opensComment && !hasPlaceholder: // such as a decorator in Python
		return line, nil
	case r.call != "":
		return "", fmt.Errorf("@call is given twice; take it out of %q or of the earlier line", strings.TrimSpace(line))
	case !hasPlaceholder:
		return "", fmt.Errorf("@call %s has no placeholder; write {disk}, {from}, {to} and {via} where the program has those arguments", call)
	}
	if err := (words.Templates{string(words.Signature): call}).Check(); err != nil {
		return "", fmt.Errorf("@call, which is the %w", err)
	}
	r.call = call
	return r.closeGap(before, strings.TrimLeft(after[len(call):], " ")), nil
}

// signatureIn returns text up to the next mark, or to the end of the comment that sign opens.
func signatureIn(text string, sign commentSign) string {
	const usualClose = `\*+[/)]|-?\}|-->`
	if next := markPattern.FindStringIndex(text); next != nil {
		text, _, _ = cutSign(text[:next[0]])
	}
	// A placeholder is passed whole, so that its brace closes nothing.
	pattern := regexp.MustCompile(`^((?:` + placeholderPattern.String() + `|.)*?)[ ,]*(?:` + cmp.Or(sign.close, usualClose) + `)? *$`)
	return pattern.FindStringSubmatch(text)[1]
}

// takeMarks returns line without the marks that say what it does.
func (r *markReader) takeMarks(line string, number int) (string, error) {
	for {
		match := markPattern.FindStringSubmatchIndex(line)
		if match == nil {
			return line, nil
		}
		name := strings.ToLower(strings.ReplaceAll(line[match[2]:match[3]], " ", ""))
		role, isKnown := lineOfMark[name]
		if !isKnown {
			return "", fmt.Errorf("there is no mark %s; write @base=0 or @base=1", name)
		}
		if earlier, isTaken := r.marks[role]; isTaken {
			return "", fmt.Errorf("%s marks two lines; take it out of this one or of line %d", name, earlier.number)
		}
		r.marks[role] = mark{name: name, number: number}
		line = r.closeGap(line[:match[0]], line[match[1]:])
	}
}

// closeGap joins the text before and after a mark, and drops the mark's comment if nothing is left in it.
func (r *markReader) closeGap(before, after string) string {
	if code, sign, opensComment := cutSign(before); opensComment {
		r.signs = append(r.signs, sign)
		if rest, isEmpty := sign.cutClose(after); isEmpty {
			before, after = code, rest
		}
	}
	return strings.TrimRight(before+after, " ")
}
