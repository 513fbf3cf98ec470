package pptx

import (
	"image"
	"image/color"
	"strings"

	"hanoi-render/render/scene"
)

// Measures of single-spaced text, in ems.
const (
	lineHeight = 1.2
	ascent     = 0.98 // from the top of a line to its baseline: 1 in Impress; in PowerPoint 0.97 for Arial, and 0.88 for Courier New
)

// A textBox has a paragraph for each line, and does not wrap. So its lines stay
// beside the shapes that mark them, and a longer line grows from its aligned edge.
type textBox struct {
	Lines       []line
	Align       string
	RightToLeft bool
}

type line struct {
	Runs []run
	Gap  int // under the line, in hundredths of a point
}

// A run is a stretch of a line in one style.
type run struct {
	Text  string
	Style style
}

type style struct {
	Language string
	Font     font
	Size     int // in hundredths of a point
	Color    color.NRGBA
}

var alignments = map[scene.Align]string{scene.Left: "l", scene.Centre: "ctr", scene.Right: "r"}

func (d *deck) newTextBox(text *scene.Text) *textBox {
	plain := d.TitleFormat.Style
	plain.Font = fontOf(text.Face)
	plain.Size = d.canvas.fontSize(text.Size)
	if d.Words.RightToLeft && !text.RightToLeft { // code, whose brackets must not take the deck's direction
		plain.Language = "en-US"
	}
	// A wider line spacing would move the first baseline too, and each program moves it differently.
	gap := max(0, text.Leading-lineHeight*text.Size)
	box := &textBox{Align: alignments[text.Align], RightToLeft: text.RightToLeft}
	for row, spans := range text.Lines {
		box.Lines = append(box.Lines, line{Runs: withIndentApart(runsOf(spans, plain)), Gap: d.canvas.gapUnder(row, gap)})
	}
	return box
}

// runsOf joins the neighbouring spans that look alike.
func runsOf(spans scene.TextLine, plain style) (runs []run) {
	for _, span := range spans {
		look := plain
		look.Color = span.Color
		look.Font.Bold = plain.Font.Bold || span.Bold
		if last := len(runs) - 1; last >= 0 && runs[last].Style == look {
			runs[last].Text += span.Text
		} else {
			runs = append(runs, run{Text: span.Text, Style: look})
		}
	}
	if runs == nil { // with no run, a line would have the height of the program's usual text
		return []run{{Text: " ", Style: plain}}
	}
	return runs
}

// withIndentApart gives a line's leading spaces one font for every script.
// Before a Chinese word, Impress would take the narrow spaces of that word's font.
func withIndentApart(runs []run) []run {
	if !strings.HasPrefix(runs[0].Text, " ") {
		return runs
	}
	indent := runs[0]
	runs[0].Text = strings.TrimLeft(indent.Text, " ")
	indent.Text = strings.TrimSuffix(indent.Text, runs[0].Text)
	indent.Style.Font.EastAsian = indent.Style.Font.Family
	return append([]run{indent}, runs...)
}

// boundsOf returns the box that puts the lines of text where the picture has them.
// firstItem is the place of the first item that shows text.
func boundsOf(text *scene.Text, firstItem image.Point) scene.Box {
	const slackEms = 1 // for a program that wraps every box
	slack := slackEms * text.Size
	origin := scene.PointOf(firstItem).Add(text.Origin)
	corner := origin.Sub(scene.Pt(float64(text.Align)*slack, ascent*text.Size))
	height := float64(len(text.Lines)-1)*text.Leading + lineHeight*text.Size
	return scene.Box{Min: corner, Max: corner.Add(scene.Pt(text.Width+slack, height))}
}
