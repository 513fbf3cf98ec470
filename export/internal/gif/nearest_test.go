package gif

import (
	"image/color"
	"math/rand/v2"
	"testing"

	"hanoi-render/internal/raster"
)

func TestIndexerHoldsWithMorePixelsThanItsTable(t *testing.T) {
	colours := palette{clearIndex: {}, {A: 0xff}, {R: 0xff, A: 0xff}, {G: 0xff, A: 0xff}, {B: 0xff, A: 0xff}}
	x, random := indexer{palette: colours}, rand.New(rand.NewPCG(1, 1))
	for range 10 << hashBits {
		n := random.IntN(3 << hashBits)
		colour := color.NRGBA{R: uint8(n), G: uint8(n >> 8), B: uint8(n * 7), A: 0xff}
		row := []raster.Run{{End: 1, Pixel: raster.PixelOf(colour)}, {End: 2}}
		if spans := x.spansOf(row, nil); spans[0].index != colours.nearest(colour) || spans[1].index != clearIndex {
			t.Fatalf("%v and a clear pixel became %v", colour, spans)
		}
	}
}
