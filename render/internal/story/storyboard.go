// Package story cuts a solution into steps, and says what happens in each with
// no replay: a move, a block, a call, a return or an illegal move.
//
// It imports only solver, and knows nothing of words or pictures.
package story

import (
	"errors"
	"fmt"
	"math"

	"hanoi-render/internal/fault"
	"hanoi-render/solver"
)

// Options say what a step is. With the zero value a step is a move. Any other
// value needs the textbook solution.
type Options struct {
	Depth   int  // how many levels of the recursion are opened; 0 for all
	Calls   bool // each call and each return is a step
	General bool // the tower stands for a tower of n disks, at depth 1

	// StopsAtZero says that the procedure's base case is no disks, and not one disk.
	// With Calls, the calls that have no disks are then steps too.
	StopsAtZero bool

	// MoveIsCall says that the procedure makes each move but the smallest disk's by
	// a third call, of one disk. Such a procedure never stops at zero.
	MoveIsCall bool
}

// A Storyboard holds the steps of a solution. It is safe for concurrent use.
type Storyboard struct {
	solution *solver.Solution
	opts     Options

	notTextbook error // nil if the solution has the textbook recursion
	root        Call
	levels      int
}

// New cuts solution into steps.
func New(solution *solver.Solution, opts Options) (*Storyboard, error) {
	if solution == nil || solution.Puzzle().Start.Pegs() == 0 {
		return nil, errors.New("there is no solution to draw")
	}
	b := &Storyboard{solution: solution, opts: opts}
	b.levels = b.Disks()
	b.root, b.notTextbook = outermostCall(solution)
	if b.Explains() {
		if err := b.openRecursion(); err != nil {
			return nil, err
		}
	}
	b.root.Number = 1 << (b.levels - 1)
	return b, nil
}

func (b *Storyboard) openRecursion() error {
	const fewestForGeneral = 3
	depth := b.opts.Depth
	switch {
	case b.notTextbook != nil:
		return b.notTextbook
	case depth < 0:
		return fmt.Errorf("the depth of the recursion cannot be %d", depth)
	case b.opts.General && depth > 1:
		return fmt.Errorf("the general case is shown at depth 1, not %d", depth)
	case b.opts.General && b.Disks() < fewestForGeneral:
		return fmt.Errorf("the general case is drawn from a tower of %d or more disks", fewestForGeneral)
	case b.opts.General:
		depth = 1
	}
	if b.opts.Calls && b.opts.StopsAtZero {
		b.levels++
	}
	if depth > 0 {
		b.levels = min(depth, b.levels-1) + 1
	}
	if callsIn(b.levels) > math.MaxUint64/b.stepsPerCall() {
		return fmt.Errorf("%w: the calls of %d disks make more steps than 64 bits can count", fault.TooManyCalls, b.Disks())
	}
	return nil
}

// outermostCall returns the call that makes the moves of solution, or an error if no call does.
func outermostCall(solution *solver.Solution) (Call, error) {
	p := solution.Puzzle()
	from, startsAsTower := p.Start.IsTower()
	to, endsAsTower := p.Goal.IsTower()
	movesTower := startsAsTower && endsAsTower && from != to
	switch {
	case p.Start.Pegs() != 3:
		return Call{}, fmt.Errorf("%w, on 3 pegs, and this puzzle has %d", fault.NotTextbook, p.Start.Pegs())
	case p.Rule != solver.Free:
		return Call{}, fmt.Errorf("%w, under the free rule, and this puzzle's is %v", fault.NotTextbook, p.Rule)
	case !movesTower:
		return Call{}, fmt.Errorf("%w, which takes a whole tower from one peg to another", fault.NotTextbook)
	case !solvesIn(solution, TowerMoves(p.Start.Disks())):
		return Call{}, fmt.Errorf("%w, and these are not its moves", fault.NotTextbook)
	}
	return Call{Disks: p.Start.Disks(), From: from, To: to, Via: sparePeg(from, to)}, nil
}

