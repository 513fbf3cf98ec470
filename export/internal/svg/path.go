package svg

import (
	"image"
	"image/color"
	"slices"

	"hanoi-render/render/scene"
)

// A path is one <path> element.
type path struct {
	start image.Point // in units, from the sprite's origin
	data  []byte      // the commands that follow the move to start
	fill  fillPair
}

// A fillPair is a shape's colour on a light page and on a dark page. The colour
// is transparent for a look that lacks the shape.
type fillPair struct{ light, dark color.NRGBA }

// pathsOf keeps the order of both sprites' shapes, and writes an outline that they share once.
func pathsOf(sprites spritePair) []path {
	light, dark := sprites.light.Shapes(), sprites.dark.Shapes()
	var paths []path
	add := func(outline scene.Path, fill fillPair) {
		paths = append(paths, path{start: toUnits(outline[0].Args[0]), data: pathData(outline), fill: fill})
	}
	addDarkOnly := func(shapes []scene.Shape) {
		for _, shape := range shapes {
			add(shape.Path, fillPair{dark: shape.Fill})
		}
	}
	for _, shape := range light {
		fill := fillPair{light: shape.Fill}
		twin := slices.IndexFunc(dark, func(other scene.Shape) bool { return slices.Equal(other.Path, shape.Path) })
		if twin >= 0 {
			addDarkOnly(dark[:twin])
			fill.dark = dark[twin].Fill
			dark = dark[twin+1:]
		}
		add(shape.Path, fill)
	}
	addDarkOnly(dark)
	return paths
}
