package listing

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"hanoi-render/render/internal/story"
)

// A head is the line that names the procedure and its parameters.
type head struct {
	function string   // as it is spelled there
	words    []string // after the function, in lower case

	from, to, via string // the pegs' parameters; chooseHead finds them
	disk          string // the parameter that counts the disks, if that is known
}

// readCalls compares the marked lines as lists of words. It returns the words
// that stand for the three pegs, or nil if they cannot be told. It refuses a
// procedure whose words show that it is no solution.
func (l *Listing) readCalls() (pegs []string, err error) {
	firstCode, secondCode := l.lineOf(story.FirstCall).code(), l.lineOf(story.SecondCall).code()
	first, second := only(wordsIn(firstCode), wordsIn(secondCode)), only(wordsIn(secondCode), wordsIn(firstCode))
	inFirst, inSecond := changedPlaces(first, second)
	if len(inFirst) != 2 && len(inFirst) != 3 { // a solution changes three, and the usual slip two
		return nil, nil
	}
	disk := ""
	if i := slices.Index(first, "1"); i > 0 { // as in n-1
		disk = first[i-1]
	}
	sharedNames := only(namesIn(firstCode), namesIn(secondCode))
	functions := without(sharedNames, slices.Concat(inFirst, commonKeywords, []string{disk}))
	heads := l.findHeads(functions, inFirst)

	// A call that labels its arguments, as in to=via, may give them in any order.
	hasLabels := len(only(first, inFirst)) > len(inFirst)
	if len(heads) > 0 && !hasLabels {
		if l.head, err = l.chooseHead(heads, inFirst, inSecond); err != nil {
			return nil, err
		}
		l.head.disk = disk
	}
	if len(inFirst) != 3 || len(functions) == 0 {
		return nil, nil
	}
	function := functions[0]
	if len(heads) > 0 {
		function = strings.ToLower(heads[0].function)
	}
	// Calls that hand on no result act by their order alone. Others may be joined up later.
	areStatements := len(first) == len(wordsIn(firstCode)) && strings.HasPrefix(strings.ToLower(firstCode), function)
	inOrder := l.marked[story.FirstCall] <= l.marked[story.OwnMove] && l.marked[story.OwnMove] <= l.marked[story.SecondCall]
	if areStatements && !inOrder {
		return nil, fmt.Errorf("line %d: a solution makes its move after @first, and before @second", l.lineOf(story.OwnMove).number)
	}
	return inFirst, cmp.Or(l.readMove(function, inFirst), l.checkBase(function, inFirst))
}

// changedPlaces returns the words that stand in other places in second than in
// first, in the order of each. They are nil unless the lists differ only in that.
func changedPlaces(first, second []string) (inFirst, inSecond []string) {
	if len(first) != len(second) {
		return nil, nil
	}
	for i := range first {
		if first[i] != second[i] {
			inFirst, inSecond = append(inFirst, first[i]), append(inSecond, second[i])
		}
	}
	if len(firstOfEach(inFirst, inSecond)) != len(inFirst) {
		return nil, nil
	}
	return inFirst, inSecond
}

// findHeads lists the lines above the first call that have one of functions and
// then all of pegs, the nearest first. A line that ends in a comma or a bracket goes on in the next.
func (l *Listing) findHeads(functions, pegs []string) []head {
	var heads []head
	code := ""
	for _, line := range slices.Backward(l.Lines[:l.marked[story.FirstCall]]) {
		if !strings.HasSuffix(line.code(), ",") && !strings.HasSuffix(line.code(), "(") {
			code = ""
		}
		code = withoutStrings(line.code()) + " " + code
		if h := headIn(code, functions); len(firstOfEach(h.words, pegs)) == len(pegs) {
			heads = append(heads, h)
		}
	}
	return heads
}

// headIn reads code from the first of functions that a bracket follows, or else
// from the first of them. So the type in "long hanoi(" is passed over.
func headIn(code string, functions []string) (h head) {
	for _, match := range namePattern.FindAllStringIndex(code, -1) {
		name, rest := code[match[0]:match[1]], code[match[1]:]
		isFunction, hasBracket := slices.Contains(functions, strings.ToLower(name)), strings.HasPrefix(strings.TrimSpace(rest), "(")
		switch {
		case isFunction && hasBracket:
			return head{function: name, words: wordsIn(rest)}
		case isFunction && h.function == "":
			h = head{function: name, words: wordsIn(rest)}
		}
	}
	return h
}

// chooseHead returns the first of heads under which the inner calls are the
// solution's: the source keeps its place in the first call, the target keeps its
// place in the second, and in each the other two pegs are swapped.
func (l *Listing) chooseHead(heads []head, inFirst, inSecond []string) (head, error) {
	for _, h := range heads {
		pegs := firstOfEach(h.words, inFirst)
		swappedInFirst, _ := changedPlaces(pegs, inFirst)
		swappedInSecond, _ := changedPlaces(pegs, inSecond)
		if len(swappedInFirst) == 2 && len(swappedInSecond) == 2 {
			h.via = only(swappedInFirst, swappedInSecond)[0]
			h.to, h.from = without(swappedInFirst, swappedInSecond)[0], without(swappedInSecond, swappedInFirst)[0]
			return h, nil
		}
	}
	first, second := l.lineOf(story.FirstCall), l.lineOf(story.SecondCall)
	const format = "line %d and line %d: %q and %q are not the calls of a solution; " +
		"the first must swap the target with the spare peg, and the second the source with the spare peg"
	return head{}, fmt.Errorf(format, first.number, second.number, first.code(), second.code())
}

// readMove notes whether the move is a call, and refuses a move between the wrong pegs.
func (l *Listing) readMove(function string, pegs []string) error {
	move := l.lineOf(story.OwnMove)
	unquoted := namesIn(withoutStrings(move.code()))
	named := firstOfEach(wordsIn(move.code()), pegs)
	if i := slices.Index(unquoted, function); i >= 0 {
		isOfOneDisk := i+1 < len(unquoted) && unquoted[i+1] == "1" // which needs no spare peg, as in move(1, X, Y, _)
		l.MoveIsCall = len(named) == 3 || isOfOneDisk
	}
	isShuffled := l.MoveIsCall && l.head.via != "" && !slices.Equal(named, firstOfEach(l.head.words, named))
	if isShuffled || l.usesSpare(move, pegs) {
		return l.wrongMove(move)
	}
	return nil
}

// checkBase refuses a procedure that never stops, or that moves its only disk between the wrong pegs.
func (l *Listing) checkBase(function string, pegs []string) error {
	if !l.has(story.OnlyDisk) {
		if l.MoveIsCall && l.has(story.NoDisks) {
			const format = "line %d: the move is a call of one disk, which never ends unless a line moves that disk; mark that line @base=1"
			return fmt.Errorf(format, l.lineOf(story.OwnMove).number)
		}
		return nil
	}
	base := l.lineOf(story.OnlyDisk)
	if hasOwnHead := slices.Contains(namesIn(base.code()), function); !hasOwnHead && l.usesSpare(base, pegs) {
		return l.wrongMove(base)
	}
	return nil
}

// usesSpare reports whether line names two of pegs, of which one is the spare peg.
func (l *Listing) usesSpare(line Line, pegs []string) bool {
	named := firstOfEach(wordsIn(line.code()), pegs)
	return len(named) == 2 && slices.Contains(named, l.head.via)
}

func (l *Listing) wrongMove(line Line) error {
	const format = "line %d: %q is not the move of a solution; by the two inner calls, the disk must go from %s to %s"
	return fmt.Errorf(format, line.number, line.code(), l.head.from, l.head.to)
}
