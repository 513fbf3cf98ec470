package png

import (
	"hanoi-render/export/internal/clip"
	"hanoi-render/internal/raster"
)

// A pixel is red, green, blue and straight alpha, from the lowest byte up.
// Where there are three channels, the alpha is not written.
type pixel uint32

const clearPixel pixel = 0

func pixelOf(painted raster.Pixel) pixel {
	if painted.Alpha() == 0xff {
		return pixel(painted)
	}
	c := clip.Straight(painted.Color())
	return pixel(c.R) | pixel(c.G)<<8 | pixel(c.B)<<16 | pixel(c.A)<<24
}
