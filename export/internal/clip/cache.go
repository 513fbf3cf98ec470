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
