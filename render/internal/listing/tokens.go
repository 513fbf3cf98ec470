package listing

import (
	"regexp"
	"slices"
	"strings"
	"sync"
)

// A token is a stretch of a listing's line in one style.
type Token struct {
	Text  string
	Style Style
}

type Style uint8

const (
	Plain Style = iota
	Keyword
	Comment
)

// commonKeywords serve the languages in which this procedure is usually taught.
var commonKeywords = strings.Fields(`
	begin char class const def define defun do elif else elsif end fi fn for fun func function if int let local
	private proc procedure public rec return static str string String then unsigned var void when where while`)

// A string is matched so that nothing in it is taken for a comment or a keyword.
// After "#include" or "n--" comes code, so those comments need a space.
var tokenPattern = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`"(?:[^"\\]|\\.)*"|'(?:[^'\\]|\\.)*'` +
		`|(?P<comment>//.*|#(?:\s.*|$)|(?:^|\s)(?:--|%+|;+)\s\pL.*|/\*.*?(?:\*/|$)|\(\*.*?\*\))` +
		`|[\pL\pM\d_]+`)
})

// tokensOf tells keywords and comments from the rest of a line.
func (l *Listing) Tokens(line string) []Token {
	var tokens []Token
	done := 0
	for _, match := range tokenPattern().FindAllStringSubmatchIndex(line, -1) {
		text := line[match[0]:match[1]]
		style := Comment
		if isComment := match[2] >= 0; !isComment {
			if !slices.Contains(l.keywords, text) {
				continue
			}
			style = Keyword
		}
		tokens = append(tokens, Token{Text: line[done:match[0]]}, Token{Text: text, Style: style})
		done = match[1]
	}
	return append(tokens, Token{Text: line[done:]})
}
