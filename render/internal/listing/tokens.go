package listing

import (
	"regexp"
	"slices"
	"strings"
)

// A Line is one line of a listing.
type Line struct {
	Text   string
	styles []Style // of each byte
	number int     // in the file
}

// A Token is a stretch of a line.
type Token struct {
	Text  string
	Style Style
}

// A Style says how a token is drawn.
type Style uint8

// The styles.
const (
	Plain Style = iota
	Keyword
	Comment
)

// Tokens cuts the line wherever its style changes.
func (l Line) Tokens() []Token {
	var tokens []Token
	start := 0
	for end := 1; end <= len(l.Text); end++ {
		if end == len(l.Text) || l.styles[end] != l.styles[start] {
			tokens = append(tokens, Token{Text: l.Text[start:end], Style: l.styles[start]})
			start = end
		}
	}
	return tokens
}

// textIn returns the part of the line that has one of styles, with no indentation.
func (l Line) textIn(styles ...Style) string {
	var text strings.Builder
	for _, token := range l.Tokens() {
		if slices.Contains(styles, token.Style) {
			text.WriteString(token.Text)
		}
	}
	return strings.TrimSpace(text.String())
}

func (l Line) code() string { return l.textIn(Plain, Keyword) }

// These keywords serve the languages in which this procedure is usually taught.
var (
	typeNames      = strings.Fields(`char int str string String unsigned void`)
	commonKeywords = slices.Concat(typeNames, strings.Fields(`
		begin class const def define defun do elif else elsif end fi fn for fun func function if let local
		private proc procedure public rec return static then var when where while`))
)

// addStyles tells the keywords and the comments in lines from the rest. The
// listing opens its comments with signs.
func addStyles(lines []Line, signs []commentSign, keywords []string) {
	// A string is matched so that nothing in it is taken for a comment or a word.
	pattern := regexp.MustCompile(`(` + docstring + `|` + commentPattern(signs) + `)|` + quoted + `|` + word)
	text := ""
	for _, line := range lines {
		text += line.Text + "\n"
	}
	matches := pattern.FindAllStringSubmatchIndex(text, -1)
	keywords = withoutArguments(keywords, text, matches)
	styles := make([]Style, len(text))
	for _, match := range matches {
		start, end, isComment := match[0], match[1], match[2] >= 0
		style := Plain
		if isComment {
			style = Comment
		} else if slices.Contains(keywords, text[start:end]) {
			style = Keyword
		}
		for i := start; i < end; i++ {
			styles[i] = style
		}
	}
	for i, line := range lines {
		lines[i].styles, styles = styles[:len(line.Text)], styles[len(line.Text)+1:]
	}
}

// withoutArguments drops the keywords that text passes as arguments. Those
// belong to another language, and are names in this one: shift(begin, end).
func withoutArguments(keywords []string, text string, matches [][]int) []string {
	keywords = slices.Clone(keywords)
	for _, match := range matches {
		name, next := text[match[0]:match[1]], text[match[1]]
		if isArgument := next == ',' || next == ')'; isArgument && !slices.Contains(typeNames, name) {
			keywords = slices.DeleteFunc(keywords, func(keyword string) bool { return keyword == name })
		}
	}
	return keywords
}
