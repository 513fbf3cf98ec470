package clip

// An interlude is what a pause puts between the steps that keep the film's pace.
type interlude struct {
	after  uint64 // so many of those steps
	pieces []piece
}

// What the steps between the pauses keep when time is short, as divisors.
const (
	keptFromMoves   = 4  // a quarter of the frames, whatever the pauses' moves would like
	lostToPositions = 10 // and all but a tenth of what those moves leave
)

// interludes turns pauses into pieces. Where a pause's move would be hurried, its
// interlude shows the position before, and plays the move at MoveTime, or in
// what time there is. The steps and frames that this leaves are returned as paced.
func (timing Timing) interludes(steps uint64, b budget) (interludes []interlude, paced piece) {
	var opening piece // a ramp's first move has its time already
	if timing.Ramp {
		opening = piece{steps: 1, frames: timing.moveFrames()}
	}
	var played uint64
	for _, p := range b.pauses {
		if p.steps > opening.steps {
			played++
		}
	}
	var position, move uint64 // frames for each pause
	if played > 0 && timing.isHurried(steps, b) {
		position, move = timing.shareOut(played, steps-opening.steps, b.moving-opening.frames)
	}

	paced = piece{steps: steps, frames: b.moving}
	var takenOut uint64
	for _, p := range b.pauses {
		pieces := []piece{{frames: p.frames}}
		if move > 0 && p.steps > opening.steps {
			pieces = []piece{{frames: position}, {steps: 1, frames: move, glides: !timing.Stepwise}, {frames: p.frames}}
			takenOut++
			paced.steps--
			paced.frames -= position + move
		}
		interludes = append(interludes, interlude{after: p.steps - takenOut, pieces: pieces})
	}
	return interludes, paced
}

// shareOut returns the frames for the position before each of some moves, and for
// the move, when they are among some steps that have some frames.
func (timing Timing) shareOut(moves, steps, frames uint64) (position, move uint64) {
	evenShare, _ := mulDiv(moves, frames, steps)
	kept := min(frames-evenShare, 1+frames/keptFromMoves) // by the other steps
	move = min(timing.moveFrames(), (frames-kept)/moves)

	// Half a move is long enough for the eye to settle, and too short to look like the pause.
	left := frames - moves*move
	return min(move/2, left/lostToPositions/moves), move
}

// withInterludes cuts the pieces of the pace open where each interlude belongs.
func withInterludes(pace []piece, interludes []interlude) []piece {
	var pieces []piece
	var stepsBefore uint64
	for _, p := range pace {
		var done piece // of p
		for len(interludes) > 0 && interludes[0].after <= stepsBefore+p.steps {
			steps := interludes[0].after - stepsBefore
			frames, _ := mulDiv(steps, p.frames, max(1, p.steps))
			pieces = append(pieces, piece{steps: steps - done.steps, frames: frames - done.frames, glides: p.glides})
			pieces = append(pieces, interludes[0].pieces...)
			done = piece{steps: steps, frames: frames}
			interludes = interludes[1:]
		}
		pieces = append(pieces, piece{steps: p.steps - done.steps, frames: p.frames - done.frames, glides: p.glides})
		stepsBefore += p.steps
	}
	return pieces
}

// withArrivals mends the cuts of a time-lapse that left some steps no frame. They
// arrive on the next frame that there is.
func withArrivals(pieces []piece) []piece {
	var mended []piece
	var waiting uint64 // steps
	for _, p := range pieces {
		switch {
		case p.frames == 0:
			waiting += p.steps
			continue
		case p.frames == 1:
			p.steps += waiting
		case waiting > 0:
			mended = append(mended, piece{steps: waiting, frames: 1})
			p.frames--
		}
		waiting = 0
		mended = append(mended, p)
	}
	return mended
}
