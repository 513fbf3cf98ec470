package movetext

import (
	"slices"
	"strings"
)

// These rules decide what a phrase is to the move before it, or after it.

// isNumberedAfter is true of "5." after "4.", which vouches that nothing between them is missing.
func (p *phrase) isNumberedAfter(last *phrase) bool {
	return last.step != noSlot && p.stepNumber() == last.stepNumber()+1
}

// rewords is true of a line that has another shape than the move on an earlier line.
func (p *phrase) rewords(last *phrase) bool { return p.shape != last.shape && p.line > last.line }

// straysFrom is true of "3 2" among lines such as "A -> C".
func (p *phrase) straysFrom(last *phrase) bool {
	return last.block == inText && last.hasPegs() && p.pegKind != last.pegKind
}

// isApartFrom reports whether p is further from the last move than usual, or differs from it in numbering or shape.
func (p *phrase) isApartFrom(last *phrase) bool {
	isFar := p.line > last.line+last.spacing
	return p.block == inText && (isFar || p.stepNumber() < last.stepNumber() || p.rewords(last))
}

// isPrintedWith is true of the rest of a move's row, and of lines that come under every move of its shape.
func (p *phrase) isPrintedWith(move *phrase) bool {
	if p.block != inText {
		return !p.startsRow()
	}
	return move.block == inText && p.line < move.line+move.spacing
}

// isLike is true of the next move in "A->C, A->B", and of a program's other sentence for its base case.
func (p *phrase) isLike(move *phrase) bool {
	isOtherSentence := p.startsRow() && !p.isBare && !p.isState && p.pegKind == move.pegKind
	return p.form == move.form || isOtherSentence
}

// namesDiskOf is true of the end of "A -> C (disk 1)". Other endings with a number, such as "A -> C, size 1",
// count only if every line has such an ending.
func (p *phrase) namesDiskOf(move *phrase) bool {
	isNextInRow := p.line == move.line && p.place == move.place+1
	isClear := p.has(diskWord) && !p.isWordy
	hasOneNumber := p.countBesides(number, p.step) == 1
	return isNextInRow && move.disk == noSlot && hasOneNumber && (isClear || p.seen >= move.seen)
}

// isPieceAfter reports whether p, which is printed with the move last, could be a part of another move:
// the end of "C -> B -> A".
func (p *phrase) isPieceAfter(last *phrase) bool {
	switch {
	case p.isMany:
		return p.without(opening | closing).hasRun(run{edge, number, manyWord, edge}) // "A -> B (2 disks)"
	case p.isState, p.restates(last):
		return false
	case p.hasMoveWords:
		return p.has(last.pegKind)
	case p.isWordy:
		return p.count(last.pegKind) > 1
	case last.pegKind == number && !last.isBare: // "[3, 2]" after "Move from 1 to 3" is a stack; after "1 3" it could be a move
		return false
	case p.line == last.line:
		return p.has(last.pegKind)
	}
	return p.pegKind == last.pegKind
}

// restates is true of the end of "Move disk 1 from A to C (A→C)". In a longer run, the same move again is a slip.
func (p *phrase) restates(last *phrase) bool {
	return p.line == last.line && last.startsRow() && p.move().isSame(last.move())
}

// goesOnFrom reports whether prose straight under a list could be one more move:
// "Disk 3 is moved from A to C", "C -> B or so", "C ->".
func (p *phrase) goesOnFrom(last *phrase) bool {
	namesDiskAndPeg := p.has(diskWord) && p.has(last.pegKind)
	addsRemark := slices.Equal(p.wording[:min(len(p.wording), len(last.wording))], last.wording)
	leavesLastPeg := p.move().From == last.move().To
	isFragment := p.hasMoveWords && !p.isWordy
	return !p.isMany && (namesDiskAndPeg || addsRemark || leavesLastPeg || isFragment)
}

// leadsUpTo reports whether prose straight above a list could be a move before its first: "Zuerst kommt Scheibe 1 von A auf C".
func (p *phrase) leadsUpTo(first *phrase) bool {
	namesMove := p.has(diskWord) && p.count(first.pegKind) > 1 && !p.isMany
	isSetOff := p.line < first.line-1 || first.stepNumber() == 1 || p.isHeadingOf(first)
	return namesMove && !isSetOff
}

// opensRunOf is true of the start of "The answer is A->B, A->C".
func (p *phrase) opensRunOf(next *phrase) bool {
	return p.line == next.line && !p.isMany && p.form == next.form
}

// isPromptedBefore reports whether p is a program's prompt and then a move like next, as piped input
// leaves them: "How many discs: A -> C". A title, such as "Task: A -> C" or "Move 3 discs: A -> C", asks for nothing.
func (p *phrase) isPromptedBefore(next *phrase) bool {
	prompt := p.beforeEnding(next.wording)
	if len(prompt) == 0 { // as nearly always
		return false
	}
	wanted := disksWord
	if p.values[lastSlot(prompt)].peg == Letter('N') { // "n = ", unlike "A: "
		wanted = letter
	}
	namesWhatItWants := prompt.hasRun(run{wanted, colon, edge}) && !prompt.has(number|moveWord)
	return p.line == next.line-next.spacing && (prompt.has(promptWord) || namesWhatItWants)
}

// withoutPrompt returns the move that p ends with, whose shape is ending.
func (p *phrase) withoutPrompt(ending *shape) phrase {
	move := *p
	move.shape = ending
	copy(move.values[1:], p.values[1+p.count(anyValue)-ending.count(anyValue):])
	return move
}

// repeatsHeading is true of "- A → C" under "**Move 1:** disk 1 from A to C". A line that is
// written like p is no such heading, however the two are indented: the list has that move twice.
func (p *phrase) repeatsHeading(last *phrase) bool {
	if !p.move().isSame(last.move()) || !last.isHeadingOf(p) {
		return false
	}
	isMarked := last.level() < unindented && !strings.HasSuffix(last.text, ",")
	return p.form != last.form || isMarked && p.shape != last.shape
}

// isHeadingOf reports whether p is set off as a heading from next, on a line under it.
func (p *phrase) isHeadingOf(next *phrase) bool {
	return next.block == inText && p.line < next.line && p.level() < next.level()
}
