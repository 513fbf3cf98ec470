package png

import (
	"encoding/binary"
	"image"
	"slices"

	"hanoi-render/export/internal/clip"
	"hanoi-render/export/internal/paint"
	"hanoi-render/export/internal/png/deflate"
	"hanoi-render/internal/raster"
	"hanoi-render/render/scene"
)

// A picture is the part of a frame that one image holds.
type picture struct {
	frame  scene.Frame
	bounds image.Rectangle

	// only, unless it is nil, lists the areas to hold, which do not overlap.
	// The other pixels are clear.
	only []image.Rectangle
}

func whole(frame scene.Frame) picture { return picture{frame: frame, bounds: frame.Bounds()} }

// ground returns the pixel that lies between the picture's tiles.
func (p picture) ground() pixel {
	if p.only != nil {
		return clearPixel
	}
	return pixelOf(raster.PixelOf(p.frame.Background))
}

// A tiling says how finely to cut an image. Large tiles have more matches, and
// small tiles are more often found again in another frame.
type tiling struct {
	bandRows int // at most the bits of a rowSet
	tileGap  int // the least ground, in pixels, that parts two tiles
}

var (
	sequenceTiling = tiling{bandRows: 16, tileGap: 64}
	patchTiling    = tiling{bandRows: 64, tileGap: 64}
	stillTiling    = tiling{bandRows: 64, tileGap: scene.MaxCoordinate}
)

// A scheme is what the compressors of one clip share.
type scheme struct {
	tiling
	channels int
	code     *deflate.Code
	tiles    *clip.Cache[*tile]
}

// newScheme fits a Huffman code to samples, which are typical pictures of a clip.
func newScheme(tiles tiling, channels int, samples []picture) scheme {
	s := scheme{tiling: tiles, channels: channels}
	counts := new(deflate.Counts)
	s.code = deflate.NewCode(counts)
	s.tiles = new(clip.Cache[*tile])
	trial := &compressor{scheme: s, counts: counts}
	for _, p := range samples {
		trial.appendImage(nil, p)
	}
	s.code = deflate.NewCode(counts)
	s.tiles = new(clip.Cache[*tile])
	return s
}

// A compressor turns pictures into zlib streams. Each worker has its own.
//
// An image is bands of rows, and a band is tiles with ground between them. Most
// bands are unchanged from the picture before, and most tiles of the other bands
// are in the cache. So an image is mostly copied, yet its bytes depend only on the
// picture and the scheme.
type compressor struct {
	scheme
	counts *deflate.Counts // nil, except while newScheme counts symbols

	previous picture
	bands    []band // of the previous picture

	// Storage that is used again.
	stream, tileBits deflate.Writer
	painter          paint.Painter
	matcher          matcher
	stamps           []scene.Stamp
	areas            []image.Rectangle
	placed           []placedTile
	key              []byte
}

// appendImage appends the data of an IDAT or fdAT chunk.
func (c *compressor) appendImage(data []byte, p picture) []byte {
	changes := []image.Rectangle{p.bounds}
	if p.bounds == c.previous.bounds && p.only == nil && c.previous.only == nil {
		changes = scene.Changes(c.previous.frame, p.frame)
	}
	c.previous = p

	c.stream.Code = c.code
	c.tileBits.Code, c.tileBits.Counts = c.code, c.counts
	c.stream.Reset()
	c.stream.Begin()
	var sum adler
	for i := 0; i*c.bandRows < p.bounds.Dy(); i++ {
		if i == len(c.bands) {
			c.bands = append(c.bands, band{Writer: deflate.Writer{Code: c.code, Counts: c.counts}})
		}
		b := &c.bands[i]
		rows := p.bounds
		rows.Min.Y += i * c.bandRows
		rows.Max.Y = min(rows.Min.Y+c.bandRows, rows.Max.Y)
		if slices.ContainsFunc(changes, withRowAbove(rows).Overlaps) {
			c.compressBand(b, p, rows)
		}
		c.stream.Append(&b.Bits, 0, b.Len())
		sum = sum.then(b.sum)
	}
	c.stream.End()

	const zlibHeader = "\x78\x9c"
	data = append(data, zlibHeader...)
	data = append(data, c.stream.Bytes()...)
	return binary.BigEndian.AppendUint32(data, sum.checksum())
}
