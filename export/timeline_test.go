package export

import (
	"errors"
	"io"
	"math"
	"testing"
	"time"

	"hanoi-render/export/internal/clip"
	. "hanoi-render/export/internal/testkit"
	"hanoi-render/internal/fault"
	. "hanoi-render/internal/testenv"
	"hanoi-render/render"
	"hanoi-render/render/scene"
)

func TestFrameCounts(t *testing.T) {
	for _, c := range []struct {
		disks int
		opts  Options
		want  int
	}{
		{3, Options{}, 165},
		{3, Options{Hold: NoHold}, 106},
		{3, Options{Rate: Rate{Frames: 60}}, 330},
		{3, Options{Rate: Rate{Frames: 30000, Seconds: 1001}}, 164},
		{3, Options{Hold: NoHold, MoveTime: 33333300 * time.Nanosecond}, 8},
		{3, Options{Hold: NoHold, MoveTime: time.Nanosecond}, 2},
		{64, Options{Duration: 30 * time.Second}, 900},
		{10, Options{Duration: time.Minute, Hold: NoHold}, 1800},
		{10, Options{Duration: 10 * time.Second, Rate: Rate{Frames: 30000, Seconds: 1001}}, 300},
		{64, Options{Duration: time.Minute, Ramp: true}, 1800},
		{3, Options{Hold: NoHold, EndHold: 3 * time.Second}, 195},
		{3, Options{EndHold: NoHold}, 136},
		{3, Options{Pauses: map[uint64]time.Duration{0: time.Second, 4: 2 * time.Second, 7: time.Second}}, 285},
	} {
		anim := Tower(c.disks, render.Options{})
		j := Must(newJob("%d.png", anim, c.opts))
		first, last := j.Timeline.At(0), j.Timeline.At(j.Frames()-1)
		if j.Frames() != c.want || first != (clip.Moment{Step: 0, T: 1}) || last != (clip.Moment{Step: anim.Last, T: 1}) {
			t.Errorf("%+v: %d frames, from %v to %v", c, j.Frames(), first, last)
		}
	}
}

func TestEveryStepIsSeenAtRestAndOnTime(t *testing.T) {
	for _, motion := range []Motion{Smooth, Step} {
		j := Must(newJob("a.gif", Tower(5, render.Options{}), Options{Motion: motion}))
		next := uint64(1)
		for frame := range j.Frames() {
			if j.Timeline.At(frame) == (clip.Moment{Step: next, T: 1}) {
				if late := float64(frame)/25 - (1 + 0.5*float64(next)); math.Abs(late) > 0.0401 {
					t.Errorf("step %d is %v s late", next, late)
				}
				next++
			}
		}
		if next != 32 {
			t.Errorf("step %d is never shown", next)
		}
	}
}

func TestBadOptionsAreErrors(t *testing.T) {
	t.Chdir(t.TempDir())
	three, huge := Tower(3, render.Options{}), Tower(64, render.Options{})
	backward := three
	backward.First = 9
	for i, c := range []struct {
		path string
		anim scene.Animation
		opts Options
		want error
	}{
		{"a.gif", scene.Animation{}, Options{}, nil},
		{"a.gif", backward, Options{}, nil},
		{"", three, Options{Format: GIF}, nil},
		{"a.gif", three, Options{Motion: "jerky"}, nil},
		{"a.gif", three, Options{MoveTime: -1}, nil},
		{"a.gif", three, Options{MoveTime: 1, Duration: time.Hour}, fault.TwoPaces},
		{"a.gif", three, Options{Rate: Rate{Seconds: 1}}, nil},
		{"a.gif", three, Options{Plays: -1}, nil},
		{"a.gif", three, Options{Workers: -1}, nil},
		{"%d-%d.png", three, Options{}, nil},
		{"a.jpg", three, Options{}, errFormat},
		{"a.pdf", three, Options{}, errFormat},
		{"a.gif", three, Options{Stills: true}, errFormat},
		{"a/", three, Options{Format: GIF}, errFormat},
		{"a.png", three, Options{}, fault.NeedsPattern},
		{"a.svg", three, Options{Stills: true}, fault.NeedsPattern},
		{"a.gif", three, Options{Duration: 2 * time.Second}, fault.NoTime},
		{"a.gif", three, Options{Duration: 3 * time.Second, Pauses: map[uint64]time.Duration{1: time.Second}}, fault.NoTime},
		{"a.gif", three, Options{Duration: time.Millisecond, Hold: NoHold}, fault.NoTime},
		{"a.gif", three, Options{Ramp: true}, fault.NoDuration},
		{"a.gif", three, Options{Ramp: true, Duration: 2500 * time.Millisecond}, fault.Ramp},
		{"a.gif", three, Options{Pauses: map[uint64]time.Duration{8: time.Second}}, fault.Pause},
		{"a.gif", three, Options{Pauses: map[uint64]time.Duration{1: -time.Second}}, nil},
		{"a.gif", three, Options{Pauses: map[uint64]time.Duration{1: math.MaxInt64, 2: math.MaxInt64}}, fault.TooManyFrames},
		{"a.gif", huge, Options{Pauses: map[uint64]time.Duration{1: time.Second, 1 << 63: time.Second}}, fault.TooManyFrames},
		{"a.gif", three, Options{Frames: &Range{First: 0, Last: 1}}, fault.FrameRange},
		{"a/", three, Options{Frames: &Range{First: 165, Last: 170}}, fault.FrameRange},
		{"a.gif", three, Options{MaxFrames: 10}, fault.TooManyFrames},
		{"a.svg", three, Options{Hold: math.MaxInt64}, fault.TooManyFrames},
		{"a.gif", huge, Options{MaxFrames: math.MaxInt}, fault.TooManyFrames},
		{"a.pdf", huge, Options{Stills: true}, fault.TooManyFrames},
		{"a.html", Tower(17, render.Options{}), Options{}, fault.TooManyMoves},
		{"a.mp4", Tower(3, render.Options{Theme: OnClear(render.Dark)}), Options{}, fault.NoAlpha},
	} {
		if _, err := Save(t.Context(), c.path, c.anim, c.opts); err == nil || c.want != nil && !errors.Is(err, c.want) {
			t.Errorf("case %d: got %v, want %v", i, err, c.want)
		}
	}
	checkFolder(t, ".")
}

func TestARateStopsAtWhatBrowsersPlay(t *testing.T) {
	for format, want := range map[Format]int{GIF: 50, APNG: 90, SVG: 120} {
		opts := Options{Format: format, Rate: Rate{Frames: 120}, Duration: time.Second, Hold: NoHold}
		if got := Must(Encode(t.Context(), io.Discard, tiny(1), opts)); got.Frames != want || got.Length != time.Second {
			t.Errorf("%s has %d frames in %v", format, got.Frames, got.Length)
		}
	}
}
