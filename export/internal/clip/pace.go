package clip

import "cmp"

// minGlideFrames is the fewest frames in which a move reads as motion. With
// fewer, a disk flickers in mid-air, so the move is shown as a step.
const minGlideFrames = 4

// A stretch is the moves between two stops: those after step from, up to step to.
type stretch struct{ from, to uint64 }

// A leg is a part of a stretch that has one speed. Only the ratios between times
// count, since the legs are scaled to fill the frames that there are.
type leg struct {
	steps uint64
	time  float64
}

// A pace divides a stretch into legs.
type pace func(stretch) []leg

func steady(s stretch) []leg { return []leg{{steps: s.to - s.from, time: float64(s.to - s.from)}} }

// timeOf adds up the legs of stretches, at the pace p.
func timeOf(p pace, stretches ...stretch) (time float64) {
	for _, s := range stretches {
		for _, next := range p(s) {
			time += next.time
		}
	}
	return time
}

// stretchesBefore returns the stretch that leads to each of stops.
func stretchesBefore(stops []stop) []stretch {
	var stretches []stretch
	var from uint64
	for _, s := range stops {
		stretches = append(stretches, stretch{from: from, to: s.pacedUntil()})
		from = s.step
	}
	return stretches
}

// addMoves lays out each of stops after its stretch. The stretches share frames, at the pace p.
func (t *Timeline) addMoves(stops []stop, p pace, frames uint64) {
	stretches := stretchesBefore(stops)
	total := cmp.Or(timeOf(p, stretches...), 1)
	var elapsed float64
	var used uint64
	for i, s := range stops {
		elapsed += timeOf(p, stretches[i])
		until := frames
		if i < len(stops)-1 && frames > 0 { // the last stretch needs a frame to arrive on
			until = min(wholePart(elapsed*float64(frames)/total), frames-1)
		}
		t.addStretch(stretches[i], p, until-used, float64(frames)/total)
		used = until

		t.rest(s.pacedUntil(), s.position)
		t.reach(s.step, s.move, true)
		t.rest(s.step, s.rest)
	}
}

// addStretch fits the legs of s into frames, and cuts them where a frame ends.
// filmScale is the frames for a unit of time, in the film as a whole. A leg glides only
// if it would at that scale too, or rounding would make the odd move of a short stretch glide.
func (t *Timeline) addStretch(s stretch, p pace, frames uint64, filmScale float64) {
	scale := float64(frames) / timeOf(p, s)
	step, glides := s.from, false
	var clock float64 // where the latest leg ends, in frames
	var used uint64   // the frames that have pieces
	for _, next := range p(s) {
		step += next.steps
		length := float64(next.time * scale)
		clock += length
		glides = next.time*min(scale, filmScale) >= minGlideFrames*float64(next.steps)

		frame := min(wholePart(clock), frames-1) // the last frame is kept for the last step
		if step < s.to && frame > used {
			stepsAfterFrame := wholePart((clock - float64(frame)) / length * float64(next.steps))
			t.reach(step-min(stepsAfterFrame, next.steps), frame-used, glides)
			used = frame
		}
	}
	t.reach(s.to, frames-used, glides)
}

// wholePart rounds down. It stops at 2⁶³, since processors differ on what does not fit.
func wholePart(x float64) uint64 { return uint64(min(x, 1<<63)) }
