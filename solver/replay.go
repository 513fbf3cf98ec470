package solver

import (
	"errors"
	"fmt"
	"iter"
	"slices"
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
	Line      int    // its line in the text, from 1; 0 if the move was not read from a text
	Text      string // that line, cut short if it is long
	Move      Move   // with the disk that is really on top of From, if any
	Named     Disk   // the disk that the list named, or 0 if it named none
	Violation Violation
	Reason    string // a phrase that follows "move 2", such as "puts disk 2 on the smaller disk 1"
	State     State  // the position in which the move was tried
}

func (m *IllegalMove) String() string { return fmt.Sprintf("move %d %s", m.Number, m.Reason) }

func (m *IllegalMove) reason(rule Rule, names PegNames) string {
	from, to := names.Name(m.Move.From), names.Name(m.Move.To)
	switch m.Violation {
	case SamePeg:
		return "starts and ends on peg " + from
	case EmptyPeg:
		return "takes from the empty peg " + from
	case WrongDisk:
		return fmt.Sprintf("names disk %d, but disk %d is on top of %s", m.Named, m.Move.Disk, from)
	case ForbiddenByRule:
		return fmt.Sprintf("goes from %s to %s, which the %v rule forbids", from, to, rule)
	default:
		return fmt.Sprintf("puts disk %d on the smaller disk %d", m.Move.Disk, m.State.on[m.Move.To].smallest())
	}
}

// violation returns the rule that m breaks in s, or "" if it is legal.
func (s *State) violation(m Move, rule Rule) Violation {
	top, under := s.on[m.From].smallest(), s.on[m.To].smallest()
	switch {
	case m.From == m.To:
		return SamePeg
	case top == 0:
		return EmptyPeg
	case m.Disk != 0 && m.Disk != top:
		return WrongDisk
	case !rule.Allows(m.From, m.To, s.pegs):
		return ForbiddenByRule
	case under != 0 && under < top:
		return LargerOnSmaller
	}
	return ""
}

// Replay plays a finite sequence of moves from the start of p. A move whose
// Disk is 0 takes whichever disk is on top. An illegal move is no error: the
// Solution stops before it, and [Solution.Illegal] describes it.
func Replay(p Puzzle, moves iter.Seq[Move]) (*Solution, error) { return ReplayTour(p.tour(), moves) }

// ReplayTour is [Replay] for a tour. [Solution.Unreached] gives the first stop that the moves miss.
func ReplayTour(t Tour, moves iter.Seq[Move]) (*Solution, error) {
	if err := t.check(); err != nil {
		return nil, err
	}
	if moves == nil {
		return nil, errors.New("no moves to replay: the sequence is nil")
	}
	return replay(t, moves, 0)
}

// replay is ReplayTour for a tour that has been checked. It reserves room for count moves.
func replay(t Tour, moves iter.Seq[Move], count int) (*Solution, error) {
	played := make([]Move, 0, count)
	var illegal *IllegalMove
	state, namesDisks := t.Start, false
	owed := stopsAfter(slices.Clone(t.Stops), &state)
	for m := range moves {
		if err := checkPeg(max(m.From, m.To), state.pegs); err != nil {
			return nil, fmt.Errorf("move %d: %w", len(played)+1, err)
		}
		violation := state.violation(m, t.Rule)
		named := m.Disk
		namesDisks = namesDisks || named != 0
		m.Disk = state.on[m.From].smallest()
		if violation != "" {
			illegal = &IllegalMove{Number: uint64(len(played) + 1), Move: m, Named: named, Violation: violation, State: state}
			illegal.Reason = illegal.reason(t.Rule, nil)
			break
		}
		state.on.move(m)
		played = append(played, m)
		owed = stopsAfter(owed, &state)
	}
	endsOnGoal := len(owed) == 1 && state == owed[0]
	if endsOnGoal && illegal == nil {
		owed = nil
	}
	byPegs := !namesDisks && (len(played) > 0 || illegal != nil)
	return &Solution{puzzle: t.ends(), via: t.via(), owed: owed, byPegs: byPegs, plan: *listed(played...), illegal: illegal}, nil
}
