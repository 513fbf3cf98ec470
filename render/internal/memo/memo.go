// Package memo makes values once, when they are first needed. It imports
// nothing else from this module.
package memo

import "sync"

// A Table holds the values made so far, and is safe for concurrent use. Its
// keys must be bounded by the size of the puzzle, and not by the length of its
// solution. The zero Table is empty.
type Table[K comparable, V any] struct {
	mu    sync.RWMutex
	known map[K]V
}

// Get returns the value for a key, and creates it if there is none.
func (t *Table[K, V]) Get(key K, create func() V) V {
	t.mu.RLock()
	value, isKnown := t.known[key]
	t.mu.RUnlock()
	if isKnown {
		return value
	}
	value = create()
	t.mu.Lock()
	defer t.mu.Unlock()
	if earlier, isKnown := t.known[key]; isKnown { // a sprite's pointer is its identity, so the first stays
		return earlier
	}
	if t.known == nil {
		t.known = map[K]V{}
	}
	t.known[key] = value
	return value
}
