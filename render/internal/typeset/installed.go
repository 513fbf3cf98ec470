package typeset

import (
	"errors"
	"io"
	"io/fs"
	"log"
	"os"
	"path/filepath"
	"sync"

	"github.com/go-text/typesetting/font"
	"github.com/go-text/typesetting/font/opentype"
	"github.com/go-text/typesetting/font/opentype/tables"
	"github.com/go-text/typesetting/fontscan"
)

// An installedFont is one of the system's fonts. Only its name and style are
// read at first, which is quick enough to need no cache on disk.
type installedFont struct {
	path     string
	fileSize int64
	family   string // in lower case, with no spaces
	aspect   font.Aspect

	// Each of these reads the file on its first call.
	characters func() (font.Cmap, error)
	load       func() (*Font, error)
}

// installedFonts lists the system's fonts, once.
var installedFonts = sync.OnceValue(func() []*installedFont {
	folders, _ := fontscan.DefaultFontDirectories(log.New(io.Discard, "", 0)) // it fails only if there are none
	return fontsUnder(folders)
})

// fontsUnder lists the fonts in folders, and passes over files that cannot be read. The
// library's own scanner gives up at such a file, and when its cache cannot be written.
func fontsUnder(folders []string) []*installedFont {
	var fonts []*installedFont
	seen := map[string]bool{} // one folder may lie in another
	for _, folder := range folders {
		_ = fs.WalkDir(os.DirFS(folder), ".", func(name string, _ fs.DirEntry, _ error) error {
			path := filepath.Join(folder, name)
			if !seen[path] {
				seen[path] = true
				fonts = append(fonts, fontsIn(path)...)
			}
			return nil
		})
	}
	return fonts
}

// fontsIn lists the fonts in a file, if it is a font file that can be read.
func fontsIn(path string) []*installedFont {
	info, err := os.Stat(path)
	if err != nil || !info.Mode().IsRegular() {
		return nil
	}
	descriptions, err := readFontFile(path, describeAll)
	if err != nil {
		return nil
	}
	fonts := make([]*installedFont, len(descriptions))
	for index, description := range descriptions {
		fonts[index] = &installedFont{
			path:       path,
			fileSize:   info.Size(),
			family:     font.NormalizeFamily(description.Family),
			aspect:     description.Aspect,
			characters: onFirstUse(path, index, readCharacters),
			load:       onFirstUse(path, index, loadPlainFont),
		}
	}
	return fonts
}

// lists reports whether the font claims a character, without loading its glyphs.
func (f *installedFont) lists(r rune) bool {
	characters, err := f.characters()
	if err != nil {
		return false
	}
	_, listed := characters.Lookup(r)
	return listed
}

// readFontFile opens path, and calls read with the fonts in that file.
func readFontFile[T any](path string, read func([]*opentype.Loader) (T, error)) (result T, err error) {
	defer catchFontPanic(&err)
	file, err := os.Open(path)
	if err != nil {
		return result, err
	}
	defer file.Close()
	loaders, err := opentype.NewLoaders(file)
	if err != nil {
		return result, err
	}
	return read(loaders)
}

// onFirstUse returns a function that calls read once, with the font at index in path, and keeps the result.
func onFirstUse[T any](path string, index int, read func(*opentype.Loader) (T, error)) func() (T, error) {
	return sync.OnceValues(func() (T, error) {
		return readFontFile(path, func(loaders []*opentype.Loader) (T, error) { return read(loaders[index]) })
	})
}

func describeAll(loaders []*opentype.Loader) ([]font.Description, error) {
	descriptions := make([]font.Description, len(loaders))
	for i, loader := range loaders {
		descriptions[i], _ = font.Describe(loader, nil)
	}
	return descriptions, nil
}

func readCharacters(loader *opentype.Loader) (font.Cmap, error) {
	raw, err := loader.RawTable(opentype.MustNewTag("cmap"))
	if err != nil {
		return nil, err
	}
	table, _, err := tables.ParseCmap(raw)
	if err != nil {
		return nil, err
	}
	characters, _, err := font.ProcessCmap(table, tables.FPNone)
	return characters, err
}

func loadPlainFont(loader *opentype.Loader) (*Font, error) {
	if hasTable(loader, "COLR", "CBDT", "sbix", "SVG ") {
		return nil, errors.New("a colour font has no plain outlines")
	}
	return newFont(loader)
}
