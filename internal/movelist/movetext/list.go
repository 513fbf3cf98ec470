package movetext

import (
	"cmp"
	"math"
	"slices"
)

// A List is moves that belong together.
type List struct {
	Moves   []Move
	LeftOut bool   // other text names two pegs or, with a pattern, is a line among the moves
	Fault   *Fault // rules out any verdict

	first          phrase
	finality       finality // of the prose before it
	isRetracted    bool     // later prose hints at another answer
	unsureStart    int      // a line that could be its real start, or 0
	isPrompted     bool     // its first move came after a prompt
	hasGuessedDisk bool
	doubts         []doubt
}

// A doubt is a line whose reading could be why the list fails, if it fails within the stretch.
type doubt struct {
	Fault
	stretch
}

// A stretch is a range of places at which a list may fail, each counted in moves played. It includes both ends.
type stretch struct{ least, most int }

func at(played int) stretch   { return stretch{least: played, most: played} }
func from(played int) stretch { return stretch{least: played, most: math.MaxInt} }

var atStart, always = at(0), from(0)

const mostKept = 1000 // doubts, or phrases that could be moves

func (l *List) lastMove() *Move       { return &l.Moves[len(l.Moves)-1] }
func (l *List) addFault(fault *Fault) { l.Fault = cmp.Or(l.Fault, fault) }

func (l *List) addDoubt(line int, problem Problem, s stretch) {
	d := doubt{Fault: Fault{Line: line, Problem: problem}, stretch: s}
	if len(l.doubts) > mostKept { // one doubt stands for all later ones. Each problem keeps its own, as Trust drops only one kind
		d.stretch = always
		if slices.ContainsFunc(l.doubts[mostKept:], func(kept doubt) bool { return kept.Problem == problem }) {
			l.doubts[mostKept].stretch = always
			return
		}
	}
	l.doubts = append(l.doubts, d)
}

func (l *List) dropDoubtsAt(line int) {
	l.doubts = slices.DeleteFunc(l.doubts, func(d doubt) bool { return d.Line == line })
}

// doubtDisk doubts the disk of the latest move, if no earlier disk was guessed. Three
// moves that name the right disks bear the guess out: no step, depth or size goes 1, 2, 1.
func (l *List) doubtDisk() {
	if !l.hasGuessedDisk {
		before := len(l.Moves) - 1
		l.addDoubt(int(l.lastMove().Line), UnsureDisk, stretch{least: before, most: before + 2})
	}
	l.hasGuessedDisk = true
}

// doubtGuesses doubts what was guessed about a finished list.
// If the list opens like a solution, only a failure at its first move casts doubt.
func (l *List) doubtGuesses() {
	if len(l.Moves) == 0 {
		return
	}
	reach := always
	if l.opensLikeSolution() {
		reach = atStart
	}
	if l.saysEachMoveTwice() {
		l.addDoubt(int(l.Moves[1].Line), UnsureBounds, always)
	}
	if l.unsureStart > 0 {
		l.addDoubt(l.unsureStart, UnsureBounds, reach)
	}
	if l.isPrompted && l.goesBackToStart() { // so "Disks: A -> C" may be a title, with a solution under it
		l.addDoubt(l.first.line, UnsureBounds, always)
	}
	if l.first.isOrderGuessed && l.first.block == inText {
		l.addDoubt(l.first.line, UnsureOrder, reach)
	}
}

// opensLikeSolution reports whether the first two of several moves take small disks from one peg.
func (l *List) opensLikeSolution() bool {
	return !l.isShort() && l.Moves[0].From == l.Moves[1].From && l.Moves[1].Disk <= 2
}

// goesBackToStart reports whether the third move is from the peg of the first, as in no shortest solution on three pegs.
func (l *List) goesBackToStart() bool { return !l.isShort() && l.Moves[2].From == l.Moves[0].From }

// saysEachMoveTwice is true of a log with "Moving disk 1 from A to C", and then "Moved disk 1 from A to C".
func (l *List) saysEachMoveTwice() bool {
	m := l.Moves
	return len(m) > 3 && m[0].isSame(m[1]) && m[2].isSame(m[3])
}

func (l *List) isShort() bool { return len(l.Moves) <= 2 }

// couldEnd reports whether there is an odd number of moves, as in the solution for any tower.
func (l *List) couldEnd() bool { return len(l.Moves)%2 == 1 }

// Trust takes the caller's word that the text is one list, so long as every move in it was read.
func (l *List) Trust() {
	if !l.LeftOut {
		l.doubts = slices.DeleteFunc(l.doubts, func(d doubt) bool { return d.Problem == UnsureBounds })
	}
}

// A Failure says how a list went wrong when it was played.
type Failure struct {
	Played      int  // legal moves: all of them, if the list only falls short of the goal
	IsWrongDisk bool // the next move names a disk that is not on top
}

// Doubt returns the first line, if any, whose reading could be the cause of f.
func (l *List) Doubt(f Failure) *Fault {
	byLine := func(a, b doubt) int { return a.Line - b.Line }
	for _, d := range slices.SortedStableFunc(slices.Values(l.doubts), byLine) {
		if d.explains(f, len(l.Moves)) {
			return &d.Fault
		}
	}
	return nil
}

// explains reports whether d could be the cause of f, in a list with that many moves.
// Any doubt could be why a list falls short of the goal, unless it is only about the start.
func (d doubt) explains(f Failure, moves int) bool {
	isWithin := d.least <= f.Played && f.Played <= d.most
	switch {
	case d.Problem == UnsureDisk, d.Problem == UnsureTitle:
		return isWithin && f.IsWrongDisk
	case f.Played == moves:
		return d.stretch != atStart
	}
	return isWithin
}
