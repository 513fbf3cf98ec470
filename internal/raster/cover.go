package raster

import (
	"image"
	"slices"
)

// Cover adds r to the rectangles in disjoint, which do not overlap. It merges r
// with each rectangle that is less than distance away, or that overlaps it.
func Cover(disjoint []image.Rectangle, r image.Rectangle, distance int) []image.Rectangle {
	if r.Empty() {
		return disjoint
	}
	reach := r.Inset(-distance)
	for i, other := range disjoint {
		if other.Overlaps(reach) {
			return Cover(slices.Delete(disjoint, i, i+1), r.Union(other), distance)
		}
	}
	return append(disjoint, r)
}
