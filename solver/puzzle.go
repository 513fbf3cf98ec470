package solver

import (
	"errors"
	"fmt"

	"hanoi-render/internal/choice"
)

// A Rule says between which pegs a disk may move.
type Rule uint8

// The rules.
const (
	Free     Rule = iota // between any two pegs
	Cyclic               // to the next peg on the right, or from the last to the first
	Adjacent             // to a neighbouring peg
)

// Rules lists every rule.
func Rules() []Rule { return []Rule{Free, Cyclic, Adjacent} }

func (r Rule) String() string { return nameOf(r, "Rule", "free", "cyclic", "adjacent") }

// nameOf returns the name of value among names, or a placeholder such as "Rule(9)".
func nameOf[T ~uint8](value T, kind string, names ...string) string {
	if int(value) < len(names) {
		return names[value]
	}
	return fmt.Sprintf("%s(%d)", kind, uint8(value))
}

// MarshalText returns the rule's name.
func (r Rule) MarshalText() ([]byte, error) { return []byte(r.String()), nil }

// UnmarshalText reads the name of one of [Rules], in any case.
func (r *Rule) UnmarshalText(text []byte) error {
	return choice.Of(Rules()).Unmarshal(r, text, "rule")
}

// Allows reports whether a disk may go straight between two pegs, in that direction, on a board with that many pegs.
func (r Rule) Allows(from, to Peg, pegs int) bool {
	switch r {
	case Cyclic:
		return to == from+1 || to == 0 && int(from) == pegs-1
	case Adjacent:
		return to == from+1 || from == to+1
	default:
		return from != to
	}
}

// A Puzzle asks for a way from Start to Goal under a Rule.
type Puzzle struct {
	Start, Goal State
	Rule        Rule
}

// Classic returns the puzzle of moving a tower from A to C on three pegs.
// For a number of disks outside 1 to [MaxDisks] it returns a Puzzle with no
// pegs, which [Solve] refuses with an error that names that number.
func Classic(disks int) Puzzle {
	start, err := Tower(disks, 3, A)
	if err != nil {
		return Puzzle{Start: State{refusedDisks: disks}}
	}
	goal, _ := Tower(disks, 3, C)
	return Puzzle{Start: start, Goal: goal}
}

func (p Puzzle) check() error {
	start, goal := p.Start, p.Goal
	switch {
	case start.refusedDisks != 0:
		return checkSize(start.refusedDisks, MinPegs)
	case start.pegs == 0 || goal.pegs == 0:
		return fmt.Errorf("a puzzle needs a start and a goal, with 1 to %d disks", MaxDisks)
	case start.Disks() != goal.Disks():
		return fmt.Errorf("the start has %d disks and the goal has %d; they need the same", start.Disks(), goal.Disks())
	case start.pegs != goal.pegs:
		return fmt.Errorf("the start has %d pegs and the goal has %d; they need the same", start.pegs, goal.pegs)
	case p.Rule > Adjacent:
		return fmt.Errorf("unknown rule %v", p.Rule)
	}
	return nil
}

// checkClassicBoard is check for the algorithms that need three pegs and the free rule.
func (p Puzzle) checkClassicBoard() error {
	if err := p.check(); err != nil {
		return err
	}
	if p.Start.pegs != 3 || p.Rule != Free {
		return errors.New("the algorithm works only on three pegs, under the free rule")
	}
	return nil
}

// misplaced returns the disks that must move, and all smaller ones. Larger
// disks obstruct nothing, so no shortest solution touches them.
func (p Puzzle) misplaced() diskSet {
	var differ diskSet
	for peg := range p.Start.on {
		differ |= p.Start.on[peg] ^ p.Goal.on[peg]
	}
	return upTo(differ.largest())
}

// third returns the peg of A, B and C that is neither p nor q.
func third(p, q Peg) Peg { return A + B + C - p - q }
