package solver

import "slices"

// A clause holds the values of one move, indexed by key.
type clause [toKey + 1]token

// readKeyed reads "Move disk 1 from A to C", "A -> C, A -> B" and JSON objects.
func (r *moveReader) readKeyed(tokens []token) bool {
	var c clause
	var key tokenKind
	var loose token // the last value that followed no key
	depth := 0
	complete := func() bool { return c[fromKey].isValue() && c[toKey].isValue() }
	finish := func() bool {
		whole := complete()
		r.clauses, c = append(r.clauses, c), clause{}
		return whole
	}
	for i, t := range tokens {
		switch t.kind {
		case stepKey, diskKey, fromKey:
			if key != fromKey && key != toKey { // not "from source A" or "to source A"
				key = t.kind
			}
		case toKey, arrow:
			if key == fromKey && t.kind == toKey { // "from destination C"
				continue
			}
			if c[toKey].isValue() && !finish() {
				return false
			}
			if !c[fromKey].isValue() && !namesSource(tokens[i:]) {
				c[fromKey] = loose
			}
			key, loose = toKey, token{}
		case number, letter:
			switch {
			case key == 0 && loose.kind == letter && depth == 0:
				return false
			case key == 0:
				loose = t
			case c[key].isValue() && !finish():
				return false
			default:
				c[key], key = t, 0
			}
		case opening:
			depth++
		case closing:
			if depth = max(depth-1, 0); complete() {
				loose = token{} // an aside, such as the position reached
			}
		case comma, otherWord:
			if key == toKey || key == fromKey {
				return false
			}
			key = 0
		}
	}
	return key != toKey && key != fromKey && !loose.isValue() && finish()
}

// namesSource reports whether "from" comes soon after a "to", as in "to C from A".
func namesSource(tokens []token) bool {
	for _, t := range tokens[1:] {
		switch t.kind {
		case fromKey:
			return true
		case toKey, arrow:
			return false
		}
	}
	return false
}

// readOrdered reads "1 3", "1,2,A,C", "1AB 2CA" and "[[1, 0, 2], [2, 0, 1]]".
func (r *moveReader) readOrdered(tokens []token, has *census) bool {
	if has[opening] > 0 && has[closing] > 0 {
		return r.readBracketed(tokens)
	}
	if len(r.columns) > 0 && r.readValues(tokens) {
		return true
	}
	if has[otherWord]+has[fromKey]+has[opening] > 0 || has[letter] == 1 && has[number] == 1 {
		return false
	}
	if i := slices.IndexFunc(tokens, func(t token) bool { return t.kind == colon }); i >= 0 && has[colon] == 1 && has[diskKey] == 0 {
		if label := takeCensus(tokens[:i]); label.values() == 1 && has.values() > 2 { // "Step 4:"
			tokens = tokens[i:]
		}
	}
	return r.readValues(tokens) || r.readSeveral(tokens)
}

// readBracketed reads each innermost pair of brackets as one move.
func (r *moveReader) readBracketed(tokens []token) bool {
	opened := -1
	for i, t := range tokens {
		switch {
		case t.kind == opening:
			if opened >= 0 && slices.ContainsFunc(tokens[opened:i], token.isValue) {
				return false
			}
			opened = i
		case t.kind == closing && opened >= 0:
			if !r.readValues(tokens[opened:i]) {
				return false
			}
			opened = -1
		case t.isValue() && opened < 0 && (t.kind == letter || len(r.clauses) > 0):
			return false
		}
	}
	return len(r.clauses) > 0 && (opened < 0 || !slices.ContainsFunc(tokens[opened:], token.isValue))
}

// readSeveral reads a line of many moves: "1 3, 1 2" or "1AB 2CA".
func (r *moveReader) readSeveral(tokens []token) bool {
	begin, letters := 0, 0
	for i, t := range tokens {
		if t.kind == letter {
			letters++
		}
		if t.kind == comma || letters == 2 || i == len(tokens)-1 {
			if group := tokens[begin : i+1]; slices.ContainsFunc(group, token.isValue) && !r.readValues(group) {
				return false
			}
			begin, letters = i+1, 0
		}
	}
	return len(r.clauses) > 0
}

// The last columns of this order are assumed where there is no header.
var usualColumns = []tokenKind{stepKey, diskKey, fromKey, toKey}

// readValues reads the values among tokens as the columns of one move.
func (r *moveReader) readValues(tokens []token) bool {
	has := takeCensus(tokens)
	count, columns := has.values(), r.columns
	switch {
	case len(columns) == 0:
		if count < 2 || count > 4 || has[letter] > 3 || 0 < has[comma] && has[comma] < count-1 { // "1 3, 1 2"
			return false
		}
		columns = usualColumns[4-count:]
	case count == len(columns)+1: // an index with no name
		columns = slices.Concat([]tokenKind{stepKey}, columns)
	case count < len(columns): // other columns that hold words, or nothing
		columns = slices.DeleteFunc(slices.Clone(columns), func(key tokenKind) bool { return key == otherWord })
	}
	if count != len(columns) {
		return false
	}
	var c clause
	for _, t := range tokens {
		if t.isValue() {
			if columns[0] != otherWord {
				c[columns[0]] = t
			}
			columns = columns[1:]
		}
	}
	if c[fromKey].kind != c[toKey].kind || c[stepKey].kind == letter {
		return false
	}
	r.clauses = append(r.clauses, c)
	return true
}
