package render

import (
	"hanoi-render/render/internal/story"
	"hanoi-render/solver"
)

// A Step is one picture of a solution, and what leads to it.
type Step struct {
	Number uint64
	Kind   StepKind

	// Move is what moves. In a block, its Disk is the largest of the tower. In a
	// call or a return it holds the call's arguments, and its Disk counts the disks.
	Move solver.Move

	Before, After solver.State

	Moves      uint64 // the real moves so far, including an illegal move
	Stack      []Call // the open calls of the textbook solution, outermost first
	Level      int    // how many calls are around the call that the step belongs to
	FallsShort bool   // this is the last step of a legal list that does not solve the puzzle
}

// A StepKind says what happens in a step.
type StepKind uint8

// The kinds of step.
const (
	StartStep   = StepKind(story.StartStep)   // nothing yet
	MoveStep    = StepKind(story.MoveStep)    // a disk moves
	BlockStep   = StepKind(story.BlockStep)   // a disk and all smaller ones move as one
	CallStep    = StepKind(story.CallStep)    // a call begins
	ReturnStep  = StepKind(story.ReturnStep)  // a call ends
	IllegalStep = StepKind(story.IllegalStep) // a list's illegal move is tried
)

// A Call is one call of the textbook recursion.
type Call struct {
	Disks         int
	From, To, Via solver.Peg
}

func publicStep(s story.Step) Step {
	stack := make([]Call, len(s.Stack))
	for i, call := range s.Stack {
		stack[i] = Call{Disks: call.Disks, From: call.From, To: call.To, Via: call.Via}
	}
	return Step{
		Number: s.Number, Kind: StepKind(s.Kind), Move: s.Move, Before: s.Before, After: s.After,
		Moves: s.Moves, Stack: stack, Level: s.Level, FallsShort: s.FallsShort,
	}
}
