package main

import (
	"cmp"
	"errors"
	"fmt"
	"math/rand/v2"
	"strconv"
	"strings"

	"hanoi-render/cmd/hanoi-render/internal/flags"
	"hanoi-render/internal/english"
	"hanoi-render/render"
	"hanoi-render/solver"
)

var (
	disksFlag = declare(diskCountParser(), flags.Spec{
		Name: "disks", Alias: "n", Verbs: puzzleVerbs, Topic: puzzleTopic, Default: "5",
		Usage: "`N` disks, {values}, or the letter n for the general case; implied by a position or a complete move list",
	})
	pegsFlag = declare(flags.Between(solver.MinPegs, solver.MaxPegs), flags.Spec{
		Name: "pegs", Verbs: puzzleVerbs, Topic: puzzleTopic, Default: strconv.Itoa(solver.MinPegs),
		Usage: "`N` pegs, {values}; implied by a position or by --peg-names",
	})
	pegNamesFlag = declare(flags.Unmarshaled[solver.PegNames](), flags.Spec{
		Name: "peg-names", Verbs: puzzleVerbs, Topic: puzzleTopic, DefaultNote: "letters",
		Usage: "the pegs' `NAMES` from the left, with commas, such as left,middle,right",
	})
	fromFlag = declare(flags.Verbatim(), flags.Spec{
		Name: "from", Verbs: puzzleVerbs, Topic: puzzleTopic, DefaultNote: "the first",
		Usage: "the `PEG` that the tower starts on: its name, a letter, or a number from 1",
	})
	toFlag = declare(flags.Verbatim(), flags.Spec{
		Name: "to", Verbs: puzzleVerbs, Topic: puzzleTopic, DefaultNote: "the last",
		Usage: "the `PEG` that the tower ends on",
	})
	startFlag = declare(flags.ParsedBy(parsePosition, randomWord), flags.Spec{
		Name: "start", Verbs: puzzleVerbs, Topic: puzzleTopic, DefaultNote: "a tower on --from",
		Usage: "the first `POSITION`, each peg bottom to top: 3,1/5/6,4,2 or [[3,1],[5],[6,4,2]] or {values}",
	})
	goalFlag = declare(flags.ParsedBy(parsePosition, randomWord), flags.Spec{
		Name: "goal", Verbs: puzzleVerbs, Topic: puzzleTopic, DefaultNote: "a tower on --to",
		Usage: "the last `POSITION`",
	})
	seedFlag = declare(flags.ParsedBy(parseSeed), flags.Spec{
		Name: "seed", Verbs: puzzleVerbs, Topic: puzzleTopic, Default: "1",
		Usage: "the `NUMBER` that picks random positions",
	})
	ruleFlag = declare(flags.OneOf(solver.Rules()), flags.Spec{
		Name: "rule", Verbs: puzzleVerbs, Topic: puzzleTopic, Default: solver.Free.String(),
		Usage: "the `RULE`: {values}",
	})
	algorithmFlag = declare(flags.OneOf(solver.Algorithms()), flags.Spec{
		Name: "algorithm", Verbs: puzzleVerbs &^ checkVerb, Topic: puzzleTopic, Default: solver.ShortestAlgorithm.String(),
		Usage: "solve by this `NAME`: {values}",
	})
)

