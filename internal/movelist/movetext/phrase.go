package movetext

import (
	"cmp"
	"strings"
)

// A phrase is a row, or a part of it that ends with one move.
type phrase struct {
	row
	*shape
	values [mostValues + 1]value // by slot
	spans  [mostValues + 1]span
	place  int // in its row, from 0
}

// A span is where a value stands in the text of its row.
type span struct{ start, end int32 }

func (p *phrase) startsRow() bool { return p.place == 0 }

// stepNumber is 0 for a phrase that is not numbered.
func (p *phrase) stepNumber() int32 { return p.values[p.step].number }

func (p *phrase) move() Move {
	m := Move{Line: int32(p.line), Disk: NoDisk, From: p.values[p.from].peg, To: p.values[p.to].peg}
	if p.disk != noSlot {
		m.Disk = diskNumbered(p.values[p.disk].number)
	}
	return m
}

// isMove decides whether p is a move, given the move before it. It is a move if its shape is usual,
// if its words are all known, or if it is an item or a row that says which way it goes.
func (p *phrase) isMove(last *phrase) bool {
	switch {
	case !p.hasPegs(), p.isMany, p.isComment:
		return false
	case p.isUsual():
		return true
	case p.block != inText:
		return p.isRoute || p.isBare
	}
	return p.isPlain() && !p.straysFrom(last)
}

// isPlain is true of a phrase with known words only. "Task: A -> C" and "Goal: A -> C" are titles, as they name no disk.
func (p *phrase) isPlain() bool {
	label, _ := p.cutLabel()
	isTitle := label.has(unknown|roleWord) && !p.has(diskWord)
	return (p.isBare || p.isRoute) && !p.isWordy && !isTitle
}

// couldBeMove decides whether prose is too like a move to pass over in silence. Among unknown words, it needs two values, and a
// peg of the last move's kind: "Lleva 1 de C a B", not "Elapsed: 3 ms". With no words, any value will do, and so will "...".
func (p *phrase) couldBeMove(last *phrase) bool {
	switch {
	case p.isComment:
		return false
	case p.hasMoveWords, p.hasOnly(period):
		return true
	case p.isState:
		return false
	case p.has(unknown | moveWord):
		return p.countBesides(anyValue, p.step) > 1 && p.has(cmp.Or(last.pegKind, anyValue))
	}
	return p.countBesides(anyValue, p.step) > 0
}

// fault says why p, which could be a move, was not read as a move.
func (p *phrase) fault() *Fault {
	problem := UnlikeOthers
	switch {
	case p.isMany:
		problem = SeveralDisks
	case p.hasPegs(), !p.startsRow():
		problem = UnlikeOthers
	case p.without(pegWord).hasRun(run{toWord, unknown}): // "from red to blue"
		problem = UnknownPegs
	case p.hasMoveWords && p.countBesides(anyValue, p.step, p.disk) == 1: // "Move disk 1 to B"
		problem = OnePeg
	case p.block != inText:
		problem = BrokenItem
	}
	return &Fault{Line: p.line, Problem: problem}
}

// A finality says how firmly prose calls what follows the answer.
type finality int

const (
	notFinal      finality = iota
	hintedFinal            // "Wait"
	declaredFinal          // "Final answer", "<answer>"
)

func (p *phrase) finality() finality {
	if p.has(answerTag) {
		return declaredFinal
	}
	return min(finality(p.count(finalWord)), declaredFinal)
}

// A level is less for a heading than for the lines under it. From unindented on, it is the indentation.
type level int

const (
	markedHeading level = iota - 3 // "## Part 1"
	colonHeading                   // "Part 1:"
	boldHeading                    // "**Part 1**", "Step 1"
	unindented
)

func (p *phrase) level() level {
	switch {
	case hasAnyPrefix(p.text, "##", "=="):
		return markedHeading
	case strings.HasSuffix(strings.TrimRightFunc(p.text, isIndenting), ":"):
		return colonHeading
	case strings.HasPrefix(p.text, "**"), p.hasAt(0, run{stepWord, number}):
		return boldHeading
	}
	return level(len(p.text) - len(strings.TrimLeftFunc(p.text, isIndenting)))
}

// isIndenting is true of spaces, bullets, stars and the lines of a tree.
func isIndenting(r rune) bool { return strings.ContainsRune(" \t-*•│├└─", r) }
