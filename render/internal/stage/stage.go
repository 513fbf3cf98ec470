// Package stage is what a view is handed: the theme, the story and the sizes,
// with the means to make sprites and set text. A view returns a [Layer].
//
// It imports no view, and does not know where on a page or a sheet a layer goes.
package stage

import (
	"image/color"

	"hanoi-render/render/internal/listing"
	"hanoi-render/render/internal/narration"
	"hanoi-render/render/internal/shade"
	"hanoi-render/render/internal/story"
)

// A Stage holds what the layers of one picture share. It is passed by value, so
// no view can change another's.
type Stage struct {
	*Toolkit
	Sizes

	Theme    Theme
	Show     Labels
	Story    *story.Storyboard
	Narrator *narration.Narrator
	Listing  *listing.Listing // nil without the code view

	IsSheet    bool // the picture is a cell of a sheet
	IsExercise bool // the sheet must not give the solution away
}

// A Theme is what the views need of package render's Theme, which describes the fields.
type Theme struct {
	Background, Text, Title           color.NRGBA
	Peg, Base, Outline                color.NRGBA
	Highlight, Progress, Faint, Alert color.NRGBA
	DiskColor                         func(disk, disks int) color.NRGBA
	Worksheet                         bool
}

// Labels says which aids the picture has.
type Labels struct {
	Letters, Numbers, Highlight, Arrow bool // on the board
	Caption, Counter, Binary, Clock    bool // in the footer

	StepNumbers  bool // in the captions of a sheet
	Verdict      bool // what is wrong with a list, even with no Caption
	MistakeArrow bool // an illegal move's arrow, even with no Arrow
}

// Sizes are font sizes, in pixels.
type Sizes struct {
	Em       float64 // of ordinary labels
	Easy     float64 // the least that is easy to read: on a slide, from the back of a hall
	Smallest float64 // the least that can be made out at all

	TextScale float64 // how much larger than usual Em is
}

// UnscaledEm measures lines and marks, which do not grow with the text.
func (s Sizes) UnscaledEm() float64 { return s.Em / s.TextScale }

// Least is the size below which a label is shortened.
func (s Sizes) Least() float64 { return max(s.Easy, s.Smallest) }

// SolidGround is the colour with which to paint something out. It is clear if
// the background lets anything through.
func (st Stage) SolidGround() color.NRGBA {
	if st.Theme.Background.A < 0xff {
		return color.NRGBA{}
	}
	return st.Theme.Background
}

// MutedText is the colour of text that matters less, such as a comment.
func (st Stage) MutedText() color.NRGBA {
	const fading = 0.42
	ground := shade.Opaque(st.Theme.Background)
	return shade.Legible(shade.Mix(st.Theme.Text, ground, fading), ground, shade.TextContrast)
}

// Tint is the ground of the current line, and of an open call.
func (st Stage) Tint() color.NRGBA {
	const tinting = 0.18
	return shade.Mix(shade.Opaque(st.Theme.Background), shade.Opaque(st.Theme.Highlight), tinting)
}
