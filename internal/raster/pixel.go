package raster

import "image/color"

// A Pixel is red, green, blue and alpha, from the lowest byte up, and is
// premultiplied. As one word, it is faster to copy and compare than a [color.RGBA].
type Pixel uint32

// PixelOf converts a colour.
func PixelOf(c color.NRGBA) Pixel {
	r, g, b, a := c.RGBA()
	return Pixel(r>>8 | g>>8<<8 | b>>8<<16 | a>>8<<24)
}

// Alpha runs from 0 for clear to 255 for opaque.
func (p Pixel) Alpha() uint8 { return uint8(p >> 24) }

// Color returns the pixel as the image packages hold it.
func (p Pixel) Color() color.RGBA {
	return color.RGBA{R: uint8(p), G: uint8(p >> 8), B: uint8(p >> 16), A: p.Alpha()}
}

// over gives the result of image/draw's Over, to the bit. It works on all four
// channels at once, each in 16 bits of a word.
func over(src, dst Pixel) Pixel {
	const lowBytes, ones = 0x00ff00ff00ff00ff, 0x0001000100010001
	s := (uint64(src) | uint64(src)<<24) & lowBytes
	d := (uint64(dst) | uint64(dst)<<24) & lowBytes
	sum := s*0xff + d*uint64(^src>>24)
	sum += sum >> 8 & lowBytes                                // image/draw's scale is 257/256 of ours
	blended := (sum + sum>>8&lowBytes + ones) >> 8 & lowBytes // divided by 255
	return Pixel(blended | blended>>24)
}
