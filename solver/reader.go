package solver

import (
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"

	"hanoi-render/internal/textfile"
	"hanoi-render/solver/internal/movetext"
)

// MaxListBytes is the size of the largest text that [ReadMoves] takes.
const MaxListBytes = 64 << 20

// Errors that are wrapped by those of reading and playing a list.
var (
	ErrListTooLarge   = fmt.Errorf("a move list may have at most %d MB", MaxListBytes>>20)
	ErrUnclearList    = movetext.ErrUnclear     // choose the lines in [ReadOptions]
	ErrUnknownPegs    = movetext.ErrUnknownPegs // name the pegs in [ReadOptions]
	ErrAmbiguousPegs  = errors.New("the list could number its pegs from 0 or from 1")
	ErrAmbiguousDisks = errors.New("the list does not show how many disks there are")
)

// ReadOptions say what a text does not. The zero value reads all of it.
type ReadOptions struct {
	PegNames            PegNames // are read as well as letters and numbers
	FirstLine, LastLine int      // of the list: from 1, and both included; 0 leaves it to be found
}

// ReadMoves reads a list of moves as people and programs write them: lines of one shape
// in any language, lists in brackets, tables and JSON, in UTF-8 or, after a byte-order
// mark, UTF-16. It passes over prose. A line that could be a move is read, or is an error.
func ReadMoves(r io.Reader) (*MoveList, error) { return ReadOptions{}.ReadMoves(r) }

// ReadMoves is [ReadMoves] with options.
func (o ReadOptions) ReadMoves(r io.Reader) (*MoveList, error) {
	if r == nil {
		return nil, errors.New("no moves to read: the reader is nil")
	}
	if err := o.PegNames.Check(len(o.PegNames)); err != nil {
		return nil, err
	}
	text, err := textfile.Read(r, MaxListBytes)
	if errors.Is(err, textfile.ErrTooLarge) {
		return nil, ErrListTooLarge
	}
	if err != nil {
		return nil, err
	}
	if o.LastLine > 0 {
		text = strings.TrimSuffix(text, skipLines(text, o.LastLine))
	}
	if skipped := o.FirstLine - 1; skipped > 0 {
		if text = skipLines(text, skipped); text == "" {
			return nil, fmt.Errorf("the text ends before line %d", o.FirstLine)
		}
		text = strings.Repeat("\n", skipped) + text // so that lines keep their numbers
	}
	names := map[string]byte{}
	for peg, name := range o.PegNames {
		names[name], names[escapeQuotes.Replace(name)] = byte(peg), byte(peg)
	}
	list := &MoveList{text: text, written: movetext.Read(text, names)}
	if list.written.Fault != nil {
		return nil, list.explain(list.written.Fault)
	}
	if o.FirstLine > 0 {
		list.written.Trust()
	}
	list.disksFromZero = slices.ContainsFunc(list.written.Moves, func(m movetext.Move) bool { return m.Disk == 1 })
	for _, m := range list.written.Moves {
		if list.disk(m) > MaxDisks {
			cause := fmt.Errorf("the largest disk that there can be is %d", MaxDisks)
			return nil, list.explain(&movetext.Fault{Line: int(m.Line), Cause: cause})
		}
	}
	return list, nil
}

func (l *MoveList) explain(fault *movetext.Fault) error {
	return fmt.Errorf("line %d: cannot read %q: %w", fault.Line, l.quote(fault.Line), fault.Cause)
}

func (l *MoveList) quote(number int) string {
	line, _, _ := strings.Cut(skipLines(l.text, number-1), "\n")
	return fmt.Sprintf("%.100s", strings.TrimSpace(line))
}

func skipLines(text string, count int) string {
	for ; count > 0 && text != ""; count-- {
		_, text, _ = strings.Cut(text, "\n")
	}
	return text
}
