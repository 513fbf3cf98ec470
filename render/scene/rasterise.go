package scene

import (
	"cmp"
	"image"
	"slices"

	"github.com/fogleman/gg"
)

// draw has gg rasterise an area of the sprite. Where a path crosses the top or
// left edge, gg spoils the pixels on that edge, so that edge must be out of sight.
func (s *Sprite) draw(area image.Rectangle) *image.RGBA {
	dc := gg.NewContext(area.Dx(), area.Dy())
	dc.Translate(-float64(area.Min.X), -float64(area.Min.Y))
	for _, shape := range s.shapes {
		for _, contour := range contoursFromRight(shape.Path) {
			trace(dc, contour)
		}
		dc.SetColor(shape.Fill)
		dc.Fill()
	}
	img := dc.Image().(*image.RGBA)
	img.Rect = area
	return img
}

// contoursFromRight splits a path into its contours, the rightmost first. gg
// keeps the edges of a row in a list that it searches from the left, so a line
// of text in reading order would take time by the square of its length.
func contoursFromRight(path Path) []Path {
	contours := slices.Collect(path.Contours())
	slices.SortFunc(contours, func(a, b Path) int { return cmp.Compare(b[0].Args[0].X, a[0].Args[0].X) })
	return contours
}

func trace(dc *gg.Context, contour Path) {
	dc.MoveTo(contour[0].Args[0].X, contour[0].Args[0].Y)
	for _, segment := range contour {
		switch p := segment.Args; segment.Op {
		case LineTo:
			dc.LineTo(p[0].X, p[0].Y)
		case QuadTo:
			dc.QuadraticTo(p[0].X, p[0].Y, p[1].X, p[1].Y)
		case CubicTo:
			dc.CubicTo(p[0].X, p[0].Y, p[1].X, p[1].Y, p[2].X, p[2].Y)
		}
	}
}
