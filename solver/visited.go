package solver

import "math/bits"

// A packedState holds the number of each disk's peg in binary: bit0 has the disks whose peg has bit 0 set, and so on.
type packedState struct{ bit0, bit1, bit2 diskSet }

func pack(on placement) (s packedState) {
	for peg, stack := range on {
		s = s.toggled(stack, Peg(peg))
	}
	return s
}

func (s packedState) toggled(disks diskSet, pegBits Peg) packedState {
	return packedState{
		bit0: s.bit0 ^ disks*diskSet(pegBits&1),
		bit1: s.bit1 ^ disks*diskSet(pegBits>>1&1),
		bit2: s.bit2 ^ disks*diskSet(pegBits>>2),
	}
}

// across returns the position on the other side of m, in either direction.
func (s packedState) across(m Move) packedState { return s.toggled(only(m.Disk), m.From^m.To) }

// stack returns the disks on peg. For peg A the set includes disks that do not exist.
func (s packedState) stack(peg Peg) diskSet {
	// Subtracting 1 from a bit of 0 gives all ones, which flips the word.
	match0 := s.bit0 ^ (diskSet(peg&1) - 1)
	match1 := s.bit1 ^ (diskSet(peg>>1&1) - 1)
	match2 := s.bit2 ^ (diskSet(peg>>2) - 1)
	return match0 & match1 & match2
}

// hash mixes the three words by multiplying with large odd constants.
func (s packedState) hash() uint64 {
	left := uint64(s.bit0+s.bit2*0xd6e8feb86659fd93) ^ 0x9e3779b97f4a7c15
	right := uint64(s.bit1) ^ 0xa0761d6478bd642f
	high, low := bits.Mul64(left, right)
	return (high ^ low) * 0xe7037ed1a0b428db
}

// A visit records how the search first reached a position.
type visit struct {
	state    packedState
	move     Move // in the direction of play; zero at the start and the goal
	backward bool // reached from the goal
}

// A visitLog holds visits in order, and finds one by its position. Its index
// takes four bytes a slot, which makes a search of millions of positions about
// five times as fast as it is with a map.
type visitLog struct {
	pages  [][]visit
	count  int
	warmed uint32   // keeps the loads in warm from being optimised away
	slots  []uint32 // the visit's number plus 1, under the high bits of its hash; 0 if free
}

const (
	pageVisits = 1 << 10
	numberMask = 1<<23 - 1 // room for searchLimit visits
)

func (l *visitLog) at(i int) *visit { return &l.pages[i/pageVisits][i%pageVisits] }

// add records v. If its position was visited before, add returns the earlier visit instead.
func (l *visitLog) add(v visit) *visit {
	if 4*l.count >= 3*len(l.slots) {
		l.growIndex()
	}
	if earlier := l.index(v.state, l.count); earlier != nil {
		return earlier
	}
	if l.count%pageVisits == 0 {
		l.pages = append(l.pages, make([]visit, pageVisits))
	}
	*l.at(l.count) = v
	l.count++
	return nil
}

// growIndex makes four times the slots, and files every visit again.
func (l *visitLog) growIndex() {
	l.slots = make([]uint32, max(256, 4*len(l.slots)))
	for p, page := range l.pages {
		page = page[:min(pageVisits, l.count-p*pageVisits)]
		l.warm(page)
		for i := range page {
			l.index(page[i].state, p*pageVisits+i)
		}
	}
}

// index files state under number. If state is filed already, index returns its visit instead.
func (l *visitLog) index(state packedState, number int) *visit {
	hash := state.hash()
	last := len(l.slots) - 1
	tag := uint32(hash) &^ numberMask
	for i := int(hash>>33) & last; ; i = (i + 1) & last {
		slot := l.slots[i]
		if slot == 0 {
			l.slots[i] = tag | uint32(number+1)
			return nil
		}
		if slot&^numberMask == tag {
			v := l.at(int(slot&numberMask) - 1)
			if v.state == state {
				return v
			}
		}
	}
}

// warm loads the slots of visits that are about to be added. These loads overlap, where those
// of add would each wait for memory in turn. That makes a long search 1.4 times as fast.
func (l *visitLog) warm(visits []visit) {
	for i := range visits {
		l.warmed += l.slots[int(visits[i].state.hash()>>33)&(len(l.slots)-1)]
	}
}
