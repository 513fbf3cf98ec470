package solver

import (
	"context"
	"fmt"
	"slices"

	"hanoi-render/internal/fault"
)

// searchLimit, in positions, keeps a search inside 512 MB and a few seconds.
const searchLimit = 8_000_000

// ErrSearchLimit is returned when start and goal are too far apart to search.
var ErrSearchLimit = fmt.Errorf("%w within its limit of %d,000,000 positions", fault.SearchLimit, searchLimit/1_000_000)

type searcher struct {
	rule    Rule
	routes  [][2]Peg // each from and to that the rule allows
	pegs    Peg
	disks   diskSet
	limit   int
	tried   int
	visited visitLog
}

// A frontier is the stretch of the log that one side visited last.
type frontier struct{ begin, end int }

// search finds a shortest solution by growing a breadth-first frontier from
// each end, always the smaller one, until they touch.
func search(ctx context.Context, p Puzzle, limit int) ([]Move, error) {
	if p.Start == p.Goal {
		return nil, nil
	}
	s := searcher{rule: p.Rule, pegs: Peg(p.Start.pegs), disks: p.misplaced(), limit: limit}
	for from := range s.pegs {
		for to := range s.pegs {
			if p.Rule.Allows(from, to, p.Start.pegs) {
				s.routes = append(s.routes, [2]Peg{from, to})
			}
		}
	}
	s.visited.add(visit{state: pack(p.Start.on)})
	s.visited.add(visit{state: pack(p.Goal.on), backward: true})
	near, far := frontier{begin: 0, end: 1}, frontier{begin: 1, end: 2}
	for !s.exhausted() {
		if far.end-far.begin < near.end-near.begin {
			near, far = far, near
		}
		begin := s.visited.count
		moves := s.grow(ctx, near)
		if moves != nil {
			return moves, nil
		}
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		near = frontier{begin: begin, end: s.visited.count}
	}
	return nil, ErrSearchLimit
}

// grow visits the positions one move beyond f, and returns the solution if the other side has reached one of them.
func (s *searcher) grow(ctx context.Context, f frontier) []Move {
	const batch = 256
	var next []visit
	for f.begin < f.end && !s.exhausted() && ctx.Err() == nil {
		next = next[:0]
		for ; f.begin < f.end && len(next) < batch; f.begin++ {
			next = s.appendNeighbours(next, s.visited.at(f.begin))
		}
		s.tried += len(next)
		s.visited.warm(next)
		for i := range next {
			here := &next[i]
			there := s.visited.add(*here)
			if there == nil || there.backward == here.backward {
				continue
			}
			if here.backward {
				here, there = there, here
			}
			head := s.trail(here)
			slices.Reverse(head)
			return append(head, s.trail(there)...)
		}
	}
	return nil
}

// exhausted bounds memory by the positions kept, and time by the moves tried:
// on many pegs, most moves lead to a position that is already known.
func (s *searcher) exhausted() bool { return s.visited.count >= s.limit || s.tried >= 5*s.limit }

// appendNeighbours adds the positions one legal move after v or, going
// backward, before it. Under the free rule no disk needs to move twice running.
func (s *searcher) appendNeighbours(next []visit, v *visit) []visit {
	var tops [MaxPegs]diskSet // the top disk and all larger ones
	for peg := range s.pegs {
		stack := v.state.stack(peg) & s.disks
		tops[peg] = stack | -stack
	}
	for _, route := range s.routes {
		moving, under := tops[route[0]], tops[route[1]]
		if v.backward {
			moving, under = under, moving
		}
		if moving <= under { // the smaller the top disk, the greater its set in tops
			continue
		}
		m := Move{Disk: moving.smallest(), From: route[0], To: route[1]}
		if s.rule != Free || m.Disk != v.move.Disk {
			next = append(next, visit{state: v.state.across(m), move: m, backward: v.backward})
		}
	}
	return next
}

// trail returns the moves between v and the end, start or goal, from which v was reached. The move next to v is first.
func (s *searcher) trail(v *visit) (moves []Move) {
	for v.move.Disk != 0 {
		moves = append(moves, v.move)
		v = s.visited.add(visit{state: v.state.across(v.move)})
	}
	return moves
}
