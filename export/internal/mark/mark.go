// Package mark adds a line of text to a picture's file, by which a later run
// knows what the picture was a part of, and whether it has been edited since:
//
//	hanoi-render 2 frame 5d0c8a31 9e107d9d
//
// The fields are the program, the version of the mark, a [Kind], a checksum of the
// sequence's name, and a checksum of the file without the mark. Both checksums are
// CRC-32C, in eight hexadecimal digits. A sequence's name is made from its pattern
// without the folder, and a single picture has zeros there.
//
// Every file that holds one still picture has a mark: in a tEXt chunk named Software
// in PNG, in a comment in SVG and PDF, and as the archive's comment in PPTX. Users
// keep such files, so a later version must still read this layout.
//
// The package imports nothing from this module.
package mark

import (
	"bytes"
	"errors"
	"fmt"
	"hash/crc32"
	"slices"
)

// A Kind says what a picture was written as.
type Kind string

// The kinds.
const (
	Single Kind = "single" // a picture by itself
	Still  Kind = "still"  // a step in a sequence of stills
	Frame  Kind = "frame"  // a frame of an animation
)

// A Mark says where a picture comes from.
type Mark struct {
	Kind     Kind
	Sequence uint32 // 0 for Single
}

// For returns the mark for the files of a sequence, whose name tells it from
// the other sequences in its folder.
func For(kind Kind, name string) Mark { return Mark{Kind: kind, Sequence: checksum([]byte(name))} }

// The reasons why [Slot.Read] does not vouch for a file.
var (
	ErrMissing = errors.New("it has no mark of hanoi-render")
	ErrEdited  = errors.New("it has been edited since hanoi-render wrote it")
)

// A Slot is the place for a mark in one format of file.
type Slot struct {
	anchor string                   // the mark replaces the last anchor in a file
	wrap   func(text string) []byte // the replacement, in which other programs pass over text
}

const (
	prefix = "hanoi-render 2 "
	layout = prefix + "%s %08x %08x"
)

// Add puts m into file. Like append, Add may reuse the memory of file.
func (s *Slot) Add(file []byte, m Mark) []byte {
	at := bytes.LastIndex(file, []byte(s.anchor))
	return slices.Replace(file, at, at+len(s.anchor), s.wrapped(m, checksum(file))...)
}

func (s *Slot) wrapped(m Mark, sum uint32) []byte {
	return s.wrap(fmt.Sprintf(layout, m.Kind, m.Sequence, sum))
}

// Read returns the mark of file, unless file has changed since it was marked.
func (s *Slot) Read(file []byte) (Mark, error) {
	start := bytes.LastIndex(file, []byte(prefix))
	if start < 0 {
		return Mark{}, ErrMissing
	}
	var m Mark
	var sum uint32
	if _, err := fmt.Fscanf(bytes.NewReader(file[start:]), prefix+"%6s %8x %8x", &m.Kind, &m.Sequence, &sum); err != nil {
		return Mark{}, ErrEdited
	}
	wrapped := s.wrapped(m, sum)
	at := bytes.LastIndex(file, wrapped)
	if at < 0 || checksum(file[:at], []byte(s.anchor), file[at+len(wrapped):]) != sum {
		return Mark{}, ErrEdited
	}
	return m, nil
}

func checksum(parts ...[]byte) uint32 {
	var sum uint32
	for _, part := range parts {
		sum = crc32.Update(sum, crc32.MakeTable(crc32.Castagnoli), part)
	}
	return sum
}
