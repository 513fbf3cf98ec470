// Package memo makes values once, when they are first needed. It imports
// nothing else from this module.
package memo

import "sync"

// A Table holds the values made so far, and is safe for concurrent use. Its
// keys must be bounded by the size of the puzzle, and not by the length of its
// solution. The zero Table is empty.
type Table[K comparable, V any] struct{ known sync.Map }

// Get returns the value for key, and calls create if there is none. Of two values
// that are created at once the first stays, since a sprite's pointer is its identity.
func (t *Table[K, V]) Get(key K, create func() V) V {
	value, isKnown := t.known.Load(key)
	if !isKnown {
		value, _ = t.known.LoadOrStore(key, create())
	}
	return value.(V)
}
