package solver

import (
	"errors"
	"iter"
)

// ErrTooLong is returned for a solution whose length does not fit in 64 bits.
var ErrTooLong = errors.New("the solution has more than 18,446,744,073,709,551,615 moves")

// A Solution is a sequence of legal moves from the start of a puzzle. Step k
// is the position after k of them. One that was played from a list may stop
// short of the goal. A Solution is safe for concurrent use.
type Solution struct {
	puzzle   Puzzle
	plan     plan
	stream   iter.Seq[Move] // the named algorithm's own loop, if there is one
	presumed bool
	illegal  *IllegalMove
}

func newSolution(p Puzzle, moves *plan) (*Solution, error) {
	if moves.overflow {
		return nil, ErrTooLong
	}
	return &Solution{puzzle: p, plan: *moves}, nil
}

// Solve returns a shortest solution; see [Solution.Presumed] for the one
// exception. Any three-peg puzzle, and a tower on any number of pegs under the
// free rule, takes well under a second. Other puzzles need a search, which may
// end in [ErrSearchLimit].
func Solve(p Puzzle) (*Solution, error) {
	if err := p.check(); err != nil {
		return nil, err
	}
	if p.Start.pegs == 3 {
		return newSolution(p, threePegPlan(p, true))
	}
	from, fromTower := p.Start.IsTower()
	to, toTower := p.Goal.IsTower()
	if p.Rule == Free && fromTower && toTower && from != to {
		moves := frameStewart(p.Start.Disks(), p.Start.pegs, from, to)
		return &Solution{puzzle: p, plan: *moves, presumed: p.Start.pegs > 4}, nil
	}
	moves, err := search(p, searchLimit)
	if err != nil {
		return nil, err
	}
	return newSolution(p, listed(moves...))
}

// Puzzle returns the puzzle that s starts from.
func (s *Solution) Puzzle() Puzzle { return s.puzzle }

// Len returns the number of moves.
func (s *Solution) Len() uint64 { return s.plan.length }

// Presumed reports whether s is a Frame–Stewart solution on five or more
// pegs, which is believed to be shortest but has not been proved so.
func (s *Solution) Presumed() bool { return s.presumed }

// Illegal returns the move that cut a played list short, or nil.
func (s *Solution) Illegal() *IllegalMove { return s.illegal }

// State returns step k, or the last step if k is beyond it.
func (s *Solution) State(k uint64) State {
	state := s.puzzle.Start
	s.plan.advance(&state.on, min(k, s.Len()))
	return state
}

// Move returns the move that leads to step k, or the zero Move if k is not
// between 1 and Len.
func (s *Solution) Move(k uint64) Move {
	for m := range s.Moves(k-1, k) {
		return m
	}
	return Move{}
}

// Moves yields the moves that lead from step first to step last, as far as
// they exist. Moves(0, s.Len()) is all of them.
func (s *Solution) Moves(first, last uint64) iter.Seq[Move] {
	if s.stream != nil && first == 0 && last >= s.Len() {
		return s.stream
	}
	return func(yield func(Move) bool) {
		if last := min(last, s.Len()); first < last {
			s.plan.walk(first, last, yield)
		}
	}
}
