package clip

// A stop is a step that must be seen, however quick the film is: one with a
// pause, or the first or the last move of a ramp.
type stop struct {
	step uint64 // counted from the first
	rest uint64 // frames of its pause

	// A stop that would be hurried gets frames of its own for the position before
	// it, and for its move. The move of any other stop keeps the film's pace.
	position, move uint64
}

// pacedUntil returns the last step that the film's pace makes before the stop's own frames.
func (s stop) pacedUntil() uint64 { return s.step - min(s.move, 1) }

// fewestFrames returns what the stop's move needs if its step is to show at all.
func (s stop) fewestFrames() uint64 { return 1 - min(s.rest, 1) }

// fewestFrames adds up what the moves of stops need.
func fewestFrames(stops []stop) (frames uint64) {
	for _, s := range stops {
		frames += s.fewestFrames()
	}
	return frames
}

// ownFrames adds up the frames that stops take from the other moves.
func ownFrames(stops []stop) (frames uint64) {
	for _, s := range stops {
		frames += s.position + s.move
	}
	return frames
}

// endingOn adds a stop on step last, unless stops ends there already.
func endingOn(last uint64, stops []stop) []stop {
	if len(stops) > 0 && stops[len(stops)-1].step == last {
		return stops
	}
	return append(stops, stop{step: last})
}

// steadyStops returns the stops of a film that does not speed up.
func (timing Timing) steadyStops(steps uint64, b budget) []stop {
	isTimeLapse := steps > b.moving
	if len(b.pauses) > 0 && (isTimeLapse || timing.isHurried(steps, b)) {
		timing.playMoves(b.pauses, steps, b.moving)
		left := b.moving - ownFrames(b.pauses)

		// Half a move is long enough for the eye to settle, and too short to look like the pause.
		const lostToPositions = 10 // the other moves give up a tenth of their frames at most
		for i, s := range b.pauses {
			b.pauses[i].position = min(s.move/2, left/lostToPositions/uint64(len(b.pauses)))
		}
	}
	return endingOn(steps, b.pauses)
}

// rampStops returns the stops of a film that speeds up. The first move gets its time before the others.
func (timing Timing) rampStops(steps uint64, b budget) []stop {
	opening, later := stop{step: 1}, endingOn(steps, b.pauses)
	if later[0].step == opening.step {
		opening, later = later[0], later[1:]
	}
	opening.move = min(timing.moveFrames(), b.moving-fewestFrames(later))
	timing.playMoves(later, steps-1, b.moving-opening.move)
	return append([]stop{opening}, later...)
}

// playMoves gives the move of each of stops its MoveTime, or what time there is,
// out of the frames that steps have in all.
func (timing Timing) playMoves(stops []stop, steps, frames uint64) {
	const keptFromStops = 4 // the other moves keep a quarter of the frames, unless that is over their even share
	count := uint64(len(stops))
	evenShare, _ := mulDiv(count, frames, steps)
	kept := min(frames-evenShare, 1+frames/keptFromStops)
	move := min(timing.moveFrames(), (frames-kept)/count)
	for i, s := range stops {
		stops[i].move = max(move, s.fewestFrames())
	}
}
