package main

import (
	"cmp"
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"

	"hanoi-render/cmd/hanoi-render/internal/flags"
	"hanoi-render/internal/english"
	"hanoi-render/internal/movelist"
	"hanoi-render/render"
	"hanoi-render/solver"
)

var algorithms = []solver.Algorithm{solver.ShortestAlgorithm, solver.RecursiveAlgorithm, solver.RuedaAlgorithm}

var (
	disksFlag = declare(diskCountParser(), flags.Spec{
		Name: "disks", Alias: "n", Verbs: puzzleVerbs, Topic: puzzleTopic, Default: "5",
		Usage: "use `N` disks, from {values}, or the letter n for the general case; a position or a complete move list implies it",
	})
	pegsFlag = declare(flags.Between(solver.MinPegs, solver.MaxPegs), flags.Spec{
		Name: "pegs", Verbs: puzzleVerbs, Topic: puzzleTopic, Default: strconv.Itoa(solver.MinPegs),
		Usage: "use `N` pegs, from {values}; a position or --peg-names implies it",
	})
	pegNamesFlag = declare(flags.Unmarshaled[solver.PegNames](), flags.Spec{
		Name: "peg-names", Verbs: puzzleVerbs, Topic: puzzleTopic, DefaultNote: "letters",
		Usage: "call the pegs by these `NAMES`, from the left, such as left,middle,right",
	})
	fromFlag = declare(flags.Verbatim(), flags.Spec{
		Name: "from", Verbs: puzzleVerbs, Topic: puzzleTopic, DefaultNote: "the first",
		Usage: "start the tower on this `PEG`, given by its name, its letter or its number from 1",
	})
	toFlag = declare(flags.Verbatim(), flags.Spec{
		Name: "to", Verbs: puzzleVerbs, Topic: puzzleTopic, DefaultNote: "the last",
		Usage: "take the tower to this `PEG`, or to several in turn, such as B,C,A",
	})
	startFlag = declare(flags.ParsedBy(parsePosition, randomWord), flags.Spec{
		Name: "start", Verbs: puzzleVerbs, Topic: puzzleTopic, DefaultNote: "a tower on --from",
		Usage: "start from this `POSITION`, which lists each peg's disks from the bottom, " +
			"as 3,1/5/6,4,2 or [[3,1],[5],[6,4,2]], or is the word {values}",
	})
	goalFlag = declare(flags.ParsedBy(parsePosition, randomWord), flags.Spec{
		Name: "goal", Verbs: puzzleVerbs, Topic: puzzleTopic, DefaultNote: "a tower on --to",
		Usage: "end on this `POSITION`, which is written as for --start",
	})
	seedFlag = declare(flags.ParsedBy(parseSeed), flags.Spec{
		Name: "seed", Verbs: puzzleVerbs, Topic: puzzleTopic, Default: "1",
		Usage: "pick random positions by this `NUMBER`; the same number gives the same ones",
	})
	ruleFlag = declare(flags.OneOf(solver.Rules()), flags.Spec{
		Name: "rule", Verbs: puzzleVerbs, Topic: puzzleTopic, Default: solver.Free.String(),
		Usage: "play by this `RULE`; free lets a disk go to any peg, adjacent only to a neighbour, " +
			"and cyclic only to the next on the right, or from the last to the first",
	})
	algorithmFlag = declare(flags.OneOf(algorithms), flags.Spec{
		Name: "algorithm", Verbs: puzzleVerbs &^ checkVerb, Topic: puzzleTopic, Default: solver.ShortestAlgorithm.String(),
		Usage: "solve by this `METHOD`; shortest takes the fewest moves, recursive is the textbook's way to move a tower, " +
			"and rueda is Carlos Rueda's loop, which needs no recursion but may take more moves",
	})
)

// pegNames returns the names of the pegs, or nil for letters.
func (c *call) pegNames() solver.PegNames {
	names := c.theme.PegNames
	pegNamesFlag.Override(c, &names)
	return names
}

// tour reads the puzzle's flags. If they leave the number of disks open,
// a list that is not nil must imply it, and the error says why the list does not.
func (c *call) tour(list *movelist.List) (solver.Tour, error) {
	startFlag.Excludes(c, fromFlag.Spec)
	goalFlag.Excludes(c, toFlag.Spec)
	start, goal := startFlag.Get(c), goalFlag.Get(c)
	disks, pegs := c.boardSize()
	from, stops := c.towerPegs(pegs)
	if disks == 0 && list != nil && list.Len() > 0 && !start.isRandom && !goal.isRandom {
		var err error
		disks, err = impliedDisks(list, pegs, from, stops)
		if err != nil {
			return solver.Tour{}, err
		}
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
	tour := solver.Tour{Start: settle(start, from), Rule: ruleFlag.Get(c)}
	for _, stop := range stops {
		tour.Stops = append(tour.Stops, settle(goal, stop))
	}
	return tour, nil
}

func impliedDisks(list *movelist.List, pegs int, from solver.Peg, stops []solver.Peg) (int, error) {
	var places []int
	for _, stop := range stops {
		places = append(places, int(stop))
	}
	return list.Disks(pegs, int(from), places)
}

// boardSize returns the size that the flags give or imply, and refuses
// flags that disagree. If they leave the number of disks open, disks is 0.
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

// towerPegs reads --from, and the one or more pegs of --to.
func (c *call) towerPegs(pegs int) (from solver.Peg, stops []solver.Peg) {
	if fromFlag.IsSet(c) {
		from = c.peg(fromFlag, fromFlag.Get(c), pegs)
	}
	stops = []solver.Peg{solver.Peg(pegs - 1)}
	if toFlag.IsSet(c) {
		stops = c.stops(pegs)
	}
	bothTowers := !startFlag.IsSet(c) && !goalFlag.IsSet(c)
	staysPut := bothTowers && slices.Equal(stops, []solver.Peg{from})
	if staysPut && fromFlag.IsSet(c) != toFlag.IsSet(c) {
		const format = "the tower would start and end on peg %s; give both --from and --to, or a tour such as --to %s"
		c.Fail(fmt.Errorf(format, c.pegNames().Name(from), c.roundTrip(from, pegs)))
	}
	return from, stops
}

// stops reads --to. A name from a theme file may have a comma of its own.
func (c *call) stops(pegs int) (stops []solver.Peg) {
	words := []string{toFlag.Get(c)}
	if _, err := c.pegNames().Peg(strings.TrimSpace(words[0])); err != nil {
		words = strings.Split(words[0], ",")
	}
	for _, word := range words {
		stops = append(stops, c.peg(toFlag, word, pegs))
	}
	return stops
}

// roundTrip returns the value of --to that visits every other peg and comes home.
func (c *call) roundTrip(home solver.Peg, pegs int) string {
	var names []string
	for i := range pegs {
		names = append(names, c.pegNames().Name(solver.Peg((int(home)+i+1)%pegs)))
	}
	return flags.Quoted(strings.Join(names, ","))
}

// peg returns the peg that word names, or else refuses the flag f, whose value has that word.
func (c *call) peg(f flags.Flag[string], word string, pegs int) solver.Peg {
	names := c.pegNames()
	peg, err := names.Peg(strings.TrimSpace(word))
	switch {
	case err == nil && int(peg) < pegs:
		return peg
	case names != nil:
		f.Refuse(c, errors.New("use "+english.Or(names)))
	default:
		f.Refuse(c, fmt.Errorf("give a letter from A to %v, or a number from 1 to %d; --pegs adds more", solver.Peg(pegs-1), pegs))
	}
	return solver.A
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
