package graph

import (
	"testing"

	. "hanoi-render/internal/testenv"
	"hanoi-render/solver"
)

func TestEachMoveIsAnEdge(t *testing.T) {
	for _, rule := range solver.Rules() { // the adjacent one visits every position
		puzzle := solver.Classic(5)
		puzzle.Rule = rule
		s := Must(solver.Solve(puzzle))
		seen := map[node]bool{{}: true}
		for k := range s.Len() {
			a, b := nodeOf(pegsOf(s.State(k))), nodeOf(pegsOf(s.State(k+1)))
			if dx, dy := a.x-b.x, a.y-b.y; dx*dx+3*dy*dy != 4 || seen[b] {
				t.Fatalf("move %d goes from %v to %v", k+1, a, b)
			}
			seen[b] = true
		}
	}
}
