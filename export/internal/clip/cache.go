package clip

import "sync"

// cacheBytes bounds a cache, so that memory does not grow with the length of a clip.
const cacheBytes = 8 << 20

// A Cache lets workers share encoded pieces of frames. When full, it starts afresh.
type Cache[T interface{ Size() int }] struct {
	mu     sync.Mutex
	pieces map[string]T
	bytes  int
}

// Get returns the piece for a key, calling encode if the cache lacks that key.
func (c *Cache[T]) Get(key []byte, encode func() T) T {
	c.mu.Lock()
	piece, known := c.pieces[string(key)]
	c.mu.Unlock()
	if known {
		return piece
	}
	piece = encode()
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.pieces == nil || c.bytes > cacheBytes {
		c.pieces, c.bytes = map[string]T{}, 0
	}
	const overhead = 96
	c.pieces[string(key)] = piece
	c.bytes += len(key) + piece.Size() + overhead
	return piece
}

// Memo returns a function that calls compute once for each key, such as a sprite,
// and keeps every result. Unlike a [Cache], it is for one goroutine.
func Memo[K comparable, V any](compute func(K) V) func(K) V {
	known := map[K]V{}
	return func(key K) V {
		value, isKnown := known[key]
		if !isKnown {
			value = compute(key)
			known[key] = value
		}
		return value
	}
}
