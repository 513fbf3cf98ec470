// Package clip holds all that an encoder is given: scenes on a timeline, and
// the workers and caches that turn them into bytes quickly. Of render, it
// imports only package scene.
package clip

import (
	"bytes"
	"context"
	"image/color"
	"io"

	"hanoi-render/internal/media"
	"hanoi-render/render/scene"
)

// A Clip is an animation on a timeline.
type Clip struct {
	scene.Animation
	Timeline Timeline

	Stills bool  // each frame is a step at rest, and has no time
	Plays  int   // in all; 0 is for ever
	Paused bool  // a player waits on the first step
	Part   Range // the frames to write

	// ScratchFolders are the places to try for a temporary file, the best first.
	ScratchFolders []string

	Workers  int
	Progress func(done, total int)
}

// A Rate is a number of frames in a number of seconds.
type Rate = media.Rate

// A Range is the frames from First to Last, both included.
type Range struct{ First, Last int }

// An Encoder writes all of a clip as one file. It need not check its writes: the
// first that fails ends ctx, and the caller reports that failure.
type Encoder func(ctx context.Context, w io.Writer, c *Clip) error

// A PictureEncoder writes one frame as a file. Each worker has its own encoder.
type PictureEncoder func(file *bytes.Buffer, frame int)

// Frames returns the length of the whole clip.
func (c *Clip) Frames() int { return int(c.Timeline.Frames) }

// AnimationAt returns the animation that has the items and the words for m.Step.
// For the closing picture, that is not the clip's own.
func (c *Clip) AnimationAt(m Moment) scene.Animation {
	anim := c.Animation
	if m.IsClosing {
		anim.Items, anim.DarkItems, anim.Words = c.Closing.Items, c.Closing.DarkItems, c.Closing.Words
	}
	return anim
}

// DescribeFrames describes the steps that the frames of part show.
func (c *Clip) DescribeFrames(part Range) string {
	return c.Describe(c.Timeline.At(part.First).Step, c.Timeline.At(part.Last).Step)
}

// HasAlpha reports whether anything shows through the background.
func (c *Clip) HasAlpha() bool { return c.Background.A < 0xff }

// BackgroundSprite returns a new sprite that fills the picture with its background.
func (c *Clip) BackgroundSprite() *scene.Sprite {
	picture := scene.Box{Max: scene.PointOf(c.Size)}
	return scene.NewSprite(scene.Shape{Path: scene.Rounded(picture, 0), Fill: c.Background})
}

// IsDark reports whether a colour is nearer black than white. It ignores alpha.
func IsDark(c color.NRGBA) bool { return 299*int(c.R)+587*int(c.G)+114*int(c.B) < 128_000 }

// Straight undoes the premultiplication of a painted pixel.
func Straight(c color.RGBA) color.NRGBA {
	if c.A == 0xff {
		return color.NRGBA(c)
	}
	return color.NRGBAModel.Convert(c).(color.NRGBA)
}
