package render

import "image/color"

// A Theme is a look. Copy one and change its fields to make another.
type Theme struct {
	Name string

	// Background may be transparent. Its red, green and blue still say what
	// the picture is meant to lie on.
	Background color.NRGBA
	Text       color.NRGBA
	Peg, Base  color.NRGBA
	Outline    color.NRGBA // of disks, laid over their colour; zero for none
	Highlight  color.NRGBA // the moved disk and its bit, the marker, the call stack
	Progress   color.NRGBA // the path so far, finished calls
	Faint      color.NRGBA // the lines of the graph and the tree
	Alert      color.NRGBA // an illegal move

	// Disks holds colours from the smallest disk up. They repeat or, with Ramp,
	// are spread over all the disks.
	Disks []color.NRGBA
	Ramp  bool

	// Worksheet selects the Maple worksheet's proportions, with square corners
	// and outlines on everything. Otherwise rounded disks fill the canvas.
	Worksheet bool

	// Show holds the labels that appear unless Options say otherwise.
	Show Labels
}

// The built-in themes. The ramps of Light and Dark run steadily from light to
// dark, so they keep their order for any kind of colour blindness.
var (
	Maple = Theme{
		Name: "maple", Background: white, Text: black, Peg: rgb(0xffd700), Base: rgb(0xa9a9a9), Outline: black,
		Highlight: rgb(0x00008b), Progress: rgb(0x800000), Faint: rgb(0xa9a9a9), Alert: rgb(0xd60000),
		Disks: []color.NRGBA{rgb(0x800000)}, Worksheet: true,
	}
	Light = Theme{
		Name: "light", Background: white, Text: rgb(0x1e293b), Peg: rgb(0xcbd5e1), Base: rgb(0x64748b), Outline: color.NRGBA{0x0f, 0x17, 0x2a, 0x68},
		Highlight: rgb(0xc2410c), Progress: rgb(0x22808d), Faint: rgb(0xa3b0c2), Alert: rgb(0xc81e1e),
		Disks: []color.NRGBA{rgb(0xf2dc4b), rgb(0x6cc870), rgb(0x22a08c), rgb(0x2f6d9b), rgb(0x443a8c)}, Ramp: true,
		Show: Letters | Numbers,
	}
	Dark = Theme{
		Name: "dark", Background: rgb(0x0f172a), Text: rgb(0xe2e8f0), Peg: rgb(0x3b4860), Base: rgb(0x64748b),
		Highlight: rgb(0xfb923c), Progress: rgb(0x4cc9d9), Faint: rgb(0x5d6d87), Alert: rgb(0xff6b6b),
		Disks: []color.NRGBA{rgb(0xf7ec9a), rgb(0x8fe3b0), rgb(0x4cc9d9), rgb(0x549cf0), rgb(0x7c6cf0)}, Ramp: true,
		Show: Letters | Numbers,
	}
	Print = Theme{
		Name: "print", Background: white, Text: black, Peg: black, Base: black, Outline: black,
		Highlight: black, Progress: black, Faint: black, Alert: black,
		Disks: []color.NRGBA{white},
		Show:  Letters | Numbers,
	}
)

// Themes lists the built-in themes.
func Themes() []Theme { return []Theme{Maple, Light, Dark, Print} }

// WithBackground returns the theme on another background. Text and marks that
// would be hard to see there are shaded until they are not.
func (t Theme) WithBackground(ground color.NRGBA) Theme {
	if ground.A == 0 {
		t.Background.A = 0
		return t
	}
	t.Background = ground
	if contrast(t.Text, ground) < 4.5 {
		t.Text = inkOn(ground)
	}
	t.Highlight, t.Alert = legible(t.Highlight, ground, 3), legible(t.Alert, ground, 4.5)
	t.Progress, t.Faint = legible(t.Progress, ground, 3), legible(t.Faint, ground, 1.5)
	t.Peg, t.Base = legible(t.Peg, ground, 1.2), legible(t.Base, ground, 1.5)
	for _, fill := range t.Disks {
		if max(contrast(fill, ground), contrast(t.edge(fill), ground)) < 3 {
			t.Outline = t.Text
		}
	}
	return t
}

// disk returns the colour of a disk, counted from 1.
func (t Theme) disk(disk, disks int) color.NRGBA {
	last := len(t.Disks) - 1
	if !t.Ramp || last == 0 {
		return t.Disks[(disk-1)%len(t.Disks)]
	}
	along := float64(last) / 2
	if disks > 1 {
		along = float64(last*(disk-1)) / float64(disks-1)
	}
	stop := min(int(along), last-1)
	return mix(t.Disks[stop], t.Disks[stop+1], along-float64(stop))
}

// edge returns the colour of the outline around a fill.
func (t Theme) edge(fill color.NRGBA) color.NRGBA {
	return mix(fill, opaque(t.Outline), float64(t.Outline.A)/0xff)
}
