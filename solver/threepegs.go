package solver

// A threePegSolver holds the one recursion that solves every three-peg puzzle.
// Each end of a subproblem is the start, the goal or a tower, so there are only
// a handful of subproblems for each disk.
type threePegSolver struct {
	rule    Rule
	detours bool // whether a disk may hop twice where the rule allows once
	solved  map[[2]placement]*plan
}

func threePegPlan(p Puzzle, detours bool) *plan {
	s := threePegSolver{rule: p.Rule, detours: detours, solved: map[[2]placement]*plan{}}
	return s.between(p.Start.on, p.Goal.on)
}

func (s *threePegSolver) between(start, goal placement) *plan {
	if start == goal {
		return listed()
	}
	problem := [2]placement{start, goal}
	if s.solved[problem] == nil {
		s.solved[problem] = s.moveLargest(start, goal)
	}
	return s.solved[problem]
}

func (s *threePegSolver) moveLargest(start, goal placement) *plan {
	disk := start.disks().largest()
	from, to := start.peg(disk), goal.peg(disk)
	smaller := upTo(disk - 1)
	start, goal = start.keeping(smaller), goal.keeping(smaller)
	if from == to {
		return s.between(start, goal)
	}

	// hop takes the disk along route. Before each hop the smaller disks
	// gather on the spare peg, and after the last they spread to the goal.
	hop := func(route ...Peg) *plan {
		var parts []*plan
		others := start
		for i, next := range route[1:] {
			gathered := towerOf(smaller, third(route[i], next))
			move := Move{Disk: disk, From: route[i], To: next}
			parts = append(parts, s.between(others, gathered), listed(move))
			others = gathered
		}
		return joined(append(parts, s.between(others, goal))...)
	}
	via := third(from, to)
	if !s.rule.Allows(from, to, 3) {
		return hop(from, via, to)
	}
	direct := hop(from, to)
	if s.detours && s.rule == Free {
		detour := hop(from, via, to)
		if detour.shorterThan(direct) {
			return detour
		}
	}
	return direct
}
