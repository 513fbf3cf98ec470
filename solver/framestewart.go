package solver

import (
	"math"
	"slices"
)

// frameStewart moves a tower on four or more pegs in three phases: park the
// top disks on a spare peg, move the rest without that peg, and fetch them.
func frameStewart(disks, pegs int, from, to Peg) *plan {
	var spares []Peg
	for peg := range Peg(pegs) {
		if peg != from && peg != to {
			spares = append(spares, peg)
		}
	}
	parked := bestSplits()

	// transfer moves count disks, of which top is the smallest.
	var transfer func(top Disk, count int, from, to Peg, spares []Peg) *plan
	transfer = func(top Disk, count int, from, to Peg, spares []Peg) *plan {
		if count == 1 {
			return listed(Move{Disk: top, From: from, To: to})
		}
		split := parked[len(spares)][count]
		park, others := spares[0], slices.Clip(spares[1:])
		return joined(
			transfer(top, split, from, park, append(others, to)),
			transfer(top+Disk(split), count-split, from, to, others),
			transfer(top, split, park, to, append(others, from)),
		)
	}
	return transfer(1, disks, from, to, spares)
}

// bestSplits returns how many disks to park, indexed by the number of spare pegs and then of disks.
func bestSplits() (parked [MaxPegs - 1][MaxDisks + 1]int) {
	// The costs of bad splits overflow an integer. Floats hold them, and are exact for the best splits.
	var cost [MaxPegs - 1][MaxDisks + 1]float64
	for spares := range cost {
		cost[spares][1] = 1
		for disks := 2; disks <= MaxDisks; disks++ {
			cost[spares][disks] = math.Inf(1)
			for split := 1; split < disks && spares > 0; split++ {
				moves := 2*cost[spares][split] + cost[spares-1][disks-split]
				if moves < cost[spares][disks] {
					cost[spares][disks] = moves
					parked[spares][disks] = split
				}
			}
		}
	}
	return parked
}
