package pptx

import (
	"cmp"
	"image"
	"strings"

	"hanoi-render/internal/direction"
	"hanoi-render/render/scene"
)

// A titleFormat is the place and the look of a title.
type titleFormat struct {
	Box    image.Rectangle
	Anchor string // where in the box its lines stand
	Style  style
}

// A title fills a slide's placeholder.
type title struct {
	Lines       []string
	RightToLeft bool
	Own         *titleFormat // nil leaves all to the master, or to the template that the slide is pasted into
}

// newTitleFormat returns the format that the master gives to titles.
func (d *deck) newTitleFormat() titleFormat {
	const (
		heightShare, sizeShare = 1.0 / 8, 1.0 / 20 // of the picture's height
		slack                  = 0.25              // ems at each side, so that a line which just fills the box does not wrap
	)
	heading := d.clip.Heading
	box := scene.BoxOf(heading.Box)
	if heading.Sprite == nil { // the master still needs a place for titles
		picture := scene.PointOf(d.clip.Size)
		box = scene.Box{Max: scene.Pt(picture.X, heightShare*picture.Y)}
		heading.Size = sizeShare * picture.Y
	} else {
		box.Min.X -= slack * heading.Size
		box.Max.X += slack * heading.Size
	}
	return titleFormat{
		Box:    d.canvas.place(box),
		Anchor: "ctr",
		Style: style{
			Language: d.Language,
			Font:     fontOf(heading.Face),
			Size:     d.canvas.fontSize(heading.Size),
			Color:    cmp.Or(heading.Color, nearBlack),
		},
	}
}

func newTitle(text string, own *titleFormat) title {
	rightToLeft, _ := direction.Of(text)
	return title{Lines: strings.Split(text, "\n"), RightToLeft: rightToLeft, Own: own}
}

// drawnTitle returns the picture's title. Where the picture hides most of the template,
// the title repeats the master's format, so that it suits its ground in any deck.
func (d *deck) drawnTitle() title {
	const halfOpaque = 0x80
	if d.clip.Background.A < halfOpaque {
		return newTitle(d.clip.Heading.Text, nil)
	}
	return newTitle(d.clip.Heading.Text, &d.TitleFormat)
}

// hiddenTitle returns a title for a picture that draws none. The outline, the
// presenter's list of slides and screen readers still need a title, so it goes above
// the slide, where PowerPoint puts its own hidden titles.
func (d *deck) hiddenTitle(caption string) title {
	text := d.clip.Title
	if d.frames.First != d.frames.Last {
		text = cmp.Or(caption, text)
	}
	format := d.TitleFormat
	format.Box = format.Box.Sub(image.Pt(0, format.Box.Max.Y+format.Box.Dy()/2))
	format.Anchor = "b" // so that a long title grows away from the slide
	return newTitle(text, &format)
}
