package listing

import (
	"embed"
	"strings"

	"hanoi-render/render/internal/words"
)

//go:embed listings
var files embed.FS

// Names lists the built-in listings.
func Names() []string {
	entries, _ := files.ReadDir("listings") // it is embedded
	var names []string
	for _, entry := range entries {
		names = append(names, strings.TrimSuffix(entry.Name(), ".txt"))
	}
	return names
}

// Named returns the built-in listing called name, which is one of [Names].
func Named(name string) (*Listing, error) {
	text, err := files.ReadFile("listings/" + name + ".txt")
	if err != nil {
		return nil, err
	}
	return parse(string(text), commonKeywords)
}

// Pseudocode returns the procedure in a human language.
func Pseudocode(language *words.Language) (*Listing, error) {
	return parse(language.Text(words.Pseudocode, nil), strings.Fields(language.Text(words.Keywords, nil)))
}
