package clip

import (
	"errors"
	"math"
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"hanoi-render/internal/fault"
)

var thirty = Rate{Frames: 30, Seconds: 1}

func mustLayOut(t *testing.T, last uint64, timing Timing) Timeline {
	t.Helper()
	line, err := NewTimeline(0, last, timing)
	if err != nil {
		t.Fatal(err)
	}
	return line
}

func randomTiming(random *rand.Rand) (first, last uint64, timing Timing) {
	upTo := func(limit time.Duration) time.Duration { return time.Duration(random.Int64N(int64(limit))) }
	steps := random.Uint64() >> []int{0, 30, 53, 56, 58, 61}[random.IntN(6)]
	first = min(random.Uint64N(100), math.MaxUint64-steps)
	timing = Timing{
		Stepwise:  random.IntN(5) == 0,
		Rate:      []Rate{{Frames: 10, Seconds: 1}, {Frames: 25, Seconds: 1}, {Frames: 30000, Seconds: 1001}}[random.IntN(3)],
		MoveTime:  1 + upTo(time.Second)>>random.IntN(6),
		StartHold: upTo(time.Second) * time.Duration(random.IntN(2)),
		EndHold:   upTo(time.Second) * time.Duration(random.IntN(2)),
		Pauses:    map[uint64]time.Duration{},
	}
	for range random.IntN(6) {
		step := first + min(steps, random.Uint64()>>random.IntN(64)%max(1, steps)+1)
		timing.Pauses[step] = upTo(time.Second) * time.Duration(min(1, random.IntN(5)))
	}
	if steps > 300 || random.IntN(2) == 0 {
		timing.Duration = 1 + upTo(20*time.Second)
		timing.Ramp = random.IntN(2) == 0
	}
	return first, first + steps, timing
}

// playBeats is the slow reference for At. It checks the beats' order as it goes.
func playBeats(t *testing.T, line Timeline, first uint64) []Moment {
	t.Helper()
	moments := []Moment{{Step: first, T: 1}}
	var count uint64
	for beat := range line.Beats() {
		resting := moments[len(moments)-1]
		if beat.Step <= resting.Step || beat.Begin < len(moments)-1 || beat.End <= beat.Begin {
			t.Fatalf("%+v follows %+v on frame %d", beat, resting, len(moments)-1)
		}
		if beat.Glides && (beat.End-beat.Begin < 4 || beat.Step != resting.Step+1 || line.Stepwise) {
			t.Fatalf("%+v glides", beat)
		}
		for frame := len(moments); frame <= beat.End; frame++ {
			now := resting
			if frame == beat.End || beat.Glides && frame > beat.Begin {
				now = Moment{Step: beat.Step, T: float64(frame-beat.Begin) / float64(beat.End-beat.Begin)}
			}
			moments = append(moments, now)
		}
		count++
	}
	if count != line.BeatCount() || len(moments) > int(line.Frames) {
		t.Fatalf("%d beats in %d frames, want %d in at most %d", count, len(moments), line.BeatCount(), line.Frames)
	}
	return append(moments, slices.Repeat(moments[len(moments)-1:], int(line.Frames)-len(moments))...)
}

func TestRandomTimingsKeepTheirPromises(t *testing.T) {
	for seed := range uint64(3000) {
		first, last, timing := randomTiming(rand.New(rand.NewPCG(seed, 0)))
		line, err := NewTimeline(first, last, timing)
		if timing.Duration < 9*time.Second && (errors.Is(err, fault.NoTime) || errors.Is(err, fault.Ramp)) {
			continue
		} else if err != nil {
			t.Fatalf("seed %d: %v", seed, err)
		}
		rests := map[uint64]float64{}
		for frame, want := range playBeats(t, line, first) {
			if got := line.At(frame); got != want {
				t.Fatalf("seed %d: frame %d shows %v, want %v", seed, frame, got, want)
			}
			if want.T == 1 {
				rests[want.Step]++
			}
		}
		rate := timing.Rate.PerSecond()
		if timing.Duration != 0 && float64(line.Frames) != math.Round(timing.Duration.Seconds()*rate) {
			t.Errorf("seed %d: %v has %d frames", seed, timing.Duration, line.Frames)
		}
		if rests[first] < max(1, timing.StartHold.Seconds()*rate) || rests[last] < max(1, timing.EndHold.Seconds()*rate-4) {
			t.Errorf("seed %d: the holds have %v and %v frames", seed, rests[first], rests[last])
		}
		for step, length := range timing.Pauses {
			if rests[step] < max(1, length.Seconds()*rate-4) {
				t.Errorf("seed %d: a pause of %v has %v frames", seed, length, rests[step])
			}
		}
	}
}

