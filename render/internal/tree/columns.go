package tree

import (
	"image"

	"hanoi-render/render/internal/stage"
	"hanoi-render/render/scene"
	"hanoi-render/render/story"
	"hanoi-render/render/theme"
)

// columnGap is between a column of text and the nodes, in ems.
const columnGap = 0.5

// hasStack is false beside the code view, which has a stack of its own.
func hasStack(st stage.Stage) bool { return st.Listing == nil }

func hasCounts(st stage.Stage) bool { return st.Show.Has(theme.Counter) }

// fitColumn returns the box for a line of text on each level. It takes its usual
// share of the area, and up to the most to stay large enough for the back row.
func (t *tree) fitColumn(ems float64, area image.Rectangle, usualShare, mostShare float64) stage.TextBox {
	const largestEms, ofLevel = 0.9, 0.8
	width := float64(area.Dx())
	ems += columnGap
	wanted := min(largestEms*t.Em, usualShare*width/ems)
	size := min(max(wanted, t.Least()), ofLevel*t.unit.Y, mostShare*width/ems)
	return stage.TextBox{Size: size, Leading: t.unit.Y, Width: (ems - columnGap) * size}
}

func (t *tree) firstBaseline(box stage.TextBox) int {
	return stage.Round(t.origin.Y + stage.CapHeight*box.Size/2)
}

func columnWidth(box stage.TextBox) int { return stage.Round(box.Width + columnGap*box.Size) }

// stackColumn spells out each open call, at the left of its level. A level with
// none says how many disks its calls have.
func (t *tree) stackColumn(area image.Rectangle) stage.Layer {
	const (
		mostShare                       = 0.45
		share, lessPerLevel, leastShare = 0.56, 0.06, 0.28 // more levels need the room themselves
	)
	if !hasStack(t.Stage) {
		return stage.Nothing
	}
	var towers []string
	for level := range t.levels {
		towers = append(towers, t.Narrator.Tower(t.Story.Disks()-level))
	}
	fit := func(names []string) stage.TextBox {
		ems := max(t.SignatureWidth(names), t.Widest(towers...))
		return t.fitColumn(ems, area, max(leastShare, share-lessPerLevel*float64(t.levels)), mostShare)
	}
	names := t.Narrator.PegNames
	if fit(names).Size < t.Least() {
		names = t.Narrator.ShortNames
	}
	box := fit(names)
	if box.Size < t.Smallest {
		return stage.LeftOut("stack", "The call stack beside the tree is left out")
	}

	var idle []*stage.Paragraph
	for _, tower := range towers {
		idle = append(idle, t.Row(tower, box, t.MutedText()))
	}
	signature := t.Signatures(names, box)
	start := image.Pt(area.Min.X+1, t.firstBaseline(box))
	area.Max.X = area.Min.X + columnWidth(box)
	return stage.Layer{Extent: area, Draw: func(items []scene.Item, s *story.Step) []scene.Item {
		rows := make([]*stage.Paragraph, 0, maxLevels)
		for _, call := range s.Stack {
			rows = append(rows, signature(call))
		}
		return t.Column(items, append(rows, idle[len(rows):]...), box, start)
	}}.Named("Call stack")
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

// countColumn gives each level its number of moves, at the right. They add up to the whole.
func (t *tree) countColumn(area image.Rectangle) stage.Layer {
	const usualShare, mostShare = 0.17, 0.3
	if !hasCounts(t.Stage) {
		return stage.Nothing
	}
	texts, numbers := levelMoves(t.Stage)
	box := t.fitColumn(t.Widest(texts...), area, usualShare, usualShare)
	if box.Size < t.Least() {
		texts = numbers
		box = t.fitColumn(t.Widest(texts...), area, usualShare, mostShare)
	}
	if box.Size < t.Smallest {
		return stage.LeftOut(theme.Counter.String(), "The counts beside the tree are left out")
	}

	box.Align = scene.Right
	var rows []*stage.Paragraph
	for _, text := range texts {
		rows = append(rows, t.Row(text, box, t.Theme.Text))
	}
	start := image.Pt(area.Max.X-1-stage.Round(box.Width), t.firstBaseline(box))
	counts := stage.Fixed(t.Column(nil, rows, box, start)...).Named("Moves on each level")
	area.Min.X = area.Max.X - columnWidth(box)
	counts.Extent = area
	return counts
}
