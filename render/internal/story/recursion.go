package story

import (
	"math/bits"

	"hanoi-render/solver"
)

// descend fills in a step of the textbook solution, by walking from the
// outermost call down to the call that the step belongs to. A call's steps are
// its beginning, its first inner call, its move, its second inner call and its end.
func (b *Storyboard) descend(s *Step) {
	call := b.root
	if s.Number == 0 {
		if !b.opts.Calls {
			s.Stack = []Call{call}
		}
		return
	}
	s.Stack = make([]Call, 0, b.levels)
	rest := s.Number   // counted from 1 within call
	levels := b.levels // of call's tree
	for s.Kind == StartStep {
		innerLevels := levels - 1
		s.Level = len(s.Stack)
		s.Stack = append(s.Stack, call)
		s.Move = call.Move()
		innerSteps := b.stepsIn(innerLevels)
		callsForMove := b.opts.MoveIsCall && innerLevels > 0
		moveSteps := uint64(min(call.Disks, 1))
		if callsForMove {
			moveSteps = b.stepsPerCall()
		}
		if b.opts.Calls {
			rest--
		}
		switch {
		case rest == 0 && call.Disks == 0:
			s.Kind = CallStep
			s.Line = NoDisks
		case rest == 0:
			s.Kind = CallStep
		case rest <= innerSteps:
			s.Line = FirstCall
			call, levels = call.First(), innerLevels
		case rest > 2*innerSteps+moveSteps:
			s.Kind = ReturnStep
			s.Stack = s.Stack[:s.Level]
			s.Moves += TowerMoves(call.Disks)
			s.callsMoved = call.Number + callsIn(innerLevels)
		case rest > innerSteps+moveSteps:
			rest -= innerSteps + moveSteps
			s.Line = SecondCall
			s.Moves += TowerMoves(call.Disks-1) + 1
			s.callsMoved = call.Number
			call, levels = call.Second(), innerLevels
		case callsForMove:
			rest -= innerSteps
			s.Line = OwnMove
			s.Moves += TowerMoves(call.Disks - 1)
			s.callsMoved = call.Number - 1
			call.Disks = 1 // this call has no node in the tree, so it keeps its caller's number
			levels = 1
		default:
			s.makeMove(call, innerLevels == 0)
		}
	}
}

// stepsPerCall counts the steps of a call that only moves a disk.
func (b *Storyboard) stepsPerCall() uint64 {
	if b.opts.Calls {
		return 3 // its beginning, its move and its end
	}
	return 1
}

// stepsIn counts the steps of a call whose tree is levels high.
func (b *Storyboard) stepsIn(levels int) uint64 {
	steps := b.stepsPerCall() * callsIn(levels)
	switch {
	case levels == 0:
	case b.hasEmptyCalls():
		steps -= 1 << (levels - 1) // the calls on the lowest level make no move
	case b.opts.MoveIsCall:
		steps += (b.stepsPerCall() - 1) * callsIn(levels-1) // each call above that level makes a third
	}
	return steps
}

// hasEmptyCalls reports whether the lowest level is one of calls with no disks.
func (b *Storyboard) hasEmptyCalls() bool { return b.levels > b.Disks() }

// makeMove makes the step the move of call. A block is not opened, so the
// marked line stays the line that called it.
func (s *Step) makeMove(call Call, isLowest bool) {
	s.callsMoved = call.Number
	if isLowest && call.Disks > 1 {
		s.Kind = BlockStep
		s.Moves += TowerMoves(call.Disks)
		return
	}
	s.Kind = MoveStep
	s.Moves += TowerMoves(call.Disks-1) + 1
	s.Move.Disk = solver.Disk(bits.TrailingZeros64(s.Moves) + 1) // a call of one disk may be moving a larger disk
	s.Line = OwnMove
	if call.Disks == 1 {
		s.Line = OnlyDisk
	}
}
