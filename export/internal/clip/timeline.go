package clip

import (
	"cmp"
	"iter"
	"math/bits"
	"math/rand/v2"
	"sort"
	"time"

	"hanoi-render/render/scene"
)

// A Timeline maps frames to moments, for every format. Frame 0 shows the first
// step, and a short list of straight pieces covers the rest.
type Timeline struct {
	Frames   uint64 // math.MaxUint64 stands for a count that does not fit
	Rate     Rate
	Stepwise bool           // no step glides, however slow
	MoveTime time.Duration  // as it was asked for
	Remarks  []scene.Remark // on a timing that is not quite what was asked for

	pieces  []piece // the last is the end hold
	closing uint64  // the first frame of the closing picture; 0 if there is none

	// opening is what frame 0 shows. That is the first step at rest, except in a loop
	// that never rests, where its labels would blink: there the first move is about to begin.
	opening Moment
}

// A piece spreads its steps evenly over its frames. Both are counted from
// where the piece before ended. A hold or a pause is a piece with no steps.
type piece struct {
	fromStep, steps   uint64
	fromFrame, frames uint64
	glides            bool
}

// A Moment is a time T, up to 1, within the move that leads to a step.
type Moment struct {
	Step uint64
	T    float64

	IsClosing bool // the closing picture has taken the place of Step, which is the last
}

// A Beat is a step that is shown. It is at rest from frame End. If it glides,
// its time runs from 0 at frame Begin to 1 at End; otherwise it simply appears.
// The End of a loop's last beat can be Frames, which is frame 0 of the next play.
type Beat struct {
	Step       uint64
	Begin, End int
	Glides     bool
	IsClosing  bool // as in a Moment
}

// Rest returns what the beat ends on.
func (b Beat) Rest() Moment { return Moment{Step: b.Step, T: 1, IsClosing: b.IsClosing} }

// Seconds returns the length of one play.
func (t Timeline) Seconds() float64 { return float64(t.Frames) / t.Rate.PerSecond() }

// ClosesOn returns the first frame of the closing picture, or Frames if there is no such picture.
func (t Timeline) ClosesOn() int { return int(cmp.Or(t.closing, t.Frames)) }

// At returns what a frame shows. Past the end, that is the same as the last frame.
func (t Timeline) At(frame int) Moment {
	if frame == 0 {
		return t.opening
	}
	if t.closing > 0 && uint64(frame) >= t.closing {
		return t.closingBeat().Rest()
	}
	reaches := func(i int) bool { return uint64(frame) <= t.pieces[i].fromFrame+t.pieces[i].frames }
	p := t.pieces[sort.Search(len(t.pieces)-1, reaches)]
	if p.steps == 0 {
		return Moment{Step: p.fromStep, T: 1}
	}
	beat := p.beat(p.beatAt(uint64(frame) - p.fromFrame))
	switch {
	case frame == beat.End:
		return beat.Rest()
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

// Beats yields the steps that are shown after the first, in order, and then any closing picture.
func (t Timeline) Beats() iter.Seq[Beat] {
	return func(yield func(Beat) bool) {
		for _, p := range t.pieces {
			for n := range p.beats() {
				if !yield(p.beat(n + 1)) {
					return
				}
			}
		}
		if t.closing > 0 {
			yield(t.closingBeat())
		}
	}
}

func (t Timeline) closingBeat() Beat {
	last, _ := t.end()
	return Beat{Step: last, Begin: int(t.closing) - 1, End: int(t.closing), IsClosing: true}
}

// end returns the step and the frame that the pieces have reached.
func (t Timeline) end() (step, frame uint64) {
	last := t.pieces[len(t.pieces)-1]
	return last.fromStep + last.steps, saturatingAdd(last.fromFrame, last.frames)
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
// spaced steps would strobe, since the small disks go round in cycles. The piece's
// last frame is exact, because a pause or a hold may follow.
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
