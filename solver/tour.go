package solver

import (
	"context"
	"errors"
	"fmt"
	"slices"
)

// A Tour asks for a way from Start through each of its Stops in turn, under a
// Rule. The last stop is the goal, so a [Puzzle] is a tour with one stop.
type Tour struct {
	Start State
	Stops []State
	Rule  Rule
}

func (p Puzzle) tour() Tour { return Tour{Start: p.Start, Stops: []State{p.Goal}, Rule: p.Rule} }

// ends returns the puzzle that goes straight to the last stop.
func (t Tour) ends() Puzzle {
	return Puzzle{Start: t.Start, Goal: t.Stops[len(t.Stops)-1], Rule: t.Rule}
}

// legs returns the puzzles that lead from each stop to the next.
func (t Tour) legs() []Puzzle {
	var legs []Puzzle
	start := t.Start
	for _, stop := range t.Stops {
		legs = append(legs, Puzzle{Start: start, Goal: stop, Rule: t.Rule})
		start = stop
	}
	return legs
}

func (t Tour) check() error {
	if len(t.Stops) == 0 {
		return errors.New("a tour needs at least one stop")
	}
	for i, leg := range t.legs() {
		if err := leg.check(); err != nil {
			return t.errorAt(i, err)
		}
	}
	return nil
}

// errorAt adds to err which leg it is about, if the tour has several.
func (t Tour) errorAt(leg int, err error) error {
	if len(t.Stops) == 1 {
		return err
	}
	return fmt.Errorf("on the way to stop %d: %w", leg+1, err)
}

// SolveTour returns a shortest way through the stops of t. Each leg is solved
// as [Solve] would solve it, and the whole may end in [ErrTooLong].
func SolveTour(t Tour) (*Solution, error) {
	return ShortestAlgorithm.SolveTour(context.Background(), t)
}

// SolveTour solves each leg of t with the algorithm. Cancelling ctx ends a search.
func (a Algorithm) SolveTour(ctx context.Context, t Tour) (*Solution, error) {
	if err := t.check(); err != nil {
		return nil, err
	}
	if len(t.Stops) == 1 {
		return a.Solve(ctx, t.ends())
	}
	var plans []*plan
	presumed := false
	solved := map[Puzzle]*Solution{} // a tour that goes round again searches only once
	for i, leg := range t.legs() {
		if solved[leg] == nil {
			s, err := a.Solve(ctx, leg)
			if err != nil {
				return nil, t.errorAt(i, err)
			}
			solved[leg] = s
		}
		plans = append(plans, &solved[leg].plan)
		presumed = presumed || solved[leg].presumed
	}
	s, err := newSolution(t.ends(), joined(plans...))
	if err != nil {
		return nil, err
	}
	s.via, s.presumed = t.via(), presumed
	return s, nil
}

// via returns a copy of the stops before the goal.
func (t Tour) via() []State { return slices.Clone(t.Stops[:len(t.Stops)-1]) }

// stopsAfter returns those of stops that are still to be visited, once the disks are at state.
// The goal always remains, since it counts only when the moves end there.
func stopsAfter(stops []State, state *State) []State {
	for len(stops) > 1 && stops[0] == *state {
		stops = stops[1:]
	}
	return stops
}
