package clip

import (
	"fmt"
	"slices"
	"time"

	"hanoi-render/render/scene"
)

// Timing is what a timeline is asked to do.
type Timing struct {
	Stills             bool // each step has one frame, and the times do not count
	Stepwise           bool
	Smooth             bool // gliding was asked for by name, so its lack gets a remark
	Rate               Rate
	MoveTime           time.Duration
	StartHold, EndHold time.Duration
	Pauses             map[uint64]time.Duration // by step
	Duration           time.Duration            // of the whole; if 0, MoveTime sets the pace
	Ramp               bool                     // speed up from MoveTime, to end within Duration
	Loops              bool                     // the last step looks like the first, and the next play follows it
	Closes             bool                     // there is a closing picture, to show if there is a frame for it
}

// NewTimeline lays out the steps from first to last.
func NewTimeline(first, last uint64, timing Timing) (Timeline, error) {
	t := Timeline{Rate: timing.Rate, Stepwise: timing.Stepwise, MoveTime: timing.MoveTime, opening: Moment{Step: first, T: 1}}
	steps := last - first
	if timing.Stills {
		t.pieces = []piece{{fromStep: first}, {fromStep: first, steps: steps, frames: steps}, {fromStep: last, fromFrame: steps}}
		t.Frames = saturatingAdd(steps, 1)
		if timing.Closes {
			t.closing, t.Frames = t.Frames, saturatingAdd(t.Frames, 1)
		}
		return t, nil
	}
	b, err := timing.budget(first, last)
	if err != nil {
		return Timeline{}, err
	}
	if t.Remarks, err = timing.checkRamp(steps, b); err != nil {
		return Timeline{}, err
	}

	t.Frames = b.total
	t.pieces = []piece{{fromStep: first, frames: b.startHold}}
	t.addMoves(timing.plan(steps, b))
	_, arrival := t.end()
	t.pieces = append(t.pieces, piece{fromStep: last, fromFrame: arrival})
	if frames := timing.closingFrames(b.total - min(b.total, arrival)); frames > 0 {
		t.closing = b.total - frames
	}
	if b.joinsUp && b.startHold == 0 && t.pieces[1].glides {
		t.opening = Moment{Step: first + 1, T: 0}
	}
	if timing.Smooth && slices.ContainsFunc(t.pieces, func(p piece) bool { return p.steps > 0 && !p.glides }) {
		text := fmt.Sprintf("Smooth motion needs %d frames a move, so quicker moves are shown as steps.", minGlideFrames)
		t.Remarks = append(t.Remarks, scene.Remark{Subject: "motion", Text: text})
	}
	return t, nil
}

// plan returns the stops, the pace of the moves between them, and the frames that those moves have.
func (timing Timing) plan(steps uint64, b budget) ([]stop, pace, uint64) {
	if !timing.Ramp || !timing.isHurried(steps, b) {
		stops := timing.steadyStops(steps, b)
		return stops, steady, b.moving - ownFrames(stops)
	}
	stops := timing.rampStops(steps, b)
	frames := b.moving - ownFrames(stops)
	return stops, timing.rampThrough(stretchesBefore(stops), frames).legs, frames
}

// closingFrames returns how many frames the closing picture has, out of those
// available once the last step arrives. That step keeps its pause, and up to half of the hold.
func (timing Timing) closingFrames(available uint64) uint64 {
	wait := 400 * time.Millisecond // enough to see the last disk land, and to read a subtitle
	if timing.Stepwise {
		wait = max(wait, timing.MoveTime) // as long as the other steps show
	}
	hold := min(available, wholeFrames(timing.Rate, nanoseconds(timing.EndHold)))
	if !timing.Closes || hold < 2 {
		return 0
	}
	return hold - min(max(1, wholeFrames(timing.Rate, nanoseconds(wait))), hold/2)
}

// reach adds a piece that gets to step, counted from the first, in frames. With
// no frames there is no piece, and the next piece makes those steps too.
func (t *Timeline) reach(step, frames uint64, mayGlide bool) {
	if frames == 0 {
		return
	}
	p := piece{frames: frames}
	p.fromStep, p.fromFrame = t.end()
	p.steps = t.pieces[0].fromStep + step - p.fromStep
	p.glides = mayGlide && !t.Stepwise && frames/minGlideFrames >= p.steps
	t.pieces = append(t.pieces, p)
}

// rest shows step for frames, even if the pieces have not got to it yet.
func (t *Timeline) rest(step, frames uint64) {
	arrival := min(frames, 1)
	t.reach(step, arrival, false)
	t.reach(step, frames-arrival, false)
}
