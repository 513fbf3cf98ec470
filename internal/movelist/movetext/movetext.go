// Package movetext finds the list of moves in a text. It knows no rules of the
// game, and imports nothing from this module.
//
// [Read] works in five stages, and each has a few words of its own. Take the line "3. Move disk 1 from A to C".
//
//  1. The text is cut into rows (row*.go). A row is a line, a row of a table, or an item
//     of a list in brackets. Its block says which of those it is.
//  2. A row is cut into tokens, and those into phrases (token*.go). A phrase holds at most one move, so
//     "A->B, A->C" is two. Its values are the tokens that could be a step, a disk or a peg: 3, 1, A and C.
//  3. A phrase's wording is what remains without the values: "number. Move disk number from letter to letter".
//     Phrases with one wording share a shape (shape*.go), which says what each slot, or place of a value,
//     stands for. A shape is usual if it comes three times or more, and is a route if words give the way, as "from" and "to" do.
//  4. A phrase is a move or else prose (phrase*.go), and moves that belong together make a list (list*.go).
//  5. Of several lists, one is the answer (list_answer.go).
//
// A line that cannot be passed over is a [Fault]. A line that was hard to judge is a doubt, which
// becomes a fault only if the list fails when it is played, and that line could be why.
//
// The rules are not meant to grow. What they cannot read, a [Pattern] reads by being told (pattern*.go).
// Each condition that does more than save time has a case in testdata that fails without it.
package movetext

// Read returns the answer in text, whose lines end in "\n". Any names are those of the pegs, from the left.
func Read(text string, names []string) List {
	s := study(text, names)
	c := newCollector(text)
	if fault := s.eachPhrase(text, c.add); fault != nil {
		return List{Fault: fault}
	}
	return c.finish()
}

// roomForMoves reserves all the moves that text could hold. Room that is never used costs nothing, and growing would.
func roomForMoves(text string) []Move { return make([]Move, 0, len(text)/len("AB ")+1) }
