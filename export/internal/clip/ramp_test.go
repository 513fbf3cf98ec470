package clip

import (
	"math"
	"math/bits"
	"slices"
	"strings"
	"testing"
	"time"
)

// rampTo lays out a tower's moves in a minute, with two seconds' rest on the middle one.
func rampTo(t *testing.T, last uint64) (line Timeline, beats []Beat, middle int) {
	pauses := map[uint64]time.Duration{last/2 + 1: 2 * time.Second}
	line = mustLayOut(t, last, Timing{Rate: thirty, MoveTime: time.Second / 2, Duration: time.Minute, Ramp: true, Pauses: pauses})
	beats = slices.Collect(line.Beats())
	return line, beats, slices.IndexFunc(beats, func(b Beat) bool { return b.Step == last/2+1 })
}

func TestRampGrowsByAConstantFactor(t *testing.T) {
	for _, last := range []uint64{1023, 1<<20 - 1, math.MaxUint64} {
		_, beats, middle := rampTo(t, last)
		beats = slices.DeleteFunc(beats[:middle], func(b Beat) bool { return b.End > beats[middle].Begin-90 })

		// A speed of 1 + ks after s moves takes 15 ln(1 + ks) ÷ k frames, and k is found by iteration.
		due := func(k float64, b Beat) float64 { return 15 + 15*math.Log((1+k*(float64(b.Step)-0.5))/(1+k/2))/k }
		k, top := 1.0, beats[len(beats)-1]
		for range 200 {
			k *= due(k, top) / float64(top.End)
		}
		for _, beat := range beats {
			if math.Abs(float64(beat.End)-due(k, beat)) > 2.5 {
				t.Fatalf("%d steps: step %d arrives on frame %d, and is due on %.1f", last, beat.Step, beat.End, due(k, beat))
			}
		}
	}
}

func TestRampSlowsDownForEachStopAndPicksUpAgain(t *testing.T) {
	for _, last := range []uint64{255, 1023, 1<<20 - 1, math.MaxUint64} {
		line, beats, middle := rampTo(t, last)
		if final := beats[len(beats)-1]; final.Step != last || final.End != 1799 {
			t.Errorf("%d steps: the last beat is %+v", last, final)
		}
		// A stop's move is played in full, and the move beside it takes half as long at least.
		for _, from := range []struct{ beat, direction int }{{0, 1}, {middle, -1}, {middle, 1}, {len(beats) - 1, -1}} {
			for distance := range 2 {
				beat := beats[from.beat+distance*from.direction]
				frames := beat.End - beat.Begin
				if !beat.Glides || frames > 15 || frames < 15>>distance {
					t.Errorf("%d steps: %+v is %d from a stop", last, beat, distance)
				}
			}
		}
		// Two seconds from the pause, the film is at about its top speed, and after half a second far from it.
		speed := func(frame int) float64 { return float64(line.At(frame+6).Step-line.At(frame-6).Step) / 12 }
		stop, restart := beats[middle].Begin, beats[middle+1].Begin
		for _, frames := range [][2]int{{stop - 65, stop - 12}, {restart + 65, restart + 12}} {
			if far, near := speed(frames[0]), speed(frames[1]); far < 0.7*speed(stop-80) || last > 255 && near > far/2 {
				t.Errorf("%d steps: the speeds at frames %v are %v and %v", last, frames, far, near)
			}
		}
	}
}

// With r moves to go, all but the bits.Len(r) smallest disks are in place.
func TestATallTowerGathersAFewDisksAtATime(t *testing.T) {
	line, beats, middle := rampTo(t, math.MaxUint64)
	for _, stop := range []Beat{beats[middle], beats[len(beats)-1]} {
		loose := func(frame int) int { return bits.Len64(stop.Step - line.At(frame).Step) }
		for frame := stop.Begin - 70; frame < stop.End; frame++ {
			if settled := loose(frame) - loose(frame+1); settled > 2 {
				t.Errorf("%d disks settle on frame %d", settled, frame+1)
			}
		}
		if got := loose(stop.Begin - 70); got < 62 {
			t.Errorf("only %d disks are loose before step %d", got, stop.Step)
		}
	}
}

func TestRampGivesItsFigures(t *testing.T) {
	timing := Timing{Rate: thirty, MoveTime: time.Second / 2, StartHold: time.Second, Duration: 11 * time.Second, Ramp: true}
	line := mustLayOut(t, 7, timing)
	if !strings.Contains(line.Remarks[0].Text, "at 0.5s each the moves take 3.5s, and they have 10s") || line.Frames != 330 {
		t.Errorf("%d frames, with the remark %v", line.Frames, line.Remarks)
	}
	timing.MoveTime = 12 * time.Second
	if _, err := NewTimeline(0, 7, timing); err == nil || !strings.Contains(err.Error(), "12s") || !strings.Contains(err.Error(), "10s") {
		t.Errorf("got %v", err)
	}
}
