package solver

import (
	"fmt"
	"io"
	"strconv"
)

// A Notation is a way to write a solution as text.
type Notation string

// The notations. [ReadMoves] reads all but Positions.
const (
	Text      Notation = "text"      // Move disk 1 from A to C
	CSV       Notation = "csv"       // 1,1,A,C under the header step,disk,from,to
	JSON      Notation = "json"      // [{"step":1,"disk":1,"from":"A","to":"C"}]
	Maple     Notation = "maple"     // [A, C], [A, B]
	Pairs     Notation = "pairs"     // 1 3
	Positions Notation = "positions" // 3,2//1
)

// Notations lists every notation.
func Notations() []Notation { return []Notation{Text, CSV, JSON, Maple, Pairs, Positions} }

// A syntax writes head, then the moves with between in between, then tail.
type syntax struct {
	head, between, tail string
	numbered            bool // each move starts with its step, after beforeStep
	beforeStep          string
	move                string // a format for disk, from, to, and from and to as numbers
}

var syntaxes = map[Notation]syntax{
	Text:  {move: "Move disk %[1]d from %[2]v to %[3]v\n"},
	CSV:   {head: "step,disk,from,to\n", numbered: true, move: ",%[1]d,%[2]v,%[3]v\n"},
	JSON:  {head: "[", between: ",", tail: "\n]\n", numbered: true, beforeStep: "\n{\"step\":", move: `,"disk":%[1]d,"from":"%[2]v","to":"%[3]v"}`},
	Maple: {between: ", ", tail: "\n", move: "[%[2]v, %[3]v]"},
	Pairs: {move: "%[4]d %[5]d\n"},
}

// flushAt is well under the 64 kB of a pipe, so that its reader works while we
// do. Filling the pipe with each write took twice as long.
const flushAt = 16 << 10

// Write streams the part of s from step first to step last to w.
func (s *Solution) Write(w io.Writer, notation Notation, first, last uint64) error {
	form, known := syntaxes[notation]
	if !known && notation != Positions {
		return fmt.Errorf("unknown notation %q", notation)
	}
	text := append(make([]byte, 0, flushAt+256), form.head...)
	state, step := s.State(first), strconv.AppendUint(nil, first, 10)
	if notation == Positions {
		text = append(state.appendTo(text), '\n')
	}
	var spelled [MaxDisks + 1][MaxPegs][MaxPegs]string
	between := ""
	for m := range s.Moves(first, last) {
		if notation == Positions {
			state.on.move(m)
			text = append(state.appendTo(text), '\n')
		} else {
			if between != "" {
				text = append(text, between...)
			}
			if form.numbered {
				step = increment(step)
				text = append(append(text, form.beforeStep...), step...)
			}
			words := &spelled[m.Disk][m.From][m.To]
			if *words == "" {
				*words = fmt.Sprintf(form.move, m.Disk, m.From, m.To, m.From+1, m.To+1)
			}
			text, between = append(text, *words...), form.between
		}
		if len(text) >= flushAt {
			if _, err := w.Write(text); err != nil {
				return err
			}
			text = text[:0]
		}
	}
	_, err := w.Write(append(text, form.tail...))
	return err
}

// increment adds 1 to a decimal number in place, which beats formatting it anew.
func increment(digits []byte) []byte {
	for i := len(digits) - 1; i >= 0; i-- {
		if digits[i] < '9' {
			digits[i]++
			return digits
		}
		digits[i] = '0'
	}
	return append([]byte{'1'}, digits...)
}
