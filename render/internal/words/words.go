// Package words holds every sentence that a picture, a description or the
// player can say, as whole-sentence templates in one data file for each
// language. Of this module it imports only internal/direction.
package words

import (
	"cmp"
	"maps"
	"slices"
	"strconv"
	"strings"

	"golang.org/x/text/feature/plural"
	"golang.org/x/text/language"
	"golang.org/x/text/message"
)

// A Language says sentences. It is safe for concurrent use.
type Language struct {
	Tag         language.Tag
	RightToLeft bool

	// Borrowed lists the sentences that the language lacks, which are in English.
	Borrowed []Key

	sentences  map[Key]forms
	printer    *message.Printer
	groupsFrom uint64 // smaller numbers have no groups of digits
}

// forms holds a sentence's template for each plural form that it tells apart.
type forms map[plural.Form]Sentence

// WithSentence returns the language with template as the sentence for key, in every plural form.
func (l *Language) WithSentence(key Key, template string) *Language {
	other := *l
	other.sentences = maps.Clone(l.sentences)
	other.sentences[key] = forms{plural.Other: parseTemplate(template)}
	return &other
}

// Template returns the sentence for key as it is written, with its placeholders in braces.
func (l *Language) Template(key Key) string {
	text := ""
	for _, part := range l.sentences[key][plural.Other] {
		text += cmp.Or(part.Text, "{"+part.Placeholder+"}")
	}
	return text
}

// Say fills in the sentence for key with values.
func (l *Language) Say(key Key, values Values) Sentence {
	return l.sentences[key][plural.Other].filled(values, l.RightToLeft)
}

// Text is Say, as one string.
func (l *Language) Text(key Key, values Values) string { return l.Say(key, values).String() }

// Count fills in a sentence that has a {count}, in the plural form that count needs.
func (l *Language) Count(key Key, count uint64, values Values) Sentence {
	template, distinct := l.sentences[key][l.pluralForm(key, count)]
	if !distinct {
		template = l.sentences[key][plural.Other]
	}
	all := Values{"count": l.Number(count)}
	maps.Copy(all, values)
	return template.filled(all, l.RightToLeft)
}

func (l *Language) pluralForm(key Key, count uint64) plural.Form {
	// Plural rules look only at a number's last digits, and at whether it has more, so an int will do.
	const million = 1_000_000
	if count > million {
		count = million + count%million
	}
	rules := l.Tag
	if slices.Contains(l.Borrowed, key) {
		rules = language.English
	}
	return plural.Cardinal.MatchPlural(rules, int(count), 0, 0, 0, 0)
}

// Number groups digits as the language does.
func (l *Language) Number(n uint64) string {
	if n < l.groupsFrom {
		return strconv.FormatUint(n, 10)
	}
	return l.printer.Sprint(n)
}

// List joins things as in "1, 2 and 5".
func (l *Language) List(things []string) string {
	if len(things) < 2 {
		return strings.Join(things, "")
	}
	last := len(things) - 1
	return l.Text(And, Values{"first": l.Join(Comma, things[:last]), "last": things[last]})
}

// Join puts one or more things together by the template for key, which has a {first} and a {last}.
func (l *Language) Join(key Key, things []string) string {
	joined := things[0]
	for _, thing := range things[1:] {
		joined = l.Text(key, Values{"first": joined, "last": thing})
	}
	return joined
}
