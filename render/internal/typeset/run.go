package typeset

import (
	"github.com/go-text/typesetting/bidi"
	"github.com/go-text/typesetting/harfbuzz"
	"github.com/go-text/typesetting/language"

	"hanoi-render/render/scene"
)

// A run is a stretch of a sentence that is shaped in one go.
type run struct {
	start, end int
	script     language.Script // Common if it has only digits, spaces and punctuation
	runStyle
}

// A runStyle is what all the characters of a run have in common.
type runStyle struct {
	part  int
	level bidi.Level
	face  *face
}

// accepts reports whether a character can continue the run.
func (r run) accepts(style runStyle, script language.Script) bool {
	return r.runStyle == style && !scriptsDiffer(r.script, script)
}

// splitRuns cuts text wherever the part, level, face or script changes.
func splitRuns(text []rune, partOf []int, levels []bidi.Level, faces []*face) []run {
	var runs []run
	for i, r := range text {
		script := language.LookupScript(r)
		style := runStyle{part: partOf[i], level: levels[i], face: faces[i]}
		if i == 0 || !runs[len(runs)-1].accepts(style, script) {
			runs = append(runs, run{start: i, runStyle: style, script: language.Common})
		}
		current := &runs[len(runs)-1]
		current.end = i + 1
		if script.Strong() {
			current.script = script
		}
	}
	return runs
}

// scriptsDiffer is false for characters that all scripts share, such as digits.
func scriptsDiffer(a, b language.Script) bool { return a != b && a.Strong() && b.Strong() }

// appendGlyphs shapes a run. The shaper sees all of text, so that Arabic
// letters join across the ends of the run.
func (s *Setter) appendGlyphs(glyphs []glyph, text []rune, run run) []glyph {
	direction := harfbuzz.LeftToRight
	if run.level%2 == 1 {
		direction = harfbuzz.RightToLeft
	}
	s.buffer.Clear()
	s.buffer.Props = harfbuzz.SegmentProperties{Direction: direction, Script: run.script, Language: s.language}
	s.buffer.AddRunes(text, run.start, run.end-run.start)
	s.buffer.Shape(run.face.shaper, nil)

	for i, info := range s.buffer.Info {
		position := s.buffer.Pos[i]
		shaped := glyph{
			part:    run.part,
			font:    run.face.font,
			id:      info.Glyph,
			outline: run.face.outline(info.Glyph),
			offset:  scene.Pt(float64(position.XOffset), -float64(position.YOffset)).Mul(1.0 / shapingUnits),
			advance: max(0, float64(position.XAdvance)/shapingUnits),
		}
		if len(shaped.outline) > 0 || shaped.advance > 0 { // a direction mark has neither
			glyphs = append(glyphs, shaped)
		}
	}
	return glyphs
}
