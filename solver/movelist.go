package solver

import (
	"slices"

	"hanoi-render/solver/internal/movetext"
)

// A Numbering says which number stands for peg A in a list.
type Numbering uint8

// The numberings.
const (
	DetectNumbering Numbering = iota
	FromZero
	FromOne
)

// Numberings lists every numbering.
func Numberings() []Numbering { return []Numbering{DetectNumbering, FromZero, FromOne} }

func (n Numbering) String() string { return nameOf(n, "Numbering", "auto", "0", "1") }

// A MoveList is a list of moves as it was written, not yet tried on a board.
type MoveList struct {
	// Numbering settles a list that makes sense both ways.
	Numbering Numbering

	text          string
	options       ReadOptions
	written       movetext.List
	disksFromZero bool
	replaces      *ListError // if it is an alternative that must not fail for want of that line
}

// Len returns the number of moves.
func (l *MoveList) Len() int { return len(l.written.Moves) }

// Lines says where in its text a list was found.
type Lines struct {
	First, Last int // hold the first and the last move; 0 if there are none

	// LeftOut is set if other text names two pegs, and was not read as a move. With
	// [ReadOptions.Match], it is also set if a line between First and Last has no move, and is not blank.
	LeftOut bool
}

// Lines returns where the list was found.
func (l *MoveList) Lines() Lines {
	moves := l.written.Moves
	if len(moves) == 0 {
		return Lines{}
	}
	return Lines{First: int(moves[0].Line), Last: int(moves[len(moves)-1].Line), LeftOut: l.written.LeftOut}
}

// Play replays the list on p; see [Replay]. Where the pegs could be numbered
// from 0 or from 1, it takes the one reading that can begin, or else the one
// that reaches the goal, and otherwise returns [ErrAmbiguousPegs]. Where a list
// fails, and a line that was hard to judge could be the cause, it returns a [ListError].
func (l *MoveList) Play(p Puzzle) (*Solution, error) { return l.PlayTour(p.tour()) }

// PlayTour is [MoveList.Play] for a tour.
func (l *MoveList) PlayTour(t Tour) (*Solution, error) {
	if err := t.check(); err != nil {
		return nil, err
	}
	p := t.ends()
	largest := Disk(p.Start.Disks())
	readings, err := l.readings(p.Start.pegs, p.Start.on.peg(largest), p.Goal.on.peg(largest))
	if err != nil {
		return nil, err
	}
	var played []*Solution
	for _, moves := range readings {
		played = append(played, replay(t, moves, l.Len()))
	}
	if len(played) > 1 {
		cannotBegin := func(s *Solution) bool { return s.Len() == 0 && s.illegal.Violation == EmptyPeg }
		played = slices.DeleteFunc(played, cannotBegin)
	}
	if len(played) > 1 {
		played = slices.DeleteFunc(played, func(s *Solution) bool { return !s.solved() })
	}
	if len(played) != 1 {
		return nil, ErrAmbiguousPegs
	}
	s := played[0]
	if err := l.refusalOfFailure(s); err != nil {
		return nil, err
	}
	if s.illegal != nil {
		s.illegal.Line = int(l.written.Moves[s.Len()].Line)
		s.illegal.Text = l.quote(s.illegal.Line)
	}
	return s, nil
}

// refusalOfFailure returns an error if s is not solved, and the way that the text was read could be why.
func (l *MoveList) refusalOfFailure(s *Solution) error {
	isWrongDisk := s.illegal != nil && s.illegal.Violation == WrongDisk
	doubt := l.written.Doubt(movetext.Failure{Played: int(s.Len()), IsWrongDisk: isWrongDisk})
	switch {
	case s.solved():
		return nil
	case l.Len() == 0:
		return &ListError{Err: ErrNoMoves, list: l}
	case doubt != nil:
		return l.refusalFor(doubt)
	case l.skipsCauseOf(s):
		return l.replaces
	}
	return nil
}
