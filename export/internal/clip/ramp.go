package clip

import (
	"fmt"
	"math"
	"sort"
)

// pieceGrowth is how much a ramp speeds up within one straight piece. The eye
// does not notice it, and 2⁶⁴ steps then need about 900 pieces at most.
const pieceGrowth = 0.05

// A curve is a speed that grows by a constant factor with each frame.
//
// Machines that share a render must agree on every step. So it takes only whole
// powers: math.Exp and math.Log differ between processors in their last bit.
type curve struct {
	growth                      float64
	openingSteps, openingFrames float64 // the pace at the start
}

// checkRamp refuses a ramp that does not fit its budget, and remarks on one that is not needed.
func (timing Timing) checkRamp(steps uint64, b budget) (remark string, err error) {
	moveTime, available := timing.MoveTime.Seconds(), b.movingTime.Seconds()
	switch {
	case !timing.Ramp:
	case !timing.isHurried(steps, b):
		const text = "there is no need to speed up: at %gs each the moves take %.6gs, and they have %gs, so the pace is steady"
		return fmt.Sprintf(text, moveTime, float64(steps)*moveTime, available), nil
	case b.movingTime <= timing.MoveTime || b.moving <= timing.moveFrames():
		const text = "%w: the first move takes %gs, and that uses up the %gs that the moves have"
		return "", fmt.Errorf(text, ErrRamp, moveTime, available)
	}
	return "", nil
}

// ramp returns the pieces in which some steps speed up to fill some frames.
func (timing Timing) ramp(steps, frames uint64) []piece {
	c := curve{
		openingSteps:  max(1, 1/(timing.MoveTime.Seconds()*timing.Rate.PerSecond())),
		openingFrames: float64(timing.moveFrames()),
	}
	if c.openingSteps*float64(frames) >= c.openingFrames*float64(steps) { // rounding to frames was speeding up enough
		return []piece{{steps: steps, frames: frames}}
	}
	return c.reaching(steps, frames).pieces(steps, frames)
}

// stepsBy returns how far the curve has come by a frame. The powers are arranged
// so that none overflows unless the result does.
func (c curve) stepsBy(frame uint64) float64 {
	f := float64(frame)
	share := (1 - math.Pow(c.growth, -f)) / (1 - math.Pow(c.growth, -c.openingFrames))
	return c.openingSteps * share * math.Pow(c.growth, f-c.openingFrames)
}

// reaching finds by bisection the growth that makes some steps in some frames.
func (c curve) reaching(steps, frames uint64) curve {
	slow, fast := 1.0, float64(steps)
	for math.Nextafter(slow, fast) < fast {
		c.growth = (slow + fast) / 2
		if c.stepsBy(frames) < float64(steps) {
			slow = c.growth
		} else {
			fast = c.growth
		}
	}
	c.growth = fast
	return c
}

// pieces follows the curve with straight pieces, each ending where a step does.
func (c curve) pieces(steps, frames uint64) []piece {
	// The speed is proportional to the steps made so far, plus this.
	headStart := c.openingSteps / (math.Pow(c.growth, c.openingFrames) - 1)

	var pieces []piece
	var step, frame uint64
	for {
		stride := math.Floor(pieceGrowth * (float64(step) + headStart))
		if step == 0 {
			stride = 1 // the first move keeps its own time
		}
		target := float64(step) + max(1, stride)
		length := 1 + sort.Search(int(frames-frame), func(i int) bool { return c.stepsBy(frame+1+uint64(i)) >= target })
		nextFrame := frame + uint64(length)
		reached := c.stepsBy(nextFrame)
		if nextFrame >= frames || reached >= float64(steps) {
			return append(pieces, piece{steps: steps - step, frames: frames - frame})
		}
		// A float's low bits are zero beyond 2⁵³, which would keep the small disks together.
		nextStep := uint64(reached)
		nextStep -= noise(nextFrame) % (nextStep>>52 + 1)
		pieces = append(pieces, piece{steps: nextStep - step, frames: nextFrame - frame})
		step, frame = nextStep, nextFrame
	}
}
