package words

import (
	"embed"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"
	"sync"

	"github.com/BurntSushi/toml"
	"golang.org/x/text/feature/plural"
	"golang.org/x/text/language"
	"golang.org/x/text/message"
)

// Default is the language whose file defines the sentences and their placeholders.
const Default = "en"

//go:embed languages
var files embed.FS

// Codes lists the languages that have a file.
func Codes() []string {
	entries, _ := files.ReadDir("languages") // it is embedded
	var codes []string
	for _, entry := range entries {
		codes = append(codes, strings.TrimSuffix(entry.Name(), ".toml"))
	}
	slices.Sort(codes)
	return codes
}

// read returns the sentences of a language's file.
func read(code string) map[Key]forms {
	var templates Templates
	_, decodeErr := toml.DecodeFS(files, "languages/"+code+".toml", &templates)
	sentences, parseErr := templates.parse()
	if err := errors.Join(decodeErr, parseErr); err != nil {
		panic(err) // the file is embedded, so no user can cause this
	}
	return sentences
}

var english = sync.OnceValue(func() map[Key]forms { return read(Default) })

// Load returns the language for code, such as de, pt-BR or de_DE.UTF-8, with the
// sentences in own replacing those of its file. A language that has no file needs
// at least one sentence in own, and borrows the rest from English.
func Load(code string, own Templates) (*Language, error) {
	withoutEncoding, _, _ := strings.Cut(code, ".")
	tag, err := language.Parse(withoutEncoding)
	if err != nil {
		return nil, fmt.Errorf("%q is not a language code; use %s", code, strings.Join(Codes(), ", "))
	}
	model := english()
	sentences := map[Key]forms{}
	switch file := fileFor(tag); {
	case file == Default:
		sentences = maps.Clone(model)
	case slices.Contains(Codes(), file):
		sentences = read(file)
	case len(own) == 0:
		return nil, fmt.Errorf("there is no language %q; use %s, or give its words in a theme file", code, strings.Join(Codes(), ", "))
	}
	if err := own.replace(sentences); err != nil {
		return nil, err
	}

	l := &Language{Tag: tag, sentences: sentences, groupsFrom: groupsFrom(tag)}
	for _, key := range slices.Sorted(maps.Keys(model)) {
		if sentences[key][plural.Other] == nil {
			sentences[key] = model[key]
			l.Borrowed = append(l.Borrowed, key)
		}
	}
	l.RightToLeft = sentences[Move][plural.Other].RunsRightToLeft(false)

	// Disks are numbered with Latin digits in every language, so counts are too.
	latinDigits, err := tag.SetTypeForKey("nu", "latn")
	l.printer = message.NewPrinter(latinDigits)
	return l, err
}

// fileFor returns the name of the file for tag, whether or not it exists. A script
// that is not the language's usual one, as in zh-TW, has a file of its own.
func fileFor(tag language.Tag) string {
	base, _, _ := tag.Raw()
	script, _ := tag.Script()
	usualScript, _ := language.Make(base.String()).Script()
	if script != usualScript {
		return base.String() + "-" + script.String()
	}
	return base.String()
}

// groupsFrom returns the least number that has groups of digits. CLDR has that figure,
// but x/text does not.
func groupsFrom(tag language.Tag) uint64 {
	base, _, _ := tag.Raw()
	if slices.Contains([]string{"es", "pl"}, base.String()) {
		return 10_000
	}
	return 1000
}