func solvesIn(solution *solver.Solution, moves uint64) bool {
	_, fails := solution.Unreached()
	return !fails && solution.Len() == moves
}

// Radix returns the base in which a move's number has a digit for each disk, so
// that the lowest digit that is not 0 belongs to the disk that moves. The base is 2 in
// the textbook solution, and 3 from end to end under the adjacent rule. Other solutions have none, and give 0.
func (b *Storyboard) Radix() uint64 {
	if b.notTextbook == nil {
		return 2
	}
	p := b.solution.Puzzle()
	from, startsAsTower := p.Start.IsTower()
	to, endsAsTower := p.Goal.IsTower()
	joinsEnds := min(from, to) == solver.A && max(from, to) == solver.C
	if p.Rule != solver.Adjacent || b.Pegs() != 3 || !startsAsTower || !endsAsTower || !joinsEnds {
		return 0
	}
	positions := uint64(1)
	for range b.Disks() {
		positions *= 3
	}
	if !solvesIn(b.solution, positions-1) {
		return 0
	}
	return 3
}

// Solution returns the solution that the steps were cut from.
func (b *Storyboard) Solution() *solver.Solution { return b.solution }

// Options returns what the storyboard was made with.
func (b *Storyboard) Options() Options { return b.opts }

// Explains reports whether the options ask for the recursion itself.
func (b *Storyboard) Explains() bool { return b.opts.Depth != 0 || b.opts.Calls || b.opts.General }

// Disks returns the number of disks.
func (b *Storyboard) Disks() int { return b.solution.Puzzle().Start.Disks() }

// Pegs returns the number of pegs.
func (b *Storyboard) Pegs() int { return b.solution.Puzzle().Start.Pegs() }

// CheckTextbook returns nil if the solution has the textbook recursion, and
// otherwise a [fault.NotTextbook] that says why not.
func (b *Storyboard) CheckTextbook() error { return b.notTextbook }

// Root returns the outermost call of the textbook recursion.
func (b *Storyboard) Root() Call { return b.root }

// Levels returns the height of the tree of calls. A call on the lowest level is not opened.
func (b *Storyboard) Levels() int { return b.levels }

// CallCount returns the number of calls in that tree.
func (b *Storyboard) CallCount() uint64 { return callsIn(b.levels) }

// BlockDisks returns the size of the towers on the lowest level. Those of more than one disk move as blocks.
func (b *Storyboard) BlockDisks() int { return max(1, b.Disks()-b.levels+1) }

// Moves counts the real moves, including an illegal move.
func (b *Storyboard) Moves() uint64 {
	if b.solution.Illegal() != nil {
		return b.solution.Len() + 1
	}
	return b.solution.Len()
}

// Last returns the number of the last step. An illegal move is a step.
func (b *Storyboard) Last() uint64 {
	if b.notTextbook == nil {
		return b.stepsIn(b.levels)
	}
	return b.Moves()
}

// Step returns step k, or the last step if k is beyond it.
func (b *Storyboard) Step(k uint64) Step {
	s := Step{Number: min(k, b.Last())}
	switch {
	case b.notTextbook == nil:
		b.descend(&s)
	case s.Number > b.solution.Len():
		s.Kind = IllegalStep
		s.Move = b.solution.Illegal().Move
		s.Moves = s.Number
	case s.Number > 0:
		s.Kind = MoveStep
		s.Move = b.solution.Move(s.Number)
		s.Moves = s.Number
	}
	if s.Number == b.Last() && s.Kind != IllegalStep {
		_, s.FallsShort = b.solution.Unreached()
	}
	s.After = b.solution.State(s.Moves)
	switch s.Kind {
	case MoveStep:
		s.Before = b.solution.State(s.Moves - 1)
	case BlockStep:
		s.Before = b.solution.State(s.Moves - TowerMoves(int(s.Move.Disk)))
	default:
		s.Before = s.After
	}
	return s
}
