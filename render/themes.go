package render

import (
	"image/color"

	"hanoi-render/internal/choice"
	"hanoi-render/render/internal/shade"
)

var (
	black = shade.Black
	white = shade.White
	rgb   = shade.RGB
)

// The built-in themes. The ramps of Light and Dark run steadily from light to
// dark, so they keep their order for any kind of colour blindness.
var (
	// Maple is the worksheet's own look, with no labels.
	Maple = Theme{
		Name: "maple", Background: white, Text: black, Peg: rgb(0xffd700), Base: rgb(0xa9a9a9), Outline: black,
		Highlight: rgb(0x00008b), Progress: rgb(0x800000), Faint: rgb(0xa9a9a9), Alert: rgb(0xd60000),
		Disks: Cycle(rgb(0x800000)), Worksheet: true, isWhole: true,
	}
	Light = Theme{
		Name: "light", Background: white, Text: rgb(0x1e293b), Peg: rgb(0xcbd5e1), Base: rgb(0x64748b),
		Outline:   color.NRGBA{R: 0x0f, G: 0x17, B: 0x2a, A: 0x68},
		Highlight: rgb(0xd97a00), Progress: rgb(0x22808d), Faint: rgb(0xa3b0c2), Alert: rgb(0xc81e1e),
		Disks: Ramp(rgb(0xf2dc4b), rgb(0x6cc870), rgb(0x22a08c), rgb(0x2f6d9b), rgb(0x443a8c)),
		Show:  Letters | Numbers, isWhole: true,
	}
	Dark = Theme{
		Name: "dark", Background: rgb(0x0f172a), Text: rgb(0xe2e8f0), Peg: rgb(0x3b4860), Base: rgb(0x64748b),
		Highlight: rgb(0xfb923c), Progress: rgb(0x4cc9d9), Faint: rgb(0x5d6d87), Alert: rgb(0xff6b6b),
		Disks: Ramp(rgb(0xf7ec9a), rgb(0x8fe3b0), rgb(0x4cc9d9), rgb(0x549cf0), rgb(0x7c6cf0)),
		Show:  Letters | Numbers, isWhole: true,
	}
	Print = Theme{
		Name: "print", Background: white, Text: black, Peg: black, Base: black, Outline: black,
		Highlight: black, Progress: black, Faint: black, Alert: black,
		Disks: Cycle(white),
		Show:  Letters | Numbers, isWhole: true,
	}

	// Auto is Light or Dark as the page around it is. Each has its own ground, so
	// that it can be read where a browser picks the wrong one.
	Auto = followingPage(Light)
)

func followingPage(t Theme) Theme {
	t.Name = "auto"
	t.FollowsPage = true
	return t
}

// Themes lists the built-in themes that every format can draw, which is all but [Auto].
func Themes() []Theme { return []Theme{Maple, Light, Dark, Print} }

// ThemeNamed returns a built-in theme. Its error lists the names.
func ThemeNamed(name string) (Theme, error) {
	return choice.By(append(Themes(), Auto), func(t Theme) string { return t.Name }).Lookup("theme", name)
}
