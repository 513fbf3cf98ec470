package main

import (
	"errors"
	"fmt"

	"hanoi-render/cmd/hanoi-render/internal/flags"
	"hanoi-render/internal/english"
	"hanoi-render/solver"
)

// solution solves the puzzle, or plays --moves on it, and names its pegs. It is
// of no use if c.Err is set.
func (c *call) solution() *solver.Solution {
	movesFlag.Excludes(c, algorithmFlag.Spec)
	for _, f := range []*flags.Spec{linesFlag.Spec, matchFlag.Spec} {
		if f.IsSet(c) && !movesFlag.IsSet(c) {
			f.Refuse(c, errors.New("it says how to read a move list; name one with --moves"))
		}
	}
	if firstPegFlag.IsSet(c) && !movesFlag.IsSet(c) {
		c.remark("There is no use for --first-peg, which is for the list of --moves.")
	}
	if seedFlag.IsSet(c) && !startFlag.Get(c).isRandom && !goalFlag.Get(c).isRandom {
		c.remark("There is no use for --seed, which is for a random --start or --goal.")
	}
	find := c.solvePuzzle
	if movesFlag.IsSet(c) {
		find = c.playMoves
	}
	solution := find()
	if c.Err != nil {
		return nil
	}
	solution, err := solution.WithPegNames(c.pegNames())
	pegNamesFlag.Refuse(c, err)
	return solution
}

func (c *call) solvePuzzle() *solver.Solution {
	algorithm := algorithmFlag.Get(c)
	tour, _ := c.tour(nil)
	if c.Err != nil {
		return nil
	}
	solution, err := algorithm.SolveTour(c.Context, tour)
	switch {
	case err != nil && algorithmFlag.IsSet(c):
		algorithmFlag.Refuse(c, err)
	case err != nil:
		c.Fail(fmt.Errorf("%d disks on %d pegs under the %v rule: %w", tour.Start.Disks(), tour.Start.Pegs(), tour.Rule, err))
	case algorithm == solver.RuedaAlgorithm:
		c.remarkIfLonger(solution)
	}
	if c.Err == nil && solution.Len() == 0 {
		c.remarkOnRoundTrip(tour.Start)
	}
	return solution
}

func (c *call) remarkIfLonger(rueda *solver.Solution) {
	shortest, err := solver.ShortestAlgorithm.SolveTour(c.Context, rueda.Tour())
	if err == nil && shortest.Len() < rueda.Len() {
		const format = "Rueda's algorithm takes %s, but a shorter solution exists: --algorithm shortest takes %d."
		c.remark(fmt.Sprintf(format, english.Count(rueda.Len(), "move"), shortest.Len()))
	}
}

// remarkOnRoundTrip names the tour to someone whose tower is at its goal from the start.
func (c *call) remarkOnRoundTrip(start solver.State) {
	home, isTower := start.IsTower()
	if !isTower {
		return
	}
	const format = "The tower starts and ends on peg %s, so nothing moves. For a tour that comes back to it, give --to %s."
	c.remark(fmt.Sprintf(format, c.pegNames().Name(home), c.roundTrip(home, start.Pegs())))
}
