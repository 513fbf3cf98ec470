package story

import (
	"math/bits"

	"hanoi-render/solver"
)

// A Call is one call of the textbook recursion.
type Call struct {
	Disks         int
	From, To, Via solver.Peg

	// Number counts from 1, in the order in which calls make their own moves.
	Number uint64
}

// CallOf returns the arguments of the calls whose own move is m.
func CallOf(m solver.Move) Call {
	return Call{Disks: int(m.Disk), From: m.From, To: m.To, Via: sparePeg(m.From, m.To)}
}

func sparePeg(from, to solver.Peg) solver.Peg { return solver.A + solver.B + solver.C - from - to }

// Move returns the call's own move.
func (c Call) Move() solver.Move {
	return solver.Move{Disk: solver.Disk(c.Disks), From: c.From, To: c.To}
}

// First returns the inner call that clears the way.
func (c Call) First() Call {
	return Call{Disks: c.Disks - 1, From: c.From, To: c.Via, Via: c.To, Number: c.Number - c.reach()}
}

// Second returns the inner call that brings the smaller disks back on top.
func (c Call) Second() Call {
	return Call{Disks: c.Disks - 1, From: c.Via, To: c.To, Via: c.From, Number: c.Number + c.reach()}
}

// reach is how far the numbers of the inner calls are from the call's own.
func (c Call) reach() uint64 { return 1 << bits.TrailingZeros64(c.Number) / 2 }

// TowerMoves returns the number of moves that it takes to move a tower of disks.
func TowerMoves(disks int) uint64 { return 1<<disks - 1 }

// callsIn counts the calls in a tree that is levels high.
func callsIn(levels int) uint64 { return TowerMoves(levels) }
