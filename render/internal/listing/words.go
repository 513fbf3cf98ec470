package listing

import (
	"regexp"
	"slices"
	"strings"
)

const (
	word   = `[\pL\d_][\pL\pM\d_]*`
	quoted = `(?s:""".*?""")|"(?:[^"\\\n]|\\.)*"|\B'(?:[^'\\\n]|\\.)*'`
)

var (
	wordPattern   = regexp.MustCompile(word)
	namePattern   = regexp.MustCompile(word + `(?:-` + word + `)*`)
	quotedPattern = regexp.MustCompile(quoted)
)

// wordsIn lists the words and numbers in code, in lower case.
func wordsIn(code string) []string { return wordPattern.FindAllString(strings.ToLower(code), -1) }

// namesIn is like wordsIn, but keeps a name such as move-tower whole.
func namesIn(code string) []string { return namePattern.FindAllString(strings.ToLower(code), -1) }

func withoutStrings(code string) string { return quotedPattern.ReplaceAllString(code, " ") }

// only returns the words that are among wanted.
func only(words, wanted []string) []string { return without(words, without(words, wanted)) }

// without returns the words that are not among unwanted.
func without(words, unwanted []string) []string {
	return slices.DeleteFunc(slices.Clone(words), func(word string) bool { return slices.Contains(unwanted, word) })
}

// firstOfEach returns the words that are among wanted, each where it first stands.
func firstOfEach(words, wanted []string) []string {
	var found []string
	for _, word := range only(words, wanted) {
		if !slices.Contains(found, word) {
			found = append(found, word)
		}
	}
	return found
}
