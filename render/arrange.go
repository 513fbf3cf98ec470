package render

import (
	"image"
	"math"

	"hanoi-render/render/internal/stage"
	"hanoi-render/render/scene"
)

// An arranger finds the panels in which the views come out largest. It tries
// every way to cut an area in two, across or down, and each part again: a row,
// a column, one view beside two, and so on. The views keep their order.
type arranger struct {
	scales  []stage.Scale
	weights []float64
	gap     int
}

// A cut divides an area, and the views that share it, in two.
type cut struct {
	views   int     // how many get the first part
	share   float64 // of the area, for the first part
	isAbove bool    // the first part is above the second, and not beside it
}

// arrange returns a panel within area for each of rows.
func arrange(st stage.Stage, rows []viewRow, area image.Rectangle) []image.Rectangle {
	const gapEms, mostGapShare = 1.2, 1.0 / 12
	if len(rows) == 1 {
		return []image.Rectangle{area}
	}
	a := arranger{gap: stage.Round(min(gapEms*st.Em, mostGapShare*float64(min(area.Dx(), area.Dy()))))}
	for _, view := range rows {
		a.scales = append(a.scales, view.scale(st))
		a.weights = append(a.weights, view.weight)
	}
	return a.panels(0, len(rows), area)
}

// panels returns a panel for each view from first up to end.
func (a arranger) panels(first, end int, area image.Rectangle) []image.Rectangle {
	if end-first == 1 {
		return []image.Rectangle{area}
	}
	best, _ := a.bestCut(first, end, area)
	before, after := a.apply(best, area)
	return append(a.panels(first, first+best.views, before), a.panels(first+best.views, end, after)...)
}

// bestCut returns the best way to divide area among the views from first up to end.
// The score sums the logarithms of their scales, so that no view is starved to feed another.
func (a arranger) bestCut(first, end int, area image.Rectangle) (best cut, score float64) {
	if end-first == 1 {
		scale := a.scales[first](scene.PointOf(area.Size()))
		return cut{}, a.weights[first] * math.Log(max(scale, 1e-9))
	}
	const fineShares, coarseShares = 40, 16
	shares := fineShares
	if len(a.scales) > 3 { // with four views, the work grows with the cube of shares
		shares = coarseShares
	}
	least := shares / 5 // no part gets less than a fifth
	score = math.Inf(-1)
	for views := 1; views < end-first; views++ {
		for _, isAbove := range []bool{false, true} {
			for share := least; share <= shares-least; share++ {
				candidate := cut{views: views, share: float64(share) / float64(shares), isAbove: isAbove}
				before, after := a.apply(candidate, area)
				_, scoreBefore := a.bestCut(first, first+views, before)
				_, scoreAfter := a.bestCut(first+views, end, after)
				if scoreBefore+scoreAfter > score {
					best, score = candidate, scoreBefore+scoreAfter
				}
			}
		}
	}
	return best, score
}

// apply returns the two parts into which c cuts area. Neither is empty, however small area is.
func (a arranger) apply(c cut, area image.Rectangle) (before, after image.Rectangle) {
	divide := func(low, high int) (end, begin int) {
		end = low + max(1, stage.Round(c.share*float64(high-low-a.gap)))
		return end, min(end+a.gap, high-1)
	}
	before, after = area, area
	if c.isAbove {
		before.Max.Y, after.Min.Y = divide(area.Min.Y, area.Max.Y)
	} else {
		before.Max.X, after.Min.X = divide(area.Min.X, area.Max.X)
	}
	return before, after
}
