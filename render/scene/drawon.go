package scene

import "github.com/fogleman/gg"

// DrawOn fills the frame's shapes through gg: over what dc holds, under its
// transform, and within its clip. The frame's Background is left out. The
// context's colour, fill rule and current path play no part, and do not change.
func (f Frame) DrawOn(dc *gg.Context) {
	// Filling in dc itself would use up its current path, and spoil its top row and
	// left column wherever a shape crosses them. So each stamp is filled in an image of its own.
	untransformed := *dc
	untransformed.Identity()
	withSpoiledEdge := dc.Image().Bounds().Inset(-1)
	for _, stamp := range f.Stamps {
		sprite := stamp.transformedBy(dc)
		if area := sprite.bounds.Intersect(withSpoiledEdge); !area.Empty() {
			untransformed.DrawImage(sprite.draw(area), 0, 0)
		}
	}
}

// transformedBy returns the stamp's shapes in the pixels of a context.
func (s Stamp) transformedBy(dc *gg.Context) *Sprite {
	transform := func(point Point) Point { return Pt(dc.TransformPoint(point.X, point.Y)) }
	var shapes []Shape
	for _, shape := range s.Sprite.Shapes() {
		shape.Path = shape.Path.Placed(1, PointOf(s.At)).mapped(transform)
		shapes = append(shapes, shape)
	}
	return NewSprite(shapes...)
}
