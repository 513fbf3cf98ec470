package gif

import (
	"image/color"
	"math"
	"slices"

	"hanoi-render/export/internal/clip"
	"hanoi-render/internal/raster"
)

// leastAlpha is the faintest pixel that shows on a clear background. At one half,
// the strokes of small text vanish where they lie across two pixels; at a
// quarter, its letters fill in.
const leastAlpha = 0x50

// oneBitAlpha makes a pixel clear, or gives it its own colour at full strength.
// Blending it with one background would leave a fringe on any other.
func oneBitAlpha(painted color.RGBA) color.NRGBA {
	if painted.A < leastAlpha {
		return color.NRGBA{}
	}
	solid := clip.Straight(painted)
	solid.A = 0xff
	return solid
}

// distance returns a squared distance, by which any two opaque colours are
// nearer to each other than to clear.
func distance(x, y color.NRGBA) int {
	r, g, b, a := int(x.R)-int(y.R), int(x.G)-int(y.G), int(x.B)-int(y.B), int(x.A)-int(y.A)
	return r*r + g*g + b*b + 4*a*a
}

func (p palette) nearest(colour color.NRGBA) uint8 {
	best, least := 0, math.MaxInt
	for i := range p {
		if d := distance(colour, p[i]); d < least {
			best, least = i, d
		}
	}
	return uint8(best)
}

const hashBits = 14

func hash(pixel raster.Pixel) uint32 { return uint32(pixel) * 0x9e3779b1 >> (32 - hashBits) }

// An indexer remembers the nearest entry of the palette for each pixel, in a hash
// table. A map took half the time of a whole GIF.
type indexer struct {
	palette palette
	known   [1 << hashBits]indexed // an unused slot says that a clear pixel has index 0, which is true
	used    int
}

type indexed struct {
	pixel raster.Pixel
	index uint8
}

// spansOf maps a row to the palette, and reuses storage for the result.
func (x *indexer) spansOf(row []raster.Run, storage []span) []span {
	spans := slices.Grow(storage[:0], len(row))[:len(row)]
	last, lastIndex := -1, -1
	for _, run := range row {
		found := x.known[hash(run.Pixel)]
		if found.pixel != run.Pixel {
			found = x.find(run.Pixel)
		}
		if int(found.index) != lastIndex {
			last++
		}
		lastIndex = int(found.index)
		spans[last] = span{end: run.End, index: found.index}
	}
	return spans[:last+1]
}

// find looks for pixel in the slots from its hash on, and adds it if it is new.
func (x *indexer) find(pixel raster.Pixel) indexed {
	if x.used > len(x.known)/2 {
		*x = indexer{palette: x.palette}
	}
	for slot := hash(pixel); ; slot = (slot + 1) % (1 << hashBits) {
		switch x.known[slot].pixel {
		case pixel:
			return x.known[slot]
		case 0:
			x.known[slot] = indexed{pixel: pixel, index: x.palette.nearest(oneBitAlpha(pixel.Color()))}
			x.used++
			return x.known[slot]
		}
	}
}
