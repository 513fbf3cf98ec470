package export

import (
	"errors"
	"fmt"
	"math"
	"math/big"
	"math/bits"
	"time"

	"hanoi-render/render"
)

// ErrNoTime is wrapped by the error for a duration that the holds use up.
var ErrNoTime = errors.New("no time is left for the moves")

// A moment is a time t, up to 1, within the move that leads to a step.
type moment struct {
	step uint64
	t    float64
}

// A timeline maps frames to moments, for every format. Frames up to lead show
// the first step, and the moves share the next span frames. Each move ends on a
// frame, so each step is seen at rest unless there are more moves than frames.
type timeline struct {
	first, moves       uint64
	lead, span, frames uint64 // math.MaxUint64 frames stands for any more
	motion             Motion
	rate               Rate
}

func newTimeline(anim render.Animation, opts Options) (timeline, error) {
	t := timeline{first: anim.First, moves: anim.Moves(), motion: opts.Motion, rate: opts.Rate}
	if opts.Stills {
		t.span, t.frames = t.moves, max(t.moves, t.moves+1)
		return t, nil
	}
	hold := big.NewInt(int64(opts.Hold))
	arrival := new(big.Int).SetUint64(t.moves)
	arrival.Mul(arrival, big.NewInt(int64(opts.MoveTime))).Add(arrival, hold)
	if opts.Duration != 0 {
		if opts.Duration-opts.Hold <= opts.Hold {
			return t, fmt.Errorf("%w: the duration is %v, and each of the two holds takes %v", ErrNoTime, opts.Duration, opts.Hold)
		}
		arrival.SetInt64(int64(opts.Duration - opts.Hold))
	}
	t.lead = t.framesIn(hold)
	end := max(t.framesIn(arrival), t.lead+min(t.moves, 1))
	t.span = end - t.lead
	t.frames = max(t.framesIn(arrival.Add(arrival, hold)), end, end+1)
	return t, nil
}

// framesIn returns how many whole frames fit in some nanoseconds. It forgives
// a thousandth of one, so that 0.0333333s is a frame at 30 a second.
func (t timeline) framesIn(nanoseconds *big.Int) uint64 {
	frame := big.NewInt(int64(t.rate.Seconds) * int64(time.Second))
	n := new(big.Int).Mul(nanoseconds, big.NewInt(int64(t.rate.Frames)))
	n.Add(n, new(big.Int).Div(frame, big.NewInt(1000))).Div(n, frame)
	if !n.IsUint64() {
		return math.MaxUint64
	}
	return n.Uint64()
}

func (t timeline) seconds() float64 { return float64(t.frames) / t.rate.perSecond() }

// arrival returns the frame on which a move, counted from 1, ends.
func (t timeline) arrival(move uint64) uint64 {
	frames, _ := mulDiv(move, t.span, t.moves)
	return t.lead + frames
}

func (t timeline) at(frame int) moment {
	i := uint64(frame)
	switch {
	case i <= t.lead || t.moves == 0:
		return moment{t.first, 1}
	case i >= t.lead+t.span:
		return moment{t.first + t.moves, 1}
	}
	move, remainder := mulDiv(i-t.lead, t.moves, t.span)
	if remainder != 0 {
		move++
	}
	begin, end := t.arrival(move-1), t.arrival(move)
	if t.motion == Step && i < end {
		return moment{t.first + move - 1, 1}
	}
	return moment{t.first + move, float64(i-begin) / float64(end-begin)}
}

// beats returns how many moves are shown: all of them, or one for each frame.
func (t timeline) beats() uint64 { return min(t.moves, t.span) }

// beat returns the frames between which a shown move, counted from 1, plays.
func (t timeline) beat(n uint64) (begin, end uint64) {
	if t.moves > t.span {
		return t.lead + n - 1, t.lead + n
	}
	return t.arrival(n - 1), t.arrival(n)
}

// mulDiv divides a × b by c, where a is at most c.
func mulDiv(a, b, c uint64) (quotient, remainder uint64) {
	high, low := bits.Mul64(a, b)
	return bits.Div64(high, low, c)
}

// A player turns moments into frames, and keeps the scene in between.
type player struct {
	anim  render.Animation
	step  uint64
	scene render.Scene
}

func (p *player) frame(m moment) render.Frame {
	if p.scene.Items == nil || p.step != m.step {
		p.step, p.scene = m.step, p.anim.Scene(m.step)
	}
	return p.scene.At(m.t)
}
