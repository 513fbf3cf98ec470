package solver

import "context"

// A Verdict grades a played list of moves.
type Verdict struct {
	Illegal *IllegalMove // the first illegal move, or nil
	Solved  bool         // every move is legal, every stop is visited in turn, and the last move reaches the goal
	ByPegs  bool         // no move names its disk, so each took whichever was on top

	// Shortest solves the whole puzzle, and Rest leads on from where a legal list ends,
	// by way of any stops that it missed. Each is nil where [Solve] gives up.
	Shortest, Rest *Solution
}

// Judge grades s against the shortest solution of its puzzle. A nil or zero
// Solution gets the zero Verdict, which is not solved.
func Judge(s *Solution) Verdict {
	verdict, _ := JudgeContext(context.Background(), s)
	return verdict
}

// JudgeContext is [Judge] with a way to give up. Its only error is that of ctx.
func JudgeContext(ctx context.Context, s *Solution) (Verdict, error) {
	tour := s.Tour()
	v := Verdict{Illegal: s.Illegal(), Solved: s.solved(), ByPegs: s.orZero().byPegs}
	// Legality does not depend on Shortest or Rest, so a limit of the solver is no error.
	v.Shortest, _ = ShortestAlgorithm.SolveTour(ctx, tour)
	if v.Illegal == nil && v.Shortest != nil {
		rest := Tour{Start: s.State(s.Len()), Stops: s.owed, Rule: tour.Rule}
		if v.Solved {
			rest.Stops = []State{rest.Start}
		}
		v.Rest, _ = ShortestAlgorithm.SolveTour(ctx, rest)
	}
	return v, ctx.Err()
}

func (s *Solution) solved() bool {
	_, isShort := s.Unreached()
	return !isShort && s.Puzzle().check() == nil
}
