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

// A budget shares out the frames of a timeline.
type budget struct {
	total             uint64
	startHold, moving uint64 // the end hold gets what is left
	pauses            []stop
	movingTime        time.Duration // what a Duration leaves for the moves
	joinsUp           bool          // the last step arrives on frame 0 of the next play
}

// rests adds up the time in which nothing moves, in nanoseconds.
type rests struct {
	start, between, end *big.Int
	pauses              []stop
	pausedFrames        uint64
}

// budget turns times into frames. It rounds sums of times, so that errors do not add up.
func (timing Timing) budget(first, last uint64) (budget, error) {
	r, err := timing.rests(first, last)
	if err != nil {
		return budget{}, err
	}
	rate := timing.Rate
	b := budget{startHold: wholeFrames(rate, r.start), pauses: r.pauses}
	resting := sum(r.start, r.between, r.end)
	waiting := saturatingAdd(b.startHold, r.pausedFrames) // frames of rest before the last step arrives
	fewestMoving := min(last-first, fewestFrames(endingOn(last-first, r.pauses)))
	b.joinsUp = timing.Loops && r.end.Sign() == 0 && last > first

	if timing.Duration == 0 {
		moving := new(big.Int).Mul(new(big.Int).SetUint64(last-first), nanoseconds(timing.MoveTime))
		b.moving = max(wholeFrames(rate, sum(r.start, moving))-b.startHold, fewestMoving)
		arrival := saturatingAdd(waiting, b.moving)
		b.total = max(wholeFrames(rate, sum(resting, moving)), saturatingAdd(arrival, 1))
		if b.joinsUp {
			b.total = arrival
		}
		return b, nil
	}

	if resting.Cmp(nanoseconds(timing.Duration)) >= 0 {
		const text = "%w: the duration is %.9gs, and the holds and pauses take %.9gs"
		seconds, _ := new(big.Rat).SetFrac(resting, nanoseconds(time.Second)).Float64()
		return budget{}, fmt.Errorf(text, fault.NoTime, timing.Duration.Seconds(), seconds)
	}
	b.total = nearestFrames(rate, nanoseconds(timing.Duration))
	earliest := waiting + fewestMoving
	if b.total <= earliest {
		const text = "%w: %.9gs at %v frames a second is too short for the %d frames that are needed"
		return budget{}, fmt.Errorf(text, fault.NoTime, timing.Duration.Seconds(), rate, earliest+1)
	}
	b.movingTime = timing.Duration - time.Duration(resting.Int64())
	due := wholeFrames(rate, sum(r.start, r.between, nanoseconds(b.movingTime)))
	arrival := min(max(due, earliest), b.total-1)
	if b.joinsUp {
		arrival = b.total
	}
	b.moving = arrival - waiting
	return b, nil
}

// rests sorts the holds and the pauses. A pause on step first or last lengthens that step's hold.
func (timing Timing) rests(first, last uint64) (rests, error) {
	r := rests{start: nanoseconds(timing.StartHold), between: nanoseconds(0), end: nanoseconds(timing.EndHold)}
	for _, step := range slices.Sorted(maps.Keys(timing.Pauses)) {
		length := nanoseconds(timing.Pauses[step])
		p := stop{step: step - first}
		switch {
		case step < first || step > last:
			return rests{}, fmt.Errorf("%w: it is on step %d, and the steps run from %d to %d", fault.Pause, step, first, last)
		case step == first:
			r.start = sum(r.start, length)
			continue
		case step == last:
			r.end = sum(r.end, length)
		case length.Sign() > 0:
			r.between = sum(r.between, length)
			until := max(wholeFrames(timing.Rate, r.between), saturatingAdd(r.pausedFrames, 1))
			p.rest = until - r.pausedFrames
			r.pausedFrames = until
		}
		r.pauses = append(r.pauses, p)
	}
	return r, nil
}

// isHurried reports whether a Duration leaves steps less than MoveTime each.
func (timing Timing) isHurried(steps uint64, b budget) bool {
	return timing.Duration != 0 && steps > uint64(b.movingTime/timing.MoveTime)
}

// moveFrames returns the length of a move that takes MoveTime.
func (timing Timing) moveFrames() uint64 {
	return max(1, wholeFrames(timing.Rate, nanoseconds(timing.MoveTime)))
}

func nanoseconds(d time.Duration) *big.Int { return big.NewInt(int64(d)) }

func sum(terms ...*big.Int) *big.Int {
	total := new(big.Int)
	for _, term := range terms {
		total.Add(total, term)
	}
	return total
}

func saturatingAdd(a, b uint64) uint64 { return a + min(b, math.MaxUint64-a) }
