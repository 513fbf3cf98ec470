package movetext

import (
	"cmp"
	"slices"
)

// A slot is the place of a value in a shape, counted from 1.
type slot int

const noSlot slot = 0

// slots says which value of a shape stands for each part of a move.
type slots struct {
	step, disk, from, to slot
	pegKind              kind // of both from and to, or none

	isRoute        bool // words say which way it goes: "from A to C", "A -> C"
	isOrderGuessed bool // neither words nor custom say which peg is which: "Auf C kommt Scheibe 1 von A"
	isDiskGuessed  bool // or which number is the disk: "Move 1 from A to C"
}

func (s *slots) hasPegs() bool { return s.to != noSlot }

// assignSlots goes by the words before each value, or else by how it varies and by the usual order.
func (s *shape) assignSlots() {
	s.slots = slots{step: s.labelledStep(), disk: s.labelledDisk()}
	s.findRoute()
	numbers := s.dropCounters(s.spareSlots(number))
	if !s.isRoute && !isPositionOrFormula(s.wording) {
		s.guessPegs(numbers)
	}
	s.guessDisk(slices.DeleteFunc(numbers, s.isAssigned))
}

func (s *shape) isAssigned(at slot) bool {
	return slices.Contains([]slot{s.step, s.disk, s.from, s.to}, at)
}

func (s *shape) kindOf(at slot) kind { return s.without(^(anyValue | joined)).at(int(at)-1) &^ joined }

// spareSlots returns the slots that hold any of kinds, and stand for nothing yet.
func (s *shape) spareSlots(kinds kind) (spare []slot) {
	for at := slot(1); int(at) <= s.count(anyValue); at++ {
		if s.kindOf(at).is(kinds) && !s.isAssigned(at) {
			spare = append(spare, at)
		}
	}
	return spare
}

// countBesides counts the values that are any of kinds, less one for each of slots that is assigned.
func (s *shape) countBesides(kinds kind, slots ...slot) int {
	count := s.count(kinds)
	for _, at := range slots {
		if at != noSlot {
			count--
		}
	}
	return count
}

// lastSlot returns the slot of the last value in w.
func lastSlot(w wording) slot { return slot(w.count(anyValue)) }

// labelledStep finds the 3 of "Step 3", "3." and "Move 3:". A number that comes back, as in "1:", "2:", "1:", could be a disk.
func (s *shape) labelledStep() slot {
	const mark = period | closing | colon
	numbered := lastSlot(s.trimLeft(moveWord).through(run{edge, number, mark}))
	if seen := s.numbersIn(numbered); s.isUsual() && seen[2] <= seen[0] {
		numbered = noSlot
	}
	return cmp.Or(numbered, lastSlot(s.through(run{stepWord, number})))
}

// labelledDisk finds the disk of "disk 2", "disk: 2" and "disk B from", but not of "disk A -> C".
func (s *shape) labelledDisk() slot {
	numbered := s.without(colon | opening).through(run{diskWord, number})
	lettered := s.without(comma).through(run{diskWord, letter, fromWord})
	return cmp.Or(lastSlot(numbered), lastSlot(lettered))
}

// findRoute finds the pegs of "from A to C" and "A -> C". They must be of one kind, unlike those of "disk 1 -> C".
func (s *shape) findRoute() {
	beforeTo := s.without(colon | closing | pegWord).through(run{anyValue, toWord})
	from := cmp.Or(s.slotAfter(fromWord), lastSlot(beforeTo))
	to := s.slotAfter(toWord)
	mayHaveDiskOnArrow := s.hasRun(run{edge, number, number, toWord}) // "1 -2-> 3"
	if !s.isAssigned(from) && !mayHaveDiskOnArrow {
		s.isRoute = s.setPegs(from, to)
	}
}

func (s *shape) setPegs(from, to slot) (areAlike bool) {
	if s.kindOf(from) != s.kindOf(to) {
		return false
	}
	s.from, s.to, s.pegKind = from, to, s.kindOf(to)
	return true
}

// slotAfter finds the value that word introduces: the A of "from: peg A" and of "from source A".
func (s *shape) slotAfter(word kind) slot {
	for i := range s.wording {
		rest := s.wording[i+1:].trimLeft(colon | opening | pegWord | roleWord)
		end := min(len(s.wording)-len(rest)+1, len(s.wording))
		if s.at(i) == word && s.wording[i:end].has(anyValue) {
			return lastSlot(s.wording[:end])
		}
	}
	return noSlot
}

// dropCounters takes a number that rises from line to line for the step. A pair or a tuple has no step.
func (s *shape) dropCounters(numbers []slot) (others []slot) {
	isTuple := s.isBare && s.has(opening)
	if isTuple || s.count(anyValue) == 2 {
		return numbers
	}
	for _, at := range numbers {
		if s.rises(at) {
			s.step = cmp.Or(s.step, at)
		} else {
			others = append(others, at)
		}
	}
	return others
}

// guessPegs takes the only two letters or words that vary, or else the last two numbers. The first is where the disk leaves.
func (s *shape) guessPegs(numbers []slot) {
	names := s.spareSlots(letter | roleWord)
	if !s.isBare || len(names) > 2 { // the "a" of "de A a C" is a word
		names = slices.DeleteFunc(names, s.isFixed)
	}
	if !s.isBare {
		numbers = slices.DeleteFunc(slices.Clone(numbers), s.isFixed)
	}
	s.isOrderGuessed = !s.isBare
	switch {
	case len(names) == 2:
		s.setPegs(names[0], names[1])
	case len(names) > 0:
	case len(numbers) == 3:
		s.setPegs(s.pegsOfTriple(numbers[0], numbers[1], numbers[2]))
		s.isOrderGuessed = true
	case len(numbers) == 2, len(numbers) == 4:
		s.setPegs(numbers[len(numbers)-2], numbers[len(numbers)-1])
		isPlainPair := len(s.without(comma|pegWord|moveWord)) == 2 // "[2, 1]" could be a stack
		s.isOrderGuessed = !isPlainPair
	}
}

// pegsOfTriple takes the last two of three numbers, unless another two are much less often equal: a move's pegs never are.
func (s *shape) pegsOfTriple(a, b, c slot) (from, to slot) {
	switch usual := s.ties(b, c); {
	case s.ties(a, b)+1 < usual:
		return a, b
	case s.ties(a, c)+1 < usual:
		return a, c
	}
	return b, c
}

// guessDisk takes the last spare number for the disk, since a number that could name the disk is never ignored.
// If a word has named the disk, such a number casts doubt on it: "Disk size 5, index 1".
func (s *shape) guessDisk(numbers []slot) {
	numbers = slices.DeleteFunc(numbers, s.isQuantity)
	if len(numbers) > 0 {
		s.disk = cmp.Or(s.disk, numbers[len(numbers)-1])
		s.isDiskGuessed = !s.isBare
	}
}

// isQuantity is true of the 1 in "Move 1 disk", if every line has it.
func (s *shape) isQuantity(at slot) bool {
	return s.isFixed(at) && at == lastSlot(s.through(run{number, diskWord}))
}
