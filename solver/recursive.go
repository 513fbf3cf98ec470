package solver

import "errors"

// moveTower yields the textbook solution for a tower on three pegs: clear the
// smaller disks to the spare peg, move the largest, and bring them after it.
func moveTower(largest Disk, from, to Peg, yield func(Move) bool) bool {
	spare := third(from, to)
	return largest == 0 ||
		moveTower(largest-1, from, spare, yield) &&
			yield(Move{Disk: largest, From: from, To: to}) &&
			moveTower(largest-1, spare, to, yield)
}

func solveRecursive(p Puzzle) (*Solution, error) {
	if err := p.checkClassicBoard(); err != nil {
		return nil, err
	}
	from, fromTower := p.Start.IsTower()
	to, toTower := p.Goal.IsTower()
	if !fromTower || !toTower {
		return nil, errors.New("the algorithm only moves a whole tower from one peg to another")
	}
	moves := func(yield func(Move) bool) { moveTower(p.misplaced().largest(), from, to, yield) }
	return &Solution{puzzle: p, plan: *threePegPlan(p, false), stream: moves}, nil
}
