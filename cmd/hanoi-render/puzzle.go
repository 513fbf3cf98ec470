package main

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"math/rand/v2"
	"os"
	"strconv"
	"strings"

	"hanoi-render/render"
	"hanoi-render/solver"
)

type algorithm = func(solver.Puzzle) (*solver.Solution, error)

var (
	algorithms = []choice[algorithm]{{"shortest", solver.Solve}, {"recursive", solver.SolveRecursive}, {"rueda", solver.SolveRueda}}
	numberings = []choice[solver.Numbering]{{"0", solver.FromZero}, {"1", solver.FromOne}}
)

const defaultDisks = 5

// solution solves the puzzle, or plays --moves on it. It is nil if c.err is set.
func (c *call) solution() *solver.Solution {
	c.exclusive("moves", "algorithm")
	solve := get(c, "algorithm", solver.Solve, oneOf(algorithms))
	list := getExact(c, "moves", nil, readMoves)
	if list != nil {
		list.Numbering, solve = get(c, "first-peg", solver.DetectNumbering, oneOf(numberings)), list.Play
	}
	p := c.puzzle(list)
	if list != nil && list.Len() == 0 && p.Start != p.Goal {
		c.refuse("moves", c.String("moves"), errNoMoves)
	}
	if c.err != nil {
		return nil
	}
	solution, err := solve(p)
	switch {
	case list != nil:
		c.refuse("moves", c.String("moves"), err)
	case c.IsSet("algorithm"):
		c.refuse("algorithm", c.String("algorithm"), err)
	case err != nil:
		c.fail(fmt.Errorf("%d disks on %d pegs under the %v rule: %w", p.Start.Disks(), p.Start.Pegs(), p.Rule, err))
	}
	if c.err == nil && strings.EqualFold(c.String("algorithm"), "rueda") {
		if shortest, err := solver.Solve(p); err == nil && shortest.Len() < solution.Len() {
			c.remark(fmt.Sprintf("Rueda's algorithm takes %s, but a shorter solution exists: --algorithm shortest takes %d.", render.Count(solution.Len(), "move"), shortest.Len()))
		}
	}
	return solution
}

var errNoMoves = errors.New(`it has no moves; write them as "A -> C", "1 3" or "Move disk 1 from A to C"`)

func (c *call) puzzle(list *solver.MoveList) solver.Puzzle {
	c.exclusive("start", "from")
	c.exclusive("goal", "to")
	disks := get(c, "disks", 0, between(1, solver.MaxDisks))
	pegs := get(c, "pegs", 0, between(solver.MinPegs, solver.MaxPegs))
	seed := get(c, "seed", 1, func(text string) (uint64, error) {
		if seed, err := strconv.ParseUint(text, 10, 64); err == nil {
			return seed, nil
		}
		return 0, errors.New("give a whole number from 0")
	})

	// A written position settles the size, and anything given before must agree.
	isRandom := func(name string) bool { return strings.EqualFold(strings.TrimSpace(c.String(name)), "random") }
	written := func(name string) (s solver.State) {
		if !c.IsSet(name) || isRandom(name) {
			return s
		}
		s = get(c, name, s, solver.ParseState)
		if disks, pegs = cmp.Or(disks, s.Disks()), cmp.Or(pegs, s.Pegs()); disks != s.Disks() || pegs != s.Pegs() {
			c.refuse(name, c.String(name), fmt.Errorf("it has %d disks on %d pegs, but -n, --pegs or --start asks for %d on %d", s.Disks(), s.Pegs(), disks, pegs))
		}
		return s
	}
	p := solver.Puzzle{Start: written("start"), Goal: written("goal"), Rule: get(c, "rule", solver.Free, oneOf(rules))}
	pegs = cmp.Or(pegs, solver.MinPegs)
	from, to := get(c, "from", solver.A, pegAmong(pegs)), get(c, "to", solver.Peg(pegs-1), pegAmong(pegs))
	if from == to && c.IsSet("from") != c.IsSet("to") && !c.IsSet("start") && !c.IsSet("goal") {
		c.fail(fmt.Errorf("the tower would start and end on peg %v; give both --from and --to", from))
	}
	if disks == 0 && list != nil && list.Len() > 0 && !isRandom("start") && !isRandom("goal") {
		var err error
		disks, err = list.Disks(pegs, from, to)
		c.refuse("moves", c.String("moves"), err)
	}

	source := rand.NewPCG(seed, 0)
	position := func(name string, s solver.State, peg solver.Peg) solver.State {
		var err error
		if isRandom(name) {
			s, err = solver.Random(cmp.Or(disks, defaultDisks), pegs, source)
		} else if !c.IsSet(name) {
			s, err = solver.Tower(cmp.Or(disks, defaultDisks), pegs, peg)
		}
		c.refuse(name, c.String(name), err)
		return s
	}
	p.Start, p.Goal = position("start", p.Start, from), position("goal", p.Goal, to)
	return p
}

func pegAmong(pegs int) func(string) (solver.Peg, error) {
	return func(text string) (solver.Peg, error) {
		peg, err := solver.ParsePeg(text)
		if err != nil || int(peg) >= pegs {
			return 0, fmt.Errorf("give a letter from A to %v, or a number from 1 to %d; --pegs adds more", solver.Peg(pegs-1), pegs)
		}
		return peg, nil
	}
}

func readMoves(path string) (_ *solver.MoveList, err error) {
	defer func() { err = withoutPath(err) }()
	file := os.Stdin
	if path != "-" {
		if file, err = os.Open(path); err != nil {
			return nil, err
		}
		defer file.Close()
	}
	if info, err := file.Stat(); err == nil && info.Size() > solver.MaxListBytes {
		return nil, fmt.Errorf("%w, and this has %s; split it, and give each part its --start", solver.ErrListTooLarge, byteCount(info.Size()))
	}
	return solver.ReadMoves(file)
}

// withoutPath drops the name of a file from an error that follows that name.
func withoutPath(err error) error {
	if failure, ok := errors.AsType[*fs.PathError](err); ok {
		return failure.Err
	}
	return err
}
