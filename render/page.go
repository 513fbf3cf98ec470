package render

import (
	"image"

	"hanoi-render/render/internal/stage"
	"hanoi-render/render/scene"
)

// A page is the canvas, divided.
type page struct {
	titleSize  float64
	titleStrip scene.Box
	body       image.Rectangle // under the title, and inside the margins
}

// printerMargin is in millimetres.
const printerMargin = 12

// layOutPage takes the usual size of a title on this canvas.
func (st *picture) layOutPage(unit float64) (page, error) {
	margins := st.Margins
	if margins == nil && st.Paper.Pages {
		margins = EqualMargins(st.pixels(printerMargin))
	}
	p := page{body: image.Rectangle{Max: st.Size}.Inset(max(1, stage.Round(0.8*unit)))}
	top := 0.4 * unit // the title's own air makes up the rest of the margin
	if margins != nil {
		var err error
		if p.body, err = margins.inside(st.Size); err != nil {
			return p, err
		}
		top = float64(p.body.Min.Y)
	}
	if st.NoTitle {
		return p, nil
	}
	p.titleSize = min(unit*st.TextScale, (float64(p.body.Max.Y)-top)/7)
	p.titleStrip = scene.BoxOf(p.body)
	p.titleStrip.Min.Y = top
	p.titleStrip.Max.Y = top + 1.8*p.titleSize
	p.body.Min.Y = stage.Round(top + 2.1*p.titleSize)
	return p, nil
}

// usualTitleSize follows the height, unless the canvas is narrow. A small canvas
// gives a larger share to text, to keep it readable, and so does a phone's.
func usualTitleSize(size image.Point) float64 {
	width, height := float64(size.X), float64(size.Y)
	onPhone := min(1.1*width, 0.6*height)
	side := max(min(height, 0.8*width), onPhone)
	onSmallCanvas := min(side/12, 5+side/28)
	return max(side/20, onSmallCanvas)
}

// title sets the title in its strip, lowered by some pixels. A long one shrinks.
func (st *picture) title(p page, lowered int) stage.Layer {
	if st.NoTitle {
		return stage.Nothing
	}
	strip := p.titleStrip
	strip.Min.Y += float64(lowered)
	strip.Max.Y += float64(lowered)

	line := st.stage.Line(st.Title)
	ink := line.Path.Bounds()
	height := 2 * max(-ink.Min.Y-stage.CapHeight/2, ink.Max.Y+stage.CapHeight/2) // about the middle of a capital
	width := 2 * max(line.Width/2-ink.Min.X, ink.Max.X-line.Width/2)
	size := min(p.titleSize, strip.Size().X/width, strip.Size().Y/height)

	sprite := st.stage.Sprite(stage.Filled(line.Centred(size, strip.Centre()), st.Theme.Text))
	st.heading = scene.Heading{Sprite: sprite, Box: strip.Pixels(), Size: size}
	return stage.Fixed(scene.Still(sprite, image.Point{})).Named("Title")
}
