package solver

import (
	"context"
	"fmt"

	"hanoi-render/internal/choice"
)

// An Algorithm is a way to solve a puzzle.
type Algorithm uint8

// The algorithms.
const (
	ShortestAlgorithm  Algorithm = iota // see [Solve]
	RecursiveAlgorithm                  // the textbook's way to move a tower, on three pegs under the free rule
	RuedaAlgorithm                      // see [SolveRueda]
)

func (a Algorithm) String() string { return nameOf(a, "Algorithm", "shortest", "recursive", "rueda") }

// MarshalText returns the algorithm's name.
func (a Algorithm) MarshalText() ([]byte, error) { return []byte(a.String()), nil }

// UnmarshalText reads an algorithm's name, in any case.
func (a *Algorithm) UnmarshalText(text []byte) error {
	return choice.Of([]Algorithm{ShortestAlgorithm, RecursiveAlgorithm, RuedaAlgorithm}).Unmarshal(a, text, "algorithm")
}

// Solve solves p with the algorithm. Cancelling ctx ends a search.
func (a Algorithm) Solve(ctx context.Context, p Puzzle) (*Solution, error) {
	switch a {
	case ShortestAlgorithm:
		return SolveContext(ctx, p)
	case RecursiveAlgorithm:
		return solveRecursive(p)
	case RuedaAlgorithm:
		return SolveRueda(p)
	}
	return nil, fmt.Errorf("unknown algorithm %v", a)
}

// Solve returns a shortest solution; see [Solution.Presumed] for the one
// exception. Any three-peg puzzle, and a tower on any number of pegs under the
// free rule, takes well under a second. Other puzzles need a search, which may
// end in [ErrSearchLimit].
func Solve(p Puzzle) (*Solution, error) { return SolveContext(context.Background(), p) }

// SolveContext is [Solve] with a way to give up: once ctx is done, a search
// ends with its error.
func SolveContext(ctx context.Context, p Puzzle) (*Solution, error) {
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
	moves, err := search(ctx, p, searchLimit)
	if err != nil {
		return nil, err
	}
	return newSolution(p, listed(moves...))
}