func TestMovesOfThreeOrFourFramesAreAllSteps(t *testing.T) {
	for moveTime, glides := range map[time.Duration]bool{130 * time.Millisecond: false, 134 * time.Millisecond: true} {
		timing := Timing{Rate: thirty, MoveTime: moveTime, Pauses: map[uint64]time.Duration{4: time.Second, 5: time.Second}}
		for beat := range mustLayOut(t, 63, timing).Beats() {
			if beat.Glides != glides {
				t.Errorf("at %v a move: %+v", moveTime, beat)
			}
		}
	}
}

// The smallest disk goes round the pegs in six steps, so it changes peg in two
// frames out of three when samples are fair.
func TestTimeLapseDoesNotStrobe(t *testing.T) {
	for _, c := range []struct {
		last uint64
		ramp bool
	}{{last: 1<<15 - 1}, {last: 6 * 390}, {last: math.MaxUint64}, {last: math.MaxUint64, ramp: true}} {
		timing := Timing{Rate: thirty, MoveTime: time.Second / 2, StartHold: time.Second, EndHold: time.Second}
		timing.Duration, timing.Ramp = 15*time.Second, c.ramp
		line := mustLayOut(t, c.last, timing)
		peg := func(frame int) uint64 { return (line.At(frame).Step%6 + 1) / 2 % 3 }
		changes, odd := 0, uint64(0)
		for frame := 360; frame < 420; frame++ {
			if peg(frame) != peg(frame-1) {
				changes++
			}
			odd += line.At(frame).Step % 2
		}
		if changes < 28 || changes > 52 || odd < 15 {
			t.Errorf("%+v: in 60 frames, disk 1 changes peg %d times, and %d steps are odd", c, changes, odd)
		}
	}
}

func TestTheClosingPictureTakesMostOfTheEndHold(t *testing.T) {
	const last = math.MaxUint64
	for name, c := range map[string]struct {
		timing          Timing
		resting, closed int // frames
	}{
		"usual":          {timing: Timing{EndHold: time.Second}, resting: 12, closed: 18},
		"short hold":     {timing: Timing{EndHold: time.Second / 5}, resting: 3, closed: 3},
		"one frame":      {timing: Timing{EndHold: time.Second / 30}, resting: 1},
		"loop":           {timing: Timing{Loops: true}},
		"steps":          {timing: Timing{EndHold: 3 * time.Second, Stepwise: true}, resting: 15, closed: 75},
		"after a pause":  {timing: Timing{EndHold: time.Second, Pauses: map[uint64]time.Duration{last: time.Second}}, resting: 42, closed: 18},
		"only the pause": {timing: Timing{Pauses: map[uint64]time.Duration{last: time.Second}}, resting: 30},
	} {
		c.timing.Rate, c.timing.MoveTime, c.timing.Duration, c.timing.Closes = thirty, time.Second/2, 10*time.Second, true
		line := mustLayOut(t, last, c.timing)
		counts := map[Moment]int{}
		for frame := range int(line.Frames) {
			counts[line.At(frame)]++
		}
		resting, closed := counts[Moment{Step: last, T: 1}], counts[Moment{Step: last, T: 1, IsClosing: true}]
		if resting != c.resting || closed != c.closed || line.Frames != 300 || line.ClosesOn() != 300-closed {
			t.Errorf("%s: of %d frames, %d show the last step and %d the closing picture", name, line.Frames, resting, closed)
		}
	}
}
