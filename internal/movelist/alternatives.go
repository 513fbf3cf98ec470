package movelist

import (
	"errors"
	"maps"
	"slices"
	"strings"
	"unicode"

	"hanoi-render/internal/fault"
	"hanoi-render/internal/movelist/movetext"
)

// A Player plays a list on the caller's puzzle. It returns how many moves were legal, or else why there is no verdict.
type Player func(*List) (played int, isSolved bool, err error)

// Alternatives reads a refused text again, adding one option at a time to those given: the pegs' names, a range of
// lines, or a pattern. It returns the lists that then get a verdict from play. Only the text's author can say which is meant.
func Alternatives(text string, given Options, refusal *Refusal, play Player) []*List {
	lists := slices.Concat(withNames(text, given, refusal), withLines(text, given, refusal), withPatterns(text, given, refusal))
	return slices.DeleteFunc(lists, func(list *List) bool {
		played, isSolved, err := play(list)
		if err != nil {
			lacksOnlyHeight := errors.Is(err, fault.AmbiguousDisks) && !list.LeftOut()
			return !lacksOnlyHeight
		}
		return !isSolved && list.failsForWantOf(refusal, played)
	})
}

// failsForWantOf reports whether the list, which fails after played moves, could do so because it skips the refused line.
func (l *List) failsForWantOf(refusal *Refusal, played int) bool {
	byLine := func(m movetext.Move, line int) int { return int(m.Line) - line }
	movesBefore, isRead := slices.BinarySearchFunc(l.written.Moves, refusal.Line, byLine)
	switch {
	case isRead, refusal.Line == 0:
		return false
	case l.options.Match != "": // the list is cleared by playing on past the line
		return played <= movesBefore
	}
	isAboutBounds := refusal.Problem == movetext.UnsureBounds || refusal.Problem == movetext.RivalList
	return !isAboutBounds // which a range of lines settles
}

// readable returns the list that text gives under options, or nothing if that list is refused or empty.
func readable(text string, options Options) []*List {
	if list, err := Read(text, options); err == nil && list.Len() > 0 {
		return []*List{list}
	}
	return nil
}

// withNames takes the list's own letters for names: X, Y, Z in that order, or else D, I, A from the start to the goal.
func withNames(text string, options Options, refusal *Refusal) []*List {
	if !refusal.IsAboutPegs() || options.PegNames != nil {
		return nil
	}
	list, _ := find(text, options) // a refusal comes only after find has passed
	moves := list.written.Moves
	used := map[movetext.Peg]bool{}
	for _, m := range moves {
		used[m.From], used[m.To] = true, true
	}
	pegs := slices.Sorted(maps.Keys(used))
	if len(pegs) < minPegs {
		return nil
	}
	if areInRow := int(pegs[len(pegs)-1]-pegs[0]) == len(pegs)-1; !areInRow {
		start, goal := moves[0].From, moves[len(moves)-1].To
		if start == goal {
			return nil
		}
		others := slices.DeleteFunc(pegs, func(peg movetext.Peg) bool { return peg == start || peg == goal })
		pegs = slices.Concat([]movetext.Peg{start}, others, []movetext.Peg{goal})
	}
	for _, peg := range pegs {
		letter, isLetter := peg.Letter()
		if !isLetter {
			return nil
		}
		options.PegNames = append(options.PegNames, string(letter))
	}
	return readable(text, options)
}

// withLines chooses the lines of the list before the refused line, of the list from there on, and of both as one.
// No choice drops a line that is shaped like its moves, unless the text holds two whole solutions.
func withLines(text string, given Options, refusal *Refusal) []*List {
	const longestText = 1 << 20 // bytes; each choice costs several more readings
	const shortestList = 3      // moves; fewer are a title or a remark
	if !refusal.Problem.IsAboutLines() || given.FirstLine > 0 || len(text) > longestText {
		return nil
	}
	var lists []*List
	for _, lines := range []struct{ first, last int }{{last: refusal.Line - 1}, {first: refusal.Line}, {}} {
		options := given
		options.FirstLine, options.LastLine = lines.first, lines.last
		part, err := find(text, options)
		if err != nil || part.Len() < shortestList {
			continue
		}
		options.FirstLine, options.LastLine = part.Line(0), part.Line(part.Len()-1)
		hasSameLines := func(l *List) bool {
			return l.options.FirstLine == options.FirstLine && l.options.LastLine == options.LastLine
		}
		if !slices.ContainsFunc(lists, hasSameLines) {
			lists = append(lists, readable(text, options)...)
		}
	}
	if len(lists) > 1 && movetext.AreTwoSolutions(&lists[0].written, &lists[1].written) {
		return lists
	}
	return slices.DeleteFunc(lists, func(l *List) bool {
		return movetext.HasLikeMovesOutside(text, given.PegNames, l.options.FirstLine, l.options.LastLine)
	})
}

// withPatterns tries the patterns of the commonest line, and swaps their pegs too if the pegs' order is in doubt.
func withPatterns(text string, options Options, refusal *Refusal) []*List {
	if options.Match != "" || refusal.Problem == movetext.StepGoesBack {
		return nil
	}
	chosen, _ := options.chosenLines(text) // a refusal comes only after the lines were found
	suggestion := movetext.Suggest(chosen, options.PegNames)
	patterns := []string{suggestion.Whole, suggestion.PegsOnly}
	if refusal.Problem == movetext.UnsureOrder {
		patterns = append(patterns, suggestion.Reversed)
	}
	var lists []*List
	for _, options.Match = range slices.Compact(patterns) {
		if options.Match != "" && !strings.ContainsFunc(options.Match, unicode.IsControl) { // a colour code cannot be pasted
			lists = append(lists, readable(text, options)...)
		}
	}
	if refusal.IsAboutValues() { // so patterns that fit the same places can mean different moves
		return lists
	}
	return slices.CompactFunc(lists, func(a, b *List) bool { return a.Len() == b.Len() })
}
