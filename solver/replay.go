package solver

import (
	"errors"
	"fmt"
	"iter"
)

// A Violation names the rule that a move breaks.
type Violation string

// The ways in which a move can be illegal.
const (
	SamePeg         Violation = "same-peg"
	EmptyPeg        Violation = "empty-peg"
	WrongDisk       Violation = "wrong-disk"
	ForbiddenByRule Violation = "forbidden-by-rule"
	LargerOnSmaller Violation = "larger-on-smaller"
)

// An IllegalMove is the first move of a list that cannot be played.
type IllegalMove struct {
	Number    uint64 // its place in the list, from 1
	Line      int    // its line in the text, from 1; 0 if it was not read from one
	Move      Move   // with the disk that is really on top of From, if any
	Violation Violation
	Reason    string // a phrase that follows "move 2", such as "puts disk 2 on the smaller disk 1"
	State     State  // the position in which it was tried
}

func (m *IllegalMove) String() string { return fmt.Sprintf("move %d %s", m.Number, m.Reason) }

// violation says why m cannot be played in s, if it cannot.
func (s *State) violation(m Move, rule Rule) (kind Violation, reason string) {
	top, under := s.on[m.From].smallest(), s.on[m.To].smallest()
	switch {
	case m.From == m.To:
		return SamePeg, fmt.Sprintf("starts and ends on peg %v", m.From)
	case top == 0:
		return EmptyPeg, fmt.Sprintf("takes from the empty peg %v", m.From)
	case m.Disk != 0 && m.Disk != top:
		return WrongDisk, fmt.Sprintf("names disk %d, but disk %d is on top of %v", m.Disk, top, m.From)
	case !rule.Allows(m.From, m.To, s.pegs):
		return ForbiddenByRule, fmt.Sprintf("goes from %v to %v, which the %v rule forbids", m.From, m.To, rule)
	case under != 0 && under < top:
		return LargerOnSmaller, fmt.Sprintf("puts disk %d on the smaller disk %d", top, under)
	}
	return "", ""
}

// Replay plays a finite sequence of moves from the start of p. A move whose
// Disk is 0 takes whichever disk is on top. An illegal move is no error: the
// Solution stops before it, and [Solution.Illegal] describes it.
func Replay(p Puzzle, moves iter.Seq[Move]) (*Solution, error) {
	if err := p.check(); err != nil {
		return nil, err
	}
	if moves == nil {
		return nil, errors.New("no moves to replay: the sequence is nil")
	}
	var played []Move
	var illegal *IllegalMove
	state := p.Start
	for m := range moves {
		number := uint64(len(played) + 1)
		if err := checkPeg(max(m.From, m.To), state.pegs); err != nil {
			return nil, fmt.Errorf("move %d: %w", number, err)
		}
		kind, reason := state.violation(m, p.Rule)
		m.Disk = state.on[m.From].smallest()
		if kind != "" {
			illegal = &IllegalMove{Number: number, Move: m, Violation: kind, Reason: reason, State: state}
			break
		}
		state.on.move(m)
		played = append(played, m)
	}
	return &Solution{puzzle: p, plan: *listed(played...), illegal: illegal}, nil
}
