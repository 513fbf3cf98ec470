package listing

import (
	"regexp"
	"slices"
	"strings"
)

// A commentSign holds the patterns that open and close one kind of comment.
type commentSign struct {
	open  string
	close string // empty if the comment runs to the end of its line
}

var slashes, slashStar = commentSign{open: `//+`}, commentSign{open: `/\*+`, close: `\*+/`}

// commentSigns has each sign before any that it ends with, as <!-- is before --.
var commentSigns = []commentSign{
	slashStar, {`\(\*+`, `\*+\)`}, {`\{-`, `-\}`}, {`\{`, `\}`}, {`<!--`, `-->`}, {`--\[\[`, `\]\]`},
	{`#\|`, `\|#`}, {`<#`, `#>`}, {`#=`, `=#`}, {`\B"`, `"`},
	slashes, {open: `#+`}, {open: `--+`}, {open: `%+`}, {open: `\*>`}, {open: `(?i:\bREM\b)`}, {open: `::`}, {open: `⍝`},
	{open: `\bNB\.`}, {open: `\\`}, {open: `(?m:^ *\*)`},
	{open: `\B;+`}, {open: `\B!+`}, {open: `\B'`}, // straight after a word, these are a comment's own punctuation
}

// cutSign returns text without the sign that it ends with, if that opens a comment.
func cutSign(text string) (before string, sign commentSign, found bool) {
	for _, sign := range commentSigns {
		if match := regexp.MustCompile(sign.open + ` *$`).FindStringIndex(text); match != nil {
			return text[:match[0]], sign, true
		}
	}
	return text, commentSign{}, false
}

// cutClose returns text without the end of the comment, if it starts with that.
func (s commentSign) cutClose(text string) (after string, found bool) {
	if s.close == "" {
		return text, text == ""
	}
	after = regexp.MustCompile(`^`+s.close+` *`).ReplaceAllString(text, "")
	return after, after != text
}

// docstring is Python's, which serves as a comment.
const docstring = `(?ms:^ *""".*?"""|^ *'''.*?''')`

// usualComment serves where no mark stands straight after its comment's sign.
// After "#include" or "n--" comes code, so those comments need a space.
const usualComment = `//.*|(?s:/\*.*?\*/)|\(\*.*?\*\)|(?m:#(?: .*|$)|(?:^| )(?:--|%+|;+) \pL.*)`

// commentPattern matches a whole comment that opens with one of signs.
func commentPattern(signs []commentSign) string {
	if len(signs) == 0 {
		return usualComment
	}
	if slices.Contains(signs, slashes) || slices.Contains(signs, slashStar) { // a language with one has the other
		signs = append([]commentSign{slashes, slashStar}, signs...)
	}
	var patterns []string
	for _, sign := range signs {
		rest := `.*`
		if sign.close != "" {
			rest = `(?s:.*?)` + sign.close
		}
		patterns = append(patterns, sign.open+rest)
	}
	return strings.Join(patterns, "|")
}
