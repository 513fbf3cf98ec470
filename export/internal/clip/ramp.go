package clip

import (
	"fmt"
	"iter"
	"math"
	"time"

	"hanoi-render/internal/fault"
	"hanoi-render/render/scene"
)

// easeTime is about how long a ramp takes to slow down for a stop, and to pick up after it.
const easeTime = 1500 * time.Millisecond

// legsPerDistance divides the distance from the nearer stop, to give the length of a
// leg. The speed then changes by 5% a leg at most, and 2⁶⁴ steps need 1,700 legs.
const legsPerDistance = 20

// A ramp is a speed for each step, in moves for each MoveTime. That speed is 1 at
// a stop, and rises in proportion to the distance from there, which in time is by
// a constant factor with each frame. So a tall tower gathers at an even rate, since
// each halving of the moves that remain settles one more disk.
//
// Machines that share a render must agree on every step. So nothing here calls
// math.Exp or math.Log, whose last bit differs between processors, and float64
// conversions keep a compiler from fusing a product with a sum.
type ramp struct {
	slope    float64 // the speed that each step adds, away from the stops
	easeTime float64 // in MoveTimes
}

// checkRamp refuses a ramp that does not fit its budget, and remarks on a ramp that is not needed.
func (timing Timing) checkRamp(steps uint64, b budget) ([]scene.Remark, error) {
	moveTime, available := timing.MoveTime.Seconds(), b.movingTime.Seconds()
	switch {
	case !timing.Ramp:
	case !timing.isHurried(steps, b):
		const text = "There is no need to speed up: at %gs each the moves take %.6gs, and they have %.9gs, so the pace is steady."
		return []scene.Remark{{Subject: "ramp", Text: fmt.Sprintf(text, moveTime, float64(steps)*moveTime, available)}}, nil
	case b.movingTime <= timing.MoveTime || b.moving <= timing.moveFrames():
		const text = "%w: the first move takes %gs, and that uses up the %.9gs that the moves have"
		return nil, fmt.Errorf(text, fault.Ramp, moveTime, available)
	}
	return nil, nil
}

// rampThrough finds by bisection the ramp that makes stretches in frames.
func (timing Timing) rampThrough(stretches []stretch, frames uint64) ramp {
	available := float64(frames) / timing.Rate.PerSecond() / timing.MoveTime.Seconds()
	r := ramp{easeTime: easeTime.Seconds() / timing.MoveTime.Seconds()}
	gentle, steep := 0x1p-80, 0x1p80
	for steep/gentle > 1.001 {
		r.slope = math.Sqrt(gentle * steep)
		if pace(r.legs).timeOf(stretches...) > available {
			gentle = r.slope
		} else {
			steep = r.slope
		}
	}
	return r
}

// legs is the ramp's pace. Each leg has the speed of its middle.
func (r ramp) legs(s stretch) iter.Seq[leg] {
	return func(yield func(leg) bool) {
		pickUp, slowDown := r.slopeNear(s.from), r.slopeNear(s.to)
		for step := s.from; step < s.to; {
			behind, ahead := step-s.from, s.to-step
			steps := max(1, min(behind, ahead)/legsPerDistance)
			middle := float64(float64(steps-1) / 2) // how far that is from the leg's first step
			speed := min(
				speedAt(float64(step)+middle, r.slope),
				r.speedNearStop(float64(behind+1)+middle, pickUp),
				r.speedNearStop(float64(ahead)-middle, slowDown),
			)
			if !yield(leg{steps: steps, time: float64(steps) / speed}) {
				return
			}
			step += steps
		}
	}
}

func speedAt(distance, slope float64) float64 { return 1 + float64(distance*slope) }

// slopeNear returns the slope that leads from a stop on step to the ramp's speed there
// in easeTime. Where time is short the ramp itself is steeper, and the ease keeps up with it.
func (r ramp) slopeNear(step uint64) float64 {
	return max(r.slope, roughLog(speedAt(float64(step), r.slope))/r.easeTime)
}

// speedNearStop is speedAt, but each move is at most twice as quick as its neighbour,
// if there is time. A steep slope would go from a blur to a whole move in one frame.
func (r ramp) speedNearStop(distance, slope float64) float64 {
	speed := speedAt(distance, slope)
	if distance < legsPerDistance { // these legs are single moves, so the power is whole
		return min(speed, math.Pow(max(2, 1+r.slope), distance))
	}
	return speed
}

// roughLog returns the natural logarithm of x, to within 0.06.
func roughLog(x float64) float64 {
	fraction, exponent := math.Frexp(x)
	return math.Ln2 * (float64(exponent-2) + fraction + fraction)
}
