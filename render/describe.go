package render

import (
	"fmt"
	"strconv"

	"hanoi-render/solver"
)

// describe puts some steps into words, for screen readers.
func (st *stage) describe(first, last uint64) string {
	about := fmt.Sprintf("A Tower of Hanoi puzzle with %s on %d pegs", Count(uint64(st.disks), "disk"), st.pegs)
	if first == last {
		about += fmt.Sprintf(", at step %s: %s.", grouped(first), spoken(st.solution.State(first)))
	} else {
		about += fmt.Sprintf(", in %s from %s to %s.", Count(last-first, "move"), spoken(st.solution.State(first)), spoken(st.solution.State(last)))
	}
	if illegal := st.step(last).illegal; illegal != nil {
		about += " " + complaint(illegal) + "."
	}
	return about
}

func spoken(state solver.State) (text string) {
	for peg := range solver.Peg(state.Pegs()) {
		if stack := state.Stack(peg); len(stack) > 0 {
			text += fmt.Sprintf(", %d on %v", stack, peg)
		}
	}
	return "disks" + text[1:]
}

func complaint(illegal *solver.IllegalMove) string { return "Illegal: " + illegal.String() }

// Count writes a number of things as captions do: "1 move", "4,095 moves".
func Count(n uint64, noun string) string {
	if n != 1 {
		noun += "s"
	}
	return grouped(n) + " " + noun
}

func grouped(n uint64) string {
	digits := strconv.FormatUint(n, 10)
	for i := len(digits) - 3; i > 0; i -= 3 {
		digits = digits[:i] + "," + digits[i:]
	}
	return digits
}
