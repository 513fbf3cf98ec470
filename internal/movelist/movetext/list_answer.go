package movetext

import "slices"

// weigh sets next against l, the answer so far. The later list repeats the answer, replaces it, remarks on it, or is its rival.
func (l *List) weigh(next *List) {
	plainer := next.first.block.plainness() - l.first.block.plainness()
	switch {
	case l.isShort() && l.isFragmentOf(next): // nothing yet, or an example of the format
		*l = *next
	case next.repeats(l):
		if plainer > 0 {
			*l = *next
		}
	case plainer > 0 && !next.isShort():
		l.takePlainer(next)
	case plainer < 0:
		l.weighLooser(next)
	default:
		l.weighEqual(next)
	}
}

func (l *List) isFragmentOf(other *List) bool { return 2*len(l.Moves) <= len(other.Moves) }

// repeats reports whether l has the moves of earlier. It is false if earlier has a fault, which l may be there to correct.
func (l *List) repeats(earlier *List) bool {
	return earlier.Fault == nil && slices.EqualFunc(l.Moves, earlier.Moves, Move.isSame)
}

// isOverruledBy reports whether any prose since l hints that a later list is the answer.
func (l *List) isOverruledBy(next *List) bool { return next.finality > notFinal || l.isRetracted }

// takePlainer lets a list in brackets win over the working above it. A short list is doubted, as it could be a quote:
// "The last three are [[1, 1, 0], [2, 1, 2], [1, 0, 2]]".
func (l *List) takePlainer(next *List) {
	if next.isFragmentOf(l) && !l.isOverruledBy(next) {
		next.addDoubt(next.first.line, UnsureBounds, always)
	}
	*l = *next
}

// weighLooser takes the lines after a list in brackets for a check of that list, unless they are long and are called final.
func (l *List) weighLooser(next *List) {
	if next.isFragmentOf(l) || next.finality == notFinal {
		l.takeRemark(next)
	} else {
		l.takeRival(next)
	}
}

// weighEqual lets next replace a draft that the text takes back, or a draft of half its length.
// Lines with the very shape of next's are not dropped for their number alone: they could be its start.
func (l *List) weighEqual(next *List) {
	isFragment := next.isFragmentOf(l)
	isCorrection := l.isOverruledBy(next) && !isFragment
	couldBeStart := l.first.block == inText && l.first.shape == next.first.shape
	switch {
	case l.isFragmentOf(next) && !couldBeStart, isCorrection:
		l.takeCorrection(next)
	case isFragment && next.isRemarkAfter(l):
		l.takeRemark(next)
	default:
		l.takeRival(next)
	}
}

// takeCorrection makes next the answer. It could be an aside, as after "If the final peg were B:", so it is
// doubted unless it is declared final, or is in brackets and l was not declared final.
func (l *List) takeCorrection(next *List) {
	couldBeAside := next.first.block < inBrackets || l.finality == declaredFinal
	if couldBeAside && next.finality < declaredFinal {
		next.addDoubt(next.first.line, UnsureBounds, always)
	}
	*l = *next
}

// takeRemark keeps the answer, with a doubt: remark could hold moves that the answer lacks.
func (l *List) takeRemark(remark *List) {
	l.addDoubt(remark.first.line, UnsureBounds, from(len(l.Moves)))
	l.isRetracted = l.isOverruledBy(remark)
}

func (l *List) takeRival(rival *List) {
	l.Fault = &Fault{Line: rival.first.line, Problem: RivalList, Number: l.first.line}
}

// isRemarkAfter is true of a move or two, unless they have a usual shape, are called final, or go on from where other ends.
func (l *List) isRemarkAfter(other *List) bool {
	isListed := l.first.block == inText && l.first.isUsual()
	goesOn := l.Moves[0].From == other.lastMove().To
	return l.isShort() && !isListed && l.finality == notFinal && !goesOn
}
