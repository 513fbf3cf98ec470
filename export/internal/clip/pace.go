package clip

import (
	"cmp"
	"iter"
)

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
type pace func(stretch) iter.Seq[leg]

func steady(s stretch) iter.Seq[leg] {
	steps := s.to - s.from
	return func(yield func(leg) bool) { yield(leg{steps: steps, time: float64(steps)}) }
}

// timeOf adds up the legs of stretches.
func (p pace) timeOf(stretches ...stretch) (time float64) {
	for _, s := range stretches {
		for next := range p(s) {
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
	total := cmp.Or(p.timeOf(stretches...), 1)
	var elapsed float64
	var used uint64
	for i, s := range stops {
		elapsed += p.timeOf(stretches[i])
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
// filmScale is the frames for a unit of time, in the film as a whole.
func (t *Timeline) addStretch(s stretch, p pace, frames uint64, filmScale float64) {
	scale := float64(frames) / p.timeOf(s)
	step, glides := s.from, false
	var clock float64
	var used uint64
	for next := range p(s) {
		step += next.steps
		length := float64(next.time * scale)
		clock += length
		glides = next.time*min(scale, filmScale) >= minGlideFrames*float64(next.steps) // so rounding makes no odd move glide
		if frame := min(wholePart(clock), frames-1); step < s.to && frame > used {
			afterFrame := wholePart((clock - float64(frame)) / length * float64(next.steps))
			t.reach(step-min(afterFrame, next.steps), frame-used, glides)
			used = frame
		}
	}
	t.reach(s.to, frames-used, glides)
}

// wholePart rounds down. It stops at 2⁶³, since processors differ on what does not fit.
func wholePart(x float64) uint64 { return uint64(min(x, 1<<63)) }
