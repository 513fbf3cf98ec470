package deflate

import (
	"cmp"
	"math/bits"
	"slices"
)

const (
	endOfBlock    = 256
	symbolCount   = 286 // the literals, the end of a block, and the lengths
	distanceCount = 30

	longestWord       = 15
	longestHeaderWord = 7
)

// Counts says how often each symbol is used.
type Counts struct {
	symbols   [symbolCount]int
	distances [distanceCount]int
}

// A Code is a Huffman code that has a word for every symbol.
type Code struct {
	symbols, distances []word
	header             Bits
}

type word struct{ bits, length uint16 }

// with returns the word followed by the extra bits of a value.
func (w word) with(value ranged) (bits uint64, count int) {
	return uint64(w.bits) | uint64(value.extra)<<(w.length&63), int(w.length + value.extraCount)
}

// NewCode returns a code that is short for data with symbols like those counted.
func NewCode(counts *Counts) *Code {
	c := &Code{
		symbols:   huffman(counts.symbols[:], longestWord),
		distances: huffman(counts.distances[:], longestWord),
	}
	c.writeHeader()
	return c
}

// writeHeader begins a final block, and lists the length of each word in a
// code of its own. That code's symbols for repeats would save only a few bytes.
func (c *Code) writeHeader() {
	order := [...]int{16, 17, 18, 0, 8, 7, 9, 6, 10, 5, 11, 4, 12, 3, 13, 2, 14, 1, 15}
	words := slices.Concat(c.symbols, c.distances)
	var lengthCounts [len(order)]int
	for _, w := range words {
		lengthCounts[w.length]++
	}
	lengthCode := huffman(lengthCounts[:], longestHeaderWord)

	const final, dynamic = 1, 2
	c.header.write(final, 1)
	c.header.write(dynamic, 2)
	c.header.write(symbolCount-257, 5)
	c.header.write(distanceCount-1, 5)
	c.header.write(uint64(len(order)-4), 4)
	for _, length := range order {
		c.header.write(uint64(lengthCode[length].length), 3)
	}
	for _, w := range words {
		c.header.write(lengthCode[w.length].with(ranged{}))
	}
}

// huffman returns the canonical code for counts. It raises the lowest counts until
// no word is longer than limit.
func huffman(counts []int, limit int) []word {
	lengths := treeDepths(counts, 1)
	for floor := 2; slices.Max(lengths) > limit; floor *= 2 {
		lengths = treeDepths(counts, floor)
	}
	words := make([]word, len(counts))
	next := uint16(0)
	for length := 1; length <= limit; length++ {
		next <<= 1
		for symbol := range words {
			if lengths[symbol] == length {
				words[symbol] = word{bits: bits.Reverse16(next) >> (16 - length), length: uint16(length)}
				next++
			}
		}
	}
	return words
}

// treeDepths returns each symbol's depth in Huffman's tree, with no count below floor.
func treeDepths(counts []int, floor int) []int {
	type node struct{ weight, index int }
	byWeight := func(a, b node) int { return cmp.Or(cmp.Compare(a.weight, b.weight), cmp.Compare(a.index, b.index)) }
	roots := make([]node, len(counts))
	for symbol, count := range counts {
		roots[symbol] = node{weight: max(count, floor), index: symbol}
	}
	slices.SortFunc(roots, byWeight)

	parents := make([]int, 2*len(counts)-1)
	for index := len(counts); len(roots) > 1; index++ {
		parents[roots[0].index] = index
		parents[roots[1].index] = index
		joined := node{weight: roots[0].weight + roots[1].weight, index: index}
		place, _ := slices.BinarySearchFunc(roots[2:], joined, byWeight)
		roots = slices.Insert(roots[2:], place, joined)
	}
	depths := make([]int, len(parents))
	for index := len(parents) - 2; index >= 0; index-- {
		depths[index] = depths[parents[index]] + 1
	}
	return depths[:len(counts)]
}
