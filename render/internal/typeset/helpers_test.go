package typeset

import (
	"bytes"
	"maps"
	"os"
	"slices"
	"testing"

	"github.com/go-text/typesetting/font/opentype"
)

func must[T any](v T, err error) T {
	if err != nil {
		panic(err)
	}
	return v
}

func sameLine(a, b Line) bool { return a.Width == b.Width && slices.Equal(a.Path, b.Path) }

// needFamily returns the file of an installed font. Without it the test is
// skipped, but never in CI.
func needFamily(t testing.TB, family string) string {
	t.Helper()
	for _, installed := range rankedFonts[noRegion]() {
		if installed.family == family {
			return installed.path
		}
	}
	if os.Getenv("CI") != "" {
		t.Fatalf("the font %s is not installed", family)
	}
	t.Skipf("needs the font %s", family)
	return ""
}

// familiesOf names the font that a setter picks for each character.
func familiesOf(setter *Setter, text string) []string {
	var families []string
	for _, face := range must(setter.chooseFaces([]rune(text))) {
		families = append(families, face.font.tables.Describe().Family)
	}
	return families
}

// edited returns a copy of a font file, after a change to its tables.
func edited(data []byte, edit func(tables map[string][]byte)) []byte {
	loader := must(opentype.NewLoader(bytes.NewReader(data)))
	byName := map[string][]byte{}
	for _, tag := range loader.Tables() {
		byName[tag.String()] = must(loader.RawTable(tag))
	}
	edit(byName)
	var tables []opentype.Table
	for _, name := range slices.Sorted(maps.Keys(byName)) {
		tables = append(tables, opentype.Table{Tag: opentype.MustNewTag(name), Content: byName[name]})
	}
	return opentype.WriteTTF(tables)
}
