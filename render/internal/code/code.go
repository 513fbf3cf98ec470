// Package code is the view of the procedure's listing, with its current line
// marked, and of the call stack.
//
// Like every view, it imports stage and what is under that, and no other view.
package code

import (
	"image"
	"math"

	"hanoi-render/render/internal/stage"
	"hanoi-render/render/internal/story"
	"hanoi-render/render/internal/words"
	"hanoi-render/render/scene"
)

// Measures of the view, in ems.
const (
	codeLeading  = 1.32
	padding      = 0.6 // beside the text of a marked line, or of a call
	stackLeading = 1.4
	stackGap     = 0.7 // between the listing and the stack
)

// Check refuses a solution that the procedure does not make.
func Check(storyboard *story.Storyboard) error { return storyboard.CheckTextbook() }

// About is the view's sentence in a description.
func About(st stage.Stage) string { return st.Narrator.Language.Text(words.AboutCode, nil) }

// Cell is the room that the view needs on a sheet, in ems.
func Cell(st stage.Stage) scene.Point {
	const mostColumns = 56
	l := layout{listing: wrapAt(st.Listing, mostColumns), stack: stackSize(st)}
	return l.whole()
}

// Scale is the size of the code in a panel.
func Scale(st stage.Stage) stage.Scale {
	layouts := layoutsOf(st)
	return func(panel scene.Point) float64 {
		_, worth := best(layouts, panel, st.Em)
		const urgency = 3 // being legible matters more than any other view's size
		return worth * math.Pow(min(1, worth/st.Least()), urgency)
	}
}

// Draw lays the listing and the stack out in a panel.
func Draw(st stage.Stage, panel image.Rectangle) stage.Layer {
	room := scene.PointOf(panel.Size())
	l, _ := best(layoutsOf(st), room, st.Em)
	l.listing.size.X = shapedWidth(st, l.listing.rows) // a fallback font has other widths
	size := l.sizeIn(room, st.Em)

	area := stage.CentredIn(panel, image.Pt(int(l.whole().X*size), int(l.whole().Y*size)))
	all := stage.Join(
		currentLine(st, l, size).Moved(area.Min).Named("Current line"),
		textLayer(st, l.listing, size).Moved(area.Min),
		stackLayer(st, size).Moved(area.Min.Add(l.stackAt().Mul(size).Round())).Named("Call stack"),
	)
	all.Extent = all.Extent.Union(area.Inset(-2)) // each rounding may add a pixel
	if size < st.Smallest {
		all.Shortfalls = []stage.Shortfall{{Subject: "code", Problem: "The code is too small to read"}}
	}
	return all
}

// tile is a tinted strip with a bold left edge, which marks a line or a call.
func tile(st stage.Stage, ems scene.Point, size float64) *scene.Sprite {
	const edgeEms = 0.22
	strip := image.Rectangle{Max: ems.Mul(size).Round()}
	edge := strip
	edge.Max.X = int(max(1, math.Round(edgeEms*size)))
	return st.Sprite(stage.Rectangle(strip, st.Tint()), stage.Rectangle(edge, st.Theme.Highlight))
}

// currentLine marks every row of the line that a step stands on.
func currentLine(st stage.Stage, l layout, size float64) stage.Layer {
	tiles := map[story.Line]scene.Item{}
	for line := story.NoLine + 1; line <= story.SecondCall; line++ {
		if index := st.Listing.IndexOf(line); index >= 0 {
			first, end := l.listing.firstRow[index], l.listing.firstRow[index+1]
			sprite := tile(st, scene.Pt(l.listing.size.X, codeLeading*float64(end-first)), size)
			tiles[line] = scene.Still(sprite, image.Pt(0, stage.Round(float64(first)*codeLeading*size)))
		}
	}
	return stage.Layer{Draw: func(items []scene.Item, s *story.Step) []scene.Item {
		if item, isMarked := tiles[s.Line]; isMarked {
			items = append(items, item)
		}
		return items
	}}
}
