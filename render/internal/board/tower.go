package board

import (
	"hanoi-render/render/internal/stage"
	"hanoi-render/solver"
)

const (
	// A block of more disks than this is drawn as one solid, so that the disks
	// under it, which are the ones that matter, are thick enough to see.
	mostLooseDisks = 8

	// solidRows is a solid's height: its top disk, its bottom one, and its name in between.
	solidRows = 3
)

// A tower says how many rows the disks take. Each has one, unless it is in a solid.
type tower struct {
	disks      int
	block      int  // how many of the smallest disks move as one
	isSolid    bool // the block is drawn in one piece
	rows       int
	liftedRows int // the most that must pass over the pegs at once
}

func towerOf(st stage.Stage) tower {
	t := tower{disks: st.Story.Disks(), block: st.Story.BlockDisks()}
	t.isSolid = st.Story.Options().General || t.block > mostLooseDisks
	t.rows = t.rowOf(t.disks)
	t.liftedRows = t.rowOf(t.block)
	if st.IsSheet { // nothing is in flight there
		t.liftedRows = 1
	}
	return t
}

// rowOf returns the row of disk, from 1 at the top of the whole tower. Of the
// disks in a solid, only the largest has a row.
func (t tower) rowOf(disk int) int {
	if t.isSolid {
		return disk - t.block + solidRows
	}
	return disk
}

// smallestLoose returns the first disk that is drawn by itself.
func (t tower) smallestLoose() int {
	if t.isSolid {
		return t.block + 1
	}
	return 1
}

// rowsOn returns the height of a peg's stack.
func (t tower) rowsOn(state solver.State, peg solver.Peg) int {
	disks := len(state.Stack(peg))
	if blockPeg, _ := state.Place(1); blockPeg == peg {
		return t.rowOf(disks)
	}
	return disks
}

// tallestBoard is the height, over the width, beyond which only the pegs would
// grow. The diskHeight is a share of the pegs' spacing.
func (t tower) tallestBoard(pegs int, diskHeight float64) float64 {
	const spareRows = 2
	return float64(t.rows+t.liftedRows+spareRows) * diskHeight / float64(pegs)
}
