// Package pptx writes a clip as a PowerPoint deck: a slide of native shapes and
// text boxes for each frame, which must be a step at rest. Arriving on a slide
// plays its tracks as motion paths. The XML is in the templates folder.
package pptx

import (
	"archive/zip"
	"bytes"
	"context"
	"fmt"
	"io"

	"hanoi-render/export/internal/clip"
	"hanoi-render/internal/english"
	"hanoi-render/internal/fault"
)

// maxSlides keeps a deck to a size that presentation programs open. The closing picture may follow them.
const maxSlides = 1024

// Check refuses a clip whose steps need more than maxSlides.
func Check(c *clip.Clip) error {
	if c.Last-c.First < maxSlides {
		return nil
	}
	const figures = "there are %d steps after the start, and a deck holds %d slides"
	return fmt.Errorf("%w: %s", fault.TooManySlides, english.Sprintf(figures, c.Last-c.First, maxSlides))
}

var deckParts = []source{
	{name: "[Content_Types].xml", template: "types.xml"},
	{name: "_rels/.rels", template: "package.rels"},
	{name: "ppt/presentation.xml", template: "presentation.xml"},
	{name: "ppt/_rels/presentation.xml.rels", template: "presentation.rels"},
	{name: "ppt/presProps.xml", template: "presProps.xml"},
	{name: "ppt/viewProps.xml", template: "viewProps.xml"},
	{name: "ppt/tableStyles.xml", template: "tableStyles.xml"},
	{name: "ppt/slideMasters/slideMaster1.xml", template: "master.xml"},
	{name: "ppt/slideMasters/_rels/slideMaster1.xml.rels", template: "master.rels"},
	{name: "ppt/slideLayouts/slideLayout1.xml", template: "layout.xml"},
	{name: "ppt/slideLayouts/_rels/slideLayout1.xml.rels", template: "layout.rels"},
	{name: "ppt/notesMasters/notesMaster1.xml", template: "notesMaster.xml"},
	{name: "ppt/notesMasters/_rels/notesMaster1.xml.rels", template: "notesMaster.rels"},
	{name: "ppt/theme/theme1.xml", template: "theme.xml"},
	{name: "ppt/theme/theme2.xml", template: "theme.xml"}, // two masters may not share a theme
	{name: "docProps/core.xml", template: "core.xml"},
	{name: "docProps/app.xml", template: "app.xml"},
}

func slideParts(number int) []source {
	return []source{
		{name: fmt.Sprintf("ppt/slides/slide%d.xml", number), template: "slide.xml"},
		{name: fmt.Sprintf("ppt/slides/_rels/slide%d.xml.rels", number), template: "slide.rels"},
		{name: fmt.Sprintf("ppt/notesSlides/notesSlide%d.xml", number), template: "notes.xml"},
		{name: fmt.Sprintf("ppt/notesSlides/_rels/notesSlide%d.xml.rels", number), template: "notes.rels"},
	}
}

// Encode writes a slide for each frame.
func Encode(ctx context.Context, w io.Writer, c *clip.Clip) error {
	d, archive := newDeck(c, c.Part), zip.NewWriter(w)
	store(archive, newPartMaker().parts(deckParts, d))
	newWorker := func() func(clip.Range) ([]part, error) {
		maker, outlines := newPartMaker(), clip.Memo(outlinesOf)
		return func(frames clip.Range) ([]part, error) {
			s := d.newSlide(frames.First, outlines)
			return maker.parts(slideParts(s.Number), s), nil
		}
	}
	if err := clip.InOrder(ctx, c, 1, newWorker, func(parts []part) { store(archive, parts) }); err != nil {
		return err
	}
	return archive.Close()
}

// Pictures returns a source of encoders for decks of one slide.
func Pictures(c *clip.Clip) func() clip.PictureEncoder {
	return func() clip.PictureEncoder {
		maker, outlines := newPartMaker(), clip.Memo(outlinesOf)
		return func(file *bytes.Buffer, frame int) {
			d, archive := newDeck(c, clip.Range{First: frame, Last: frame}), zip.NewWriter(file)
			store(archive, maker.parts(deckParts, d))
			store(archive, maker.parts(slideParts(1), d.newSlide(frame, outlines)))
			_ = archive.Close() // a buffer does not fail
		}
	}
}
