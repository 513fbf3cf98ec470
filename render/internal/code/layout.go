package code

import (
	"hanoi-render/render/internal/listing"
	"hanoi-render/render/internal/stage"
	"hanoi-render/render/scene"
)

// monoAdvance is the width of a character of Liberation Mono, in ems.
const monoAdvance = 0.6

// A wrapped listing has its lines cut into rows.
type wrapped struct {
	rows     []listing.Line
	firstRow []int // the index of the first row of each line, and then the number of rows
	size     scene.Point
	cutShare float64 // the share of rows that continue the row above
}

func wrapAt(source *listing.Listing, columns int) wrapped {
	var w wrapped
	for _, line := range source.Lines {
		w.firstRow = append(w.firstRow, len(w.rows))
		w.rows = append(w.rows, line.Wrap(columns)...)
	}
	w.firstRow = append(w.firstRow, len(w.rows))
	for _, row := range w.rows {
		w.size.X = max(w.size.X, monoAdvance*float64(row.Columns())+2*padding)
	}
	w.size.Y = codeLeading * float64(len(w.rows))
	w.cutShare = 1 - float64(len(source.Lines))/float64(len(w.rows))
	return w
}

// A layout is one way to wrap the listing and to place the stack, in ems.
type layout struct {
	listing  wrapped
	stack    scene.Point // the stack's size
	isBeside bool        // the stack is beside the listing, and not under it
}

func (l *layout) stackAt() scene.Point {
	if l.isBeside {
		return scene.Pt(l.listing.size.X+2*stackGap, 0)
	}
	return scene.Pt(0, l.listing.size.Y+stackGap)
}

func (l *layout) whole() scene.Point {
	stackEnd := l.stackAt().Add(l.stack)
	return scene.Pt(max(l.listing.size.X, stackEnd.X), max(l.listing.size.Y, stackEnd.Y))
}

// layoutsOf lists the ways to lay the view out, from the least wrapped.
func layoutsOf(st stage.Stage) []layout {
	const narrowest, narrowing = 32, 8 // columns
	stack := stackSize(st)
	var layouts []layout
	for columns := 2 * listing.MaxColumns; columns >= narrowest; columns -= narrowing {
		w := wrapAt(st.Listing, columns)
		if len(layouts) == 0 || w.size != layouts[len(layouts)-1].listing.size {
			layouts = append(layouts, layout{listing: w, stack: stack}, layout{listing: w, stack: stack, isBeside: true})
		}
	}
	return layouts
}

// sizeIn returns the largest size of text, up to em, at which the layout fits panel.
func (l *layout) sizeIn(panel scene.Point, em float64) float64 {
	whole := l.whole()
	return min(em, panel.X/whole.X, panel.Y/whole.Y)
}

// best returns the layout that reads best in panel, and its worth: the size of its
// text, less a cost for wrapping at all and for each line that it cuts. The costs are
// high because a cut line hides the order of the arguments, which is the lesson.
func best(layouts []layout, panel scene.Point, em float64) (chosen layout, worth float64) {
	const costOfWrapping, costOfCuts = 0.15, 0.8
	chosen = layouts[0]
	for i := range layouts {
		l := &layouts[i]
		value := l.sizeIn(panel, em)
		if l.listing.cutShare > 0 {
			value *= 1 - costOfWrapping - costOfCuts*l.listing.cutShare
		}
		if value > worth {
			chosen, worth = *l, value
		}
	}
	return chosen, worth
}
