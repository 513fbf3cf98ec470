package typeset

import (
	"unicode"

	"github.com/go-text/typesetting/font"
	"github.com/go-text/typesetting/font/opentype"
	"github.com/go-text/typesetting/harfbuzz"

	"hanoi-render/render/scene"
)

// shapingUnits is the size of an em to the shaper, which counts in whole numbers.
const shapingUnits = 1 << 17

// A face is a font in use by one Setter. It is not safe for concurrent use.
type face struct {
	font     *Font
	shaper   *harfbuzz.Font
	outlines map[font.GID]scene.Path
}

func newFace(f *Font) *face {
	shaper := harfbuzz.NewFont(regular(f.tables))
	shaper.XScale, shaper.YScale = shapingUnits, shapingUnits
	return &face{font: f, shaper: shaper, outlines: map[font.GID]scene.Path{}}
}

// regular asks for weight 400, since a variable font's default is often its thinnest.
func regular(tables *font.Font) *font.Face {
	instance := font.NewFace(tables)
	instance.SetVariations([]font.Variation{{Tag: opentype.MustNewTag("wght"), Value: float32(font.WeightNormal)}})
	return instance
}

// draws reports whether the face can draw a character. A glyph with no outline,
// such as a colour emoji, does not count.
func (f *face) draws(r rune) bool {
	glyph, _ := f.shaper.Face().NominalGlyph(r)
	return glyph != 0 && (unicode.IsSpace(r) || len(f.outline(glyph)) > 0)
}

// outline returns a glyph in ems, or nothing if it is blank or cannot be read.
func (f *face) outline(glyph font.GID) scene.Path {
	path, known := f.outlines[glyph]
	if !known {
		path = f.readGlyph(glyph).Placed(1/float64(f.font.tables.Upem()), scene.Point{})
		f.outlines[glyph] = path
	}
	return path
}

// readGlyph returns a glyph in font units, with y growing downward.
func (f *face) readGlyph(glyph font.GID) scene.Path {
	outline, _ := f.shaper.Face().GlyphDataOutline(glyph)
	path := make(scene.Path, len(outline.Segments))
	for i, segment := range outline.Segments {
		path[i].Op = scene.Op(segment.Op) // both packages number the kinds of segment alike
		for j, point := range segment.ArgsSlice() {
			path[i].Args[j] = scene.Pt(float64(point.X), -float64(point.Y))
		}
	}
	return path
}
