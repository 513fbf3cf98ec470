package pptx

import (
	"math"
	"slices"

	"hanoi-render/render/scene"
)

// evenOddPaths returns paths that cover the same area as path. A scene fills
// by the non-zero rule and DrawingML by the even-odd rule, under which contours
// that overlap leave a hole. So they go into different paths, and a real hole
// goes with the contour around it. The price is that translucent strokes are a
// little darker where they cross.
func evenOddPaths(path scene.Path) []scene.Path {
	contours := contoursOf(path)
	solids := make([]scene.Path, len(contours)) // each with its holes
	for i := range contours {
		owner := ownerOf(contours, i)
		solids[owner] = append(solids[owner], contours[i].path...)
	}

	var paths []scene.Path
	var taken [][]scene.Box // by each of the paths
	for i, solid := range solids {
		if solid == nil {
			continue
		}
		box := contours[i].box
		overlapsBox := func(other scene.Box) bool { return overlap(box, other) }
		free := slices.IndexFunc(taken, func(boxes []scene.Box) bool { return !slices.ContainsFunc(boxes, overlapsBox) })
		if free < 0 {
			free = len(paths)
			paths, taken = append(paths, nil), append(taken, nil)
		}
		paths[free] = append(paths[free], solid...)
		taken[free] = append(taken[free], box)
	}
	return paths
}

// ownerOf returns the contour in which contour i is a hole, or else i itself. A
// hole runs against the sum of the contours around it.
func ownerOf(contours []contour, i int) int {
	inner := &contours[i]
	owner, smallest := i, math.Inf(1)
	winding := 0.0
	for j := range contours {
		outer := &contours[j]
		if !outer.surrounds(inner) {
			continue
		}
		winding += outer.direction()
		if outer.direction() != inner.direction() && math.Abs(outer.area) < smallest {
			owner, smallest = j, math.Abs(outer.area)
		}
	}
	if winding*inner.direction() >= 0 {
		return i
	}
	return owner
}
