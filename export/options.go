package export

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"runtime"
	"slices"
	"time"

	"hanoi-render/export/frames"
	"hanoi-render/export/internal/clip"
)

// What the zero [Options] stand for.
const (
	DefaultMoveTime  = time.Second / 2
	DefaultHold      = time.Second
	DefaultMaxFrames = 100_000
)

// NoHold, as [Options.Hold] or [Options.EndHold], leaves that hold out.
const NoHold time.Duration = -1

// Options say how to play an animation and write it. The zero value is the
// default. An animation lasts Hold + moves × MoveTime + Pauses + EndHold, to
// within a frame.
//
// One that [scene.Animation.Loops], plays for ever and has no end hold leaves out
// its last frame, since the first frame of the next play shows that position.
type Options struct {
	// Format is needed by Encode. For Save it overrides the path's extension.
	Format Format

	// Stills asks for one picture of each step, and no motion. Several need a
	// PDF or a number pattern, which then takes the step. An animation that is
	// [scene.Animation.Stills], as a sheet is, implies it in a format that holds stills.
	Stills bool

	Motion   Motion
	MoveTime time.Duration // half a second by default
	Hold     time.Duration // on the first step and on the last; a second by default
	EndHold  time.Duration // on the last step, if that differs from Hold
	Rate     Rate          // 25 frames a second for GIF and 30 for the rest, by default
	Plays    int           // in all; 0 is for ever

	// Duration is the whole length, which then sets the pace. The result has exactly
	// Duration × Rate frames, rounded. With fewer frames than moves, it is a
	// time-lapse.
	Duration time.Duration

	// Ramp needs a Duration. The first move takes MoveTime, and the speed then
	// grows by a constant factor each second, so that the last ends on time.
	Ramp bool

	// Pauses says how long to rest on some steps. They count toward Duration. Where
	// that would hurry such a step, the position before it is shown, and its move
	// then takes MoveTime, at the cost of the other moves.
	Pauses map[uint64]time.Duration

	// Paused makes the HTML player wait on the first step.
	Paused bool

	// Frames picks a part of a PNG sequence, so that machines can share one.
	Frames *Range

	// MaxFrames is the most frames or pictures to accept; 100,000 by default.
	MaxFrames int

	// Force lets a sequence overwrite files that are not its own, or that were edited.
	Force bool

	// Protect, unless it is nil, is asked about each file that a sequence would
	// replace. Its error stops the job before anything is written, even with Force.
	Protect func(path string) error

	// Workers is the number of frames to make at once; by default one for each
	// processor, up to 8.
	Workers int

	// Progress is called from time to time, by one goroutine at once.
	Progress func(done, total int)
}

// A Rate is a number of Frames in a number of Seconds, such as Rate{Frames: 60}
// or Rate{Frames: 30000, Seconds: 1001}. As text it is a number or a fraction.
// The zero Rate stands for a format's default.
type Rate = frames.Rate

// A Range is the frames from First to Last, both included.
type Range = frames.Range

// MaxPlays is the most plays that a GIF can count.
const MaxPlays = 1 << 16

func (o Options) withDefaults(format Format) (Options, error) {
	if err := o.check(); err != nil {
		return o, err
	}
	o.MoveTime = cmp.Or(o.MoveTime, DefaultMoveTime)
	o.Hold = cmp.Or(o.Hold, DefaultHold)
	o.EndHold = cmp.Or(o.EndHold, o.Hold)
	o.Rate = cmp.Or(o.Rate, format.RateFor(Rate{}))
	o.MaxFrames = cmp.Or(o.MaxFrames, DefaultMaxFrames)
	o.Workers = cmp.Or(o.Workers, min(runtime.GOMAXPROCS(0), 8))
	if o.Protect == nil {
		o.Protect = func(string) error { return nil }
	}
	if o.Progress == nil {
		o.Progress = func(int, int) {}
	}
	return o, o.Rate.Check()
}

func (o Options) check() error {
	times := append(slices.Collect(maps.Values(o.Pauses)), o.MoveTime, o.Duration)
	switch {
	case slices.Min(times) < 0 || min(o.Hold, o.EndHold) < NoHold:
		return errors.New("a time cannot be negative")
	case o.Ramp && o.Duration == 0:
		return ErrNoDuration
	case o.MoveTime != 0 && o.Duration != 0 && !o.Ramp && len(o.Pauses) == 0:
		return ErrTwoPaces
	case o.Plays < 0 || o.Plays > MaxPlays:
		return fmt.Errorf("an animation plays 1 to %d times, or 0 for ever, not %d", MaxPlays, o.Plays)
	case min(o.MaxFrames, o.Workers) < 0:
		return errors.New("the numbers of frames and workers cannot be negative")
	}
	return o.Motion.check()
}

// timing returns what options that have their defaults ask of a timeline.
func (o Options) timing() clip.Timing {
	return clip.Timing{
		Stills:    o.Stills,
		Stepwise:  o.Motion == Step,
		Rate:      o.Rate,
		MoveTime:  o.MoveTime,
		StartHold: max(0, o.Hold),
		EndHold:   max(0, o.EndHold),
		Pauses:    o.Pauses,
		Duration:  o.Duration,
		Ramp:      o.Ramp,
	}
}
