package clip

import (
	"math"
	"slices"
	"testing"
	"time"
)

// Played round and round, a loop must be the film that has all those moves in a row.
func TestALoopHasNoDoubledBeat(t *testing.T) {
	const moves, plays = 9, 3
	for _, timing := range []Timing{
		{MoveTime: time.Second / 2},
		{MoveTime: time.Second / 2, Stepwise: true},
		{MoveTime: time.Second / 30},
		{MoveTime: time.Second / 2, Duration: 3 * time.Second},
	} {
		timing.Rate, timing.Loops = thirty, true
		loop := mustLayOut(t, moves, timing)
		timing.Duration *= plays
		long := mustLayOut(t, plays*moves, timing)

		// progress is the number of moves made, within a round.
		progress := func(line Timeline) (frames []float64) {
			for frame := range int(line.Frames) {
				now := line.At(frame)
				frames = append(frames, math.Mod(float64(now.Step+moves-1)+math.Round(64*now.T)/64, moves))
			}
			return frames
		}
		if got, want := slices.Repeat(progress(loop), plays), progress(long); !slices.Equal(got, want) {
			t.Errorf("%+v:\n got %v\nwant %v", timing, got, want)
		}
	}
}

func TestALoopThatNeverRestsDoesNotBlinkAtTheJoin(t *testing.T) {
	for hold, want := range map[time.Duration]Moment{0: {Step: 1, T: 0}, time.Second: {Step: 0, T: 1}} {
		if got := mustLayOut(t, 9, Timing{Rate: thirty, MoveTime: time.Second / 2, StartHold: hold, Loops: true}).At(0); got != want {
			t.Errorf("with a hold of %v, frame 0 shows %v", hold, got)
		}
	}
}
