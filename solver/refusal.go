package solver

import (
	"errors"
	"fmt"
	"strings"

	"hanoi-render/solver/internal/movetext"
)

// ErrNoMoves is wrapped by the error for playing a text in which no move was found, unless the puzzle needs none.
var ErrNoMoves = errors.New("it has no moves that can be read")

// ErrUnclearList is wrapped by the error for a text whose verdict would depend on how one of its lines is taken.
var ErrUnclearList = errors.New("it is not clear which lines are the list")

// ErrUnclearMoves is wrapped by the error for a list that fails early,
// and has no words to say which value is which peg, or the disk.
var ErrUnclearMoves = errors.New("it is not clear what its values stand for")

// ErrUnknownPegs is wrapped by the error for a list whose pegs need [ReadOptions.PegNames].
var ErrUnknownPegs = errors.New("the names of its pegs are not known")

// ErrAmbiguousPegs is returned for a list whose pegs need [MoveList.Numbering].
var ErrAmbiguousPegs = errors.New("the list could number its pegs from 0 or from 1")

// ErrAmbiguousDisks is wrapped by the error of [MoveList.Disks] for a list that does not look complete.
var ErrAmbiguousDisks = errors.New("the list does not show how many disks there are")

// A ListError says why a text gets no verdict. Its [ListError.Alternatives] are other ways to read it.
type ListError struct {
	Line int    // at fault, from 1; 0 if there is none
	Text string // that line, cut short if it is long
	Err  error  // the cause
	Pegs int    // how many pegs the list needs, if the board has too few; otherwise 0

	list    *MoveList
	problem movetext.Problem
}

func (e *ListError) Error() string {
	if e.Line == 0 {
		return fmt.Sprint(e.Err)
	}
	return fmt.Sprintf("line %d: cannot read %q: %v", e.Line, e.Text, e.Err)
}

// Unwrap returns the cause.
func (e *ListError) Unwrap() error { return e.Err }

func (l *MoveList) refusal(line int, cause error) *ListError {
	return &ListError{Line: line, Text: l.quote(line), Err: cause, list: l}
}

func (l *MoveList) refusalFor(fault *movetext.Fault) *ListError {
	refusal := l.refusal(fault.Line, causeOf(fault))
	refusal.problem = fault.Problem
	return refusal
}

func (l *MoveList) quote(number int) string {
	line, _, _ := strings.Cut(skipLines(l.text, number-1), "\n")
	return fmt.Sprintf("%.100s", strings.TrimSpace(line))
}

func causeOf(fault *movetext.Fault) error {
	unclear := func(why string) error { return fmt.Errorf("%s, so %w", why, ErrUnclearList) }
	switch fault.Problem {
	case movetext.SeveralDisks:
		return unclear("it moves several disks and is not set off as a heading")
	case movetext.OnePeg:
		return errors.New("it names one peg, and a move must say where its disk leaves and where it goes")
	case movetext.UnknownPegs:
		return ErrUnknownPegs
	case movetext.BrokenItem:
		return errors.New("the list breaks off here, or has an item that is not a move")
	case movetext.StepGoesBack:
		return errors.New("its step number does not rise, so it could replace an earlier row")
	case movetext.RivalList:
		return unclear(fmt.Sprint("it could replace or continue the list at line ", fault.RivalLine))
	case movetext.TooVaried:
		return unclear("too many lines differ")
	case movetext.UnsureBounds:
		return unclear("the verdict depends on how this line is taken")
	case movetext.UnsureHeading, movetext.UnsureTitle:
		return unclear("it could be a move, or a heading for the moves under it")
	case movetext.UnsureOrder:
		return fmt.Errorf("%w, and the list begins badly if they are disk, from and to, in that order", ErrUnclearMoves)
	case movetext.UnsureDisk:
		return fmt.Errorf("%w: a number could name the disk, but then it names the wrong one", ErrUnclearMoves)
	}
	return unclear("it could be a move but is not written like the others")
}
