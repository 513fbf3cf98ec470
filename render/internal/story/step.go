package story

import "hanoi-render/solver"

// A StepKind says what happens in a step.
type StepKind uint8

// The kinds of step.
const (
	StartStep   StepKind = iota // nothing yet
	MoveStep                    // a disk moves
	BlockStep                   // a disk and all smaller ones move as one
	CallStep                    // a call begins
	ReturnStep                  // a call ends
	IllegalStep                 // a list's illegal move is tried
	BlankStep                   // a cell of an exercise, to be filled in; only sheets have it
)

// A Line is a line of the recursive procedure.
type Line uint8

// The lines that a step can be on.
const (
	NoLine     Line = iota
	NoDisks         // stops a call that has no disks
	OnlyDisk        // moves the only disk
	FirstCall       // clears the way
	OwnMove         // moves the largest disk
	SecondCall      // brings the rest back
)

// A Step is one picture of a solution, and what leads to it.
type Step struct {
	Number uint64
	Kind   StepKind

	// Move is what moves. In a block, its Disk is the largest of the tower. In a
	// call or a return it holds the call's arguments, and its Disk counts the disks
	// that the call takes from the top of a peg.
	Move solver.Move

	Before, After solver.State

	// Moves counts the real moves so far, including an illegal move.
	Moves uint64

	// Stack holds the calls that are open, outermost first. Only the textbook
	// solution has any.
	Stack []Call

	// Level is the number of calls around the call that the step belongs to.
	Level int

	// Line is where the procedure stands.
	Line Line

	// FallsShort marks the last step of a legal list that does not solve the puzzle.
	FallsShort bool

	callsMoved uint64 // how many calls have made their own move
}

// Fails reports whether a list ends badly in the step, by an illegal move or short of its goal.
func (s *Step) Fails() bool { return s.Kind == IllegalStep || s.FallsShort }

// Carries reports whether disk moves in the step.
func (s *Step) Carries(disk solver.Disk) bool {
	switch s.Kind {
	case MoveStep:
		return disk == s.Move.Disk
	case BlockStep:
		return disk <= s.Move.Disk
	}
	return false
}

// HasMoved reports whether call has made its own move by the end of the step.
// A call that has, and is not on the stack, is finished.
func (s *Step) HasMoved(call Call) bool { return call.Number <= s.callsMoved }

// WithoutAction returns only the position that the step ends in, with no call under way.
func (s Step) WithoutAction() Step {
	s.Kind = StartStep
	s.Move = solver.Move{}
	s.Line = NoLine
	s.Stack = nil
	s.Before = s.After
	return s
}
