// Package media holds what package export, its encoders and the command must
// agree on, and other programs need not know: what each kind of file is, frame
// rates and defaults.
package media

import (
	"cmp"
	"time"
)

// What the zero options of package export stand for.
const (
	DefaultMoveTime  = time.Second / 2
	DefaultHold      = time.Second
	DefaultMaxFrames = 100_000
)

// MaxPlays is the most plays that a GIF can count.
const MaxPlays = 1 << 16

// Content is what a file makes of an animation.
type Content int

// The contents.
const (
	Film    Content = iota // pictures on a timeline
	Cues                   // the times of a film, and no picture
	Pages                  // a picture for each step
	Slides                 // pages, with motion that waits for a click
	Summary                // words that say what the steps are
)

// A Kind says what a format is.
type Kind struct {
	Content Content
	IsText  bool // it is fit to print on a terminal
	Repeats bool // it says how many times to play

	// These are in frames a second, and may be 0.
	Rate    int32 // the default, if not usualRate
	Fastest int32 // the most that browsers play
}

const usualRate = 30

var kinds = map[string]Kind{}

// Register records what the format with an extension is. Package export does so
// for each row of its table, as it is initialised.
func Register(extension string, kind Kind) { kinds[extension] = kind }

// KindOf returns what the format with an extension is.
func KindOf[Format ~string](extension Format) Kind { return kinds[string(extension)] }

// IsTimed reports whether an animation of this kind has a frame rate.
func (k Kind) IsTimed() bool { return k.Content == Film || k.Content == Cues }

// Draws reports whether the kind holds pictures. The others need no font.
func (k Kind) Draws() bool { return k.Content != Cues && k.Content != Summary }

// RateFor returns the frame rate that the kind has when asked for one, which may
// be zero, for the default, or more than browsers play.
func (k Kind) RateFor(asked Rate) Rate {
	if k.Fastest != 0 && asked.PerSecond() > float64(k.Fastest) {
		return Rate{Frames: k.Fastest, Seconds: 1}
	}
	return cmp.Or(asked, Rate{Frames: cmp.Or(k.Rate, usualRate), Seconds: 1})
}
