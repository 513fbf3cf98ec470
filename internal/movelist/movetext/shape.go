package movetext

// A shape is shared by the phrases that are equal but for their numbers and pegs.
// Its wording gives it the traits below, and its samples say what its values stand for.
type shape struct {
	wording
	slots
	form    form
	samples []phrase // its first few phrases
	seen    int      // how many phrases had it, when the text was studied
	spacing int      // lines from one such phrase to the next

	isBare       bool // it has little but values: "1 3", "move(1, A, C)"
	isMany       bool // it is about more than one disk: "Move 2 disks from A to B"
	isState      bool // it says how things are: "A: 3 2", "Peg A is empty"
	isWordy      bool // it has unknown words after any label, or is a state: "The sizes run from 1 to 3"
	hasMoveWords bool // it has the words of a move, or a part of them: "C ->"
	isWhole      bool // what follows it is another phrase
}

// A form is what the moves of one list have in common, though their shapes may differ.
type form struct {
	pegKind                      kind
	isRoute, saysFrom, namesDisk bool
}

func newShape(w wording) *shape {
	_, body := w.cutLabel()
	s := &shape{wording: w, spacing: 1}
	s.isBare = isBare(body)
	s.isMany = isAboutManyDisks(w)
	s.isState = isPositionOrFormula(w) || isStatement(w)
	s.isWordy = s.isState || body.has(unknown|stateWord)
	s.learn()
	s.hasMoveWords = s.isRoute || !s.isState && hasPieceOfMove(w)
	return s
}

// learn works out what the slots stand for. It is called when the shape is made, and again when it has samples.
func (s *shape) learn() {
	s.assignSlots()
	s.form = form{pegKind: s.pegKind, isRoute: s.isRoute, saysFrom: s.has(fromWord), namesDisk: s.disk != noSlot}
	s.isWhole = s.isRoute || s.hasPegs() && s.isComplete()
	if s.isUsual() {
		first, second, third := s.samples[0].line, s.samples[1].line, s.samples[2].line
		s.spacing = max(1, min(second-first, third-second))
	}
}

// isUsual reports whether the shape recurs, as a program's output does.
func (s *shape) isUsual() bool { return len(s.samples) > 2 }

// isComplete reports whether a shape with two pegs, which is no route, must end here.
// "1 3" could go on to be a triple, and "Mover disco 1 de A a" could be taken for a move from A to a.
func (s *shape) isComplete() bool {
	if !s.isBare {
		return s.isUsual()
	}
	endsAtOnlyComma := s.hasRun(run{comma, edge}) && s.count(comma|opening) == 1 // "1 3,"
	return endsAtOnlyComma || s.hasRun(
		run{closing, edge},        // "(1, 3)"
		run{joined, letter, edge}, // "AC"
		run{number, comma, letter, comma, letter, comma, edge}, // "1,A,C,"
	)
}

// isBare is true of "1 3" and "2. Move [1, A, C]", and false of "3 disk, 7 moves".
func isBare(body wording) bool {
	const decoration = punctuation | pegWord | diskWord
	numbering := body.through(run{edge, number, period | closing})
	rest := body[len(numbering):].trimLeft(moveWord | stepWord | decoration)
	return rest.hasOnly(anyValue|decoration) && body.count(anyValue) > 1
}

// isAboutManyDisks is false where only the label names many: "For 3 disks: move disk 1 from A to C".
func isAboutManyDisks(w wording) bool {
	subject := w
	if _, body := w.cutLabel(); body.has(diskWord) {
		subject = body
	}
	return subject.has(manyWord) || w.without(comma).hasRun(
		run{edge | moveWord | stepWord | unknown, pegWord, fromWord}, // "Move the tower from"
		run{diskWord, number, number, fromWord},                      // "disk 1 and 2 from"
	)
}

// isPositionOrFormula is true of values that are no move, however many there are.
func isPositionOrFormula(w wording) bool {
	const stack = number | opening | edge
	return w.hasRun(
		run{letter | roleWord, colon, stack},                            // "A: 3 2"
		run{pegWord, number, colon, stack},                              // "Peg 1: 3 2"
		run{opening, closing},                                           // "[]"
		run{opening, number, closing, opening},                          // "[2] [1]"
		run{unknown | toWord | colon | closing, number, colon, opening}, // "Turm 1: [3]"
		run{power}, // "Running time: O(2^n)"
	)
}

// isStatement is true of "Peg A is empty", and false of "A C and that is all".
func isStatement(w wording) bool { return w.has(stateWord) && w.before(stateWord).count(anyValue) <= 1 }

// hasPieceOfMove reports whether w has a part of the words of a move.
func hasPieceOfMove(w wording) bool {
	hasSentence := w.hasInOrder(
		run{fromWord, anyValue},                              // "from C"
		run{fromWord | moveWord | diskWord, toWord, unknown}, // "from red to blue"
		run{moveWord | diskWord, toWord, anyValue},           // "disk 1 goes to B"
		run{moveWord, diskWord, number, anyValue},            // "Put disk 1 on B"
	)
	hasFragment := w.before(unknown).hasRun(
		run{anyValue, toWord},              // "C ->"
		run{toWord, anyValue},              // "-> C"
		run{diskWord, comma, toWord, edge}, // "disk,to", over rows that would pass for pairs
	)
	isStrayHeader := w.before(anyValue | unknown).has(fromWord) // "to,from", too far down to be taken for a header
	return hasSentence || hasFragment || isStrayHeader
}
