package solver

import "math/bits"

// A plan is a sequence of moves, stored as a tree whose equal subtrees are
// shared. That keeps the 2⁶⁴-1 moves of 64 disks in a few hundred nodes, and
// finds any one of them in a single descent.
type plan struct {
	length   uint64
	overflow bool      // the length does not fit in 64 bits
	end      placement // where each disk that moves comes to rest
	moves    []Move    // of a leaf
	parts    []*plan   // of any other node
}

// leafMoves is the most moves that joined puts in a leaf. Long leaves are
// quick to iterate, but finding a position replays a part of a leaf.
const leafMoves = 64

// listedMoves is the most moves that listed puts in a leaf: enough that a played list's nodes take less memory than its moves.
const listedMoves = 512

// listed returns the plan of a list of legal moves.
func listed(moves ...Move) *plan {
	if len(moves) > listedMoves {
		half := len(moves) / 2
		return joined(listed(moves[:half]...), listed(moves[half:]...))
	}
	p := &plan{length: uint64(len(moves)), moves: moves}
	for _, m := range moves {
		p.end.move(m)
	}
	return p
}

// joined returns the plan that follows each part in turn.
func joined(parts ...*plan) *plan {
	p := &plan{parts: parts}
	for _, part := range parts {
		var carry uint64
		p.length, carry = bits.Add64(p.length, part.length, 0)
		p.overflow = p.overflow || part.overflow || carry != 0
		p.end.merge(&part.end)
	}
	if !p.overflow && p.length <= leafMoves {
		p.parts = nil
		p.moves = make([]Move, 0, p.length)
		for _, part := range parts {
			p.moves = append(p.moves, part.moves...)
		}
	}
	return p
}

func (p *plan) shorterThan(q *plan) bool {
	return !p.overflow && (q.overflow || p.length < q.length)
}

// advance plays the first k moves of p on a placement; k is at most p.length.
func (p *plan) advance(on *placement, k uint64) {
	for _, part := range p.parts {
		if k < part.length {
			part.advance(on, k)
			return
		}
		on.merge(&part.end)
		k -= part.length
	}
	for _, m := range p.moves[:k] {
		on.move(m)
	}
}

// walk yields the moves with indexes from begin up to end, and reports
// whether yield wants more.
func (p *plan) walk(begin, end uint64, yield func(Move) bool) bool {
	if p.parts == nil {
		for _, m := range p.moves[begin:end] {
			if !yield(m) {
				return false
			}
		}
	}
	for _, part := range p.parts {
		from, to := min(begin, part.length), min(end, part.length)
		if from < to && !part.walk(from, to, yield) {
			return false
		}
		begin, end = begin-from, end-to
	}
	return true
}
