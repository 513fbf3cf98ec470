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

// code returns the line without its comments.
func (l Line) code() string {
	var code strings.Builder
	for _, token := range l.Tokens() {
		if token.Style != Comment {
			code.WriteString(token.Text)
		}
	}
	return code.String()
}

const word = `[\pL_][\pL\pM\d_]*`

var wordPattern = regexp.MustCompile(word)

// names lists the words of the line's code, each once.
func (l Line) names() []string {
	return slices.Compact(slices.Sorted(slices.Values(wordPattern.FindAllString(l.code(), -1))))
}

// These serve the languages in which this procedure is usually taught.
var (
	typeNames      = strings.Fields(`char int str string String unsigned void`)
	commonKeywords = slices.Concat(typeNames, strings.Fields(`
		begin class const def define defun do elif else elsif end fi fn for fun func function if let local
		private proc procedure public rec return static then var when where while`))
)

// A comment runs to the end of its line, unless it opens with one of these signs.
var closedComments = map[string]string{
	"//": `//.*|/\*.*?(?:\*/|$)`,
	"/*": `//.*|/\*.*?(?:\*/|$)`,
	"(*": `\(\*.*?(?:\*\)|$)`,
	"{":  `\{.*?(?:\}|$)`,
}

// usualComment serves where no mark stands straight after its comment's sign.
// After "#include" or "n--" comes code, so those comments need a space.
const usualComment = `//.*|/\*.*?(?:\*/|$)|\(\*.*?\*\)|#(?:\s.*|$)|(?:^|\s)(?:--|%+|;+)\s\pL.*`

// tokenPattern matches a comment, as its first group, or else a string or a
// word. A string is matched so that nothing in it is taken for either.
func tokenPattern(commentSigns []string) *regexp.Regexp {
	var comments []string
	for _, sign := range commentSigns {
		comment, isClosed := closedComments[sign]
		if !isClosed {
			comment = regexp.QuoteMeta(sign) + `.*`
		}
		comments = append(comments, comment)
	}
	if comments == nil {
		comments = []string{usualComment}
	}
	return regexp.MustCompile(`(` + strings.Join(comments, "|") + `)|"(?:[^"\\]|\\.)*"|'(?:[^'\\]|\\.)*'|` + word)
}

// tokenize tells keywords and comments from the rest of some lines. The signs
// are those with which the listing opens its comments.
func tokenize(lines, commentSigns, keywords []string) []Line {
	pattern := tokenPattern(commentSigns)
	keywords = withoutNames(keywords, lines, pattern)
	var all []Line
	for _, text := range lines {
		line := Line{Text: text, styles: make([]Style, len(text))}
		for _, match := range pattern.FindAllStringSubmatchIndex(text, -1) {
			start, end, isComment := match[0], match[1], match[2] >= 0
			style := Plain
			if isComment {
				style = Comment
			} else if slices.Contains(keywords, text[start:end]) {
				style = Keyword
			}
			for i := start; i < end; i++ {
				line.styles[i] = style
			}
		}
		all = append(all, line)
	}
	return all
}

// withoutNames drops the keywords that the listing passes as arguments. Those
// belong to another language, and are names in this one: shift(begin, end).
func withoutNames(keywords, lines []string, pattern *regexp.Regexp) []string {
	keywords = slices.Clone(keywords)
	for _, line := range lines {
		for _, match := range pattern.FindAllStringIndex(line, -1) {
			text, after := line[match[0]:match[1]], line[match[1]:]
			isArgument := strings.HasPrefix(after, ",") || strings.HasPrefix(after, ")")
			if isArgument && !slices.Contains(typeNames, text) {
				keywords = slices.DeleteFunc(keywords, func(keyword string) bool { return keyword == text })
			}
		}
	}
	return keywords
}
