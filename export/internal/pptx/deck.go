package pptx

import (
	"image"
	"image/color"

	"hanoi-render/export/internal/clip"
	"hanoi-render/render/scene"
)

// A deck is what its slides share. The templates read the exported fields.
type deck struct {
	clip   *clip.Clip
	frames clip.Range
	canvas canvas

	// A slide's own background hides the template's even if it is translucent,
	// so a translucent background is drawn as a shape.
	tint []scene.Item

	Size        image.Point
	Words       scene.Words
	Summary     string
	Language    string
	Background  color.NRGBA // of each slide; zero lets the template show
	MasterColor color.NRGBA
	Dark        bool // whether MasterColor is dark
	TitleFormat titleFormat
}

var (
	white     = color.NRGBA{R: 0xff, G: 0xff, B: 0xff, A: 0xff}
	nearBlack = color.NRGBA{R: 0x1a, G: 0x1a, B: 0x1a, A: 0xff}
)

func newDeck(c *clip.Clip, frames clip.Range) *deck {
	canvas := newCanvas(c.Animation)
	d := &deck{
		clip:     c,
		frames:   frames,
		canvas:   canvas,
		Size:     canvas.slide,
		Words:    c.Words,
		Summary:  c.DescribeFrames(frames),
		Language: withRegion(c.Language),
	}
	d.TitleFormat = d.newTitleFormat()
	switch {
	case !c.HasAlpha():
		d.Background = c.Background
		d.MasterColor = c.Background
	case clip.IsDark(d.ink()):
		d.MasterColor = white
	default: // the picture is meant for a dark template
		d.MasterColor = nearBlack
	}
	d.Dark = clip.IsDark(d.MasterColor)
	if c.HasAlpha() && c.Background.A > 0 {
		d.tint = []scene.Item{{Stamp: scene.Stamp{Sprite: c.BackgroundSprite()}, Name: "Background"}}
	}
	return d
}

// ink returns the colour of the first words that are drawn, or else the title's,
// which may be meant for a template's band.
func (d *deck) ink() color.NRGBA {
	for _, item := range d.clip.Items(d.clip.First) {
		if item.Text != nil && len(item.Text.Lines) > 0 && len(item.Text.Lines[0]) > 0 {
			return item.Text.Lines[0][0].Color
		}
	}
	return d.TitleFormat.Style.Color
}

// A slideEntry is a slide as the package's lists have it.
type slideEntry struct{ Number, ID int }

// Slides lists the slides in order.
func (d *deck) Slides() []slideEntry {
	const firstID = 256 // the lowest that is allowed
	slides := make([]slideEntry, d.frames.Last-d.frames.First+1)
	for i := range slides {
		slides[i] = slideEntry{Number: i + 1, ID: firstID + i}
	}
	return slides
}

// NotesImageBox fits the slide into the upper half of a printed page of notes.
func (d *deck) NotesImageBox() image.Rectangle {
	room := scene.Box{Min: scene.Pt(0.75, 0.75).Mul(emuPerInch), Max: scene.Pt(6.75, 4.75).Mul(emuPerInch)}
	slide := scene.PointOf(d.Size)
	half := slide.Mul(min(room.Size().X/slide.X, room.Size().Y/slide.Y) / 2)
	return image.Rectangle{room.Centre().Sub(half).Round(), room.Centre().Add(half).Round()}
}
