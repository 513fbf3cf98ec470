package render

import (
	"image"
	"strings"

	"hanoi-render/render/internal/stage"
	"hanoi-render/render/internal/typeset"
	"hanoi-render/render/internal/words"
	"hanoi-render/render/scene"
)

// Measures of a title, in ems.
const (
	titleStrip = 1.8 // the height of one line, with its air
	titleGap   = 0.3 // under the strip
)

// A title is the heading in its lines. If none is drawn, it has only a size.
type title struct {
	text   string
	lines  []typeset.Line
	size   float64
	strip  scene.Box // the lines are centred in it
	height int       // that it takes from the body: the strip, and the gap under it
}

func stripEms(lines int) float64 { return titleStrip + stage.UsualLeading*float64(lines-1) }

// titleAtTop puts the title at the top of area.
func (p picture) titleAtTop(area image.Rectangle, usualSize float64) title {
	const sizeShare, stripShare = 1.0 / 7, 0.3 // of the area's height, at most
	height := float64(area.Dy())
	wanted := min(p.scaledTitleSize(usualSize), sizeShare*height)
	t := p.fitTitle(area, stripShare*height, wanted)
	if p.opts.NoTitle {
		return t
	}
	stripHeight := max(titleStrip*wanted, stripEms(len(t.lines))*t.size)
	t.strip.Max.Y = t.strip.Min.Y + stripHeight
	t.height = stage.Round(stripHeight + titleGap*wanted)
	return t
}

func (p picture) scaledTitleSize(usualSize float64) float64 {
	return max(usualSize*p.opts.TextScale, p.stage.Smallest)
}

// fitTitle breaks the title into lines that fit strip's width and mostHeight. A
// long title takes more lines before it shrinks much below the wanted size.
func (p picture) fitTitle(strip image.Rectangle, mostHeight, wanted float64) title {
	const (
		usualLines      = 3
		leastOnFewLines = 0.85 // of the size that is wanted
	)
	if p.opts.NoTitle {
		return title{size: wanted}
	}
	paragraphs := strings.Split(p.opts.Title, "\n")
	room := scene.Pt(float64(strip.Dx()), min(mostHeight, stripEms(max(usualLines, len(paragraphs)))*wanted))

	t := title{text: p.opts.Title, strip: scene.BoxOf(strip)}
	for parts := 1; t.size < leastOnFewLines*wanted; parts++ {
		lines := p.wrapTitle(paragraphs, parts)
		size := min(wanted, sizeToFit(lines, room))
		if t.lines != nil && size <= t.size {
			break
		}
		t.lines, t.size = lines, size
	}
	if len(t.lines) > len(paragraphs) { // so that a slide, which fills each line, breaks them where these break
		spare := room.X
		for _, line := range t.lines {
			spare = min(spare, room.X-line.Width*t.size)
		}
		t.strip.Min.X += spare / 2
		t.strip.Max.X -= spare / 2
	}
	return t
}

// wrapTitle cuts the longest paragraph into parts lines, and the others into lines no longer than those.
func (p picture) wrapTitle(paragraphs []string, parts int) []typeset.Line {
	st := p.stage
	longest := st.Widest(paragraphs...)
	var lines []typeset.Line
	for _, paragraph := range paragraphs {
		own := 1
		for own < parts && st.Line(paragraph).Width/float64(own) > longest/float64(parts) {
			own++
		}
		for _, line := range st.Break(words.Plain(paragraph), own) {
			lines = append(lines, st.Line(line.String()))
		}
	}
	return lines
}

// sizeToFit returns the largest size at which the ink of lines, when centred, stays within room.
func sizeToFit(lines []typeset.Line, room scene.Point) float64 {
	var width, tallest float64
	for _, line := range lines {
		ink := line.Path.Bounds()
		width = max(width, 2*(line.Width/2-ink.Min.X), 2*(ink.Max.X-line.Width/2))
		tallest = max(tallest, 2*(-ink.Min.Y-stage.CapHeight/2), 2*(ink.Max.Y+stage.CapHeight/2))
	}
	return min(room.X/width, room.Y/stripEms(len(lines))) / max(1, tallest/titleStrip)
}

// draw sets the title in its strip, lowered by that many pixels.
func (t title) draw(st stage.Stage, lowered int) (stage.Layer, scene.Heading) {
	heading := scene.Heading{Size: t.size, Color: st.Theme.Title, Face: st.Face()}
	if t.lines == nil {
		return stage.Nothing, heading
	}
	down := image.Pt(0, lowered)
	leading := stage.UsualLeading * t.size
	middle := t.strip.Centre().Add(scene.PointOf(down))
	middle.Y -= leading * float64(len(t.lines)-1) / 2
	var path scene.Path
	for _, line := range t.lines {
		path = append(path, line.Centred(t.size, middle)...)
		middle.Y += leading
	}
	heading.Sprite = st.Sprite(stage.Filled(path, heading.Color))
	heading.Text = t.text
	heading.Box = t.strip.Pixels().Add(down)
	layer := stage.Fixed(scene.Still(heading.Sprite, image.Point{})).Named("Title")
	if t.size < st.Smallest {
		layer.Shortfalls = []stage.Shortfall{{Subject: "title", Problem: "The title is too small to read"}}
	}
	return layer, heading
}
