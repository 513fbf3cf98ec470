package render

import (
	"cmp"
	"errors"
	"image/color"
	"reflect"
	"slices"

	"hanoi-render/render/internal/shade"
	"hanoi-render/render/internal/stage"
)

// A Theme is a look. Copy a built-in one and change its fields to make another. In
// a Theme that is written from scratch, Background is transparent if it is left out,
// and the other colours are [Light]'s, shaded to suit it.
type Theme struct {
	Name string

	// Background may be transparent. Its red, green and blue still say what
	// the picture is meant to lie on.
	Background color.NRGBA
	Text       color.NRGBA
	Title      color.NRGBA // zero for the colour of Text
	Peg, Base  color.NRGBA
	Outline    color.NRGBA // of disks, laid over their colour; zero for none
	Highlight  color.NRGBA // the moved disk, its arrow and its bit; the marker; open calls
	Progress   color.NRGBA // the path so far, finished calls, keywords
	Faint      color.NRGBA // the lines of the graph and the tree
	Alert      color.NRGBA // an illegal move
	Disks      DiskColors

	// Worksheet selects the Maple worksheet's style: its proportions, square
	// corners, outlines on everything, and a moved disk that changes colour.
	// Otherwise rounded disks fill the canvas, and the moved one has a halo.
	Worksheet bool

	// FollowsPage adds a second picture for dark pages, in which each colour
	// that is still Light's becomes Dark's. Only SVG and HTML can hold both.
	FollowsPage bool

	// Show holds the labels that appear unless others are asked for.
	Show Labels

	isWhole bool // it is a copy of a built-in theme, so a zero colour is meant to be transparent
}

// withDefaults fills in what a theme that was written from scratch leaves out.
func (t Theme) withDefaults() Theme {
	if t.isWhole {
		return t
	}
	if reflect.ValueOf(t).IsZero() {
		return Maple
	}
	usual := Light.WithBackground(t.Background)
	usual.Outline = t.Outline // which may be none
	for i, own := range t.colors() {
		*own.Value = cmp.Or(*own.Value, *usual.colors()[i].Value)
	}
	if t.Disks.colors == nil {
		t.Disks = usual.Disks
	}
	return t
}

// check returns an error for a theme that cannot be drawn.
func (t Theme) check() error {
	switch {
	case len(t.Disks.colors) == 0:
		return errors.New("the theme has no disk colours; give it one or more")
	case t.FollowsPage && t.Background.A != 0 && t.Background != Light.Background:
		return errors.New("the auto theme has a light and a dark background, or none; for another, start from light or dark")
	}
	return nil
}

// forViews returns what the views need of the theme.
func (t Theme) forViews() stage.Theme {
	return stage.Theme{
		Background: t.Background, Text: t.Text, Title: cmp.Or(t.Title, t.Text),
		Peg: t.Peg, Base: t.Base, Outline: t.Outline, DiskColor: t.Disks.Of,
		Highlight: t.Highlight, Progress: t.Progress, Faint: t.Faint, Alert: t.Alert,
		Worksheet: t.Worksheet,
	}
}

// forDarkPage returns the second look of a theme that follows the page.
func (t Theme) forDarkPage() Theme {
	light, dark := Light, Dark
	alpha := t.Background.A
	for i, own := range t.colors() {
		if *own.Value == *light.colors()[i].Value {
			*own.Value = *dark.colors()[i].Value
		}
	}
	if slices.Equal(t.Disks.colors, light.Disks.colors) {
		t.Disks = dark.Disks
	}
	t.Background = dark.Background
	t.Background.A = alpha
	return t
}

// WithBackground returns the theme on another background. Text and marks that
// would be hard to see there are shaded until they are not.
func (t Theme) WithBackground(ground color.NRGBA) Theme {
	if ground.A == 0 {
		t.Background.A = 0
		return t
	}
	old := t
	t.Background = ground
	if shade.Contrast(t.Text, ground) < shade.TextContrast {
		t.Text = shade.InkOn(ground)
	}

	// A line keeps nearly the contrast that it had, as far as a mark needs any.
	const nearly = 0.9
	keep := func(c color.NRGBA, least float64) color.NRGBA {
		if c == old.Text { // as in Print, which has one ink
			return t.Text
		}
		had := min(nearly*shade.Contrast(c, old.Background), shade.MarkContrast)
		return shade.Legible(c, ground, max(had, least))
	}
	t.Alert = keep(t.Alert, shade.TextContrast)
	t.Highlight = keep(t.Highlight, shade.MarkContrast)
	t.Progress = keep(t.Progress, shade.MarkContrast)
	t.Faint = keep(t.Faint, 1)
	t.Base = keep(t.Base, 1)
	t.Peg = keep(t.Peg, 1)
	for _, fill := range t.Disks.colors {
		edge := shade.Over(t.Outline, fill)
		if max(shade.Contrast(fill, ground), shade.Contrast(edge, ground)) < shade.MarkContrast {
			t.Outline = t.Text
		}
	}
	return t
}
