package typeset

import (
	"bytes"
	"errors"
	"fmt"
	"hash/fnv"
	"slices"

	"github.com/go-text/typesetting/font"
	"github.com/go-text/typesetting/font/opentype"
)

// ErrFont is wrapped by errors about a font that cannot be used.
var ErrFont = errors.New("not a usable TrueType or OpenType font")

// A Font is a typeface. It is safe for concurrent use.
type Font struct {
	id     uint64 // tells fonts apart, and is the same in every run
	tables *font.Font
}

// ParseFont reads a .ttf or .otf file, or the first font of a .ttc file.
func ParseFont(data []byte) (_ *Font, err error) {
	defer catchFontPanic(&err)
	loaders, err := opentype.NewLoaders(bytes.NewReader(data))
	if err != nil {
		return nil, fmt.Errorf("%w: %w", ErrFont, err)
	}
	return newFont(loaders[0])
}

// newFont parses a font, if its outlines can be drawn.
func newFont(loader *opentype.Loader) (*Font, error) {
	if hasTable(loader, "CFF2") { // go-text ends such a glyph at its first subroutine
		return nil, fmt.Errorf("%w: a variable .otf (CFF2) cannot be drawn, so use the font's .ttf file", ErrFont)
	}
	if !hasTable(loader, "glyf", "CFF ") {
		return nil, fmt.Errorf("%w: it has no outlines", ErrFont)
	}
	tables, err := font.NewFont(loader)
	if err != nil {
		return nil, fmt.Errorf("%w: %w", ErrFont, err)
	}
	return &Font{id: fingerprint(loader), tables: tables}, nil
}

// hasTable reports whether a font has any of the named tables.
func hasTable(loader *opentype.Loader, names ...string) bool {
	return slices.ContainsFunc(names, func(name string) bool { return loader.HasTable(opentype.MustNewTag(name)) })
}

func fingerprint(loader *opentype.Loader) uint64 {
	hash := fnv.New64a()
	for _, name := range []string{"head", "name"} { // head holds a checksum of the whole font
		table, _ := loader.RawTable(opentype.MustNewTag(name))
		hash.Write(table)
	}
	return hash.Sum64()
}

// catchFontPanic guards calls into the font library, which trusts its tables.
func catchFontPanic(err *error) {
	if cause := recover(); cause != nil {
		*err = fmt.Errorf("%w: it is damaged (%v)", ErrFont, cause)
	}
}
