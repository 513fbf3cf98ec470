package render

import (
	"image"
)

// A page is the canvas, divided.
type page struct {
	size  image.Point
	title title
	body  image.Rectangle // under the title, and inside the margins
}

// layOutPage takes the usual size of a title on this canvas.
func (p picture) layOutPage(size image.Point, titleSize float64) (page, error) {
	if err := checkSize(size); err != nil {
		return page{}, err
	}
	body, err := p.margins(titleSize).inside(size)
	if err != nil {
		return page{}, err
	}
	title := p.layOutTitle(body, titleSize)
	body.Min.Y += title.height
	return page{size: size, title: title, body: body}, nil
}

// margins returns those that were asked for, or else the usual ones.
func (p picture) margins(titleSize float64) Margins {
	const (
		printerMargin = 12  // millimetres
		marginShare   = 0.8 // of the title's size
	)
	switch {
	case p.opts.Margins != nil:
		return *p.opts.Margins
	case p.opts.Paper.Pages:
		return *EqualMargins(p.opts.pixels(printerMargin))
	}
	margins := *EqualMargins(max(1, marginShare*titleSize))
	if !p.opts.NoTitle { // its own air makes up the rest
		margins.Top.Pixels /= 2
	}
	return margins
}

// usualTitleSize follows the height, unless the canvas is narrow. A small canvas
// gives a larger share to text, to keep it readable, and so does a phone's.
func usualTitleSize(size image.Point) float64 {
	const (
		narrowShare             = 0.8      // of the width, which stands for the height of a narrow canvas
		phoneWidth, phoneHeight = 1.1, 0.6 // the same for a tall one, which is held close
		usualShare, mostShare   = 1.0 / 20, 1.0 / 12
		smallPixels, smallShare = 5, 1.0 / 28
	)
	width, height := float64(size.X), float64(size.Y)
	onPhone := min(phoneWidth*width, phoneHeight*height)
	side := max(min(height, narrowShare*width), onPhone)
	onSmallCanvas := min(mostShare*side, smallPixels+smallShare*side)
	return max(usualShare*side, onSmallCanvas)
}
