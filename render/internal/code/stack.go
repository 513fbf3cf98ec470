package code

import (
	"image"

	"hanoi-render/render/internal/stage"
	"hanoi-render/render/internal/story"
	"hanoi-render/render/internal/words"
	"hanoi-render/render/scene"
)

// maxStackRows limits the stack. A deeper stack shows only its innermost calls.
const maxStackRows = 7

func stackRows(st stage.Stage) int { return min(st.Story.Levels(), maxStackRows) }

func stackHeading(st stage.Stage) string { return st.Narrator.Language.Text(words.CallStack, nil) }

// stackSize is in ems.
func stackSize(st stage.Stage) scene.Point {
	width := max(st.SignatureWidth(st.Narrator.PegNames), st.Line(stackHeading(st)).Width)
	return scene.Pt(width+2*padding, stackLeading*float64(stackRows(st)+1))
}

// stackLayer lists the open calls under a heading, outermost first.
func stackLayer(st stage.Stage, size float64) stage.Layer {
	const ruleEms = 1.0 / 14
	ems := stackSize(st)
	box := stage.TextBox{Size: size, Leading: stackLeading * size, Width: (ems.X - 2*padding) * size}
	rowAt := func(row int) image.Point { return image.Pt(0, stage.Round(float64(row)*box.Leading)) }
	textInRow := scene.Pt(padding, (stackLeading+stage.CapHeight)/2).Mul(size)

	heading := st.Label(stackHeading(st), size, textInRow, scene.Left)
	rule := image.Rect(0, -max(1, stage.Round(ruleEms*size)), stage.Round(ems.X*size), 0).Add(rowAt(1))
	innermost := tile(st, scene.Pt(ems.X, stackLeading), size)
	ellipsis := st.Row("…", box, st.Theme.Text)
	signature := st.Signatures(st.Narrator.PegNames, box)

	calls := stage.Layer{Draw: func(items []scene.Item, s *story.Step) []scene.Item {
		if len(s.Stack) == 0 {
			return items
		}
		hidden := max(0, len(s.Stack)-maxStackRows)
		rows := make([]*stage.Paragraph, 0, maxStackRows)
		for _, call := range s.Stack[hidden:] {
			rows = append(rows, signature(call))
		}
		if hidden > 0 {
			rows[0] = ellipsis
		}
		items = append(items, scene.Still(innermost, rowAt(len(rows))))
		return st.Column(items, rows, box, rowAt(1).Add(textInRow.Round()))
	}}
	return stage.Join(heading, st.Backdrop(stage.Rectangle(rule, st.Theme.Faint)), calls)
}
