package movelist

import (
	"iter"
	"slices"

	"hanoi-render/internal/movelist/movetext"
)

// The sizes of package solver's boards. Its tests hold that the largest is read.
const minPegs, maxPegs, maxDisks = 3, 8, 64

// A Move is a move on a board, whose pegs count from 0. Its Disk counts from 1, and is 0 if the list names none.
type Move struct{ Disk, From, To int }

// A Numbering says which number stands for the first peg.
type Numbering uint8

// The numberings.
const (
	DetectNumbering Numbering = iota
	FromZero
	FromOne
)

// A spelling is what a list calls each peg of a board, from the left.
type spelling []movetext.Peg

func letters(capitals string) (s spelling) {
	for _, capital := range []byte(capitals) {
		s = append(s, movetext.Letter(capital))
	}
	return s
}

func counting(first int, peg func(int) movetext.Peg) (s spelling) {
	for i := range maxPegs {
		s = append(s, peg(first+i))
	}
	return s
}

var (
	byPlace = []spelling{
		counting(0, movetext.Named),
		letters("ABCDEFGH"),
		{movetext.Left, movetext.Middle, movetext.Right},
		letters("LMR"),
		letters("LCR"),
	}
	fromZero = counting(0, movetext.Number)
	fromOne  = counting(1, movetext.Number)

	// A spelling by role has the start, the spare peg and the goal, in that order.
	roleWords   = spelling{movetext.Source, movetext.Middle, movetext.Target}
	roleLetters = []spelling{letters("SAD"), letters("SAT"), letters("SHD"), letters("SHT"), letters("STD"), letters("SID"), letters("SMD")}
)

// spellings returns the ways that the list could call the pegs, likeliest first, if its tower goes from start to goal.
func (l *List) spellings(start, goal int) []spelling {
	byRole := []spelling{roleWords}
	if l.written.Moves[0].From == movetext.Letter('S') { // "A -> D" is not from auxiliary to destination
		byRole = append(byRole, roleLetters...)
	}
	ways := slices.Clone(byPlace)
	for _, roles := range byRole {
		way := slices.Clone(roles)
		if start != goal && max(start, goal) < len(roles) {
			spare := 0 + 1 + 2 - start - goal
			way[start], way[spare], way[goal] = roles[0], roles[1], roles[2]
		}
		ways = append(ways, way)
	}
	if l.options.Numbering != FromZero {
		ways = append(ways, fromOne)
	}
	if l.options.Numbering != FromOne {
		ways = append(ways, fromZero)
	}
	return ways
}

// fittingSpellings returns the spellings of a board that have every peg of the list.
// If there is none, stray is the move at which the best of them fails.
func (l *List) fittingSpellings(pegs, start, goal int) (fitting []spelling, stray movetext.Move) {
	furthest := 0
	for _, way := range l.spellings(start, goal) {
		if len(way) < pegs {
			continue
		}
		board := way[:pegs]
		leavesBoard := func(m movetext.Move) bool { return !slices.Contains(board, m.From) || !slices.Contains(board, m.To) }
		at := slices.IndexFunc(l.written.Moves, leavesBoard)
		if at < 0 {
			fitting = append(fitting, board)
		}
		furthest = max(furthest, at)
	}
	return fitting, l.written.Moves[furthest]
}

// Readings returns the list's moves on a board with that many pegs, whose largest disk goes from start to goal.
// There are two readings if the pegs could count from 1 or from 0, and otherwise there is one.
func (l *List) Readings(pegs, start, goal int) ([]iter.Seq[Move], error) {
	if l.Len() == 0 {
		return []iter.Seq[Move]{l.moves(nil)}, nil
	}
	fitting, stray := l.fittingSpellings(pegs, start, goal)
	switch {
	case fitting == nil:
		return nil, l.refusalOfPegs(stray, pegs)
	case len(fitting) == 2 && fitting[0][0] == fromOne[0]:
		return []iter.Seq[Move]{l.moves(fitting[0]), l.moves(fitting[1])}, nil
	}
	return []iter.Seq[Move]{l.moves(fitting[0])}, nil
}

// refusalOfPegs refuses the stray move, and says whether a larger board would have the list's pegs.
func (l *List) refusalOfPegs(stray movetext.Move, pegs int) *Refusal {
	refusal := l.refusal(movetext.Fault{Line: int(stray.Line), Problem: movetext.UnknownPegs})
	for more := pegs + 1; more <= maxPegs; more++ {
		if fitting, _ := l.fittingSpellings(more, 0, more-1); fitting != nil {
			refusal.PegsNeeded = more
			break
		}
	}
	areNumbers := slices.Contains(fromZero, stray.From) && slices.Contains(fromZero, stray.To)
	if refusal.PegsNeeded > 0 || areNumbers {
		refusal.Problem, refusal.Number = NoSuchPeg, pegs
	}
	return refusal
}

func (l *List) moves(board spelling) iter.Seq[Move] {
	return func(yield func(Move) bool) {
		for _, m := range l.written.Moves {
			if !yield(Move{Disk: l.disk(m), From: slices.Index(board, m.From), To: slices.Index(board, m.To)}) {
				return
			}
		}
	}
}
