package code

import (
	"image"
	"image/color"
	"math"

	"hanoi-render/render/internal/listing"
	"hanoi-render/render/internal/shade"
	"hanoi-render/render/internal/stage"
	"hanoi-render/render/scene"
)

// A shapedText is the rows of a listing in glyphs, one em high.
type shapedText struct {
	rows  []shapedRow
	width float64 // with the padding
}

type shapedRow struct {
	tokens []listing.Token
	spans  []stage.Span
}

func shape(st stage.Stage, w wrapped) shapedText {
	var text shapedText
	for _, line := range w.rows {
		row := shapedRow{tokens: line.Tokens()}
		var parts []string
		for _, token := range row.tokens {
			parts = append(parts, token.Text)
		}
		row.spans = st.Code(parts)
		width := 2 * padding
		for _, span := range row.spans {
			width += span.Width
		}
		text.rows = append(text.rows, row)
		text.width = max(text.width, width)
	}
	return text
}

// layer draws the listing. Keywords are struck twice, which makes them bold, and
// comments are paler, so that both are told apart without colour too.
func (t shapedText) layer(st stage.Stage, size float64) stage.Layer {
	const (
		firstBaseline = codeLeading/2 + 0.29 // which puts the small letters in the middle of their row
		boldness      = 0.05
	)
	inks := [...]color.NRGBA{
		listing.Plain:   st.Theme.Text,
		listing.Keyword: shade.Legible(st.Theme.Progress, st.Theme.Background, shade.TextContrast),
		listing.Comment: st.MutedText(),
	}
	words := scene.Text{Face: st.CodeFace(), Size: size, Leading: codeLeading * size, Width: (t.width - 2*padding) * size}
	origin := scene.Pt(padding, firstBaseline).Mul(size).Round()
	var paths [len(inks)]scene.Path
	for i, row := range t.rows {
		pen := scene.PointOf(origin).Add(scene.Pt(0, math.Round(float64(i)*words.Leading)))
		for _, span := range row.spans {
			style := row.tokens[span.Part].Style
			paths[style] = append(paths[style], span.Path.Placed(size, pen)...)
			pen.X += span.Width * size
		}
		var line scene.TextLine
		for _, token := range row.tokens {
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
