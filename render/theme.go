package render

import (
	"image/color"

	"hanoi-render/render/theme"
)

type (
	// A Theme is a look. Copy one and change its fields to make another.
	Theme = theme.Theme

	// DiskColors gives each disk a colour.
	DiskColors = theme.DiskColors

	// Labels is a set of aids to show.
	Labels = theme.Labels
)

// The built-in themes.
var (
	Maple = theme.Maple // the worksheet's own look, with no labels
	Light = theme.Light
	Dark  = theme.Dark
	Print = theme.Print // black and white
	Auto  = theme.Auto  // Light or Dark, as the page around it is
)

// The labels, which package theme describes.
const (
	Letters   = theme.Letters
	Numbers   = theme.Numbers
	Counter   = theme.Counter
	Caption   = theme.Caption
	Highlight = theme.Highlight
	Binary    = theme.Binary
	Arrow     = theme.Arrow
	Clock     = theme.Clock
	NoLabels  = theme.NoLabels
	AllLabels = theme.AllLabels
)

// Themes lists the built-in themes that every format can draw, which is all but [Auto].
func Themes() []Theme { return theme.All() }

// ThemeNamed returns a built-in theme. Its error lists the names.
func ThemeNamed(name string) (Theme, error) { return theme.Named(name) }

// Ramp spreads some colours over all the disks, from the smallest to the largest.
func Ramp(colors ...color.NRGBA) DiskColors { return theme.Ramp(colors...) }

// Cycle repeats some colours, from the smallest disk up.
func Cycle(colors ...color.NRGBA) DiskColors { return theme.Cycle(colors...) }

// ParseColor reads a CSS colour, such as "teal", "#1a2b3c" or "transparent".
func ParseColor(text string) (color.NRGBA, error) { return theme.ParseColor(text) }
