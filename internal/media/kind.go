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

// A Kind says what a format is. Package export knows how to write it.
type Kind struct {
	Content Content
	IsText  bool // it is fit to print on a terminal
	Repeats bool // it says how many times to play

	rate    Rate // the default, if not usualRate
	fastest Rate // the most that browsers play, if there is a limit
}

var usualRate = Rate{Frames: 30, Seconds: 1}

// kinds has the formats by extension. Those that it lacks are plain films.
// Browsers stretch a frame of 10 ms or less to 100, and a GIF counts in hundredths.
var kinds = map[string]Kind{
	"gif":  {Repeats: true, rate: Rate{Frames: 25, Seconds: 1}, fastest: Rate{Frames: 50, Seconds: 1}},
	"apng": {Repeats: true, fastest: Rate{Frames: 90, Seconds: 1}},
	"svg":  {Repeats: true, IsText: true},
	"html": {Repeats: true, IsText: true},
	"pdf":  {Content: Pages},
	"pptx": {Content: Slides},
	"vtt":  {Content: Cues, IsText: true},
	"srt":  {Content: Cues, IsText: true},
	"csv":  {Content: Cues, IsText: true},
	"txt":  {Content: Summary, IsText: true},
}

// KindOf returns what the format with an extension is.
func KindOf[Format ~string](extension Format) Kind { return kinds[string(extension)] }

// IsTimed reports whether an animation of this kind has a frame rate.
func (k Kind) IsTimed() bool { return k.Content == Film || k.Content == Cues }

// Draws reports whether the kind holds pictures. The others need no font.
func (k Kind) Draws() bool { return k.Content != Cues && k.Content != Summary }

// RateFor returns the frame rate that the kind has when asked for one, which may
// be zero, for the default, or more than browsers play.
func (k Kind) RateFor(asked Rate) Rate {
	if k.fastest != (Rate{}) && asked.PerSecond() > k.fastest.PerSecond() {
		return k.fastest
	}
	return cmp.Or(asked, k.rate, usualRate)
}
