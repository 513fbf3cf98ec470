package movetext

import (
	"cmp"
	"slices"
)

// A collector puts phrases into lists, and weighs each list against the answer so far.
type collector struct {
	answer List
	list   List   // the list that is being read
	last   phrase // its latest move
	prose  prose  // since then
	routes int    // how many phrases name two pegs

	commentedRoutes int // how many of those are in comments
	lastCommented   int // the line of the latest such comment
}

// prose is what is known of the phrases since the latest move.
type prose struct {
	isThere   bool
	hasWords  bool
	finality  finality
	latest    phrase
	nearMoves []phrase // those that could be moves
	extraMove *Fault   // a phrase that could be one more move of the list
}

func newCollector(text string) *collector {
	return &collector{last: phrase{shape: newShape(nil)}, list: List{Moves: roomForMoves(text)}}
}

func (c *collector) finish() List {
	c.closeList()
	if c.commentedRoutes > len(c.answer.Moves) { // "move(3, A, C)", with its output in comments
		c.answer.addDoubt(c.lastCommented, UnsureBounds, always)
	}
	c.answer.LeftOut = c.routes > len(c.answer.Moves)
	return c.answer
}

func (c *collector) add(p *phrase) {
	isMove := p.isMove(&c.last)
	isNextMove := isMove && p.isLike(&c.last)
	switch {
	case !isNextMove && p.isPrintedWith(&c.last):
		c.addCompanion(p)
	case isMove:
		c.routes++
		c.takeMove(p)
	case p.block == inText:
		c.addProse(p, p.couldBeMove(&c.last))
	default: // every row and item is a move, or a fault
		c.addMove(p)
		c.list.addFault(p.fault())
	}
}

// addCompanion deals with p, which is printed with the latest move. It could be a piece of
// another move, or name the latest move's disk. Otherwise it is a position or a remark, and is ignored.
func (c *collector) addCompanion(p *phrase) {
	switch {
	case p.isPieceAfter(&c.last):
		c.prose.extraMove = cmp.Or(c.prose.extraMove, p.fault())
		c.addProse(p, true)
	case p.namesDiskOf(&c.last):
		c.list.lastMove().Disk = p.move().Disk
		c.list.doubtDisk()
	}
}

func (c *collector) addProse(p *phrase, couldBeMove bool) {
	prose := &c.prose
	if couldBeMove && !c.isCountOfMoves(p) {
		prose.nearMoves = append(prose.nearMoves[:min(len(prose.nearMoves), mostKept)], *p)
		if c.isJustUnderList() && p.goesOnFrom(&c.last) {
			prose.extraMove = cmp.Or(prose.extraMove, p.fault())
		}
	}
	c.countRoute(p)
	prose.isThere = true
	prose.hasWords = prose.hasWords || p.has(unknown|manyWord)
	prose.finality = max(prose.finality, p.finality())
	prose.latest = *p
}

// countRoute counts prose that names two pegs. Bare values, such as "Input: 3 1", are taken for something else.
func (c *collector) countRoute(p *phrase) {
	switch {
	case !p.hasPegs():
	case p.isComment:
		c.routes++
		c.commentedRoutes++
		c.lastCommented = p.line
	case !p.isBare:
		c.routes++
	}
}

// isCountOfMoves is true of a lone "7" before a list.
func (c *collector) isCountOfMoves(p *phrase) bool {
	return len(c.list.Moves) == 0 && p.hasRun(run{edge, number, edge})
}

// isJustUnderList reports whether no words have come since the latest move, and that move is in no table or brackets.
func (c *collector) isJustUnderList() bool {
	return len(c.list.Moves) > 0 && c.last.block == inText && !c.prose.hasWords
}

// takeMove adds the move p, after a second look at the phrase before it, which p may show to be a move or a heading.
func (c *collector) takeMove(p *phrase) {
	switch {
	case c.prose.isThere:
		c.reconsiderProse(p)
	case c.last.isPromptedBefore(p): // the prompt's line was taken for a move already, since it names a disk
		c.last = c.last.withoutPrompt(p.shape)
	case p.repeatsHeading(&c.last):
		c.replaceHeading(p)
		return
	}
	c.addMove(p)
}

// reconsiderProse takes the latest phrase of prose for a move, if it ends with a move that is written like next.
func (c *collector) reconsiderProse(next *phrase) {
	latest := c.prose.latest
	switch {
	case latest.isPromptedBefore(next):
		c.addMoveFromProse(latest.withoutPrompt(next.shape))
		c.list.unsureStart, c.list.isPrompted = latest.line, true // it could still be a title
	case latest.opensRunOf(next):
		c.addMoveFromProse(latest)
		c.list.addDoubt(next.line, UnsureBounds, from(len(c.list.Moves)+1)) // the sentence could be about a draft
	}
}

func (c *collector) addMoveFromProse(move phrase) {
	isThatMove := func(p phrase) bool { return p.line == move.line && p.place == move.place }
	c.prose.nearMoves = slices.DeleteFunc(c.prose.nearMoves, isThatMove)
	c.prose.extraMove = nil
	c.addMove(&move)
}

// nearest returns the latest phrase that could be a move, or nil.
func (p *prose) nearest() *phrase {
	if len(p.nearMoves) == 0 {
		return nil
	}
	return &p.nearMoves[len(p.nearMoves)-1]
}

// replaceHeading puts p in the place of the heading that it repeats, and keeps any disk that only the heading names.
func (c *collector) replaceHeading(p *phrase) {
	if p.stepNumber() > 1 { // its number vouches for it
		c.list.dropDoubtsAt(c.last.line)
	}
	heading := c.list.lastMove()
	if heading.Disk > p.move().Disk { // "Move disk 3 from A to C:" could be the title of all the moves under it
		c.list.addDoubt(c.last.line, UnsureTitle, at(len(c.list.Moves)-1))
	}
	heading.Line = int32(p.line)
	heading.Disk = max(heading.Disk, p.move().Disk)
	c.last = *p
}

func (c *collector) addMove(p *phrase) {
	if c.startsList(p) {
		c.closeList()
		c.openList(p)
	} else {
		c.crossGap(p)
	}
	if p.stepsBack {
		c.list.addFault(&Fault{Line: p.line, Problem: StepGoesBack})
	}
	c.list.Moves = append(c.list.Moves, p.move())
	if p.isDiskGuessed {
		c.list.doubtDisk()
	}
	c.last = *p
	c.prose = prose{}
}
