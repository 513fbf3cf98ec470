package render

import (
	"fmt"
	"image"

	"hanoi-render/render/internal/footer"
)

// A page is the canvas, divided.
type page struct {
	size   image.Point
	title  title
	body   image.Rectangle // between the title and the result, and inside the margins
	result footer.Footer
}

// layOutPage divides a canvas, on which a title's usual size is titleSize.
func (p picture) layOutPage(size image.Point, titleSize float64) (page, error) {
	if err := checkSize(size); err != nil {
		return page{}, err
	}
	area, err := p.margins(titleSize).inside(size)
	if err != nil && p.opts.hasBand() {
		return page{}, fmt.Errorf("%w under the title band", err)
	}
	if err != nil {
		return page{}, err
	}
	return p.divide(size, area, titleSize), nil
}

// divide takes the title and the result out of the area inside a canvas's margins.
func (p picture) divide(size image.Point, area image.Rectangle, titleSize float64) page {
	pg := page{size: size, body: area}
	if p.opts.hasBand() {
		band := image.Rect(area.Min.X, 0, area.Max.X, p.opts.TitleBand.along(size.Y))
		pg.title = p.fitTitle(band, float64(band.Dy()), p.scaledTitleSize(titleSize))
	} else {
		pg.title = p.titleAtTop(area, titleSize)
	}
	pg.body.Min.Y += pg.title.height

	pg.result = p.layOutResult(pg.body, titleSize)
	pg.body.Max.Y -= pg.result.Height
	return pg
}

// layOutResult makes the result the largest text after the title.
func (p picture) layOutResult(body image.Rectangle, titleSize float64) footer.Footer {
	const (
		underTitle, alone = 0.95, 1.3 // of the title's size
		heightShare       = 0.2       // of the body's, at most
	)
	st := p.stage
	st.Em = underTitle * p.scaledTitleSize(titleSize)
	if p.opts.NoTitle {
		st.Em = alone * p.scaledTitleSize(titleSize)
	}
	st.Em = max(st.Em, st.Smallest)
	return footer.Result(st, image.Pt(body.Dx(), int(heightShare*float64(body.Dy()))))
}

func (o Options) hasBand() bool { return o.TitleBand != Length{} }

// margins returns those that were asked for, or else the usual ones. The top one includes the band.
func (p picture) margins(titleSize float64) Margins {
	const (
		printerMargin = 12  // millimetres
		marginShare   = 0.8 // of the title's size
	)
	margins := *EqualMargins(max(1, marginShare*titleSize))
	switch {
	case p.opts.Margins != nil:
		margins = *p.opts.Margins
	case p.opts.Paper.Pages:
		margins = *EqualMargins(p.opts.pixels(printerMargin))
	case !p.opts.NoTitle: // the title's own air makes up the rest
		margins.Top.Pixels /= 2
	}
	margins.Top.Pixels += p.opts.TitleBand.Pixels
	margins.Top.Percent += p.opts.TitleBand.Percent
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
