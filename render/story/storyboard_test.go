package story

import (
	"fmt"
	"math"
	"strings"
	"testing"

	. "hanoi-render/internal/testenv"
	"hanoi-render/solver"
)

// trace runs the recursion, and writes down each step as it comes.
type trace struct {
	depth int
	calls bool
	moves uint64
	stack []string
	steps []string
}

func (r *trace) note(kind StepKind, n int, from, to solver.Peg, line Line) {
	if r.calls || kind == MoveStep || kind == BlockStep {
		r.steps = append(r.steps, fmt.Sprint(kind, solver.Move{Disk: solver.Disk(n), From: from, To: to}, r.moves, line, r.stack))
	}
}

func (r *trace) hanoi(n int, from, to, via solver.Peg, calledBy Line) {
	r.stack = append(r.stack, fmt.Sprint(n, from, to, via))
	r.note(CallStep, n, from, to, calledBy)
	switch {
	case n == 1:
		r.moves++
		r.note(MoveStep, n, from, to, OnlyDisk)
	case r.depth > 0 && len(r.stack) > r.depth:
		r.moves += uint64(math.Pow(2, float64(n))) - 1
		r.note(BlockStep, n, from, to, calledBy)
	default:
		r.hanoi(n-1, from, via, to, FirstCall)
		r.moves++
		r.note(MoveStep, n, from, to, OwnMove)
		r.hanoi(n-1, via, to, from, SecondCall)
	}
	r.stack = r.stack[:len(r.stack)-1]
	r.note(ReturnStep, n, from, to, calledBy)
}

func TestStoryboardFollowsARealRecursion(t *testing.T) {
	for disks := 1; disks <= 6; disks++ {
		solution := Must(solver.Solve(solver.Puzzle{Start: Must(solver.Tower(disks, 3, solver.C)), Goal: Must(solver.Tower(disks, 3, solver.B))}))
		for depth := range disks + 2 {
			for _, calls := range []bool{false, true} {
				want := trace{depth: depth, calls: calls}
				want.hanoi(disks, solver.C, solver.B, solver.A, NoLine)
				story := Must(New(solution, Options{Depth: depth, Calls: calls}))
				if story.Last() != uint64(len(want.steps)) || len(story.Step(story.Last()).Stack) > 0 {
					t.Fatalf("%d disks at depth %d: %d steps, want %d, and no open call", disks, depth, story.Last(), len(want.steps))
				}
				for i, wanted := range want.steps {
					s := story.Step(uint64(i + 1))
					var stack []string
					for _, call := range s.Stack {
						stack = append(stack, fmt.Sprint(call.Disks, call.From, call.To, call.Via))
					}
					got := fmt.Sprint(s.Kind, s.Move, s.Moves, s.Line, stack)
					if s.Number == story.Last() {
						got = strings.TrimSuffix(got, "]")
					}
					if !strings.HasPrefix(wanted, got) || s.Before != story.Step(uint64(i)).After || s.After != solution.State(s.Moves) {
						t.Fatalf("%d disks at depth %d, step %d: got %s, want %s", disks, depth, i+1, got, wanted)
					}
				}
			}
		}
	}
}
