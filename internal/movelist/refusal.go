package movelist

import (
	"fmt"

	"hanoi-render/internal/movelist/movetext"
)

// These problems show only when the moves meet a board. Package movetext has the others.
const (
	NoMoves    movetext.Problem = "it has no moves that can be read"
	NoSuchDisk movetext.Problem = "the largest disk that there can be is"
	NoSuchPeg  movetext.Problem = "no such peg on a board of"
)

// A Refusal says why a text gets no verdict.
type Refusal struct {
	movetext.Fault        // its Line is 0 for NoMoves
	Text           string // that line
	PegsNeeded     int    // by the list, if a larger board would have them; otherwise 0
}

func (l *List) refusal(fault movetext.Fault) *Refusal {
	return &Refusal{Fault: fault, Text: l.Quote(fault.Line)}
}

func (r *Refusal) Error() string {
	if r.Line == 0 {
		return r.Reason()
	}
	return fmt.Sprintf("line %d: cannot read %q: %s", r.Line, r.Text, r.Reason())
}

// IsAboutPegs reports whether the list calls a peg by a name that the board does not have.
func (r *Refusal) IsAboutPegs() bool {
	return r.Problem == movetext.UnknownPegs || r.Problem == NoSuchPeg
}

// IsAboutValues reports whether the list leaves open which of its values is which peg, or the disk.
func (r *Refusal) IsAboutValues() bool {
	return r.Problem == movetext.UnsureOrder || r.Problem == movetext.UnsureDisk
}

// RefusalOf returns a [Refusal] if the way that the text was read could be why the list fails after played moves, and otherwise nil.
func (l *List) RefusalOf(played int, isWrongDisk bool) error {
	if l.Len() == 0 {
		return l.refusal(movetext.Fault{Problem: NoMoves})
	}
	if doubt := l.written.Doubt(movetext.Failure{Played: played, IsWrongDisk: isWrongDisk}); doubt != nil {
		return l.refusal(*doubt)
	}
	return nil
}
