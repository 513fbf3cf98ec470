package solver

import "slices"

// namesValue reports whether a value follows one of the keys.
func namesValue(tokens []token, keys ...tokenKind) bool {
	waiting := false
	for _, t := range tokens {
		if waiting && t.isValue() {
			return true
		}
		waiting = slices.Contains(keys, t.kind) || waiting && (t.kind == filler || t.kind == colon)
	}
	return false
}

// isCommentary recognises talk about the puzzle, such as "Solution from A to C"
// or "Move 3 disks from A to B:".
func isCommentary(tokens []token, has *census) bool {
	return isAboutSeveral(tokens, has) && (tokens[0].kind != verb || tokens[len(tokens)-1].kind == colon || has[toKey]+has[arrow] == 0)
}

// isAboutSeveral is not swayed by a remark after a move, as in "A -> C (two disks left)".
func isAboutSeveral(tokens []token, has *census) bool {
	if has[topic] == 0 || namesValue(tokens, diskKey) {
		return false
	}
	first := slices.IndexFunc(tokens, func(t token) bool { return t.kind == topic || t.kind == arrow || t.kind == toKey })
	return tokens[first].kind == topic || !slices.ContainsFunc(tokens[:first], token.isValue)
}

// looksLikeMove decides between an error and prose, for a line that was not read.
func looksLikeMove(tokens []token, has *census) bool {
	words, values := has[otherWord], has.values()
	first, last := tokens[0], tokens[len(tokens)-1]
	switch {
	case has[arrow] > 0, namesValue(tokens, fromKey, toKey): // "C ->", "from C"
		return true
	case has[verb] > 0 && namesValue(tokens, diskKey): // "Move disk 1"
		return true
	case first.kind == verb && (has[letter] > 0 || has[fromKey] > 0 && has[toKey] > 0): // "Put it on B", "Move from left to right"
		return true
	case has[letter] == 1 && first.kind == letter && first.value >= MaxPegs: // "n = 3"
		return false
	case words == 0: // "C", but not "Step 3"
		return values > 1 || values == 1 && has[stepKey]+has[verb] == 0
	case (has[letter] == 2 || has[letter] > 2 && has[number] > 0) && words <= 4 && last.kind == letter: // "Mvoe dsk 1 frm C ot B"
		return true
	}
	return words < values && (has[opening] > 0 || words == 1 && has[letter] != 1)
}
