package story

// descend fills in a step of the textbook solution, by walking from the
// outermost call down to the one that the step belongs to. A call's steps are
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
	rest := s.Number // counted from 1 within the call
	for s.Kind == StartStep {
		s.Level = len(s.Stack)
		s.Stack = append(s.Stack, call)
		s.Move = call.Move()
		innerLevels := b.levels - len(s.Stack)
		innerSteps := b.stepsIn(innerLevels)
		if b.opts.Calls {
			rest--
		}
		ownMoves := uint64(min(call.Disks, 1))
		switch {
		case rest == 0 && call.Disks == 0:
			s.Kind = CallStep
			s.Line = NoDisks
		case rest == 0:
			s.Kind = CallStep
		case rest <= innerSteps:
			s.Line = FirstCall
			call = call.First()
		case rest > 2*innerSteps+ownMoves:
			s.Kind = ReturnStep
			s.Stack = s.Stack[:s.Level]
			s.Moves += TowerMoves(call.Disks)
			s.callsMoved = call.Number + callsIn(innerLevels)
		case rest == innerSteps+1:
			s.makeMove(call, innerLevels == 0)
		default:
			rest -= innerSteps + 1
			s.Line = SecondCall
			s.Moves += TowerMoves(call.Disks-1) + 1
			s.callsMoved = call.Number
			call = call.Second()
		}
	}
}

// stepsPerCall counts a call's own steps: its move, and perhaps its beginning and its end.
func (b *Storyboard) stepsPerCall() uint64 {
	if b.opts.Calls {
		return 3
	}
	return 1
}

// stepsIn counts the steps of a call whose tree has some levels.
func (b *Storyboard) stepsIn(levels int) uint64 {
	steps := b.stepsPerCall() * callsIn(levels)
	if b.hasEmptyCalls() && levels > 0 {
		steps -= 1 << (levels - 1) // the calls on the lowest level make no move
	}
	return steps
}

// hasEmptyCalls reports whether the lowest level is one of calls with no disks.
func (b *Storyboard) hasEmptyCalls() bool { return b.levels > b.Disks() }

// makeMove makes the step a call's own move. A block is not opened, so the
// marked line stays the one that called it.
func (s *Step) makeMove(call Call, isLowest bool) {
	s.callsMoved = call.Number
	if isLowest && call.Disks > 1 {
		s.Kind = BlockStep
		s.Moves += TowerMoves(call.Disks)
		return
	}
	s.Kind = MoveStep
	s.Moves += TowerMoves(call.Disks-1) + 1
	s.Line = OwnMove
	if call.Disks == 1 {
		s.Line = OnlyDisk
	}
}
