package clip

// A stop is a step that must be seen, however quick the film is: one with a
// pause, the last step, or the first move of a ramp.
type stop struct {
	step uint64 // counted from the first
	rest uint64 // frames of its pause

	// A stop that would be hurried gets frames of its own for the position before
	// it, and for its move. The move of any other stop keeps the film's pace.
	position, move uint64
}

// pacedUntil returns the last step that the film's pace makes before the stop's own frames.
func (s stop) pacedUntil() uint64 {
	if s.move > 0 {
		return s.step - 1
	}
	return s.step
}

// fewestFrames returns what the moves of stops need if their steps are to show at
// all. A stop with a rest needs no frame, since its step shows during the rest.
func fewestFrames(stops ...stop) (frames uint64) {
	for _, s := range stops {
		if s.rest == 0 {
			frames++
		}
	}
	return frames
}

// framesLeftBy returns the frames for the other moves, once stops have taken their own.
func (b *budget) framesLeftBy(stops []stop) uint64 {
	left := b.moving
	for _, s := range stops {
		left -= s.position + s.move
	}
	return left
}

// pausesAndLast returns the pauses, with a stop on the last step if that has no pause.
func (b *budget) pausesAndLast() []stop {
	if n := len(b.pauses); n > 0 && b.pauses[n-1].step == b.steps {
		return b.pauses
	}
	return append(b.pauses, stop{step: b.steps})
}

// steadyStops returns the stops of a film that does not speed up.
func (b *budget) steadyStops() []stop {
	isTimeLapse := b.steps > b.moving
	if len(b.pauses) > 0 && (isTimeLapse || b.isHurried) {
		b.playMoves(b.pauses, b.steps, b.moving)

		const lostToPositions = 10 // the other moves give up a tenth of their frames at most
		longest := b.framesLeftBy(b.pauses) / lostToPositions / uint64(len(b.pauses))
		for i, s := range b.pauses {
			b.pauses[i].position = min(s.move/2, longest) // enough for the eye to settle, and too short to look like the pause
		}
	}
	return b.pausesAndLast()
}

// rampStops returns the stops of a film that speeds up. The first move gets its time before the others.
func (b *budget) rampStops() []stop {
	stops := b.pausesAndLast()
	if stops[0].step > 1 {
		stops = append([]stop{{step: 1}}, stops...)
	}
	opening, later := &stops[0], stops[1:]
	opening.move = min(b.framesFor(b.MoveTime), b.moving-fewestFrames(later...))
	b.playMoves(later, b.steps-1, b.moving-opening.move)
	return stops
}

// playMoves gives the move of each of stops its MoveTime, or what time there is.
// The stops are among a number of steps, whose moves have frames in all.
func (b *budget) playMoves(stops []stop, steps, frames uint64) {
	const keptFromStops = 4 // the other moves keep a quarter of the frames, unless that is over their even share
	count := uint64(len(stops))
	evenShare, _ := mulDiv(count, frames, steps)
	kept := min(frames-evenShare, 1+frames/keptFromStops)
	move := min(b.framesFor(b.MoveTime), (frames-kept)/count)
	for i, s := range stops {
		stops[i].move = max(move, fewestFrames(s))
	}
}
