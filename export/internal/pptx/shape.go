package pptx

import (
	"fmt"
	"image"
	"image/color"
	"slices"
	"strconv"

	"hanoi-render/render/scene"
)

// An outline is one of a sprite's shapes, ready for DrawingML.
type outline struct {
	paths  []scene.Path // to fill by the even-odd rule
	fill   color.NRGBA
	bounds image.Rectangle
	at     image.Point // what to add to the paths; bounds is already moved
}

// An outliner is outlinesOf, with a memory of the sprites that it has converted.
type outliner func(*scene.Sprite) []outline

func outlinesOf(sprite *scene.Sprite) (outlines []outline) {
	for _, shape := range sprite.Shapes() {
		if paths := evenOddPaths(shape.Path); len(paths) > 0 {
			outlines = append(outlines, outline{paths: paths, fill: shape.Fill, bounds: shape.Path.Bounds().Pixels()})
		}
	}
	return outlines
}

// A layer is outlines of one colour, which become one shape.
type layer struct {
	Fill     color.NRGBA
	bounds   image.Rectangle
	outlines []outline
}

// layersOf sorts the outlines of items into few layers, bottom first.
func layersOf(items []scene.Item, outlines outliner) (layers []layer) {
	for _, item := range items {
		for _, o := range outlines(item.Sprite) {
			o.at, o.bounds = item.At, o.bounds.Add(item.At)
			i := layerFor(o, layers)
			if i == len(layers) {
				layers = append(layers, layer{Fill: o.fill})
			}
			layers[i].bounds = layers[i].bounds.Union(o.bounds)
			layers[i].outlines = append(layers[i].outlines, o)
		}
	}
	return layers
}

// layerFor returns the layer that o can join without sinking beneath
// an outline that it should cover, or len(layers) if there is none.
func layerFor(o outline, layers []layer) int {
	covered := func(below outline) bool { return below.bounds.Overlaps(o.bounds) }
	for i, l := range slices.Backward(layers) {
		if l.Fill == o.fill {
			return i
		}
		if slices.ContainsFunc(l.outlines, covered) {
			break
		}
	}
	return len(layers)
}

// unitsPerPixel is the precision of paths, whose coordinates are whole numbers.
const unitsPerPixel = 32

var elements = [...]string{scene.MoveTo: "moveTo", scene.LineTo: "lnTo", scene.QuadTo: "quadBezTo", scene.CubicTo: "cubicBezTo"}

// Paths returns the layer's a:path elements. They are nearly all of a
// slide, and too many to go through a template.
func (l layer) Paths() string {
	var xml []byte
	size := l.bounds.Size().Mul(unitsPerPixel)
	open := fmt.Sprintf(`<a:path w="%d" h="%d">`, size.X, size.Y)
	for _, o := range l.outlines {
		shift := o.at.Sub(l.bounds.Min).Mul(unitsPerPixel)
		for _, path := range o.paths {
			xml = append(xml, open...)
			for contour := range path.Contours() {
				for i := range contour {
					xml = appendSegment(xml, &contour[i], shift)
				}
				xml = append(xml, "<a:close/>"...)
			}
			xml = append(xml, "</a:path>"...)
		}
	}
	return string(xml)
}

func appendSegment(xml []byte, segment *scene.Segment, shift image.Point) []byte {
	xml = append(append(append(xml, "<a:"...), elements[segment.Op]...), '>')
	for _, point := range segment.Points() {
		units := point.Mul(unitsPerPixel).Round().Add(shift)
		xml = strconv.AppendInt(append(xml, `<a:pt x="`...), int64(units.X), 10)
		xml = strconv.AppendInt(append(xml, `" y="`...), int64(units.Y), 10)
		xml = append(xml, `"/>`...)
	}
	return append(append(append(xml, "</a:"...), elements[segment.Op]...), '>')
}
