package clip

import (
	"fmt"
	"maps"
	"math"
	"math/big"
	"slices"
	"time"

	"hanoi-render/internal/fault"
)

// A budget shares the frames of a film among its holds, its pauses and its moves.
// It rounds sums of times, and not each time, so that errors do not add up.
type budget struct {
	Timing
	steps   uint64 // after the first
	pauses  []stop
	joinsUp bool // the last step arrives on frame 0 of the next play

	// These are frames. The end hold gets what the others leave of total.
	total, startHold, paused, moving uint64

	movingTime time.Duration // what a Duration leaves for the moves
	isHurried  bool          // that is less than MoveTime for each
}

// rests are the times in which nothing moves. They are in nanoseconds, and may pass 64 bits.
type rests struct{ start, between, end *big.Int }

func newBudget(first, last uint64, timing Timing) (*budget, error) {
	b := &budget{Timing: timing, steps: last - first}
	r := rests{start: nanoseconds(b.StartHold), between: nanoseconds(0), end: nanoseconds(b.EndHold)}
	for _, step := range slices.Sorted(maps.Keys(b.Pauses)) {
		if step < first || step > last {
			return nil, fmt.Errorf("%w: it is on step %d, and the steps run from %d to %d", fault.Pause, step, first, last)
		}
		b.addPause(step-first, nanoseconds(b.Pauses[step]), &r)
	}
	b.startHold = wholeFrames(b.Rate, r.start)
	b.joinsUp = b.Loops && r.end.Sign() == 0 && b.steps > 0
	if b.Duration == 0 {
		b.followMoveTime(r)
		return b, nil
	}
	return b, b.fitDuration(r)
}

// addPause adds length to r. A pause on the first step or on the last lengthens that step's hold.
func (b *budget) addPause(step uint64, length *big.Int, r *rests) {
	pause := stop{step: step}
	switch {
	case step == 0:
		r.start = sum(r.start, length)
		return
	case step == b.steps:
		r.end = sum(r.end, length)
	case length.Sign() > 0:
		r.between = sum(r.between, length)
		paused := max(wholeFrames(b.Rate, r.between), saturatingAdd(b.paused, 1))
		pause.rest = paused - b.paused
		b.paused = paused
	}
	b.pauses = append(b.pauses, pause)
}

// followMoveTime makes the film as long as its moves and r take.
func (b *budget) followMoveTime(r rests) {
	moves := new(big.Int).Mul(new(big.Int).SetUint64(b.steps), nanoseconds(b.MoveTime))
	b.moving = max(wholeFrames(b.Rate, sum(r.start, moves))-b.startHold, b.fewestMoving())
	arrival := saturatingAdd(b.startHold, saturatingAdd(b.paused, b.moving)) // the frame of the last step
	b.total = max(wholeFrames(b.Rate, sum(r.start, moves, r.between, r.end)), saturatingAdd(arrival, 1))
	if b.joinsUp {
		b.total = arrival
	}
}

// fitDuration gives the moves what r leaves of the Duration.
func (b *budget) fitDuration(r rests) error {
	resting := sum(r.start, r.between, r.end)
	if resting.Cmp(nanoseconds(b.Duration)) >= 0 {
		const text = "%w: the duration is %.9gs, and the holds and pauses take %.9gs"
		seconds, _ := new(big.Rat).SetFrac(resting, nanoseconds(time.Second)).Float64()
		return fmt.Errorf(text, fault.NoTime, b.Duration.Seconds(), seconds)
	}
	b.movingTime = b.Duration - time.Duration(resting.Int64())
	b.isHurried = b.steps > uint64(b.movingTime/b.MoveTime)
	b.total = nearestFrames(b.Rate, nanoseconds(b.Duration))

	earliest := b.startHold + b.paused + b.fewestMoving() // the first frame that the last step could have
	if b.total <= earliest {
		const text = "%w: %.9gs at %v frames a second is too short for the %d frames that are needed"
		return fmt.Errorf(text, fault.NoTime, b.Duration.Seconds(), b.Rate, earliest+1)
	}
	due := wholeFrames(b.Rate, sum(r.start, r.between, nanoseconds(b.movingTime)))
	arrival := min(max(due, earliest), b.total-1)
	if b.joinsUp {
		arrival = b.total
	}
	b.moving = arrival - b.startHold - b.paused
	return nil
}

// fewestMoving returns the frames that the moves need, if each paused step and the last step are to show.
func (b *budget) fewestMoving() uint64 { return min(b.steps, fewestFrames(b.pausesAndLast()...)) }

func saturatingAdd(a, b uint64) uint64 { return a + min(b, math.MaxUint64-a) }
