package solver

import (
	"cmp"
	"iter"
	"slices"

	"hanoi-render/internal/fault"
)

// ErrTooLong is returned for a solution whose length does not fit in 64 bits.
var ErrTooLong error = fault.TooLong

// A Solution is a sequence of legal moves from the start of a puzzle. Step k
// is the position after k of them. A Solution that was played from a list may
// stop short of the goal. A Solution is safe for concurrent use. A nil or zero
// Solution has no moves, and the zero Puzzle.
type Solution struct {
	puzzle   Puzzle
	via      []State // the stops of a tour before its goal
	owed     []State // the stops that a played list has still to make; none if it is solved
	plan     plan
	stream   iter.Seq[Move] // the algorithm's own loop, which yields the moves of plan; or nil
	presumed bool
	byPegs   bool // played from moves that name no disks
	illegal  *IllegalMove
	names    PegNames
}

func newSolution(p Puzzle, moves *plan) (*Solution, error) {
	if moves.overflow {
		return nil, ErrTooLong
	}
	return &Solution{puzzle: p, plan: *moves}, nil
}

var zeroSolution Solution

func (s *Solution) orZero() *Solution { return cmp.Or(s, &zeroSolution) }

// Puzzle returns the start, the goal and the rule of s. The goal of a tour is its last stop.
func (s *Solution) Puzzle() Puzzle { return s.orZero().puzzle }

// Tour returns the puzzle with all its stops. Unless s was made for a [Tour], the only stop is the goal.
func (s *Solution) Tour() Tour {
	tour := s.Puzzle().tour()
	tour.Stops = slices.Concat(s.orZero().via, tour.Stops)
	return tour
}

// Unreached returns the first stop that a played list does not reach in its
// turn. That is the goal if the list visits every other stop, but ends
// elsewhere or has an illegal move. If s is solved, ok is false.
func (s *Solution) Unreached() (goal State, ok bool) {
	owed := s.orZero().owed
	if len(owed) == 0 {
		return State{}, false
	}
	return owed[0], true
}

// Len returns the number of moves.
func (s *Solution) Len() uint64 { return s.orZero().plan.length }

// Presumed reports whether s is a Frame–Stewart solution on five or more
// pegs, which is believed to be shortest but has not been proved so.
func (s *Solution) Presumed() bool { return s.orZero().presumed }

// Illegal returns the move that cut a played list short, or nil.
func (s *Solution) Illegal() *IllegalMove { return s.orZero().illegal }

// PegNames returns the names that [Solution.WithPegNames] gave, or nil.
func (s *Solution) PegNames() PegNames { return slices.Clone(s.orZero().names) }

// WithPegNames returns a copy of s that calls the pegs by names, in
// [Solution.Write] and in the reason of an illegal move.
func (s *Solution) WithPegNames(names PegNames) (*Solution, error) {
	named := *s.orZero()
	if err := names.Check(named.puzzle.Start.pegs); err != nil {
		return nil, err
	}
	named.names = slices.Clone(names)
	if named.illegal != nil {
		illegal := *named.illegal
		illegal.Reason = illegal.reason(named.puzzle.Rule, names)
		named.illegal = &illegal
	}
	return &named, nil
}

// State returns step k, or the last step if k is beyond it.
func (s *Solution) State(k uint64) State {
	s = s.orZero()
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
	s = s.orZero()
	last = min(last, s.Len())
	if s.stream != nil && first == 0 && last == s.Len() {
		return s.stream
	}
	return func(yield func(Move) bool) {
		if first < last {
			s.plan.walk(first, last, yield)
		}
	}
}
