package words

import (
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/feature/plural"
)

// Templates holds sentences as they are written. A name is a [Key], or a key
// and a plural form, as in "block.one". A bare key stands for every form.
type Templates map[string]string

// longestTemplate has room for the pseudocode.
const longestTemplate = 2000

var pluralForms = map[string]plural.Form{
	"zero": plural.Zero, "one": plural.One, "two": plural.Two, "few": plural.Few, "many": plural.Many, "other": plural.Other,
}

// UnmarshalTOML reads a table whose values are text, or tables of plural forms.
func (t *Templates) UnmarshalTOML(value any) error {
	*t = Templates{}
	return t.add("", value)
}

func (t Templates) add(name string, value any) error {
	switch value := value.(type) {
	case string:
		t[name] = value
	case map[string]any:
		for inner, innerValue := range value {
			if err := t.add(strings.TrimPrefix(name+"."+inner, "."), innerValue); err != nil {
				return err
			}
		}
	default:
		return fmt.Errorf("the sentence %q must be text in quotes", name)
	}
	return nil
}

func (t Templates) parse() (map[Key]forms, error) {
	sentences := map[Key]forms{}
	for _, name := range slices.Sorted(maps.Keys(t)) {
		key, formName, hasForm := strings.Cut(name, ".")
		form, known := pluralForms[formName]
		if hasForm && !known {
			return nil, fmt.Errorf("%s: %q is not a plural form; use zero, one, two, few, many or other", name, formName)
		}
		if utf8.RuneCountInString(t[name]) > longestTemplate {
			return nil, fmt.Errorf("%s: a sentence has at most %d characters", name, longestTemplate)
		}
		if sentences[Key(key)] == nil {
			sentences[Key(key)] = forms{}
		}
		text := strings.ReplaceAll(t[name], "\r\n", "\n")
		if Key(key) != Pseudocode {
			text = strings.NewReplacer("\n", " ", "\t", " ").Replace(text)
		}
		sentences[Key(key)][form] = parseTemplate(text)
	}
	return sentences, nil
}

var placeholder = regexp.MustCompile(`\{([\pL\d_-]+)\}`)

func parseTemplate(text string) Sentence {
	template := Sentence{}
	done := 0
	for _, match := range placeholder.FindAllStringSubmatchIndex(text, -1) {
		if match[0] > done {
			template = append(template, Part{Text: text[done:match[0]]})
		}
		template = append(template, Part{Placeholder: text[match[2]:match[3]]})
		done = match[1]
	}
	if done < len(text) {
		template = append(template, Part{Text: text[done:]})
	}
	return template
}

// placeholders lists the names that any form of a sentence uses.
func (f forms) placeholders() []string {
	var names []string
	for _, template := range f {
		for _, part := range template {
			if part.Placeholder != "" {
				names = append(names, part.Placeholder)
			}
		}
	}
	slices.Sort(names)
	return slices.Compact(names)
}

// Check reports a sentence or a placeholder that does not exist.
func (t Templates) Check() error { return t.replace(map[Key]forms{}) }

// replace writes the templates into sentences. It refuses a key or a placeholder that English lacks.
func (t Templates) replace(sentences map[Key]forms) error {
	own, err := t.parse()
	if err != nil {
		return err
	}
	for _, key := range slices.Sorted(maps.Keys(own)) {
		if err := checkAgainst(english(), key, own[key]); err != nil {
			return err
		}
		merged := forms{}
		if _, replacesAll := t[string(key)]; !replacesAll {
			maps.Copy(merged, sentences[key])
		}
		maps.Copy(merged, own[key])
		sentences[key] = merged
	}
	return nil
}

func checkAgainst(model map[Key]forms, key Key, own forms) error {
	if model[key] == nil {
		var keys []string
		for known := range model {
			keys = append(keys, string(known))
		}
		slices.Sort(keys)
		return fmt.Errorf("there is no sentence %q; use %s", key, strings.Join(keys, ", "))
	}
	allowed := model[key].placeholders()
	for _, name := range own.placeholders() {
		switch {
		case len(allowed) == 0:
			return fmt.Errorf("%s: there is no {%s}; this sentence takes no values", key, name)
		case !slices.Contains(allowed, name):
			return fmt.Errorf("%s: there is no {%s}; use {%s}", key, name, strings.Join(allowed, "}, {"))
		}
	}
	return nil
}
