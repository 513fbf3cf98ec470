package code

import (
	"image"
	"image/color"
	"math"

	"hanoi-render/render/internal/listing"
	"hanoi-render/render/internal/shade"
	"hanoi-render/render/internal/stage"
	"hanoi-render/render/internal/typeset"
	"hanoi-render/render/scene"
)

// spansOf shapes a row, one em high. The Part of a span is the index of its token.
func spansOf(st stage.Stage, tokens []listing.Token) []typeset.Span {
	var parts []string
	for _, token := range tokens {
		parts = append(parts, token.Text)
	}
	return st.Code(parts)
}

// shapedWidth returns the width of the widest of rows in ems, with the padding.
func shapedWidth(st stage.Stage, rows []listing.Line) (widest float64) {
	for _, row := range rows {
		width := 2 * padding
		for _, span := range spansOf(st, row.Tokens()) {
			width += span.Width
		}
		widest = max(widest, width)
	}
	return widest
}

// textLayer draws the listing. Keywords are struck twice, which makes them bold, and
// comments are paler, so that both are told apart without colour too.
func textLayer(st stage.Stage, w wrapped, size float64) stage.Layer {
	const (
		firstBaseline = codeLeading/2 + 0.29 // which puts the small letters in the middle of their row
		boldness      = 0.05
	)
	inks := [...]color.NRGBA{
		listing.Plain:   st.Theme.Text,
		listing.Keyword: shade.Legible(st.Theme.Progress, st.Theme.Background, shade.TextContrast),
		listing.Comment: st.MutedText(),
	}
	words := scene.Text{Face: st.CodeFace(), Size: size, Leading: codeLeading * size, Width: (w.size.X - 2*padding) * size}
	origin := scene.Pt(padding, firstBaseline).Mul(size).Round()
	var paths [len(inks)]scene.Path
	for i, row := range w.rows {
		tokens := row.Tokens()
		pen := scene.PointOf(origin).Add(scene.Pt(0, math.Round(float64(i)*words.Leading)))
		for _, span := range spansOf(st, tokens) {
			style := tokens[span.Part].Style
			paths[style] = append(paths[style], span.Path.Placed(size, pen)...)
			pen.X += span.Width * size
		}
		var line scene.TextLine
		for _, token := range tokens {
			line = append(line, scene.TextSpan{Text: token.Text, Color: inks[token.Style], Bold: token.Style == listing.Keyword})
		}
		words.Lines = append(words.Lines, line)
	}

	var shapes []scene.Shape
	for style, path := range paths {
		shapes = append(shapes, stage.Filled(path, inks[style]))
	}
	shapes = append(shapes, stage.Filled(paths[listing.Keyword].Placed(1, scene.Pt(boldness*size, 0)), inks[listing.Keyword]))
	items := []scene.Item{scene.Still(st.Sprite(shapes...), image.Point{})}
	stage.Carry(items, words, origin)
	return stage.Fixed(items...)
}
