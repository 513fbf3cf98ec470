package solver

import (
	"errors"
	"fmt"
	"math/bits"
	"math/rand/v2"
)

// The sizes that a puzzle may have.
const (
	MaxDisks = 64
	MinPegs  = 3
	MaxPegs  = 8
)

// A Disk is numbered by size: 1 is the smallest. Zero is no disk.
type Disk uint8

// A Peg is numbered from 0, left to right, and prints as a letter from A.
type Peg uint8

// The pegs of the classic puzzle.
const (
	A Peg = iota
	B
	C
)

func (p Peg) String() string { return string(rune('A' + p)) }

// A Move takes a disk from the top of one peg to the top of another.
type Move struct {
	Disk     Disk
	From, To Peg
}

func (m Move) String() string {
	if m.Disk == 0 {
		return fmt.Sprintf("Move from %v to %v", m.From, m.To)
	}
	return fmt.Sprintf("Move disk %d from %v to %v", m.Disk, m.From, m.To)
}

// A diskSet holds disk d in bit d-1.
type diskSet uint64

func only(d Disk) diskSet { return 1 << (d - 1) }
func upTo(d Disk) diskSet { return 1<<d - 1 }

func (s diskSet) count() int    { return bits.OnesCount64(uint64(s)) }
func (s diskSet) largest() Disk { return Disk(bits.Len64(uint64(s))) }

func (s diskSet) smallest() Disk {
	if s == 0 {
		return 0
	}
	return Disk(bits.TrailingZeros64(uint64(s)) + 1)
}

// A placement says which disks are on each peg. It may leave disks out.
type placement [MaxPegs]diskSet

func towerOf(disks diskSet, peg Peg) (p placement) {
	p[peg] = disks
	return p
}

func (p *placement) disks() (all diskSet) {
	for _, stack := range p {
		all |= stack
	}
	return all
}

func (p *placement) peg(d Disk) Peg {
	for peg, stack := range p {
		if stack&only(d) != 0 {
			return Peg(peg)
		}
	}
	return 0
}

func (p *placement) move(m Move) {
	p[m.From] &^= only(m.Disk)
	p[m.To] |= only(m.Disk)
}

// merge moves each disk of later to the peg that it has there.
func (p *placement) merge(later *placement) {
	moved := later.disks()
	for peg := range p {
		p[peg] = p[peg]&^moved | later[peg]
	}
}

func (p placement) keeping(disks diskSet) placement {
	for peg := range p {
		p[peg] &= disks
	}
	return p
}

// A State is a legal position. States are comparable with ==.
// The zero State has no pegs, and is not part of any puzzle.
type State struct {
	on   placement
	pegs int

	refusedDisks int // the number that [Classic] could not use; Classic returns no error, so Solve reports it
}

func checkSize(disks, pegs int) error {
	if disks < 1 || disks > MaxDisks {
		return fmt.Errorf("a puzzle has 1 to %d disks, not %d", MaxDisks, disks)
	}
	if pegs < MinPegs || pegs > MaxPegs {
		return fmt.Errorf("a puzzle has %d to %d pegs, not %d", MinPegs, MaxPegs, pegs)
	}
	return nil
}

func checkPeg(peg Peg, pegs int) error {
	if int(peg) >= pegs {
		return fmt.Errorf("no such peg: %v is not among A to %v", peg, Peg(pegs-1))
	}
	return nil
}

// Tower returns the position with every disk on one peg.
func Tower(disks, pegs int, on Peg) (State, error) {
	if err := checkSize(disks, pegs); err != nil {
		return State{}, err
	}
	if err := checkPeg(on, pegs); err != nil {
		return State{}, err
	}
	return State{on: towerOf(upTo(Disk(disks)), on), pegs: pegs}, nil
}

// Random returns a position drawn from source, each as likely as any other.
func Random(disks, pegs int, source rand.Source) (State, error) {
	if err := checkSize(disks, pegs); err != nil {
		return State{}, err
	}
	if source == nil {
		return State{}, errors.New("a random position needs a source of random numbers, not nil")
	}
	s := State{pegs: pegs}
	random := rand.New(source)
	for d := range Disk(disks) {
		s.on[random.IntN(pegs)] |= only(d + 1)
	}
	return s, nil
}

// Disks returns the number of disks.
func (s State) Disks() int { return s.on.disks().count() }

// Pegs returns the number of pegs.
func (s State) Pegs() int { return s.pegs }

// Place returns the peg that holds d, and the number of disks beneath it.
func (s State) Place(d Disk) (peg Peg, level int) {
	peg = s.on.peg(d)
	return peg, (s.on[peg] >> d).count()
}

// Stack returns the disks on peg, bottom to top.
func (s State) Stack(peg Peg) []Disk {
	if int(peg) >= s.pegs {
		return nil
	}
	var stack []Disk
	for rest := s.on[peg]; rest != 0; rest &^= only(rest.largest()) {
		stack = append(stack, rest.largest())
	}
	return stack
}

// IsTower reports whether every disk is on one peg, and which.
func (s State) IsTower() (Peg, bool) {
	peg := s.on.peg(1)
	return peg, s.on[peg] != 0 && s.on[peg] == s.on.disks()
}