// solution solves the puzzle, or plays --moves on it, and names its pegs. It is
// of no use if c.Err is set.
func (c *call) solution() *solver.Solution {
	movesFlag.Excludes(c, algorithmFlag.Spec)
	if linesFlag.IsSet(c) && !movesFlag.IsSet(c) {
		linesFlag.Refuse(c, errors.New("it chooses lines of a move list; name one with --moves"))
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
	p := c.puzzle(nil)
	if c.Err != nil {
		return nil
	}
	solution, err := algorithm.Solve(c.Context, p)
	switch {
	case err != nil && algorithmFlag.IsSet(c):
		algorithmFlag.Refuse(c, err)
	case err != nil:
		c.Fail(fmt.Errorf("%d disks on %d pegs under the %v rule: %w", p.Start.Disks(), p.Start.Pegs(), p.Rule, err))
	case algorithm == solver.RuedaAlgorithm:
		c.remarkIfLonger(solution)
	}
	return solution
}

func (c *call) remarkIfLonger(rueda *solver.Solution) {
	shortest, err := solver.SolveContext(c.Context, rueda.Puzzle())
	if err == nil && shortest.Len() < rueda.Len() {
		const format = "Rueda's algorithm takes %s, but a shorter solution exists: --algorithm shortest takes %d."
		c.remark(fmt.Sprintf(format, english.Count(rueda.Len(), "move"), shortest.Len()))
	}
}

// pegNames returns the names of the pegs, or nil for letters.
func (c *call) pegNames() solver.PegNames {
	names := c.themeOptions().PegNames
	pegNamesFlag.Override(c, &names)
	return names
}

// puzzle reads the puzzle's flags. A list, unless it is nil, may imply the
// number of disks.
func (c *call) puzzle(list *solver.MoveList) solver.Puzzle {
	startFlag.Excludes(c, fromFlag.Spec)
	goalFlag.Excludes(c, toFlag.Spec)
	start, goal := startFlag.Get(c), goalFlag.Get(c)
	disks, pegs := c.boardSize()
	from, to := c.towerPegs(pegs)
	if disks == 0 && list != nil && list.Len() > 0 && !start.isRandom && !goal.isRandom {
		var err error
		disks, err = list.Disks(pegs, from, to)
		movesFlag.Refuse(c, err)
	}
	disks = cmp.Or(disks, disksFlag.Get(c).number)

	source := rand.NewPCG(seedFlag.Get(c), 0)
	settle := func(p position, towerPeg solver.Peg) solver.State {
		state := p.state
		var err error
		if p.isRandom {
			state, err = solver.Random(disks, pegs, source)
		} else if !p.isWritten() {
			state, err = solver.Tower(disks, pegs, towerPeg)
		}
		c.Fail(err)
		return state
	}
	return solver.Puzzle{Start: settle(start, from), Goal: settle(goal, to), Rule: ruleFlag.Get(c)}
}

// boardSize returns the size that flags give or imply, on which they must
// agree. If they leave the number of disks open, it is 0.
func (c *call) boardSize() (disks, pegs int) {
	if disksFlag.IsSet(c) {
		disks = disksFlag.Get(c).number
	}
	if disksFlag.Get(c).isGeneral {
		for _, other := range []*flags.Spec{startFlag.Spec, goalFlag.Spec, movesFlag.Spec} {
			if other.IsSet(c) {
				other.Refuse(c, errors.New("it needs a number of disks, and -n n is the general case"))
			}
		}
	}
	pegsFlag.Override(c, &pegs)
	for _, f := range []flags.Flag[position]{startFlag, goalFlag} {
		p := f.Get(c)
		if !p.isWritten() {
			continue
		}
		disks = cmp.Or(disks, p.state.Disks())
		pegs = cmp.Or(pegs, p.state.Pegs())
		if disks != p.state.Disks() || pegs != p.state.Pegs() {
			const format = "it has %d disks on %d pegs, but -n, --pegs or --start asks for %d on %d"
			f.Refuse(c, fmt.Errorf(format, p.state.Disks(), p.state.Pegs(), disks, pegs))
		}
	}
	names := c.pegNames()
	pegs = cmp.Or(pegs, len(names), pegsFlag.Get(c))
	if pegNamesFlag.IsSet(c) {
		pegNamesFlag.Refuse(c, names.Check(pegs))
	} else if err := names.Check(pegs); err != nil {
		themeFlag.Refuse(c, fmt.Errorf("peg-names: %w; give others with --peg-names, or --peg-names= for letters", err))
	}
	return disks, pegs
}

// towerPegs reads --from and --to.
func (c *call) towerPegs(pegs int) (from, to solver.Peg) {
	from = c.peg(fromFlag, solver.A, pegs)
	to = c.peg(toFlag, solver.Peg(pegs-1), pegs)
	bothTowers := !startFlag.IsSet(c) && !goalFlag.IsSet(c)
	if from == to && bothTowers && fromFlag.IsSet(c) != toFlag.IsSet(c) {
		c.Fail(fmt.Errorf("the tower would start and end on peg %s; give both --from and --to", c.pegNames().Name(from)))
	}
	return from, to
}

func (c *call) peg(f flags.Flag[string], byDefault solver.Peg, pegs int) solver.Peg {
	if !f.IsSet(c) {
		return byDefault
	}
	names := c.pegNames()
	peg, err := names.Peg(strings.TrimSpace(f.Get(c)))
	switch {
	case err == nil && int(peg) < pegs:
		return peg
	case names != nil:
		f.Refuse(c, errors.New("use "+english.Or(names)))
	default:
		f.Refuse(c, fmt.Errorf("give a letter from A to %v, or a number from 1 to %d; --pegs adds more", solver.Peg(pegs-1), pegs))
	}
	return byDefault
}

// A diskCount is the value of -n.
type diskCount struct {
	number    int
	isGeneral bool
}

func diskCountParser() flags.Parser[diskCount] {
	numbers := flags.Between(1, solver.MaxDisks)
	return flags.Parser[diskCount]{Syntax: numbers.Syntax, Parse: func(text string) (diskCount, error) {
		if strings.EqualFold(strings.TrimSpace(text), "n") {
			return diskCount{number: render.GeneralDisks, isGeneral: true}, nil
		}
		number, err := numbers.Parse(text)
		return diskCount{number: number}, err
	}}
}

const randomWord = "random"

// A position is the value of --start or --goal. The zero value is a tower.
type position struct {
	state    solver.State
	isRandom bool
}

func (p position) isWritten() bool { return p.state != solver.State{} }

func parsePosition(text string) (position, error) {
	if strings.EqualFold(text, randomWord) {
		return position{isRandom: true}, nil
	}
	state, err := solver.ParseState(text)
	return position{state: state}, err
}

func parseSeed(text string) (uint64, error) {
	seed, err := strconv.ParseUint(text, 10, 64)
	if err != nil {
		return 0, errors.New("give a whole number from 0")
	}
	return seed, nil
}
