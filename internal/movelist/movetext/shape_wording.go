package movetext

import "slices"

// A wording is a phrase without its values and its filler. "3. Lift the disc 1 from A to C" is
// number, period, otherWord "Lift", diskWord, number, fromWord, letter, toWord, letter.
type wording []symbol

type symbol struct {
	kind kind
	word string // of an otherWord
}

// A run matches symbols that come one straight after the other, each by its kind.
type run []kind

func (w wording) at(i int) kind {
	if i < 0 || i >= len(w) {
		return edge
	}
	return w[i].kind
}

func (w wording) count(kinds kind) (n int) {
	for _, s := range w {
		if s.kind.is(kinds) {
			n++
		}
	}
	return n
}

func (w wording) has(kinds kind) bool     { return len(w.before(kinds)) < len(w) }
func (w wording) hasOnly(kinds kind) bool { return w.count(kinds) == len(w) }

// before returns what precedes the first symbol that is any of kinds, or else all of w.
func (w wording) before(kinds kind) wording {
	for i, s := range w {
		if s.kind.is(kinds) {
			return w[:i]
		}
	}
	return w
}

func (w wording) trimLeft(kinds kind) wording {
	for w.at(0).is(kinds) {
		w = w[1:]
	}
	return w
}

func (w wording) trimSuffix(last kind) wording {
	if w.at(len(w)-1) == last {
		return w[:len(w)-1]
	}
	return w
}

func (w wording) without(kinds kind) wording {
	return slices.DeleteFunc(slices.Clone(w), func(s symbol) bool { return s.kind.is(kinds) })
}

// cutLabel splits "Step 3: A -> C" after its last colon.
func (w wording) cutLabel() (label, body wording) {
	for i, s := range slices.Backward(w) {
		if s.kind == colon {
			return w[:i+1], w[i+1:]
		}
	}
	return nil, w
}

// beforeEnding returns what comes before ending, or nil if w ends otherwise or has nothing more.
func (w wording) beforeEnding(ending wording) wording {
	at := len(w) - len(ending)
	if at <= 0 || !slices.Equal(w[at:], ending) {
		return nil
	}
	return w[:at]
}

// through returns w up to the end of the first place that matches r, or nil.
func (w wording) through(r run) wording {
	for start := -1; start < len(w); start++ {
		if w.hasAt(start, r) {
			return w[:min(start+len(r), len(w))]
		}
	}
	return nil
}

func (w wording) hasAt(start int, r run) bool {
	for i, kinds := range r {
		if !w.at(start + i).is(kinds) {
			return false
		}
	}
	return true
}

// hasRun reports whether w has any of runs.
func (w wording) hasRun(runs ...run) bool {
	return slices.ContainsFunc(runs, func(r run) bool { return w.through(r) != nil })
}

// hasInOrder is hasRun for kinds that may have others between them.
func (w wording) hasInOrder(runs ...run) bool {
	return slices.ContainsFunc(runs, func(r run) bool {
		rest := w
		for _, kinds := range r {
			if !rest.has(kinds) {
				return false
			}
			rest = rest[len(rest.before(kinds))+1:]
		}
		return true
	})
}
