package solver

import (
	"errors"
	"io"
	"iter"
	"slices"

	"hanoi-render/internal/fault"
	"hanoi-render/internal/movelist"
)

// A MoveList is a list of moves as it was written, not yet tried on a board.
type MoveList movelist.List

// ReadOptions say what a text does not. The zero value reads all of it.
type ReadOptions struct {
	PegNames            PegNames // are read as well as letters and numbers, in any case and with or without accents
	FirstLine, LastLine int      // of the list: from 1, and both included; 0 leaves the line to be found

	// Match, unless it is empty, is a pattern such as "disk {disk} from {from} to {to}".
	// Each place in the text that fits it is a move, and nothing else is. {from} and {to}
	// stand for pegs, and {disk}, which is optional, for a number. The rest is literal,
	// in any case, and a space fits any run of spaces.
	Match string
}

// ReadMoves reads a list of moves as people and programs write them: lines of one shape in any
// language, lists in brackets, tables and JSON. The text has up to 64 MB of UTF-8 or, after a
// byte-order mark, UTF-16. Prose is passed over. A line that could be a move is read, or the error quotes it.
func ReadMoves(r io.Reader) (*MoveList, error) { return ReadOptions{}.ReadMoves(r) }

// ReadMoves is [ReadMoves] with options.
func (o ReadOptions) ReadMoves(r io.Reader) (*MoveList, error) {
	if r == nil {
		return nil, errors.New("no moves to read: the reader is nil")
	}
	if err := o.PegNames.Check(len(o.PegNames)); err != nil {
		return nil, err
	}
	text, err := movelist.ReadText(r)
	if err != nil {
		return nil, err
	}
	list, err := movelist.Read(text, movelist.Options{PegNames: o.PegNames, FirstLine: o.FirstLine, LastLine: o.LastLine, Match: o.Match})
	return (*MoveList)(list), err
}

// Lines says where in its text a list was found.
type Lines struct {
	First, Last int // hold the first and the last move; 0 if there are none

	// LeftOut is set if other text names two pegs, and was not read as a move. With
	// [ReadOptions.Match], it is also set if a line between First and Last has no move, and is not blank.
	LeftOut bool
}

// Lines returns where the list was found.
func (l *MoveList) Lines() Lines {
	list := (*movelist.List)(l)
	if list.Len() == 0 {
		return Lines{}
	}
	return Lines{First: list.Line(0), Last: list.Line(list.Len() - 1), LeftOut: list.LeftOut()}
}

// Play replays the list on p; see [Replay]. It returns an error where the verdict would be a guess:
//   - The list fails, and a line that was hard to judge could be the cause.
//   - Its pegs could count from 0 or from 1, and neither the first move nor the goal
//     settles which. The [ReadOptions.PegNames] "0", "1" and "2" then say that they count from 0.
func (l *MoveList) Play(p Puzzle) (*Solution, error) { return l.PlayTour(p.tour()) }

// PlayTour is [MoveList.Play] for a tour.
func (l *MoveList) PlayTour(t Tour) (*Solution, error) {
	if err := t.check(); err != nil {
		return nil, err
	}
	list := (*movelist.List)(l)
	s, err := playLikeliestReading(list, t)
	if err != nil || s.solved() {
		return s, err
	}
	isWrongDisk := s.illegal != nil && s.illegal.Violation == WrongDisk
	if err := list.RefusalOf(int(s.Len()), isWrongDisk); err != nil {
		return nil, err
	}
	if s.illegal != nil {
		s.illegal.Line = list.Line(int(s.Len()))
		s.illegal.Text = list.Quote(s.illegal.Line)
	}
	return s, nil
}

// playLikeliestReading plays the only reading of list that can begin, or else the only one that solves t.
func playLikeliestReading(list *movelist.List, t Tour) (*Solution, error) {
	p := t.ends()
	largest := Disk(p.Start.Disks())
	readings, err := list.Readings(p.Start.pegs, int(p.Start.on.peg(largest)), int(p.Goal.on.peg(largest)))
	if err != nil {
		return nil, err
	}
	var played []*Solution
	for _, reading := range readings {
		s, _ := replay(t, movesOf(reading), list.Len()) // a reading stays on the board
		played = append(played, s)
	}
	if len(played) > 1 {
		cannotBegin := func(s *Solution) bool { return s.Len() == 0 && s.illegal.Violation == EmptyPeg }
		played = slices.DeleteFunc(played, cannotBegin)
	}
	if len(played) > 1 {
		played = slices.DeleteFunc(played, func(s *Solution) bool { return !s.solved() })
	}
	if len(played) != 1 {
		return nil, fault.AmbiguousPegs
	}
	return played[0], nil
}

func movesOf(reading iter.Seq[movelist.Move]) iter.Seq[Move] {
	return func(yield func(Move) bool) {
		reading(func(m movelist.Move) bool { return yield(Move{Disk: Disk(m.Disk), From: Peg(m.From), To: Peg(m.To)}) })
	}
}
