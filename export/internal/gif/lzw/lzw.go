// Package lzw compresses GIF pixels that arrive as runs.
//
// It finds the same codes as compress/lzw, but its work grows with the runs and
// the codes, not with the pixels. A large frame in which little changed is
// over a hundred times faster; BenchmarkSparseFrame shows it.
package lzw

import (
	"encoding/binary"
	"math/bits"
	"slices"
)

const (
	lastCode  = 1<<12 - 1
	tableBits = 14 // so that the table is at most a quarter full
)

// A Run is a symbol, one or more times.
type Run struct {
	Length int32
	Symbol uint8
}

// An Encoder compresses one image after another. The zero Encoder is ready for use.
//
// A chain is the codes of one string followed by one, two, three or more of one
// symbol. Matching a run is a jump along a chain.
type Encoder struct {
	// table is a hash table that finds the first code of a chain. An entry has the
	// string's code, the symbol and that first code, in 12, 8 and 12 bits.
	table  [1 << tableBits]uint32
	longer [lastCode + 1][]uint16 // the other codes of each chain, by its first

	clearCode uint16
	newest    uint16 // the highest code in use
	codes     []uint16
	packed    []byte
}

// Encode compresses an image of at least one run, with symbols of as few bits as
// GIF allows. It overwrites runs, and its data is valid until the next call.
func (e *Encoder) Encode(runs []Run) (data []byte, symbolBits int) {
	runs, symbolBits = merged(runs)
	e.clearCode = 1 << symbolBits
	e.codes = e.codes[:0]
	e.clear()
	match := e.repeat(uint16(runs[0].Symbol), runs[0])
	for _, run := range runs[1:] {
		match = e.follow(match, run.Symbol)
		if run.Length > 1 {
			match = e.repeat(match, run)
		}
	}
	e.emit(match)
	endOfImage := e.clearCode + 1
	e.codes = append(e.codes, endOfImage)
	return e.pack(symbolBits), symbolBits
}

// merged joins neighbouring runs of one symbol, and counts the bits that the symbols need.
func merged(runs []Run) (_ []Run, symbolBits int) {
	last, open := 0, Run{Symbol: runs[0].Symbol}
	var usedBits uint8
	for _, run := range runs {
		if run.Symbol != open.Symbol {
			last, open.Length = last+1, 0
		}
		open = Run{Length: open.Length + run.Length, Symbol: run.Symbol}
		runs[last] = open
		usedBits |= run.Symbol
	}
	return runs[:last+1], max(2, bits.Len8(usedBits))
}

// follow returns the code of the string match followed by symbol. If that string
// has no code yet, follow emits match, and symbol begins the next match.
func (e *Encoder) follow(match uint16, symbol uint8) uint16 {
	key := uint32(match)<<8 | uint32(symbol)
	place := key * 0x9e3779b1 >> (32 - tableBits)
	for ; e.table[place] != 0; place = (place + 1) % (1 << tableBits) {
		if e.table[place]>>12 == key {
			return uint16(e.table[place] & lastCode)
		}
	}
	e.table[place] = key<<12 | uint32(e.newest+1)
	e.emit(match)
	return uint16(symbol)
}

// repeat returns the match at the end of run, given the match at its first symbol.
func (e *Encoder) repeat(match uint16, run Run) uint16 {
	for rest := int(run.Length) - 1; rest > 0; match = uint16(run.Symbol) {
		chain := &e.longer[match]
		length := len(*chain)
		if rest <= length {
			return (*chain)[rest-1]
		}
		if length > 0 {
			match = (*chain)[length-1]
		}
		rest -= length + 1
		*chain = append(*chain, e.newest+1)
		e.emit(match)
	}
	return match
}

// emit adds a code to the image, which uses up the code after newest.
func (e *Encoder) emit(code uint16) {
	e.codes = append(e.codes, code)
	if e.newest++; e.newest == lastCode {
		e.clear()
	}
}

func (e *Encoder) clear() {
	clear(e.table[:])
	for code := range e.newest + 1 {
		e.longer[code] = e.longer[code][:0]
	}
	e.codes = append(e.codes, e.clearCode)
	e.newest = e.clearCode + 1
}

// pack writes each code in as many bits as the newest code had when it was emitted.
func (e *Encoder) pack(symbolBits int) []byte {
	room := 2*len(e.codes) + 4
	e.packed = slices.Grow(e.packed[:0], room)[:room]
	packed, newest := e.packed, uint16(1<<symbolBits+1)
	var word uint32
	position := 0 // in bits
	for _, code := range e.codes {
		word |= uint32(code) << (position & 7)
		binary.LittleEndian.PutUint32(packed[position>>3:], word)
		width := bits.Len16(newest)
		word >>= (position&7 + width) & 24 // the whole bytes are done
		position += width
		if newest++; code == e.clearCode {
			newest = e.clearCode + 1
		}
	}
	return packed[:(position+7)/8]
}
