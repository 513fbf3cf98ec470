package clip

import (
	"iter"
	"math/bits"
	"math/rand/v2"
	"sort"
	"time"
)

// A Timeline maps frames to moments, for every format. Frame 0 shows the first
// step, and a short list of straight pieces covers the rest.
type Timeline struct {
	Frames   uint64 // math.MaxUint64 stands for any more
	Rate     Rate
	Stepwise bool          // no step glides, however slow
	MoveTime time.Duration // as it was asked for
	Remark   string        // on a timing that is not quite what was asked for

	pieces []piece // the first and the last are the holds

	// opening is what frame 0 shows. That is the first step at rest, except in a loop
	// that never rests, where its labels would blink: there the first move is about to begin.
	opening Moment
}

// A piece spreads some steps evenly over some frames. Both are counted from
// where the piece before it ended. A hold or a pause is a piece with no steps.
type piece struct {
	fromStep, steps   uint64
	fromFrame, frames uint64
	glides            bool
}

// A Moment is a time T, up to 1, within the move that leads to a step.
type Moment struct {
	Step uint64
	T    float64
}

// A Beat is a step that is shown. It is at rest from frame End. If it glides,
// its time runs from 0 at frame Begin to 1 at End; otherwise it simply appears.
// The End of a loop's last beat can be Frames, which is frame 0 of the next play.
type Beat struct {
	Step       uint64
	Begin, End int
	Glides     bool
}

// Seconds returns the length of one play.
func (t Timeline) Seconds() float64 { return float64(t.Frames) / t.Rate.PerSecond() }

// At returns what a frame shows. Past the end, that is the last step.
func (t Timeline) At(frame int) Moment {
	if frame == 0 {
		return t.opening
	}
	reaches := func(i int) bool { return uint64(frame) <= t.pieces[i].fromFrame+t.pieces[i].frames }
	p := t.pieces[sort.Search(len(t.pieces)-1, reaches)]
	if p.steps == 0 {
		return Moment{Step: p.fromStep, T: 1}
	}
	beat := p.beat(p.beatAt(uint64(frame) - p.fromFrame))
	switch {
	case frame == beat.End:
		return Moment{Step: beat.Step, T: 1}
	case beat.Glides:
		return Moment{Step: beat.Step, T: float64(frame-beat.Begin) / float64(beat.End-beat.Begin)}
	}
	return Moment{Step: beat.Step - 1, T: 1}
}

// BeatCount returns how many steps are shown after the first.
func (t Timeline) BeatCount() uint64 {
	var count uint64
	for _, p := range t.pieces {
		count += p.beats()
	}
	return count
}

// Beats yields the steps that are shown after the first, in order.
func (t Timeline) Beats() iter.Seq[Beat] {
	return func(yield func(Beat) bool) {
		for _, p := range t.pieces {
			for n := range p.beats() {
				if !yield(p.beat(n + 1)) {
					return
				}
			}
		}
	}
}

func (p piece) beats() uint64 { return min(p.steps, p.frames) }

func (p piece) isTimeLapse() bool { return p.steps > p.frames }

// beatAt returns the number of the beat that holds a frame. Both count from 1.
func (p piece) beatAt(frame uint64) uint64 {
	if p.isTimeLapse() {
		return frame
	}
	n, remainder := mulDiv(frame, p.steps, p.frames)
	if remainder != 0 {
		n++
	}
	return n
}

// beat returns the piece's beat number n, counted from 1.
func (p piece) beat(n uint64) Beat {
	if p.isTimeLapse() {
		frame := int(p.fromFrame + n)
		return Beat{Step: p.fromStep + p.sample(n), Begin: frame - 1, End: frame}
	}
	return Beat{Step: p.fromStep + n, Begin: int(p.arrival(n - 1)), End: int(p.arrival(n)), Glides: p.glides}
}

// arrival returns the frame on which the piece has made n steps.
func (p piece) arrival(n uint64) uint64 {
	frames, _ := mulDiv(n, p.frames, p.steps)
	return p.fromFrame + frames
}

// sample picks one of the steps that pass during a frame of a time-lapse. Evenly
// spaced ones would strobe, since the small disks go round in cycles. The last is
// exact, because a pause or a hold may follow.
func (p piece) sample(frame uint64) uint64 {
	if frame == p.frames {
		return p.steps
	}
	before, _ := mulDiv(frame-1, p.steps, p.frames)
	after, _ := mulDiv(frame, p.steps, p.frames)
	return after - noise(p.fromFrame+frame)%(after-before)
}

// noise returns a number that looks random, and depends on the frame alone.
func noise(frame uint64) uint64 { return rand.NewPCG(frame, frame).Uint64() }

// mulDiv divides a × b by c, where a is at most c.
func mulDiv(a, b, c uint64) (quotient, remainder uint64) {
	high, low := bits.Mul64(a, b)
	return bits.Div64(high, low, c)
}
