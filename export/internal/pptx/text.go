package pptx

import (
	"image"
	"image/color"
	"strings"

	"hanoi-render/render/scene"
)

// Measures of single-spaced text, in ems. Presentation programs use them for every font.
const (
	lineHeight = 1.2
	ascent     = 0.98 // from the top of a line to its baseline: 1 in Impress, and about 0.95 in PowerPoint
)

// A textBox has a paragraph for each line, and does not wrap. So its lines stay
// beside the shapes that mark them, and a longer one grows from where it is aligned.
type textBox struct {
	Lines       [][]run
	Align       string
	RightToLeft bool
	Gap         int // under each line, in hundredths of a point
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
	box := &textBox{Align: alignments[text.Align], RightToLeft: text.RightToLeft, Gap: d.canvas.spacing(gap)}
	for _, line := range text.Lines {
		box.Lines = append(box.Lines, withIndentApart(runsOf(line, plain)))
	}
	return box
}

// runsOf joins the neighbouring spans that look alike.
func runsOf(line scene.TextLine, plain style) (runs []run) {
	for _, span := range line {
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
func withIndentApart(line []run) []run {
	if !strings.HasPrefix(line[0].Text, " ") {
		return line
	}
	indent := line[0]
	line[0].Text = strings.TrimLeft(indent.Text, " ")
	indent.Text = strings.TrimSuffix(indent.Text, line[0].Text)
	indent.Style.Font.EastAsian = indent.Style.Font.Family
	return append([]run{indent}, line...)
}

// boundsOf returns the box that puts a text's lines where its first item has them.
func boundsOf(text *scene.Text, firstItem image.Point) scene.Box {
	const slackEms = 1 // for a program that wraps every box
	slack := slackEms * text.Size
	origin := scene.PointOf(firstItem).Add(text.Origin)
	corner := origin.Sub(scene.Pt(float64(text.Align)*slack, ascent*text.Size))
	height := float64(len(text.Lines)-1)*text.Leading + lineHeight*text.Size
	return scene.Box{Min: corner, Max: corner.Add(scene.Pt(text.Width+slack, height))}
}
