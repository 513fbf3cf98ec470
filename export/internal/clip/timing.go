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

// NewTimeline lays out the steps from first to last. A film is laid out in three stages:
//
//  1. The [budget] says how many frames the holds, the pauses and the moves have.
//  2. Each [stop] whose move would be hurried takes frames of its own from the moves.
//  3. The moves between the stops share the other frames, at a [pace] that is steady or a [ramp].
func NewTimeline(first, last uint64, timing Timing) (Timeline, error) {
	t := Timeline{Rate: timing.Rate, Stepwise: timing.Stepwise, MoveTime: timing.MoveTime, opening: Moment{Step: first, T: 1}}
	if timing.Stills {
		t.addStills(last-first, timing.Closes)
		return t, nil
	}
	b, err := newBudget(first, last, timing)
	if err != nil {
		return Timeline{}, err
	}
	t.Frames = b.total
	t.pieces = []piece{{fromStep: first, frames: b.startHold}}
	if b.Ramp && b.isHurried {
		if err := t.addRamp(b); err != nil {
			return Timeline{}, err
		}
	} else {
		stops := b.steadyStops()
		t.addMoves(stops, steady, b.framesLeftBy(stops))
	}
	t.addEndHold(b)
	if b.joinsUp && b.startHold == 0 && t.pieces[1].glides {
		t.opening = Moment{Step: first + 1, T: 0}
	}
	t.addRemarks(b)
	return t, nil
}

// addStills gives a frame to the first step, to each of the steps after it, and to any closing picture.
func (t *Timeline) addStills(steps uint64, closes bool) {
	first := t.opening.Step
	t.pieces = []piece{{fromStep: first, steps: steps, frames: steps}, {fromStep: first + steps, fromFrame: steps}}
	t.Frames = saturatingAdd(steps, 1)
	if closes {
		t.closing, t.Frames = t.Frames, saturatingAdd(t.Frames, 1)
	}
}

// addEndHold ends the pieces. The last step keeps its pause and up to half of
// the hold, and any closing picture has the rest.
func (t *Timeline) addEndHold(b *budget) {
	last, arrival := t.end()
	t.pieces = append(t.pieces, piece{fromStep: last, fromFrame: arrival})

	wait := 400 * time.Millisecond // enough to see the last disk land, and to read a subtitle
	if b.Stepwise {
		wait = max(wait, b.MoveTime) // as long as the other steps show
	}
	hold := min(b.total-arrival, b.framesFor(b.EndHold))
	if b.Closes && hold >= 2 {
		t.closing = b.total - hold + min(b.framesFor(wait), hold/2)
	}
}

func (t *Timeline) addRemarks(b *budget) {
	if b.Ramp && !b.isHurried {
		const format = "There is no need to speed up: at %gs each the moves take %.6gs, and they have %.9gs, so the pace is steady."
		text := fmt.Sprintf(format, b.MoveTime.Seconds(), float64(b.steps)*b.MoveTime.Seconds(), b.movingTime.Seconds())
		t.Remarks = append(t.Remarks, scene.Remark{Subject: "ramp", Text: text})
	}
	if b.Smooth && slices.ContainsFunc(t.pieces, func(p piece) bool { return p.steps > 0 && !p.glides }) {
		text := fmt.Sprintf("Smooth motion needs %d frames a move, so quicker moves are shown as steps.", minGlideFrames)
		t.Remarks = append(t.Remarks, scene.Remark{Subject: "motion", Text: text})
	}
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
