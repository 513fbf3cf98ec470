package graph

import (
	"slices"

	"hanoi-render/solver"
)

// A node is a place in the Sierpinski triangle: x counts half edges from the
// left corner, and y counts rows from the bottom.
type node struct{ x, y int }

// corners points to where the towers on A, B and C are.
var corners = [3]node{{0, 0}, {1, 1}, {2, 0}}

func (n node) toward(corner node, edges int) node {
	return node{n.x + corner.x*edges, n.y + corner.y*edges}
}

// nodeOf finds a position. Each disk, from the largest, picks a third of the
// triangle, and mirrors it so that the thirds touch where that disk can move.
func nodeOf(pegs []solver.Peg) (n node) {
	facing := corners
	for i, peg := range pegs {
		n = n.toward(facing[peg], 1<<(len(pegs)-1-i))
		next, other := (peg+1)%3, (peg+2)%3
		facing[next], facing[other] = facing[other], facing[next]
	}
	return n
}

// pegsOf lists the peg of each disk, largest first.
func pegsOf(state solver.State) []solver.Peg {
	pegs := make([]solver.Peg, state.Disks())
	for i := range pegs {
		pegs[i], _ = state.Place(solver.Disk(len(pegs) - i))
	}
	return pegs
}

// positions lists every way to put that many disks on three pegs, largest disk first.
func positions(disks int) (all [][]solver.Peg) {
	if disks == 0 {
		return [][]solver.Peg{nil}
	}
	for _, larger := range positions(disks - 1) {
		for peg := range solver.Peg(3) {
			all = append(all, append(slices.Clip(larger), peg))
		}
	}
	return all
}

// laterNeighbours returns the positions that a rule joins to pegs by moving
// a disk to a peg further right, so that each edge is found once.
func laterNeighbours(pegs []solver.Peg, rule solver.Rule) []node {
	var nodes []node
	for i, from := range pegs {
		smaller := pegs[i+1:]
		for to := from + 1; to <= solver.C; to++ {
			isFree := !slices.Contains(smaller, from) && !slices.Contains(smaller, to)
			isAllowed := rule.Allows(from, to, 3) || rule.Allows(to, from, 3)
			if isFree && isAllowed {
				nodes = append(nodes, nodeOf(slices.Concat(pegs[:i], []solver.Peg{to}, smaller)))
			}
		}
	}
	return nodes
}
