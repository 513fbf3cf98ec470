package typeset

import (
	"encoding/binary"
	"fmt"
	"math"

	"github.com/go-text/typesetting/font"

	"hanoi-render/internal/fault"
	"hanoi-render/render/scene"
)

// A Span is a piece of a sentence that comes from one of its parts. Its Line
// begins at its own origin.
type Span struct {
	Part int       // the index of that part
	Key  string    // opaque bytes; spans with equal keys have equal lines, whichever Setter made them
	Ink  scene.Box // the bounds of Path
	Line
}

// A glyph is one shaped piece of text. Its lengths are in ems.
type glyph struct {
	part    int
	font    *Font
	id      font.GID
	outline scene.Path
	offset  scene.Point // from the pen
	advance float64
}

// maxReach is how far ink may lie from the pen, in ems. Only a damaged font
// goes further, and painting such a glyph could take very long.
const maxReach = 32

// cutSpans makes a span of each stretch of glyphs from one part.
func cutSpans(glyphs []glyph) ([]Span, error) {
	var spans []Span
	for len(glyphs) > 0 {
		count := 1
		for count < len(glyphs) && glyphs[count].part == glyphs[0].part {
			count++
		}
		line, err := lineOf(glyphs[:count])
		if err != nil {
			return nil, err
		}
		spans = append(spans, Span{Part: glyphs[0].part, Key: keyOf(glyphs[:count]), Ink: line.Path.Bounds(), Line: line})
		glyphs = glyphs[count:]
	}
	return spans, nil
}

// lineOf sets glyphs side by side.
func lineOf(glyphs []glyph) (Line, error) {
	segments := 0
	for _, g := range glyphs {
		segments += len(g.outline)
	}
	line := Line{Path: make(scene.Path, 0, segments)}
	for _, g := range glyphs {
		for _, segment := range g.outline {
			points := segment.Points()
			for j, point := range points {
				point = point.Add(g.offset)
				if math.Abs(point.X)+math.Abs(point.Y) > maxReach {
					return Line{}, fmt.Errorf("%w: its glyph number %d is absurdly large", fault.Font, g.id)
				}
				points[j] = scene.Pt(line.Width+point.X, point.Y)
			}
			line.Path = append(line.Path, segment)
		}
		line.Width += g.advance
	}
	return line, nil
}

// keyOf encodes everything in glyphs that affects the result of lineOf.
func keyOf(glyphs []glyph) string {
	key := make([]byte, 0, 16*len(glyphs))
	for _, g := range glyphs {
		key = binary.BigEndian.AppendUint64(key, g.font.id)
		key = binary.AppendUvarint(key, uint64(g.id))
		for _, length := range []float64{g.offset.X, g.offset.Y, g.advance} {
			key = binary.AppendVarint(key, int64(length*shapingUnits))
		}
	}
	return string(key)
}
