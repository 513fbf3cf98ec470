package solver

// A Verdict grades a played list of moves.
type Verdict struct {
	Illegal *IllegalMove // the first illegal move, or nil
	Played  uint64       // the number of legal moves before it, or of all
	End     State        // the position after them
	Solved  bool         // every move is legal, and End is the goal

	// Shortest solves the whole puzzle, and Rest leads from End to the goal.
	// Each is nil where [Solve] gives up.
	Shortest, Rest *Solution
}

// Judge grades s against the shortest solution of its puzzle.
func Judge(s *Solution) Verdict {
	p, end := s.puzzle, s.State(s.Len())
	v := Verdict{Illegal: s.illegal, Played: s.Len(), End: end, Solved: s.solved()}
	// Legality does not depend on these, so a solver's limit is no error.
	v.Shortest, _ = Solve(p)
	if v.Illegal == nil && v.Shortest != nil {
		v.Rest, _ = Solve(Puzzle{end, p.Goal, p.Rule})
	}
	return v
}

func (s *Solution) solved() bool { return s.illegal == nil && s.State(s.Len()) == s.puzzle.Goal }
