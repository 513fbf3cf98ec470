package render

import (
	"image"
	"math"

	"hanoi-render/render/internal/stage"
	"hanoi-render/render/scene"
)

// An arranger finds the panels in which some views come out largest. It tries
// every way to cut an area in two, across or down, and each part again: a row,
// a column, one view beside two, and so on. The views keep their order.
type arranger struct {
	scales  []func(scene.Point) float64
	weights []float64
	gap     int
}

// A cut gives the first few views a share of an area.
type cut struct {
	views   int
	share   float64
	stacked bool // above the rest, and not beside them
}

func (st *picture) arrange(area image.Rectangle) []image.Rectangle {
	a := arranger{gap: stage.Round(min(1.2*st.stage.Em, float64(min(area.Dx(), area.Dy()))/12))}
	for _, view := range st.views {
		a.scales = append(a.scales, view.scale(st.stage))
		a.weights = append(a.weights, view.weight)
	}
	return a.panels(0, len(st.views), area)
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

// bestCut scores by the sum of logarithms, so no view is starved to feed another.
func (a arranger) bestCut(first, end int, area image.Rectangle) (best cut, score float64) {
	if end-first == 1 {
		scale := a.scales[first](scene.PointOf(area.Size()))
		return cut{}, a.weights[first] * math.Log(max(scale, 1e-9))
	}
	shares := 40
	if len(a.scales) > 3 { // the work grows with its cube
		shares = 16
	}
	score = math.Inf(-1)
	for views := 1; views < end-first; views++ {
		for _, stacked := range []bool{false, true} {
			for share := shares / 5; share <= shares*4/5; share++ {
				candidate := cut{views: views, share: float64(share) / float64(shares), stacked: stacked}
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

// apply returns the two parts of an area. Neither is empty, however small the area is.
func (a arranger) apply(c cut, area image.Rectangle) (before, after image.Rectangle) {
	divide := func(low, high int) (end, begin int) {
		end = low + max(1, stage.Round(c.share*float64(high-low-a.gap)))
		return end, min(end+a.gap, high-1)
	}
	before, after = area, area
	if c.stacked {
		before.Max.Y, after.Min.Y = divide(area.Min.Y, area.Max.Y)
	} else {
		before.Max.X, after.Min.X = divide(area.Min.X, area.Max.X)
	}
	return before, after
}
