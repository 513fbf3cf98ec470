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

	PointsAtMistake bool // an illegal move has an arrow, even if other moves have none

	Sheet *Sheet // nil unless the picture is a cell of one
}

// A Sheet says what is particular to the cells of a sheet.
type Sheet struct {
	NumbersSteps bool
	IsExercise   bool
}

// IsExercise reports whether the picture must not give the solution away.
func (st Stage) IsExercise() bool { return st.Sheet != nil && st.Sheet.IsExercise }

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
