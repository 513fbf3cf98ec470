package movelist

import (
	"fmt"
	"iter"
	"slices"

	"hanoi-render/internal/fault"
	"hanoi-render/internal/movelist/movetext"
)

// disk returns the disk of m, as a [Move] has it.
func (l *List) disk(m movetext.Move) int {
	switch {
	case m.Disk == movetext.NoDisk:
		return 0
	case l.disksFromZero:
		return int(m.Disk) + 1
	}
	return int(m.Disk)
}

// Disks works out the height of the tower that the list takes from start to each of stops in turn.
// A list that ends early could belong to a tower of any height, so it gets [fault.AmbiguousDisks].
func (l *List) Disks(pegs, start int, stops []int) (int, error) {
	goal := stops[len(stops)-1]
	readings, err := l.Readings(pegs, start, goal)
	if err != nil {
		return 0, err
	}
	for _, moves := range readings {
		if height := carriedHeight(moves, start, stops); 0 < height && height <= maxDisks {
			return height, nil
		}
		if height := namedHeight(moves, goal); height > 0 {
			return height, nil
		}
	}
	way := fmt.Sprintf("from %c to %c", 'A'+start, 'A'+stops[0])
	for _, stop := range stops[1:] {
		way += fmt.Sprintf(", then to %c", 'A'+stop)
	}
	return 0, fmt.Errorf("%w, because it does not take a whole tower %s", fault.AmbiguousDisks, way)
}

// A tally counts the disks on each peg. An illegal list may leave a count below 0.
type tally [maxPegs]int

func towerOn(peg, height int) (t tally) {
	t[peg] = height
	return t
}

func (t *tally) move(m Move) {
	t[m.From]--
	t[m.To]++
}

// carriedHeight returns how many disks moves carry from start to each of stops in turn, legally or not; or else 0.
func carriedHeight(moves iter.Seq[Move], start int, stops []int) int {
	var gained tally
	height := 0
	for m := range moves {
		gained.move(m)
		height = max(height, gained[m.To])
	}
	stacks := towerOn(start, height)
	for m := range moves {
		for len(stops) > 1 && stacks == towerOn(stops[0], height) {
			stops = stops[1:]
		}
		stacks.move(m)
	}
	missesStop := func(stop int) bool { return stacks != towerOn(stop, height) }
	if slices.ContainsFunc(stops, missesStop) {
		return 0
	}
	return height
}

// namedHeight returns the largest disk that moves name, if that disk ends on goal and disk 1
// goes there last; or else 0. Such a list is complete, though it has a slip on the way.
func namedHeight(moves iter.Seq[Move], goal int) int {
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
	return largest.Disk
}
