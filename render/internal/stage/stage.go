// Package stage is what a view is handed: the theme, the story and the sizes,
// with the means to make sprites and set text. A view returns a [Layer].
//
// It imports no view, and knows nothing of pages or sheets.
package stage

import (
	"image/color"

	"hanoi-render/render/internal/listing"
	"hanoi-render/render/internal/narration"
	"hanoi-render/render/story"
	"hanoi-render/render/theme"
)

// A Stage holds what the layers of one picture share. It is passed by value, so
// no view can change another's.
type Stage struct {
	*Toolkit
	Sizes

	Theme    theme.Theme
	Show     theme.Labels
	Story    *story.Storyboard
	Narrator *narration.Narrator
	Listing  *listing.Listing // nil without the code view

	ViewCount int
	InSheet   bool
}

// Sizes are font sizes, in pixels.
type Sizes struct {
	Em       float64 // of ordinary labels
	BackRow  float64 // the least that can be read from the back of a hall
	Smallest float64 // the least that can be made out at all

	TextScale float64 // how much larger than usual Em is
}

// Least is the size below which a label is shortened.
func (s Sizes) Least() float64 { return max(s.BackRow, s.Smallest) }

// SolidGround is the colour with which to paint something out. It is clear if
// the background lets anything through.
func (st Stage) SolidGround() color.NRGBA {
	if st.Theme.Background.A < 0xff {
		return color.NRGBA{}
	}
	return st.Theme.Background
}
