package export

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"runtime"
	"slices"
	"time"

	"hanoi-render/internal/fault"
	"hanoi-render/internal/media"
)

// A Motion says how one step becomes the next. The zero Motion is Smooth where a
// move has four frames or more, and Step elsewhere.
type Motion string

// The motions.
const (
	Smooth Motion = "smooth" // things travel along their tracks; the report remarks on moves too quick for that
	Step   Motion = "step"   // each step simply replaces the one before
)

// NoHold, as [Options.Hold] or [Options.EndHold], leaves that hold out.
const NoHold time.Duration = -1

// Options say how to play an animation and write it. The zero value is the
// default. An animation lasts Hold + moves × MoveTime + Pauses + EndHold, to
// within a frame.
//
// Shortly after the last step and its pause, the end hold shows any
// [scene.Animation.Closing]. A deck has a slide for that picture, if it looks different.
//
// If the animation [scene.Animation.Loops] for ever with no end hold, its last
// frame is left out, since the first frame of the next play shows that position.
type Options struct {
	// Format is needed by Encode. For Save it overrides the path's extension.
	Format Format

	// Stills asks for one picture of each step, and no motion. Several pictures
	// need a PDF, a deck, or a number pattern, which is filled in with the step.
	// [scene.Animation.Stills], which a sheet has, implies it in a format that holds stills.
	Stills bool

	Motion   Motion
	MoveTime time.Duration // half a second by default
	Hold     time.Duration // on the first step and on the last; a second by default
	EndHold  time.Duration // on the last step, if that differs from Hold
	Rate     Rate          // 25 frames a second for GIF and 30 for the rest, by default
	Plays    int           // in all, up to 65,536; 0 is for ever

	// Duration is the whole length, which then sets the pace. The result has exactly
	// Duration × Rate frames, rounded. With fewer frames than moves, it is a
	// time-lapse.
	Duration time.Duration

	// Ramp needs a Duration. The first move takes MoveTime, and the speed then
	// grows by a constant factor each second, to end on time. The speed
	// falls back to MoveTime for each pause and for the last move, and picks up
	// again after a pause, each over about a second and a half.
	Ramp bool

	// Pauses maps steps to the time to rest on them, which counts toward Duration.
	// Such a step is always shown. Its move is not hurried: it takes MoveTime, at
	// the cost of the other moves, which keep a quarter of their time at least.
	Pauses map[uint64]time.Duration

	// Paused makes the HTML player wait on the first step.
	Paused bool

	// Frames picks a part of a PNG sequence, so that machines can share the work.
	Frames *Range

	// MaxFrames is the most frames or pictures to accept; 100,000 by default.
	MaxFrames int

	// Force lets a sequence overwrite files that are not its own, or that were edited.
	Force bool

	// Protect, unless it is nil, is asked about each file that a sequence would
	// replace. Its error stops the job before anything is written, even with Force.
	Protect func(path string) error

	// Workers is the number of frames to make at once; by default the number
	// of processors, up to 8.
	Workers int

	// Progress is called from time to time, by one goroutine at once.
	Progress func(done, total int)
}

// A Range is the frames from First to Last, both included.
type Range struct{ First, Last int }

func (o Options) withDefaults() Options {
	o.MoveTime = cmp.Or(o.MoveTime, media.DefaultMoveTime)
	o.Hold = cmp.Or(o.Hold, media.DefaultHold)
	o.EndHold = cmp.Or(o.EndHold, o.Hold)
	o.MaxFrames = cmp.Or(o.MaxFrames, media.DefaultMaxFrames)
	o.Workers = cmp.Or(o.Workers, min(runtime.GOMAXPROCS(0), 8))
	if o.Protect == nil {
		o.Protect = func(string) error { return nil }
	}
	if o.Progress == nil {
		o.Progress = func(int, int) {}
	}
	return o
}

func (o Options) check() error {
	times := append(slices.Collect(maps.Values(o.Pauses)), o.MoveTime, o.Duration)
	switch {
	case slices.Min(times) < 0 || min(o.Hold, o.EndHold) < NoHold:
		return errors.New("a time cannot be negative")
	case o.Ramp && o.Duration == 0:
		return fault.NoDuration
	case o.MoveTime != 0 && o.Duration != 0 && !o.Ramp && len(o.Pauses) == 0:
		return fault.TwoPaces
	case o.Plays < 0 || o.Plays > media.MaxPlays:
		return fmt.Errorf("an animation plays 1 to %d times, or 0 for ever, not %d", media.MaxPlays, o.Plays)
	case min(o.MaxFrames, o.Workers) < 0:
		return errors.New("the numbers of frames and workers cannot be negative")
	case o.Motion != "" && o.Motion != Smooth && o.Motion != Step:
		return fmt.Errorf("unknown motion %q; the choices are %s, %s", o.Motion, Smooth, Step)
	case o.Rate != Rate{}:
		return media.Rate(o.Rate).Check()
	}
	return nil
}
