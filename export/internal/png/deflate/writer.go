// Package deflate writes the format of RFC 1951 from literals and matches that
// the caller has found.
//
// A stream is one block, with a code that is chosen beforehand. So a part of it
// can be written once and copied into many streams, at any bit, which
// compress/flate cannot do.
package deflate

import (
	"encoding/binary"
	"math/bits"
	"slices"
)

// The limits of a match, in bytes.
const (
	MinLength   = 3
	MaxLength   = 258
	MaxDistance = 1 << 15
)

// maxWrite is the most bits that fit in a word along with part of a byte.
const maxWrite = 56

// Bits is a string of bits. The zero value is empty.
type Bits struct {
	data   []byte // it has a word to spare, so that reads and writes are whole words
	length int
}

// Len returns the number of bits.
func (b *Bits) Len() int { return b.length }

// Bytes returns the bits, padded with zeros. They are valid until the next change.
func (b *Bits) Bytes() []byte { return b.data[:(b.length+7)/8] }

// Reset empties the string, and keeps its storage.
func (b *Bits) Reset() { b.length = 0 }

// Clone returns a copy that wastes no storage.
func (b *Bits) Clone() Bits {
	return Bits{data: slices.Clone(b.data[:min(b.length/8+8, len(b.data))]), length: b.length}
}

// Append adds the bits of src from begin up to end.
func (b *Bits) Append(src *Bits, begin, end int) {
	if begin == end {
		return
	}
	b.reserve(end - begin)
	from, fromShift := src.data[begin>>3:], begin&7
	to, toShift := b.data[b.length>>3:], b.length&7
	partial := b.partialByte()
	whole := (end - begin) / maxWrite * (maxWrite / 8)
	for i := 0; i < whole; i += maxWrite / 8 {
		value := binary.LittleEndian.Uint64(from[i:i+8]) >> fromShift & (1<<maxWrite - 1)
		word := partial | value<<toShift
		binary.LittleEndian.PutUint64(to[i:i+8], word)
		partial = word >> maxWrite
	}
	value := binary.LittleEndian.Uint64(from[whole:]) >> fromShift & (1<<((end-begin)%maxWrite) - 1)
	binary.LittleEndian.PutUint64(to[whole:], partial|value<<toShift)
	b.length += end - begin
}

// write adds the low count bits of value, whose other bits must be 0.
func (b *Bits) write(value uint64, count int) {
	b.reserve(count)
	binary.LittleEndian.PutUint64(b.data[b.length>>3:], b.partialByte()|value<<(b.length&7))
	b.length += count
}

func (b *Bits) partialByte() uint64 { return uint64(b.data[b.length>>3]) & (1<<(b.length&7) - 1) }

func (b *Bits) reserve(count int) {
	if size := (b.length+count)>>3 + 8; size > len(b.data) {
		b.data = append(b.data, make([]byte, size)...)
	}
}

// A Writer adds symbols to a string of bits.
type Writer struct {
	Bits
	Code   *Code
	Counts *Counts // unless it is nil, each symbol is counted there
}

// Begin starts a stream.
func (w *Writer) Begin() { w.Append(&w.Code.header, 0, w.Code.header.length) }

// End finishes a stream.
func (w *Writer) End() {
	end := w.Code.symbols[endOfBlock]
	w.write(uint64(end.bits), int(end.length))
}

// Literals adds the low count bytes of a value, lowest first.
func (w *Writer) Literals(value uint32, count int) {
	for range count {
		word := w.Code.symbols[byte(value)]
		w.write(uint64(word.bits), int(word.length))
		if w.Counts != nil {
			w.Counts.symbols[byte(value)]++
		}
		value >>= 8
	}
}

// Match repeats length bytes from distance bytes before. The length is 0, or at least MinLength.
func (w *Writer) Match(length, distance int) {
	far := distanceSymbol(distance)
	farBits, farCount := w.Code.distances[far.symbol].with(far)
	for length > 0 {
		part := length
		if part > MaxLength {
			part = min(MaxLength, length-MinLength)
		}
		long := lengthSymbols[part]
		longBits, longCount := w.Code.symbols[long.symbol].with(long)
		w.write(longBits|farBits<<(longCount&63), longCount+farCount)
		if w.Counts != nil {
			w.Counts.symbols[long.symbol]++
			w.Counts.distances[far.symbol]++
		}
		length -= part
	}
}

// A ranged value is a symbol for a range of numbers, and the extra bits that pick a number in it.
type ranged struct {
	symbol, extra, extraCount uint16
}

// inRanges finds value on a scale that has 1<<precision ranges for each doubling.
func inRanges(value, precision int) ranged {
	extraCount := max(0, bits.Len(uint(value))-precision-1)
	return ranged{
		symbol:     uint16(extraCount<<precision + value>>extraCount),
		extra:      uint16(value & (1<<extraCount - 1)),
		extraCount: uint16(extraCount),
	}
}

func distanceSymbol(distance int) ranged { return inRanges(distance-1, 1) }

var lengthSymbols = func() (table [MaxLength + 1]ranged) {
	for length := MinLength; length < MaxLength; length++ {
		table[length] = inRanges(length-MinLength, 2)
		table[length].symbol += endOfBlock + 1
	}
	table[MaxLength].symbol = symbolCount - 1
	return table
}()
