package clip

import (
	"errors"
	"math"
	"testing"
	"time"

	"hanoi-render/internal/fault"
)

// framesOf counts the frames that show a step in motion, and at rest.
func framesOf(line Timeline, step uint64) (moving, resting int) {
	for frame := range int(line.Frames) {
		switch now := line.At(frame); {
		case now.Step == step && now.T < 1:
			moving++
		case now.Step == step:
			resting++
		}
	}
	return moving, resting
}

func TestAPausePlaysItsMove(t *testing.T) {
	for name, c := range map[string]struct {
		last   uint64
		paused []uint64
		ramp   bool
	}{
		"ramp":             {last: 1023, paused: []uint64{512}, ramp: true},
		"steady":           {last: 1023, paused: []uint64{512}},
		"still gliding":    {last: 255, paused: []uint64{128}},
		"64 disks":         {last: math.MaxUint64, paused: []uint64{1 << 63}},
		"64 disks, ramp":   {last: math.MaxUint64, paused: []uint64{1 << 63}, ramp: true},
		"at the ends":      {last: math.MaxUint64, paused: []uint64{2, math.MaxUint64}},
		"within one frame": {last: math.MaxUint64, paused: []uint64{1 << 40, 1<<40 + 5, 1<<40 + 99}},
	} {
		timing := Timing{Rate: thirty, MoveTime: time.Second / 2, Duration: time.Minute, Ramp: c.ramp, Pauses: map[uint64]time.Duration{}}
		for _, step := range c.paused {
			timing.Pauses[step] = 2 * time.Second
		}
		line := mustLayOut(t, c.last, timing)
		if line.Frames != 1800 || line.At(1799) != (Moment{Step: c.last, T: 1}) {
			t.Errorf("%s: %d frames, which end on %v", name, line.Frames, line.At(1799))
		}
		for _, step := range c.paused {
			_, before := framesOf(line, step-1)
			moving, resting := framesOf(line, step)
			if before < 7 && !c.ramp || moving != 14 || resting < 60 || resting > 64 {
				t.Errorf("%s: step %d has %d frames of the position before, %d in motion and %d at rest", name, step, before, moving, resting)
			}
		}
	}
}

func TestAPausesMoveGetsWhatTimeThereIs(t *testing.T) {
	timing := Timing{Rate: thirty, MoveTime: time.Second, Duration: 2400 * time.Millisecond}
	timing.Pauses = map[uint64]time.Duration{512: 2 * time.Second}
	line := mustLayOut(t, 1023, timing)
	if moving, _ := framesOf(line, 512); line.Frames != 72 || moving < 6 || line.At(71).Step != 1023 {
		t.Errorf("of %d frames, %d show the move", line.Frames, moving)
	}
}

func TestAPauseLeavesAnUnhurriedMoveAlone(t *testing.T) {
	timing := Timing{Rate: thirty, MoveTime: time.Second / 2, Duration: 9 * time.Second, EndHold: time.Second}
	timing.Pauses = map[uint64]time.Duration{4: time.Second}
	for beat := range mustLayOut(t, 7, timing).Beats() {
		if beat.End-beat.Begin != 30 {
			t.Errorf("%+v does not take a second", beat)
		}
	}
}

func TestEachPauseShowsItsStepOrThereAreTooFewFrames(t *testing.T) {
	timing := Timing{Rate: thirty, MoveTime: time.Millisecond, Pauses: map[uint64]time.Duration{1: 0, 2: 0, 500: 0, 501: 0}}
	for _, timing.Ramp = range []bool{false, true} {
		timing.Duration = 6 * time.Second / 30
		line := mustLayOut(t, 1023, timing)
		for frame, want := range []uint64{0, 1, 2, 500, 501, 1023} {
			if got := line.At(frame); got != (Moment{Step: want, T: 1}) {
				t.Errorf("frame %d shows %v, want step %d", frame, got, want)
			}
		}
		timing.Duration = 5 * time.Second / 30
		if _, err := NewTimeline(0, 1023, timing); !errors.Is(err, fault.NoTime) {
			t.Errorf("with a frame too few: %v", err)
		}
	}
}
