package story

import (
	"fmt"
	"math"
	"slices"
	"strings"
	"testing"

	. "hanoi-render/internal/testenv"
	"hanoi-render/solver"
)

// trace runs the recursion, and writes down each step as it comes.
type trace struct {
	Options
	moves    uint64
	stack    []string
	finished int // calls that have returned
	steps    []string
}

func (r *trace) note(kind StepKind, n int, from, to solver.Peg, line Line) {
	if r.Calls || kind == MoveStep || kind == BlockStep {
		move := solver.Move{Disk: solver.Disk(n), From: from, To: to}
		r.steps = append(r.steps, fmt.Sprint(kind, move, r.moves, line, r.stack, r.finished))
	}
}

func (r *trace) hanoi(n int, from, to, via solver.Peg, calledBy Line) {
	if n == 0 && !r.Calls {
		return
	}
	r.stack = append(r.stack, fmt.Sprint(n, from, to, via))
	isClosed := r.Depth > 0 && len(r.stack) > r.Depth
	if n == 0 {
		r.note(CallStep, n, from, to, NoDisks)
	} else {
		r.note(CallStep, n, from, to, calledBy)
	}
	switch {
	case n == 0:
	case n == 1 && (isClosed || !r.StopsAtZero):
		r.moves++
		r.note(MoveStep, n, from, to, OnlyDisk)
	case isClosed:
		r.moves += uint64(math.Pow(2, float64(n))) - 1
		r.note(BlockStep, n, from, to, calledBy)
	case r.MoveIsCall:
		r.hanoi(n-1, from, via, to, FirstCall)
		r.stack = append(r.stack, fmt.Sprint(1, from, to, via))
		r.note(CallStep, 1, from, to, OwnMove)
		r.moves++
		r.note(MoveStep, n, from, to, OnlyDisk)
		r.stack = r.stack[:len(r.stack)-1]
		r.note(ReturnStep, 1, from, to, OwnMove)
		r.hanoi(n-1, via, to, from, SecondCall)
	default:
		r.hanoi(n-1, from, via, to, FirstCall)
		r.moves++
		r.note(MoveStep, n, from, to, map[bool]Line{true: OnlyDisk, false: OwnMove}[n == 1])
		r.hanoi(n-1, via, to, from, SecondCall)
	}
	r.stack = r.stack[:len(r.stack)-1]
	r.finished++
	r.note(ReturnStep, n, from, to, calledBy)
}

func towerPuzzle(disks int, from, to solver.Peg, rule solver.Rule) solver.Puzzle {
	return solver.Puzzle{Start: Must(solver.Tower(disks, 3, from)), Goal: Must(solver.Tower(disks, 3, to)), Rule: rule}
}

func TestStoryboardFollowsARealRecursion(t *testing.T) {
	for disks := 1; disks <= 6; disks++ {
		solution := Must(solver.Solve(towerPuzzle(disks, solver.C, solver.B, solver.Free)))
		for depth := range disks + 2 {
			for _, opts := range []Options{{}, {Calls: true}, {StopsAtZero: true}, {Calls: true, StopsAtZero: true}, {MoveIsCall: true}, {Calls: true, MoveIsCall: true}} {
				opts.Depth = depth
				want := trace{Options: opts}
				want.hanoi(disks, solver.C, solver.B, solver.A, NoLine)
				compareSteps(t, Must(New(solution, opts)), want.steps)
			}
		}
	}
}

func compareSteps(t *testing.T, storyboard *Storyboard, want []string) {
	if storyboard.Last() != uint64(len(want)) {
		t.Fatalf("%d disks, %+v: %d steps, want %d", storyboard.Disks(), storyboard.opts, storyboard.Last(), len(want))
	}
	for i, wanted := range want {
		s := storyboard.Step(uint64(i + 1))
		var stack []string
		for _, call := range s.Stack {
			stack = append(stack, fmt.Sprint(call.Disks, call.From, call.To, call.Via))
		}
		finished := 0
		for number := range storyboard.CallCount() {
			isOpen := slices.ContainsFunc(s.Stack, func(open Call) bool { return open.Number == number+1 })
			if s.HasMoved(Call{Number: number + 1}) && !isOpen {
				finished++
			}
		}
		if s.Kind == CallStep && s.HasMoved(s.Stack[s.Level]) {
			t.Fatalf("step %d: a call has moved as it begins", i+1)
		}
		got := fmt.Sprint(s.Kind, s.Move, s.Moves, s.Line, stack, finished)
		if got != wanted || s.Before != storyboard.Step(uint64(i)).After || s.After != storyboard.solution.State(s.Moves) {
			t.Fatalf("%d disks, %+v, step %d: got %s, want %s", storyboard.Disks(), storyboard.opts, i+1, got, wanted)
		}
	}
}

func TestTheMostStepsStillHaveNumbers(t *testing.T) {
	storyboard := Must(New(Must(solver.Solve(solver.Classic(62))), Options{Calls: true, MoveIsCall: true}))
	if last := storyboard.Step(math.MaxUint64); last.Number != math.MaxUint64-4 || last.Kind != ReturnStep || last.Moves != 1<<62-1 {
		t.Errorf("the last step is %+v", last)
	}
}

func TestThreeDisksThatStopAtZeroMakeFifteenCalls(t *testing.T) {
	storyboard := Must(New(Must(solver.Solve(solver.Classic(3))), Options{Calls: true, StopsAtZero: true}))
	if storyboard.CallCount() != 15 || storyboard.Last() != 37 {
		t.Errorf("%d calls in %d steps", storyboard.CallCount(), storyboard.Last())
	}
}

func TestARadixGivesEachDiskADigit(t *testing.T) {
	for puzzle, want := range map[solver.Puzzle]uint64{
		towerPuzzle(4, solver.B, solver.A, solver.Free):     2,
		towerPuzzle(4, solver.C, solver.A, solver.Adjacent): 3,
		towerPuzzle(4, solver.A, solver.B, solver.Adjacent): 0,
		towerPuzzle(4, solver.A, solver.C, solver.Cyclic):   0,
	} {
		solution := Must(solver.Solve(puzzle))
		radix := Must(New(solution, Options{})).Radix()
		if radix != want {
			t.Errorf("%v: radix %d, want %d", puzzle, radix, want)
		}
		for k := uint64(1); k <= solution.Len() && radix > 0; k++ {
			disk := solver.Disk(1)
			for rest := k; rest%radix == 0; rest /= radix {
				disk++
			}
			if solution.Move(k).Disk != disk {
				t.Errorf("%v: move %d is not of disk %d", puzzle, k, disk)
			}
		}
	}
}

func TestOnlyTheLastStepOfABadListFails(t *testing.T) {
	for moves, want := range map[string]bool{"AB AC BC": false, "AC AB CB": true, "AB AC": true, "AB AB": true, "AB AC BC CA AC": false} {
		storyboard := Must(New(Must(Must(solver.ReadMoves(strings.NewReader(moves))).Play(solver.Classic(2))), Options{}))
		for k := range storyboard.Last() + 1 {
			if s := storyboard.Step(k); s.Fails() != (want && k == storyboard.Last()) {
				t.Errorf("%s: step %d fails: %v", moves, k, s.Fails())
			}
		}
	}
}
