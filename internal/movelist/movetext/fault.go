package movetext

import "fmt"

// A Fault is a line that stands in the way of a verdict.
type Fault struct {
	Line    int
	Problem Problem
	Number  int // ends the words of a Problem that needs one, such as RivalList; otherwise 0
}

// A Problem says what is wrong with a line.
type Problem string

// These problems rule out any verdict.
const (
	UnlikeOthers Problem = "it could be a move but is not written like the others"
	SeveralDisks Problem = "it moves several disks and is not set off as a heading"
	OnePeg       Problem = "it names one peg, and a move must say where its disk leaves and where it goes"
	UnknownPegs  Problem = "the names of its pegs are not known"
	BrokenItem   Problem = "the list breaks off here, or has an item that is not a move"
	StepGoesBack Problem = "its step number does not rise, so it could replace an earlier row"
	RivalList    Problem = "it could replace or continue the list at line"
	TooVaried    Problem = "too many lines differ"
)

// These problems are doubts.
const (
	UnsureBounds  Problem = "the verdict depends on how this line is taken"
	UnsureHeading Problem = "it could be a move, or a heading for the moves under it"
	UnsureTitle   Problem = "it could name the disk of the next move, or be a title for all the moves"
	UnsureOrder   Problem = unclearValues + ", and the list begins badly if they are disk, from and to, in that order"
	UnsureDisk    Problem = unclearValues + ": a number could name the disk, but then it names the wrong one"

	unclearValues = "it is not clear what its values stand for"
)

// IsAboutLines reports whether the problem leaves open which lines are the list.
func (p Problem) IsAboutLines() bool {
	switch p {
	case UnlikeOthers, SeveralDisks, RivalList, TooVaried, UnsureBounds, UnsureHeading, UnsureTitle:
		return true
	}
	return false
}

// Reason says in words what is wrong with the line.
func (f Fault) Reason() string {
	reason := string(f.Problem)
	if f.Number > 0 {
		reason = fmt.Sprint(reason, " ", f.Number)
	}
	if f.Problem.IsAboutLines() {
		reason += ", so it is not clear which lines are the list"
	}
	return reason
}
