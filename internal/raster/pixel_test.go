package raster

import (
	"image"
	"image/draw"
	"testing"
)

func TestBlendingEqualsImageDrawForEveryLevel(t *testing.T) {
	below := image.NewRGBA(image.Rect(0, 0, 256, 1))
	pixelAt := func(level int) Pixel { return Pixel(level * 0x01010101) }
	for alpha := range 256 {
		for level := 0; level <= alpha; level += 3 {
			for i := range below.Pix {
				below.Pix[i] = uint8(i / 4)
			}
			src := Pixel(level | min(level+1, alpha)<<8 | min(level+2, alpha)<<16 | alpha<<24)
			draw.Draw(below, below.Rect, image.NewUniform(src.Color()), image.Point{}, draw.Over)
			for x := range 256 {
				if got := over(src, pixelAt(x)).Color(); got != below.RGBAAt(x, 0) {
					t.Fatalf("%v over level %d is %v, want %v", src.Color(), x, got, below.RGBAAt(x, 0))
				}
			}
		}
	}
}
