package solver

import (
	"encoding/csv"
	"encoding/json"
	"fmt"
	"io"
	"slices"
	"strconv"
	"strings"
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

// A syntax is how a notation is written: head, the moves with between as their separator, and tail.
type syntax struct {
	head, between, tail string
	numbered            bool // each move starts with its step, after beforeStep
	beforeStep          string
	move                string // a format for the disk and the two pegs
	peg                 func(PegNames, Peg) string
}

var syntaxes = map[Notation]syntax{
	Text: {move: "Move disk %d from %s to %s\n", peg: PegNames.Name},
	CSV:  {head: "step,disk,from,to\n", numbered: true, move: ",%d,%s,%s\n", peg: csvPeg},
	JSON: {
		head: "[", between: ",", tail: "\n]\n",
		numbered: true, beforeStep: "\n{\"step\":",
		move: `,"disk":%d,"from":%s,"to":%s}`, peg: jsonPeg,
	},
	Maple: {between: ", ", tail: "\n", move: "[%[2]s, %[3]s]", peg: maplePeg},
	Pairs: {move: "%[2]s %[3]s\n", peg: numberedPeg},
}

func csvPeg(names PegNames, peg Peg) string {
	name := names.Name(peg)
	if strings.ContainsAny(name[:1], "=+-@") {
		name = "'" + name // or a spreadsheet would run it as a formula
	}
	var cell strings.Builder
	_ = csv.NewWriter(&cell).WriteAll([][]string{{name}}) // a Builder does not fail
	return strings.TrimSuffix(cell.String(), "\n")
}

func jsonPeg(names PegNames, peg Peg) string {
	quoted, _ := json.Marshal(names.Name(peg)) // any string can be marshalled
	return string(quoted)
}

var escapeQuotes = strings.NewReplacer(`\`, `\\`, `"`, `\"`)

// maplePeg writes a name as a string, since Maple would evaluate a bare word.
func maplePeg(names PegNames, peg Peg) string {
	if len(names) == 0 {
		return peg.String()
	}
	return `"` + escapeQuotes.Replace(names.Name(peg)) + `"`
}

// numberedPeg returns the number of peg, from 1. If a name is a number, that would be misread, so it returns the name.
func numberedPeg(names PegNames, peg Peg) string {
	isNumber := func(name string) bool { return strings.Trim(name, "0123456789") == "" }
	if slices.ContainsFunc(names, isNumber) {
		return names.Name(peg)
	}
	return strconv.Itoa(int(peg) + 1)
}

// flushAt is well under the 64 kB of a pipe, so that its reader works while Write
// does. Filling the pipe with each write took twice as long.
const flushAt = 16 << 10

// Write streams the part of s from step first to step last to w.
func (s *Solution) Write(w io.Writer, notation Notation, first, last uint64) error {
	if err := s.Puzzle().check(); err != nil {
		return err
	}
	form, isKnown := syntaxes[notation]
	state, step := s.State(first), first
	isPositions := notation == Positions
	if isPositions {
		form.head = state.String() + "\n"
	} else if !isKnown {
		return fmt.Errorf("unknown notation %q", notation)
	}
	text := []byte(form.head)
	var spelled [MaxDisks + 1][MaxPegs][MaxPegs]string // each move is formatted once
	for m := range s.Moves(first, last) {
		if form.between != "" && step > first {
			text = append(text, form.between...)
		}
		step++
		if form.numbered {
			text = strconv.AppendUint(append(text, form.beforeStep...), step, 10)
		}
		if isPositions {
			state.on.move(m)
			text = append(state.appendTo(text), '\n')
		} else {
			words := &spelled[m.Disk][m.From][m.To]
			if *words == "" {
				*words = fmt.Sprintf(form.move, m.Disk, form.peg(s.names, m.From), form.peg(s.names, m.To))
			}
			text = append(text, *words...)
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
