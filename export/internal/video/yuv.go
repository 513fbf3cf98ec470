package video

import (
	"image"

	"hanoi-render/export/internal/clip"
	"hanoi-render/export/internal/paint"
	"hanoi-render/internal/raster"
	"hanoi-render/render/scene"
)

// A yuvCanvas holds a frame as ffmpeg's planar formats do, in limited-range
// BT.709. Converting only what changed spares ffmpeg the whole of every frame.
type yuvCanvas struct {
	planes         []byte
	y, u, v, alpha plane // parts of planes; alpha may be empty
	bounds         image.Rectangle
	block          int // pixels that share a chroma sample, along each side

	shown   *scene.Frame
	painter paint.Painter
	upper   []raster.Run // the first row of a block, kept while the second is painted
	sources []source     // storage for bleed
}

// A plane has one sample for each square of scale × scale pixels.
type plane struct {
	samples       []byte
	stride, scale int
}

func (p *plane) at(x, y int) *byte { return &p.samples[y*p.stride+x] }

func newYUVCanvas(size image.Point, block int, hasAlpha bool) *yuvCanvas {
	luma := size.X * size.Y
	chroma := luma / block / block
	total := luma + 2*chroma
	if hasAlpha {
		total += luma
	}
	planes := make([]byte, total)
	return &yuvCanvas{
		planes: planes,
		y:      plane{samples: planes[:luma], stride: size.X, scale: 1},
		u:      plane{samples: planes[luma:][:chroma], stride: size.X / block, scale: block},
		v:      plane{samples: planes[luma+chroma:][:chroma], stride: size.X / block, scale: block},
		alpha:  plane{samples: planes[luma+2*chroma:], stride: size.X, scale: 1},
		bounds: image.Rectangle{Max: size},
		block:  block,
	}
}

func (c *yuvCanvas) show(frame scene.Frame) {
	areas := []image.Rectangle{frame.Bounds()}
	if c.shown != nil {
		areas = scene.Changes(*c.shown, frame)
	}
	c.shown = &frame
	for i, area := range areas {
		if c.hasAlpha() {
			area = area.Inset(-bleedReach - c.block).Intersect(c.bounds) // all the pixels that the change can bleed into
		}
		areas[i] = c.wholeBlocks(area)
		c.paint(frame, areas[i])
	}
	if c.hasAlpha() {
		for _, area := range areas {
			c.bleed(area)
		}
	}
}

func (c *yuvCanvas) hasAlpha() bool { return len(c.alpha.samples) > 0 }

func (c *yuvCanvas) wholeBlocks(area image.Rectangle) image.Rectangle {
	return image.Rectangle{
		Min: area.Min.Div(c.block).Mul(c.block),
		Max: area.Max.Add(image.Pt(c.block-1, c.block-1)).Div(c.block).Mul(c.block),
	}
}

// paint converts the painter's runs, so its cost follows edges and not pixels.
func (c *yuvCanvas) paint(frame scene.Frame, area image.Rectangle) {
	c.painter.Reset(frame, area)
	for y := area.Min.Y; y < area.Max.Y; {
		lower, until := c.painter.Row(y)
		c.upper = append(c.upper[:0], lower...)
		bottom := until / c.block * c.block
		if bottom == y { // the block's two rows differ
			lower, _ = c.painter.Row(y + 1)
			bottom = y + 2
			c.paintLuma(c.upper, image.Rect(area.Min.X, y, area.Max.X, y+1))
			c.paintLuma(lower, image.Rect(area.Min.X, y+1, area.Max.X, bottom))
		} else {
			c.paintLuma(lower, image.Rect(area.Min.X, y, area.Max.X, bottom))
		}
		c.paintChroma(c.upper, lower, image.Rect(area.Min.X, y, area.Max.X, bottom))
		y = bottom
	}
}

// paintLuma writes the luma and alpha of band, each row of which is runs.
func (c *yuvCanvas) paintLuma(runs []raster.Run, band image.Rectangle) {
	x := band.Min.X
	for _, run := range runs {
		own := clip.Straight(run.Pixel.Color())
		luma := (11966*int(own.R) + 40254*int(own.G) + 4064*int(own.B) + 16<<16 + 1<<15) >> 16
		fill(c.y.samples[band.Min.Y*c.y.stride:][x:run.End], byte(luma))
		if c.hasAlpha() {
			fill(c.alpha.samples[band.Min.Y*c.alpha.stride:][x:run.End], own.A)
		}
		x = int(run.End)
	}
	c.y.repeatRow(band)
	if c.hasAlpha() {
		c.alpha.repeatRow(band)
	}
}

// paintChroma writes the chroma of band, in which each row of blocks is the rows upper and lower.
func (c *yuvCanvas) paintChroma(upper, lower []raster.Run, band image.Rectangle) {
	row := band.Min.Y / c.block * c.u.stride
	for x := band.Min.X; x < band.Max.X; {
		upper, lower = from(upper, x), from(lower, x)
		right := x + c.block - 1
		u, v := chroma([...]raster.Pixel{upper[0].Pixel, from(upper, right)[0].Pixel, lower[0].Pixel, from(lower, right)[0].Pixel})

		first := x / c.block
		end := max(first+1, int(min(upper[0].End, lower[0].End))/c.block) // the blocks from first up to end are alike
		fill(c.u.samples[row:][first:end], u)
		fill(c.v.samples[row:][first:end], v)
		x = end * c.block
	}
	c.u.repeatRow(band)
	c.v.repeatRow(band)
}

// chroma averages the corners of a block. It weights the corners by alpha, so that clear
// pixels do not darken an edge.
func chroma(corners [4]raster.Pixel) (u, v byte) {
	var r, g, b, a int
	for _, corner := range corners {
		p := corner.Color()
		r, g, b, a = r+int(p.R), g+int(p.G), b+int(p.B), a+int(p.A)
	}
	const neutral = 128<<16 + 1<<15
	scale := 0xff / float32(max(1, a))
	u = byte((int(scale*float32(-6596*r-22188*g+28784*b)) + neutral) >> 16)
	v = byte((int(scale*float32(28784*r-26145*g-2639*b)) + neutral) >> 16)
	return u, v
}

// from drops the runs that end before x.
func from(runs []raster.Run, x int) []raster.Run {
	for int(runs[0].End) <= x {
		runs = runs[1:]
	}
	return runs
}

func fill(samples []byte, value byte) {
	for i := range samples {
		samples[i] = value
	}
}

// repeatRow copies the first row of a band of pixels to its other rows.
func (p plane) repeatRow(band image.Rectangle) {
	low, high := band.Min.Div(p.scale), band.Max.Div(p.scale)
	first := p.samples[low.Y*p.stride:][low.X:high.X]
	for y := low.Y + 1; y < high.Y; y++ {
		copy(p.samples[y*p.stride+low.X:], first)
	}
}
