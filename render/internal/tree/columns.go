package tree

import (
	"image"
	"image/color"

	"hanoi-render/render/internal/stage"
	"hanoi-render/render/scene"
)

// columnGap is between a column of text and the nodes, in ems.
const columnGap = 0.5

// levelDisks says for each level how many disks its calls have.
func levelDisks(st stage.Stage) (sentences []string) {
	for level := range st.Story.Levels() {
		sentences = append(sentences, st.Narrator.Tower(st.Story.Disks()-level))
	}
	return sentences
}

// levelMoves returns each level's number of moves, in words and as a bare number.
func levelMoves(st stage.Stage) (sentences, numbers []string) {
	for level := range st.Story.Levels() {
		long, short := st.Narrator.LevelMoves(level)
		sentences = append(sentences, long)
		numbers = append(numbers, short)
	}
	return sentences, numbers
}

// fitColumn returns the box for texts, which has a line for each level. It takes
// usualShare of the width of area, and up to mostShare to stay easy to read.
func (t *tree) fitColumn(texts []string, area image.Rectangle, mostShare float64) stage.TextBox {
	const largestEms, ofLevel = 0.9, 0.8
	ems := t.Widest(texts...)
	fullSize := float64(area.Dx()) / (ems + columnGap)
	wanted := min(largestEms*t.Em, usualShare*fullSize)
	size := min(max(wanted, t.Least()), ofLevel*t.unit.Y, mostShare*fullSize)
	return stage.TextBox{Size: size, Leading: t.unit.Y, Width: ems * size}
}

// The shares of the tree's width that a column may take.
const usualShare, mostShare = 0.17, 0.3

// column sets texts on the side of area that box is aligned to.
func (t *tree) column(texts []string, area image.Rectangle, box stage.TextBox, ink color.NRGBA) stage.Layer {
	var rows []*stage.Paragraph
	for _, text := range texts {
		rows = append(rows, t.Row(text, box, ink))
	}
	start := image.Pt(area.Min.X+1, stage.Round(t.origin.Y+stage.CapHeight*box.Size/2))
	if width := stage.Round(box.Width + columnGap*box.Size); box.Align == scene.Right {
		start.X = area.Max.X - 1 - stage.Round(box.Width)
		area.Min.X = area.Max.X - width
	} else {
		area.Max.X = area.Min.X + width
	}
	column := stage.Fixed(t.Column(nil, rows, box, start)...)
	column.Extent = area
	return column
}

// diskColumn gives each level its number of disks, at the left. The calls and the
// board say that too, so it is drawn only where it has room.
func (t *tree) diskColumn(area image.Rectangle) stage.Layer {
	texts := levelDisks(t.Stage)
	box := t.fitColumn(texts, area, usualShare)
	if !hasStack(t.Stage) || box.Size < t.Least() {
		return stage.Nothing
	}
	return t.column(texts, area, box, t.MutedText()).Named("Disks on each level")
}

// countColumn gives each level its number of moves, at the right. They add up to the whole.
func (t *tree) countColumn(area image.Rectangle) stage.Layer {
	if !t.Show.Counter {
		return stage.Nothing
	}
	texts, numbers := levelMoves(t.Stage)
	box := t.fitColumn(texts, area, usualShare)
	if box.Size < t.Least() {
		texts = numbers
		box = t.fitColumn(texts, area, mostShare)
	}
	if box.Size < t.Smallest {
		return stage.LeftOut("counter", "The counts beside the tree are left out")
	}
	box.Align = scene.Right
	return t.column(texts, area, box, t.Theme.Text).Named("Moves on each level")
}
