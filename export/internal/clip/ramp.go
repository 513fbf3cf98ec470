package clip

import (
	"fmt"
	"math"
	"time"

	"hanoi-render/internal/fault"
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

// addRamp lays out the moves of b so that they speed up.
func (t *Timeline) addRamp(b *budget) error {
	moveTime := b.MoveTime.Seconds()
	if b.movingTime <= b.MoveTime || b.moving <= b.framesFor(b.MoveTime) {
		const text = "%w: the first move takes %gs, and that uses up the %.9gs that the moves have"
		return fmt.Errorf(text, fault.Ramp, moveTime, b.movingTime.Seconds())
	}
	stops := b.rampStops()
	frames := b.framesLeftBy(stops)
	r := ramp{easeTime: easeTime.Seconds() / moveTime}
	r.fit(stretchesBefore(stops), float64(frames)/b.Rate.PerSecond()/moveTime)
	t.addMoves(stops, r.legs, frames)
	return nil
}

// fit finds by bisection the slope with which stretches take moveTimes in all.
func (r *ramp) fit(stretches []stretch, moveTimes float64) {
	gentle, steep := 0x1p-80, 0x1p80
	for steep/gentle > 1.001 {
		r.slope = math.Sqrt(gentle * steep)
		if timeOf(r.legs, stretches...) > moveTimes {
			gentle = r.slope
		} else {
			steep = r.slope
		}
	}
}

// legs is the ramp's pace. Each leg has the speed of its middle: the lowest of those
// that the ramp itself, the stop behind and the stop ahead allow.
func (r ramp) legs(s stretch) (legs []leg) {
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
		legs = append(legs, leg{steps: steps, time: float64(steps) / speed})
		step += steps
	}
	return legs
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
