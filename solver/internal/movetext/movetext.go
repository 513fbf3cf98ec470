// Package movetext finds the list of moves in a text. It knows no rules of the
// game, and imports nothing from this module.
//
// [Read] works in five stages:
//
//  1. The text is cut into rows: lines, rows of a table, and items in brackets (rows.go, table.go, brackets.go).
//  2. A row is cut into tokens, and those into phrases, each with at most one move (token.go, scanner.go).
//  3. Phrases that differ only in their numbers and pegs share a shape, which says what each of those
//     values stands for (wording.go, shape.go, slots.go).
//  4. A phrase is a move or prose (phrase.go, neighbours.go), and moves that belong together make a list
//     (collect.go, gap.go).
//  5. Of several lists, one is the answer (answer.go).
//
// A line that cannot be passed over is a [Fault]. One that was hard to judge is a doubt (list.go), which
// becomes a fault only if the list fails when it is played, and that line could be why.
//
// The rules are not meant to grow. What they cannot read, a [Pattern] reads by being told (pattern.go).
// Each condition that does more than save time has a case in testdata that fails without it.
package movetext

// Read returns the answer in a text whose lines end in "\n".
func Read(text string, names Names) List {
	s := newScanner(names)
	s.study(text)
	c := newCollector(text)
	if fault := s.eachPhrase(text, c.add); fault != nil {
		return List{Fault: fault}
	}
	return c.finish()
}

// roomForMoves reserves all that a text could need. Room that is never used costs nothing, and growing would.
func roomForMoves(text string) []Move { return make([]Move, 0, len(text)/len("AB ")+1) }

// A Fault is a line that stands in the way of a verdict.
type Fault struct {
	Line      int
	Problem   Problem
	RivalLine int // where the other list begins, for RivalList
}

// A Problem says what is wrong with a line.
type Problem uint8

// The problems.
const (
	UnlikeOthers Problem = iota // it could be a move, but is not written like the others
	SeveralDisks                // it moves a tower, and is not set off as a heading
	OnePeg                      // it does not say both from where and to where
	UnknownPegs                 // it has words where pegs should be
	BrokenItem                  // it is a row or an item, and not a move
	StepGoesBack                // its number in a table does not rise
	RivalList                   // it begins a second list, as good as the first
	TooVaried                   // it is beyond the limits in scanner.go

	// These are doubts.
	UnsureBounds  // the list may begin or end here
	UnsureHeading // it was played, and may be a heading
	UnsureTitle   // it gave its disk to the move under it, and may be a title
	UnsureOrder   // no words say which peg is which
	UnsureDisk    // a number was taken for the disk, and no word says that it is
)
