package solver

import (
	"errors"
	"iter"
	"maps"
	"slices"
	"strings"
	"unicode"

	"hanoi-render/solver/internal/movetext"
)

// Alternatives yields other options with which the refused text can be read, each with the list
// that they give. They add one thing that was left open: names, lines, or a pattern made from the
// commonest line. Only the text's author can say which is meant. Play each list before offering it:
// one that skips the line at fault is refused again, if that could be why it fails.
func (e *ListError) Alternatives() iter.Seq2[ReadOptions, *MoveList] {
	return func(yield func(ReadOptions, *MoveList) bool) {
		if e.list == nil {
			return
		}
		matched := 0 // by the pattern before
		for _, options := range slices.Concat(e.withNames(), e.withLines(), e.withPatterns()) {
			list, err := options.read(e.list.text)
			if err != nil || list.Len() == 0 {
				continue
			}
			isPattern := options.Match != e.list.options.Match
			if isPattern && list.Len() == matched && !errors.Is(e, ErrUnclearMoves) { // it fits the same places, and means the same
				continue
			}
			if isPattern {
				matched = list.Len()
			}
			isAboutBounds := e.problem == movetext.UnsureBounds || e.problem == movetext.RivalList
			if isPattern || !isAboutBounds {
				list.replaces = e
			}
			if !yield(options, list) {
				return
			}
		}
	}
}

// skipsCauseOf reports whether an alternative could fail for want of the line at fault. Other lines
// always could, as they leave out all on one side of it. A pattern is cleared by getting past it.
func (l *MoveList) skipsCauseOf(s *Solution) bool {
	if l.replaces == nil || l.replaces.Line == 0 {
		return false
	}
	byLine := func(m movetext.Move, line int) int { return int(m.Line) - line }
	before, isRead := slices.BinarySearchFunc(l.written.Moves, l.replaces.Line, byLine)
	return !isRead && (l.options.Match == "" || s.Len() <= uint64(before))
}

// withNames takes the list's own letters for names: X, Y, Z in that order, or else D, I, A from the start to the goal.
func (e *ListError) withNames() []ReadOptions {
	options, moves := e.list.options, e.list.written.Moves
	isAboutPegs := errors.Is(e.Err, ErrUnknownPegs) || errors.Is(e.Err, ErrNoSuchPeg)
	if !isAboutPegs || options.PegNames != nil || len(moves) == 0 {
		return nil
	}
	used := map[movetext.Peg]bool{}
	for _, m := range moves {
		used[m.From], used[m.To] = true, true
	}
	pegs := slices.Sorted(maps.Keys(used))
	if areInRow := int(pegs[len(pegs)-1]-pegs[0]) == len(pegs)-1; !areInRow {
		start, goal := moves[0].From, moves[len(moves)-1].To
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
	if len(pegs) < MinPegs || options.PegNames.Check(len(pegs)) != nil {
		return nil
	}
	return []ReadOptions{options}
}

// withLines chooses the lines of the list before the line at fault, of the list from there on, and of both as one.
// No choice drops a line that is shaped like its moves, unless the text holds two whole lists.
func (e *ListError) withLines() (choices []ReadOptions) {
	const longestText = 1 << 20 // bytes; each choice costs two more readings
	const shortestList = 3      // moves; fewer are a title or a remark
	given := e.list.options
	if !errors.Is(e, ErrUnclearList) || given.FirstLine > 0 || len(e.list.text) > longestText {
		return nil
	}
	var ranges []Lines
	var lists []*movetext.List
	for _, part := range []Lines{{Last: e.Line - 1}, {First: e.Line}, {}} {
		options := given
		options.FirstLine, options.LastLine = part.First, part.Last
		list, err := options.find(e.list.text)
		if err != nil || list.Len() < shortestList {
			continue
		}
		lines := Lines{First: list.Lines().First, Last: list.Lines().Last}
		if !slices.Contains(ranges, lines) {
			ranges = append(ranges, lines)
			lists = append(lists, &list.written)
			options.FirstLine, options.LastLine = lines.First, lines.Last
			choices = append(choices, options)
		}
	}
	if len(ranges) > 1 && ranges[0].Last < ranges[1].First && movetext.AreTwoSolutions(lists[0], lists[1]) {
		return choices
	}
	return slices.DeleteFunc(choices, func(o ReadOptions) bool {
		return movetext.HasLikeMovesOutside(e.list.text, o.names(), o.FirstLine, o.LastLine)
	})
}

// withPatterns gives the pattern of the commonest line, and its other meaning if that is what is in doubt.
func (e *ListError) withPatterns() (choices []ReadOptions) {
	options := e.list.options
	if options.Match != "" || e.problem == movetext.StepGoesBack {
		return nil
	}
	text, _ := options.chosenLines(e.list.text) // they were read before
	suggestion := movetext.Suggest(text, options.names())
	patterns := []string{suggestion.Whole, suggestion.PegsOnly}
	if e.problem == movetext.UnsureOrder {
		patterns = append(patterns, suggestion.Reversed)
	}
	for _, options.Match = range slices.Compact(patterns) {
		if options.Match != "" && !strings.ContainsFunc(options.Match, unicode.IsControl) { // a colour code cannot be pasted
			choices = append(choices, options)
		}
	}
	return choices
}
