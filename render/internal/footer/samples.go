package footer

import (
	"cmp"
	"slices"

	"hanoi-render/render/internal/stage"
	"hanoi-render/render/internal/story"
	"hanoi-render/solver"
)

// Samples returns a few steps that stand for all of an animation's: each label
// has its longest text in one of the samples.
func Samples(st stage.Stage) []story.Step {
	steps := st.Story
	last := steps.Step(steps.Last())
	samples := []story.Step{steps.Step(0), last}
	if !last.Fails() {
		samples = append(samples, last.WithoutAction())
	}
	kinds := []story.StepKind{story.MoveStep}
	if steps.BlockDisks() > 1 {
		kinds = append(kinds, story.BlockStep)
	}
	if steps.Options().Calls {
		kinds = append(kinds, story.CallStep, story.ReturnStep)
	}
	for _, kind := range kinds {
		disks := []int{smallestDisk(steps, kind), steps.Disks()}
		if kind == story.BlockStep {
			disks = disks[:1]
		}
		for _, disk := range slices.Compact(disks) {
			for _, move := range longestMoves(st) {
				move.Disk = solver.Disk(disk)
				samples = append(samples, story.Step{Kind: kind, Move: move})
			}
		}
	}
	return samples
}

// smallestDisk returns the least number that a kind of step can have for its disk.
func smallestDisk(steps *story.Storyboard, kind story.StepKind) int {
	block := steps.BlockDisks()
	if kind == story.MoveStep && block > 1 {
		return block + 1
	}
	return block
}

// longestMoves returns each move among the three pegs with the longest names.
func longestMoves(st stage.Stage) []solver.Move {
	var pegs []solver.Peg
	for peg := range solver.Peg(st.Story.Pegs()) {
		pegs = append(pegs, peg)
	}
	width := func(peg solver.Peg) float64 { return st.Line(st.Narrator.PegNames[peg]).Width }
	slices.SortStableFunc(pegs, func(a, b solver.Peg) int { return cmp.Compare(width(b), width(a)) })
	var moves []solver.Move
	for _, from := range pegs[:3] {
		for _, to := range pegs[:3] {
			if from != to {
				moves = append(moves, solver.Move{From: from, To: to})
			}
		}
	}
	return moves
}
