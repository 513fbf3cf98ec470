package solver

import "iter"

// SolveRueda returns the moves of Carlos Rueda's loop (1997), which goes between any two positions
// on three pegs, under the free rule, with no recursion and three variables. The loop never moves
// the largest misplaced disk twice, so its solution is not always shortest.
func SolveRueda(p Puzzle) (*Solution, error) {
	if err := p.checkClassicBoard(); err != nil {
		return nil, err
	}
	return &Solution{puzzle: p, plan: *threePegPlan(p, false), stream: rueda(p)}, nil
}

func rueda(p Puzzle) iter.Seq[Move] {
	return func(yield func(Move) bool) {
		now, goal := p.Start.on, p.Goal.on
		largest := now.disks().largest() // the largest disk that is not yet settled
		disk, dest := largest, goal.peg(largest)
		for {
			for ; disk > 0; disk-- {
				from := now.peg(disk)
				if from != dest {
					isBlocked := (now[from]|now[dest])&upTo(disk-1) != 0
					if isBlocked { // the smaller disks must first go to the third peg
						dest = third(from, dest)
						continue
					}
					m := Move{Disk: disk, From: from, To: dest}
					if !yield(m) {
						return
					}
					now.move(m)
				}
				if disk == largest {
					largest--
					if largest == 0 {
						return
					}
					dest = goal.peg(largest)
				}
			}
			// Disk 1 is on dest. One move is open between the other two pegs.
			disk = (now.disks() &^ now[dest]).smallest()
			dest = third(now.peg(disk), dest)
		}
	}
}
