package solver

import (
	"errors"
	"fmt"
	"iter"
	"slices"
)

// Disks works out the height of the tower that the list takes from one peg to
// another, and then to any further pegs of a tour. A list that stops early
// could belong to a tower of any height, so for one that does not look complete
// it returns [ErrAmbiguousDisks].
func (l *MoveList) Disks(pegs int, from, to Peg, further ...Peg) (int, error) {
	stops := append([]Peg{to}, further...)
	goal := stops[len(stops)-1]
	if err := errors.Join(checkSize(1, pegs), checkPeg(max(from, slices.Max(stops)), pegs)); err != nil {
		return 0, err
	}
	readings, err := l.readings(pegs, from, goal)
	if err != nil {
		return 0, err
	}
	for _, moves := range readings {
		if height := carriedHeight(moves, from, stops); checkSize(height, pegs) == nil {
			return height, nil
		}
		if height := namedHeight(moves, goal); checkSize(height, pegs) == nil {
			return height, nil
		}
	}
	way := fmt.Sprintf("from %v to %v", from, to)
	for _, peg := range further {
		way += fmt.Sprintf(", then to %v", peg)
	}
	return 0, fmt.Errorf("%w, because it does not take a whole tower %s", ErrAmbiguousDisks, way)
}

// A tally says how many disks each peg has gained.
type tally [MaxPegs]int

func (t *tally) move(from, to Peg, disks int) {
	t[from] -= disks
	t[to] += disks
}

// carriedHeight returns how many disks the moves carry to each stop in turn, legally or not; or else 0.
func carriedHeight(moves iter.Seq[Move], from Peg, stops []Peg) int {
	var gained tally
	height := 0
	for m := range moves {
		gained.move(m.From, m.To, 1)
		height = max(height, gained[m.To])
	}
	towers := make([]tally, len(stops))
	for i, stop := range stops {
		towers[i].move(from, stop, height)
	}
	gained = tally{}
	owed := stopsAfter(towers, &gained)
	for m := range moves {
		gained.move(m.From, m.To, 1)
		owed = stopsAfter(owed, &gained)
	}
	if len(owed) > 1 || gained != owed[0] {
		return 0
	}
	return height
}

// namedHeight returns the largest disk that the moves name, if it ends on the goal and the
// smallest comes last; or else 0. Such a list is complete, though it has a slip on the way.
func namedHeight(moves iter.Seq[Move], goal Peg) int {
	var largest, last Move
	for m := range moves {
		last = m
		if m.Disk >= largest.Disk {
			largest = m
		}
	}
	if largest.To != goal || last.To != goal || last.Disk != 1 {
		return 0
	}
	return int(largest.Disk)
}
