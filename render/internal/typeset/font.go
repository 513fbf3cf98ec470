package typeset

import (
	"bytes"
	"fmt"
	"slices"
	"sync/atomic"

	"github.com/go-text/typesetting/font"
	"github.com/go-text/typesetting/font/opentype"
	"github.com/go-text/typesetting/font/opentype/tables"

	"hanoi-render/internal/fault"
	"hanoi-render/render/scene"
)

// A Font is a typeface. It is safe for concurrent use.
type Font struct {
	id     uint64 // tells fonts apart in the key of a span
	name   scene.Face
	tables *font.Font
}

var lastFontID atomic.Uint64

// ParseFont reads a .ttf or .otf file, or the first font of a .ttc file.
func ParseFont(data []byte) (_ *Font, err error) {
	defer catchFontPanic(&err)
	loaders, err := opentype.NewLoaders(bytes.NewReader(data))
	if err != nil {
		return nil, fmt.Errorf("%w: %w", fault.Font, err)
	}
	return newFont(loaders[0])
}

// newFont parses a font, if its outlines can be drawn.
func newFont(loader *opentype.Loader) (*Font, error) {
	if hasTable(loader, "CFF2") { // go-text ends such a glyph at its first subroutine
		return nil, fmt.Errorf("%w: a variable .otf (CFF2) cannot be drawn, so use the font's .ttf file", fault.Font)
	}
	if !hasTable(loader, "glyf", "CFF ") {
		return nil, fmt.Errorf("%w: it has no outlines", fault.Font)
	}
	parsed, err := font.NewFont(loader)
	if err != nil {
		return nil, fmt.Errorf("%w: %w", fault.Font, err)
	}
	return &Font{id: lastFontID.Add(1), name: nameOf(loader, parsed), tables: parsed}, nil
}

// nameOf returns the name by which Office finds a font. The library's own name for
// the family leaves out the weight and the width.
func nameOf(loader *opentype.Loader, parsed *font.Font) scene.Face {
	const (
		familyID     = 1
		bold, italic = 1, 2 // bits of the head table's style
	)
	head, _, _ := font.LoadHeadTable(loader, nil) // parsing has checked the table
	isItalic := head.MacStyle&italic != 0
	if hasTable(loader, "fvar") { // a variable font is drawn at the regular weight, whichever weight it is named for
		return scene.Face{Family: parsed.Describe().Family, Italic: isItalic}
	}
	table, _ := loader.RawTable(opentype.MustNewTag("name"))
	names, _, _ := tables.ParseName(table)
	return scene.Face{Family: names.Name(familyID), Bold: head.MacStyle&bold != 0, Italic: isItalic}
}

// hasTable reports whether a font has any of the named tables.
func hasTable(loader *opentype.Loader, names ...string) bool {
	return slices.ContainsFunc(names, func(name string) bool { return loader.HasTable(opentype.MustNewTag(name)) })
}

// catchFontPanic guards calls into the font library, which trusts its tables.
func catchFontPanic(err *error) {
	if cause := recover(); cause != nil {
		*err = fmt.Errorf("%w: it is damaged (%v)", fault.Font, cause)
	}
}
