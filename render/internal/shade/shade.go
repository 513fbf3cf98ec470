// Package shade mixes colours, and measures their contrast. It imports nothing
// else from this module.
package shade

import (
	"image/color"
	"math"
)

// The contrasts that WCAG 2 asks for.
const (
	TextContrast = 4.5
	MarkContrast = 3
)

// The two inks.
var (
	Black = RGB(0x000000)
	White = RGB(0xffffff)
)

// RGB returns the opaque colour that CSS writes as #rrggbb.
func RGB(hex uint32) color.NRGBA {
	return color.NRGBA{uint8(hex >> 16), uint8(hex >> 8), uint8(hex), 0xff}
}

// Opaque returns c without its transparency.
func Opaque(c color.NRGBA) color.NRGBA { return color.NRGBA{c.R, c.G, c.B, 0xff} }

// Mix goes a share of the way from a to b.
func Mix(a, b color.NRGBA, share float64) color.NRGBA {
	between := func(a, b uint8) uint8 { return uint8(math.Round(float64(a) + share*(float64(b)-float64(a)))) }
	return color.NRGBA{between(a.R, b.R), between(a.G, b.G), between(a.B, b.B), between(a.A, b.A)}
}

// Over returns what is seen when one colour is laid over another.
func Over(top, bottom color.NRGBA) color.NRGBA { return Mix(bottom, Opaque(top), float64(top.A)/0xff) }

// Contrast is the ratio that WCAG 2 defines, from 1 to 21. It ignores alpha.
func Contrast(a, b color.NRGBA) float64 {
	ratio := (luminance(a) + 0.05) / (luminance(b) + 0.05)
	return max(ratio, 1/ratio)
}

// CanBeSeen reports whether a patch of c stands out from ground at all.
func CanBeSeen(c, ground color.NRGBA) bool {
	const leastContrast = 1.3
	return Contrast(Over(c, ground), ground) >= leastContrast
}

func luminance(c color.NRGBA) float64 {
	return 0.2126*linear(c.R) + 0.7152*linear(c.G) + 0.0722*linear(c.B)
}

// linear undoes the curve of sRGB.
func linear(level uint8) float64 {
	v := float64(level) / 255
	if v > 0.04045 {
		return math.Pow((v+0.055)/1.055, 2.4)
	}
	return v / 12.92
}

// InkOn returns black or white, whichever reads better. One always has 4.5:1.
func InkOn(ground color.NRGBA) color.NRGBA {
	if Contrast(Black, ground) > Contrast(White, ground) {
		return Black
	}
	return White
}

// Legible shades c until it has the wanted contrast with the ground.
func Legible(c, ground color.NRGBA, wanted float64) color.NRGBA {
	const shades = 8
	ink := InkOn(ground)
	for i := range shades {
		shaded := Mix(c, ink, float64(i)/shades)
		if Contrast(shaded, ground) >= wanted {
			return shaded
		}
	}
	return ink
}
