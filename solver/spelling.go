package solver

import (
	"fmt"
	"iter"
	"slices"

	"hanoi-render/solver/internal/movetext"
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
	for i := range MaxPegs {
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

	// These have the start, the spare peg and the goal.
	roleWords   = spelling{movetext.Source, movetext.Middle, movetext.Target}
	roleLetters = []string{"SAD", "SAT", "SHD", "SHT", "STD", "SID", "SMD"}
)

// spellings returns the ways that the list could call the pegs, likeliest first, where a tower goes from one peg to another.
func (l *MoveList) spellings(from, to Peg) []spelling {
	byRole := []spelling{roleWords}
	if l.written.Moves[0].From == movetext.Letter('S') { // "A -> D" is not from auxiliary to destination
		for _, capitals := range roleLetters {
			byRole = append(byRole, letters(capitals))
		}
	}
	ways := slices.Clone(byPlace)
	for _, roles := range byRole {
		board := slices.Clone(roles)
		if from != to && max(from, to) <= C {
			board[from], board[third(from, to)], board[to] = roles[0], roles[1], roles[2]
		}
		ways = append(ways, board)
	}
	if l.Numbering != FromZero {
		ways = append(ways, fromOne)
	}
	if l.Numbering != FromOne {
		ways = append(ways, fromZero)
	}
	return ways
}

// boards returns the spellings that have every peg of the list. If there is none, stray is the first move that none gets past.
func (l *MoveList) boards(pegs int, from, to Peg) (boards []spelling, stray movetext.Move) {
	furthest := 0
	for _, way := range l.spellings(from, to) {
		if len(way) < pegs {
			continue
		}
		board := way[:pegs]
		leaves := func(m movetext.Move) bool { return !slices.Contains(board, m.From) || !slices.Contains(board, m.To) }
		at := slices.IndexFunc(l.written.Moves, leaves)
		if at < 0 {
			boards = append(boards, board)
		}
		furthest = max(furthest, at)
	}
	return boards, l.written.Moves[furthest]
}

// readings returns the list's moves on a board, twice if its pegs could count from 0 or from 1.
func (l *MoveList) readings(pegs int, from, to Peg) ([]iter.Seq[Move], error) {
	if l.Len() == 0 {
		return []iter.Seq[Move]{l.moves(nil)}, nil
	}
	boards, stray := l.boards(pegs, from, to)
	switch {
	case boards == nil:
		return nil, l.refusalOfPegs(stray, pegs)
	case len(boards) == 2 && boards[0][0] == fromOne[0]:
		return []iter.Seq[Move]{l.moves(boards[0]), l.moves(boards[1])}, nil
	}
	return []iter.Seq[Move]{l.moves(boards[0])}, nil
}

// refusalOfPegs finds out whether a larger board would have the list's pegs.
func (l *MoveList) refusalOfPegs(stray movetext.Move, pegs int) *ListError {
	refusal := l.refusal(int(stray.Line), ErrUnknownPegs)
	for more := pegs + 1; more <= MaxPegs; more++ {
		if boards, _ := l.boards(more, A, C); boards != nil {
			refusal.Pegs = more
			break
		}
	}
	areNumbers := slices.Contains(fromZero, stray.From) && slices.Contains(fromZero, stray.To)
	if refusal.Pegs > 0 || areNumbers {
		refusal.Err = fmt.Errorf("%w on a board of %d", ErrNoSuchPeg, pegs)
	}
	return refusal
}

// disk counts from 1, and is 0 if the move names none.
func (l *MoveList) disk(m movetext.Move) Disk {
	switch {
	case m.Disk == movetext.NoDisk:
		return 0
	case l.disksFromZero:
		return Disk(m.Disk) + 1
	}
	return Disk(m.Disk)
}

func (l *MoveList) moves(board spelling) iter.Seq[Move] {
	return func(yield func(Move) bool) {
		for _, m := range l.written.Moves {
			if !yield(Move{Disk: l.disk(m), From: Peg(slices.Index(board, m.From)), To: Peg(slices.Index(board, m.To))}) {
				return
			}
		}
	}
}
