package clip

import (
	"errors"
	"time"
)

// Errors about a timing. They come wrapped, with the figures.
var (
	ErrNoTime = errors.New("no time is left for the moves")
	ErrRamp   = errors.New("the ramp does not fit")
	ErrPause  = errors.New("a pause is on a step that is not shown")
)

// minGlideFrames is the fewest frames in which a move reads as motion. With
// fewer, a disk flickers in mid-air, so the move is shown as a step.
const minGlideFrames = 4

// Timing is what a timeline is asked to do.
type Timing struct {
	Stills, Stepwise   bool
	Rate               Rate
	MoveTime           time.Duration
	StartHold, EndHold time.Duration
	Pauses             map[uint64]time.Duration // by step
	Duration           time.Duration            // of the whole; if 0, MoveTime sets the pace
	Ramp               bool                     // speed up from MoveTime, to end within Duration
	Loops              bool                     // the last step looks like the first, and the next play follows it
}

// NewTimeline lays out the steps from first to last.
func NewTimeline(first, last uint64, timing Timing) (Timeline, error) {
	t := Timeline{Rate: timing.Rate, Stepwise: timing.Stepwise, MoveTime: timing.MoveTime, opening: Moment{Step: first, T: 1}}
	steps := last - first
	if timing.Stills {
		t.Frames = saturatingAdd(steps, 1)
		t.pieces = []piece{{fromStep: first}, {fromStep: first, steps: steps, frames: steps}, {fromStep: last, fromFrame: steps}}
		return t, nil
	}
	b, err := timing.budget(first, last)
	if err != nil {
		return Timeline{}, err
	}
	if t.Remark, err = timing.checkRamp(steps, b); err != nil {
		return Timeline{}, err
	}
	interludes, paced := timing.interludes(steps, b)
	pace := []piece{paced}
	if timing.Ramp && timing.isHurried(steps, b) {
		pace = timing.ramp(paced.steps, paced.frames)
	}
	glides := !timing.Stepwise
	for i := range pace {
		// Once moves are shown as steps they stay so, though rounding may give one a fourth frame.
		glides = glides && pace[i].hasTimeToGlide()
		pace[i].glides = glides
	}

	t.Frames = b.total
	t.pieces = []piece{{fromStep: first, frames: b.startHold}}
	for _, p := range withArrivals(withInterludes(pace, interludes)) {
		t.add(p)
	}
	_, arrival := t.end()
	t.add(piece{frames: b.total - min(b.total, saturatingAdd(arrival, 1))})
	if b.joinsUp && b.startHold == 0 && t.pieces[1].glides {
		t.opening = Moment{Step: first + 1, T: 0}
	}
	return t, nil
}

func (p piece) hasTimeToGlide() bool { return p.frames/minGlideFrames >= p.steps }

// end returns the step and the frame that the pieces have reached.
func (t *Timeline) end() (step, frame uint64) {
	last := t.pieces[len(t.pieces)-1]
	return last.fromStep + last.steps, saturatingAdd(last.fromFrame, last.frames)
}

func (t *Timeline) add(p piece) {
	p.fromStep, p.fromFrame = t.end()
	p.glides = p.glides && p.hasTimeToGlide()
	t.pieces = append(t.pieces, p)
}
