package render

import (
	"cmp"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"github.com/BurntSushi/toml"

	"hanoi-render/internal/textfile"
	"hanoi-render/render/internal/words"
	"hanoi-render/solver"
)

// A themeFile is the stored form of a course's look. docs/themes.md describes it.
type themeFile struct {
	Base      string               `toml:"base"`
	Lang      string               `toml:"lang"`
	Font      string               `toml:"font"`
	PegNames  []string             `toml:"peg-names"`
	TitleBand bandHeight           `toml:"title-band"`
	Margin    *Margins             `toml:"margin"`
	Colors    map[string]colorList `toml:"colors"`
	Words     words.Templates      `toml:"words"`
}

const themeFileKeys = "base, lang, font, peg-names, title-band, margin, [colors] or [words]"

// A bandHeight is the value of title-band.
type bandHeight Length

func (h *bandHeight) UnmarshalText(text []byte) error {
	length, ok := parseLength(strings.ReplaceAll(string(text), " ", ""))
	if !ok || length.Pixels != 0 {
		return errors.New(`give a share of the height in quotes, such as "18%"`)
	}
	*h = bandHeight(length)
	return nil
}

// A colorList is one colour or several, as written.
type colorList []string

func (l *colorList) UnmarshalTOML(value any) error {
	list, isList := value.([]any)
	if !isList {
		list = []any{value}
	}
	for _, element := range list {
		text, isText := element.(string)
		if !isText {
			return errors.New(`a colour is text in quotes, such as "#1a2b3c"`)
		}
		*l = append(*l, text)
	}
	return nil
}

// ReadTheme reads a theme file, and returns the options that it sets: Theme,
// Language, Words, Font, PegNames, TitleBand and Margins.
func ReadTheme(path string) (Options, error) {
	source, err := os.Open(path)
	if err != nil {
		return Options{}, err
	}
	defer source.Close()
	text, err := textfile.Read(source, maxTextBytes)
	if err != nil {
		return Options{}, err
	}
	var file themeFile
	keys, err := toml.Decode(text, &file)
	if err != nil {
		return Options{}, errors.New(strings.TrimPrefix(err.Error(), "toml: "))
	}
	if err := checkKeys(keys); err != nil {
		return Options{}, err
	}
	return file.options(filepath.Dir(path))
}

// checkKeys refuses what the decoder would pass over: a key that is unknown, a
// table that is not one, and a key that is given twice in different cases.
func checkKeys(keys toml.MetaData) error {
	isInTable := func(key toml.Key) bool {
		return strings.EqualFold(key[0], "colors") || strings.EqualFold(key[0], "words")
	}
	for _, key := range keys.Undecoded() {
		if !isInTable(key) { // a table checks its own
			return fmt.Errorf("unknown key %q; use %s", key[0], themeFileKeys)
		}
	}
	spellings := map[string]string{}
	for _, key := range keys.Keys() {
		if len(key) == 1 && isInTable(key) && keys.Type(key...) != "Hash" {
			return fmt.Errorf("%s must be a table: write [%[1]s] on a line, and its keys on the lines below", key)
		}
		for length := range len(key) {
			written := key[:length+1].String()
			earlier, isKnown := spellings[strings.ToLower(written)]
			if isKnown && earlier != written {
				return fmt.Errorf("%s and %s are the same key; give one of them", earlier, written)
			}
			spellings[strings.ToLower(written)] = written
		}
	}
	return nil
}

// maxTextBytes is far more than a theme file needs.
const maxTextBytes = 1 << 20

func (f themeFile) options(folder string) (Options, error) {
	opts := Options{Language: f.Lang, Words: f.Words, PegNames: solver.PegNames(f.PegNames), Margins: f.Margin, TitleBand: Length(f.TitleBand)}
	base, err := ThemeNamed(cmp.Or(f.Base, Maple.Name))
	if err != nil {
		return opts, fmt.Errorf("base: %w", err)
	}
	if opts.Theme, err = base.withColors(f.Colors); err != nil {
		return opts, fmt.Errorf("[colors]: %w", err)
	}
	if err := f.Words.Check(); err != nil {
		return opts, fmt.Errorf("[words]: %w", err)
	}
	if _, err := words.Load(cmp.Or(f.Lang, DefaultLanguage), f.Words); err != nil {
		return opts, fmt.Errorf("lang: %w", err)
	}
	pegs := min(max(len(f.PegNames), solver.MinPegs), solver.MaxPegs)
	if err := opts.PegNames.Check(pegs); err != nil {
		return opts, fmt.Errorf("peg-names: %w", err)
	}
	if f.Font == "" {
		return opts, nil
	}
	path := f.Font
	if !filepath.IsAbs(path) {
		path = filepath.Join(folder, path)
	}
	if opts.Font, err = ReadFont(path); err != nil {
		return opts, fmt.Errorf("font = %q: %s", f.Font, err.Error())
	}
	return opts, nil
}
