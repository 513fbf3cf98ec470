// Package pdf writes the frames of a clip as PDF pages. Each sprite is stored
// once, as a form, and a page only places forms. Pages are written as they are
// made, and all that is kept of a page is its place in the file.
package pdf

import (
	"bytes"
	"context"
	"io"

	"hanoi-render/export/internal/clip"
)

// pagesInBatch is fixed, so that the file does not depend on the number of workers.
const pagesInBatch = 64

// Encode writes a page for each frame.
func Encode(ctx context.Context, w io.Writer, c *clip.Clip) error {
	doc := newDocument(w, c, c.Part, newForms())
	background := c.BackgroundSprite()
	newWorker := func() func(clip.Range) (*batch, error) {
		compose := newComposer(c, background)
		return func(frames clip.Range) (*batch, error) { return compose(frames), nil }
	}
	if err := clip.InOrder(ctx, c, pagesInBatch, newWorker, doc.add); err != nil {
		return err
	}
	doc.close()
	return nil
}

// Pictures returns a source of encoders for single pages.
func Pictures(c *clip.Clip) func() clip.PictureEncoder {
	return func() clip.PictureEncoder {
		forms := newForms()
		compose := newComposer(c, c.BackgroundSprite())
		return func(file *bytes.Buffer, frame int) {
			page := clip.Range{First: frame, Last: frame}
			doc := newDocument(file, c, page, forms)
			doc.add(compose(page))
			doc.close()
		}
	}
}
