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

// A composer lays out pages. Each worker has its own.
type composer struct {
	clip       *clip.Clip
	background *scene.Sprite
	toPixels   []byte // the operator that makes a unit one pixel, and y grow downward
	compressor compressor

	names    map[*scene.Sprite]int
	contents []byte
}

func newComposer(c *clip.Clip, background *scene.Sprite) *composer {
	page := pageSize(c)
	pixel := scene.Pt(page.X/float64(c.Size.X), page.Y/float64(c.Size.Y))
	return &composer{
		clip:       c,
		background: background,
		toPixels:   fmt.Appendf(nil, "%.7f 0 0 %.7f 0 %.4f cm\n", pixel.X, -pixel.Y, page.Y),
		compressor: newCompressor(zlib.BestSpeed),
		names:      map[*scene.Sprite]int{},
	}
}

func (c *composer) compose(frames clip.Range) *batch {
	b := &batch{}
	clear(c.names)
	for frame := frames.First; frame <= frames.Last; frame++ {
		c.contents = append(c.contents[:0], c.toPixels...)
		c.draw(b, c.background)
		var origin image.Point
		for _, item := range c.clip.Items(c.clip.Timeline.At(frame).Step) {
			c.translate(item.At.Sub(origin))
			origin = item.At
			c.draw(b, item.Sprite)
		}
		b.pages = append(b.pages, c.compressor.compress(c.contents))
	}
	return b
}

func (c *composer) translate(by image.Point) {
	if by == (image.Point{}) {
		return
	}
	c.contents = strconv.AppendInt(append(c.contents, "1 0 0 1 "...), int64(by.X), 10)
	c.contents = strconv.AppendInt(append(c.contents, ' '), int64(by.Y), 10)
	c.contents = append(c.contents, " cm"...)
}

func (c *composer) draw(b *batch, sprite *scene.Sprite) {
	name, known := c.names[sprite]
	if !known {
		name = len(b.sprites)
		c.names[sprite] = name
		b.sprites = append(b.sprites, sprite)
	}
	c.contents = strconv.AppendInt(append(c.contents, "/S"...), int64(name), 10)
	c.contents = append(c.contents, " Do\n"...)
}
