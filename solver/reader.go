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

const maxListBytes = 64 << 20

// ErrListTooLarge is returned for a text of more than 64 MB.
var ErrListTooLarge = fmt.Errorf("a move list may have at most %d MB", maxListBytes>>20)

// ErrPattern is wrapped by the error for a [ReadOptions.Match] that is not a pattern.
var ErrPattern = errors.New("not a pattern for moves")

// ReadOptions say what a text does not. The zero value reads all of it.
type ReadOptions struct {
	PegNames            PegNames // are read as well as letters and numbers, in any case and with or without accents
	FirstLine, LastLine int      // of the list: from 1, and both included; 0 leaves it to be found

	// Match, unless it is empty, is a pattern such as "disk {disk} from {from} to {to}".
	// Each place in the text that fits it is a move, and nothing else is. {from} and {to}
	// stand for pegs, and {disk}, which is optional, for a number. The rest is literal,
	// in any case, and a space fits any run of spaces.
	Match string
}

// ReadMoves reads a list of moves as people and programs write them: lines of one shape
// in any language, lists in brackets, tables and JSON, in UTF-8 or, after a byte-order
// mark, UTF-16. It passes over prose. A line that could be a move is read, or is a [ListError].
func ReadMoves(r io.Reader) (*MoveList, error) { return ReadOptions{}.ReadMoves(r) }

// ReadMoves is [ReadMoves] with options.
func (o ReadOptions) ReadMoves(r io.Reader) (*MoveList, error) {
	if r == nil {
		return nil, errors.New("no moves to read: the reader is nil")
	}
	if err := o.PegNames.Check(len(o.PegNames)); err != nil {
		return nil, err
	}
	text, err := textfile.Read(r, maxListBytes)
	if errors.Is(err, textfile.ErrTooLarge) {
		return nil, ErrListTooLarge
	}
	if err != nil {
		return nil, err
	}
	return o.read(text)
}

func (o ReadOptions) read(text string) (*MoveList, error) {
	list, err := o.find(text)
	if err != nil {
		return nil, err
	}
	if fault := list.written.Fault; fault != nil {
		return nil, list.refusalFor(fault)
	}
	list.disksFromZero = slices.ContainsFunc(list.written.Moves, func(m movetext.Move) bool { return m.Disk == 0 })
	for _, m := range list.written.Moves {
		if list.disk(m) > MaxDisks {
			return nil, list.refusal(int(m.Line), fmt.Errorf("the largest disk that there can be is %d", MaxDisks))
		}
	}
	return list, nil
}

// find returns the list that a text holds, even if it has a fault.
func (o ReadOptions) find(whole string) (*MoveList, error) {
	text, err := o.chosenLines(whole)
	if err != nil {
		return nil, err
	}
	list := &MoveList{text: whole, options: o}
	if o.Match != "" {
		pattern, err := movetext.ParsePattern(o.Match)
		if err != nil {
			return nil, fmt.Errorf("%w: %w", ErrPattern, err)
		}
		list.written = pattern.Read(text, o.names())
		return list, nil
	}
	list.written = movetext.Read(text, o.names())
	if o.FirstLine > 0 {
		list.written.Trust()
	}
	return list, nil
}

// chosenLines empties the lines before the first, so that the others keep their numbers.
func (o ReadOptions) chosenLines(text string) (string, error) {
	if o.LastLine > 0 {
		text = strings.TrimSuffix(text, skipLines(text, o.LastLine))
	}
	skipped := o.FirstLine - 1
	if skipped <= 0 {
		return text, nil
	}
	text = skipLines(text, skipped)
	if text == "" {
		return "", fmt.Errorf("the text ends before line %d", o.FirstLine)
	}
	return strings.Repeat("\n", skipped) + text, nil
}

// names has each name as it is, and as it stands between quotes.
func (o ReadOptions) names() (names movetext.Names) {
	for i, name := range o.PegNames {
		for _, spelling := range slices.Compact([]string{name, escapeQuotes.Replace(name)}) {
			names = append(names, movetext.NewName(spelling, movetext.Named(i)))
		}
	}
	return names
}

func skipLines(text string, count int) string {
	for ; count > 0 && text != ""; count-- {
		_, text, _ = strings.Cut(text, "\n")
	}
	return text
}
