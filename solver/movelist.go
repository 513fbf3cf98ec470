package solver

import (
	"fmt"
	"iter"
	"slices"
	"strings"

	"hanoi-render/solver/internal/movetext"
)

// A Numbering says which number stands for peg A in a list.
type Numbering uint8

// The numberings.
const (
	DetectNumbering Numbering = iota
	FromZero
	FromOne
)

// Numberings lists every numbering.
func Numberings() []Numbering { return []Numbering{DetectNumbering, FromZero, FromOne} }

func (n Numbering) String() string { return nameOf(n, "Numbering", "auto", "0", "1") }

// A MoveList is a list of moves as it was written, not yet tried on a board.
type MoveList struct {
	// Numbering settles a list that makes sense both ways.
	Numbering Numbering

	text          string
	written       movetext.List
	disksFromZero bool
}

// Len returns the number of moves.
func (l *MoveList) Len() int { return len(l.written.Moves) }

// Lines says where in its text a list was found.
type Lines struct {
	First, Last int  // hold the first and the last move; 0 if there are none
	LeftOut     bool // some other text names two pegs, and was not read as a move
}

// Lines returns where the list was found.
func (l *MoveList) Lines() Lines {
	moves := l.written.Moves
	if len(moves) == 0 {
		return Lines{}
	}
	return Lines{First: int(moves[0].Line), Last: int(moves[len(moves)-1].Line), LeftOut: l.written.LeftOut}
}

// spellings returns the ways that the list could write the pegs from A, likeliest first,
// on a board where a tower goes from one peg to another.
func (l *MoveList) spellings(from, to Peg) []string {
	ways := []string{"\x00\x01\x02\x03\x04\x05\x06\x07", "abcdefgh", "LMR", "lmr", "lcr"} // the first is for names
	roles := []string{"SMT"}
	if l.Len() > 0 && l.written.Moves[0].From == 's' { // "A -> D" is not from auxiliary to destination
		roles = []string{"sad", "sat", "shd", "sht", "std", "sid", "smd"}
	}
	for _, role := range roles {
		board := []byte(role)
		if from != to && max(from, to) <= C {
			board[from], board[third(from, to)], board[to] = role[0], role[1], role[2]
		}
		ways = append(ways, string(board))
	}
	if l.Numbering != FromZero {
		ways = append(ways, "12345678")
	}
	if l.Numbering != FromOne {
		ways = append(ways, "01234567")
	}
	return ways
}

// readings returns the list's moves on a board, twice if its pegs could count from 0 or from 1.
func (l *MoveList) readings(pegs int, from, to Peg) (readings []iter.Seq[Move], err error) {
	furthest := 0
	for _, spelling := range l.spellings(from, to) {
		if len(spelling) < pegs {
			continue
		}
		board := []byte(spelling[:pegs])
		leaves := func(m movetext.Move) bool { return !slices.Contains(board, m.From) || !slices.Contains(board, m.To) }
		stray := slices.IndexFunc(l.written.Moves, leaves)
		if stray < 0 && (readings == nil || board[0] == '0' && l.Len() > 0) {
			readings = append(readings, l.moves(board))
		}
		furthest = max(furthest, stray)
	}
	if readings != nil {
		return readings, nil
	}
	m, cause := l.written.Moves[furthest], ErrUnknownPegs
	if strings.Trim(string([]byte{m.From, m.To}), "abcdefgh0123456789") == "" {
		cause = fmt.Errorf("%w on a board of %d", ErrNoSuchPeg, pegs)
	}
	return nil, l.explain(&movetext.Fault{Line: int(m.Line), Cause: cause})
}

// disk counts from 1, and is 0 if the move names none.
func (l *MoveList) disk(m movetext.Move) Disk {
	if m.Disk == 0 || l.disksFromZero {
		return Disk(m.Disk)
	}
	return Disk(m.Disk - 1)
}

func (l *MoveList) moves(board []byte) iter.Seq[Move] {
	return func(yield func(Move) bool) {
		for _, m := range l.written.Moves {
			if !yield(Move{Disk: l.disk(m), From: Peg(slices.Index(board, m.From)), To: Peg(slices.Index(board, m.To))}) {
				return
			}
		}
	}
}

// Play replays the list on p; see [Replay]. Where the pegs could be numbered
// from 0 or from 1, it takes the one reading that can begin, or else the one
// that reaches the goal, and otherwise returns [ErrAmbiguousPegs]. Where a list
// fails, and a line that was hard to judge could be the cause, it returns [ErrUnclearList].
func (l *MoveList) Play(p Puzzle) (*Solution, error) { return l.PlayTour(p.tour()) }

// PlayTour is [MoveList.Play] for a tour.
func (l *MoveList) PlayTour(t Tour) (*Solution, error) {
	if err := t.check(); err != nil {
		return nil, err
	}
	p := t.ends()
	largest := Disk(p.Start.Disks())
	readings, err := l.readings(p.Start.pegs, p.Start.on.peg(largest), p.Goal.on.peg(largest))
	if err != nil {
		return nil, err
	}
	var played []*Solution
	for _, moves := range readings {
		played = append(played, replay(t, moves, l.Len()))
	}
	if len(played) > 1 {
		cannotBegin := func(s *Solution) bool { return s.Len() == 0 && s.illegal.Violation == EmptyPeg }
		played = slices.DeleteFunc(played, cannotBegin)
	}
	if len(played) > 1 {
		played = slices.DeleteFunc(played, func(s *Solution) bool { return !s.solved() })
	}
	if len(played) != 1 {
		return nil, ErrAmbiguousPegs
	}
	s := played[0]
	if doubt := l.written.Doubt(int(s.Len())); doubt != nil && !s.solved() {
		return nil, l.explain(doubt)
	}
	if s.illegal != nil {
		s.illegal.Line = int(l.written.Moves[s.Len()].Line)
		s.illegal.Text = l.quote(s.illegal.Line)
	}
	return s, nil
}
