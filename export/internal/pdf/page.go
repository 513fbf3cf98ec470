package pdf

import (
	"fmt"
	"image"
	"strconv"

	"github.com/klauspost/compress/zlib"

	"hanoi-render/export/internal/clip"
	"hanoi-render/render/scene"
)

// A batch is the compressed contents of consecutive pages, in which sprites[i] is
// named "Si". The names are the batch's own, so workers need not agree on them.
type batch struct {
	pages   [][]byte
	sprites []*scene.Sprite
}

// newComposer returns a function that lays out pages. Each worker has its own.
func newComposer(c *clip.Clip, background *scene.Sprite) func(frames clip.Range) *batch {
	page := pageSize(c)
	pixel := scene.Pt(page.X/float64(c.Size.X), page.Y/float64(c.Size.Y))
	toPixels := fmt.Sprintf("%.7f 0 0 %.7f 0 %.4f cm\n", pixel.X, -pixel.Y, page.Y) // a unit is a pixel, and y grows downward
	compress := newCompressor(zlib.BestSpeed)
	var contents []byte

	return func(frames clip.Range) *batch {
		b := &batch{}
		nameOf := clip.Memo(func(sprite *scene.Sprite) int {
			b.sprites = append(b.sprites, sprite)
			return len(b.sprites) - 1
		})
		for frame := frames.First; frame <= frames.Last; frame++ {
			var origin image.Point
			contents = appendForm(append(contents[:0], toPixels...), nameOf(background), origin)
			for _, item := range c.Items(c.Timeline.At(frame).Step) {
				contents = appendForm(contents, nameOf(item.Sprite), item.At.Sub(origin))
				origin = item.At
			}
			b.pages = append(b.pages, compress(contents))
		}
		return b
	}
}

// appendForm moves the origin by shift, and draws a form there.
func appendForm(contents []byte, name int, shift image.Point) []byte {
	if shift != (image.Point{}) {
		contents = strconv.AppendInt(append(contents, "1 0 0 1 "...), int64(shift.X), 10)
		contents = strconv.AppendInt(append(contents, ' '), int64(shift.Y), 10)
		contents = append(contents, " cm"...)
	}
	contents = strconv.AppendInt(append(contents, "/S"...), int64(name), 10)
	return append(contents, " Do\n"...)
}
