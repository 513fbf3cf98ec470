package movetext

import (
	"cmp"
	"slices"
)

// These rules decide where a list begins and ends, and what to make of the prose before, within and after it.

// startsList decides whether the move p begins a new list.
func (c *collector) startsList(p *phrase) bool {
	switch {
	case p.block != c.last.block:
		return true
	case p.block >= inBrackets:
		return false
	case p.block == inText && p.pegKind != c.last.pegKind: // the first move of all, or "0 2" after "A -> C"
		return true
	case p.isNumberedAfter(&c.last):
		return false
	case c.prose.finality > notFinal: // "Wait, again:"
		return true
	}
	return c.beginsAgain(p) || c.isRemark(p) || c.followsTitle(p)
}

// beginsAgain reports whether p is the list's first move again, after what could be a whole solution.
// Words must come between them, or p must have another shape that is usual.
func (c *collector) beginsAgain(p *phrase) bool {
	moves := c.list.Moves
	shortest := 3
	if min(moves[0].Disk, p.move().Disk) == NoDisk {
		shortest = 5 // move 4 has the pegs of move 1
	}
	couldBeWhole := c.list.couldEnd() && len(moves) >= shortest
	isSetOff := c.prose.hasWords || p.rewords(&c.last) && p.isUsual()
	return isSetOff && couldBeWhole && p.move().isSame(moves[0])
}

// isRemark is true of "The turning point is disk 3 from A to C", after a list of one shape and then other words.
func (c *collector) isRemark(p *phrase) bool {
	return c.prose.hasWords && c.last.isUsual() && !p.isUsual()
}

// followsTitle reports whether the only move so far is a title, or a point in an outline, above the list that p begins.
func (c *collector) followsTitle(p *phrase) bool {
	title, m := c.list.Moves[0], p.move()
	switch {
	case len(c.list.Moves) > 1, p.block != inText, !m.Disk.couldBeSmallest():
		return false
	case c.last.isUsual(): // an outline's "Move disk 3 from A to C", and then "Move 2 disks from B to C"
		isInOutline := slices.ContainsFunc(c.prose.nearMoves, func(point phrase) bool { return point.isMany })
		return !title.Disk.couldBeSmallest() && isInOutline && title.From == m.From
	case title.Disk != NoDisk: // an echoed "hanoi(3, A, C)"
		return !title.Disk.couldBeSmallest() && p.rewords(&c.last)
	}
	return p.rewords(&c.last) && (m.Disk != NoDisk || c.prose.isThere) // "From A to C", and then "Move disk 1 from A to C"
}

// openList begins a list with the move first. Prose that could be a move, or an earlier list, may hold its real start.
func (c *collector) openList(first *phrase) {
	room := c.list.Moves[len(c.list.Moves):]
	c.list = List{Moves: room, first: *first, finality: max(c.prose.finality, first.finality())}
	if len(c.answer.Moves) > 0 {
		c.list.unsureStart = first.line
	}
	if first.block != inText {
		return
	}
	if above := c.prose.nearest(); above != nil {
		c.list.unsureStart = above.line
		if above.leadsUpTo(first) {
			c.list.addFault(above.fault())
		}
	}
	if len(first.samples) == 0 { // it is too far down to have been studied, so the 1 of "1 A B" could be a step
		c.list.addDoubt(first.line, UnsureBounds, always)
	}
}

// crossGap looks at what comes between the latest move and next.
func (c *collector) crossGap(next *phrase) {
	isVouchedFor := next.isNumberedAfter(&c.last)
	here := len(c.list.Moves)
	for _, p := range c.prose.nearMoves {
		switch {
		case !p.isHeadingOf(next):
			c.list.addFault(p.fault())
		case !p.isMany && !isVouchedFor: // "Move disk 3 to C:" could be a move after all
			c.list.addDoubt(p.line, UnsureBounds, from(here))
		}
	}
	if isVouchedFor {
		return
	}
	if !c.prose.isThere && c.last.isHeadingOf(next) { // "### A -> B", over the moves that do it
		c.list.addDoubt(c.last.line, UnsureHeading, always)
	}
	switch {
	case !c.prose.isThere && !next.isApartFrom(&c.last):
	case c.couldBeTwoLists(next.move()):
		c.list.addDoubt(next.line, UnsureBounds, always)
	case next.rewords(&c.last): // either could be a remark
		c.list.addDoubt(next.line, UnsureBounds, from(here))
	case c.prose.isThere: // what follows could be a quote or an example
		c.list.addDoubt(next.line, UnsureBounds, at(here))
	}
}

// couldBeTwoLists reports whether a solution could end before the gap, or another begin with next.
func (c *collector) couldBeTwoLists(next Move) bool {
	if !next.Disk.couldBeSmallest() {
		return c.list.couldEnd() && !c.prose.isThere
	}
	return c.list.couldEnd() || next.From == c.list.Moves[0].From
}

// closeList looks at the prose after a list, and weighs the list against the answer so far.
func (c *collector) closeList() {
	l := &c.list
	for _, p := range c.prose.nearMoves {
		switch {
		case len(l.Moves) == 0:
			if p.hasMoveWords { // it says more than that there are no moves
				l.addFault(p.fault())
			}
		case c.last.block == inText && !p.sumsUp(l):
			l.addDoubt(p.line, UnsureBounds, from(len(l.Moves)))
		}
	}
	l.Fault = cmp.Or(l.Fault, c.prose.extraMove)
	l.doubtGuesses()
	c.answer.weigh(l)
}

// sumsUp is true of "All 3 disks went from A to C", and false of a phase that is left out: "Move 2 disks from B to C".
func (p *phrase) sumsUp(l *List) bool {
	return p.isMany && (!p.isRoute || p.move().From == l.Moves[0].From)
}
