// Package movelist takes a list of moves from a text as far as the board.
//
// [Read] has package movetext find the list. [List.Readings] says which peg of a board each of its
// words stands for (pegs.go), and [List.Disks] how tall a tower it moves (disks.go). A text whose
// verdict would be a guess gets a [Refusal], and [Alternatives] finds other options that read it.
//
// Package solver plays the moves, and the command uses both. This package imports neither.
package movelist

import (
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"

	"hanoi-render/internal/fault"
	"hanoi-render/internal/movelist/movetext"
	"hanoi-render/internal/textfile"
)

const maxBytes = 64 << 20

// ReadText returns all of r, as [Read] takes it.
func ReadText(r io.Reader) (string, error) {
	text, err := textfile.Read(r, maxBytes)
	if errors.Is(err, textfile.ErrTooLarge) {
		return "", fmt.Errorf("%w: it may have at most %d MB", fault.ListTooLarge, maxBytes>>20)
	}
	return text, err
}

// Options say what a text does not. The zero value reads all of it.
type Options struct {
	PegNames            []string
	FirstLine, LastLine int    // from 1, and both included; 0 leaves the line to be found
	Match               string // a [movetext.Pattern], or empty
	Numbering           Numbering
}

// A List is the moves of a text as they were written, not yet tried on a board.
type List struct {
	text          string
	options       Options
	written       movetext.List
	disksFromZero bool
}

// Read returns the list that text holds.
func Read(text string, options Options) (*List, error) {
	list, err := find(text, options)
	if err != nil {
		return nil, err
	}
	if fault := list.written.Fault; fault != nil {
		return nil, list.refusal(*fault)
	}
	list.disksFromZero = slices.ContainsFunc(list.written.Moves, func(m movetext.Move) bool { return m.Disk == 0 })
	for _, m := range list.written.Moves {
		if list.disk(m) > maxDisks {
			return nil, list.refusal(movetext.Fault{Line: int(m.Line), Problem: NoSuchDisk, Number: maxDisks})
		}
	}
	return list, nil
}

// find returns the list that text holds, even if the list has a fault.
func find(text string, options Options) (*List, error) {
	chosen, err := options.chosenLines(text)
	if err != nil {
		return nil, err
	}
	list := &List{text: text, options: options}
	if options.Match != "" {
		pattern, err := movetext.ParsePattern(options.Match)
		if err != nil {
			return nil, err
		}
		list.written = pattern.Read(chosen, options.PegNames)
		return list, nil
	}
	list.written = movetext.Read(chosen, options.PegNames)
	if options.FirstLine > 0 {
		list.written.Trust()
	}
	return list, nil
}

// chosenLines cuts text after LastLine, and empties the lines before FirstLine so that the others keep their numbers.
func (o Options) chosenLines(text string) (string, error) {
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

func skipLines(text string, count int) string {
	for ; count > 0 && text != ""; count-- {
		_, text, _ = strings.Cut(text, "\n")
	}
	return text
}

// Options returns the options that the list was read with.
func (l *List) Options() Options { return l.options }

// Len returns the number of moves.
func (l *List) Len() int { return len(l.written.Moves) }

// Line returns the line of the move at index, which counts from 0.
func (l *List) Line(index int) int { return int(l.written.Moves[index].Line) }

// LeftOut reports whether the text has anything else that could be a move; see [movetext.List].
func (l *List) LeftOut() bool { return l.written.LeftOut }

// Quote returns a line of the text, cut short if it is long.
func (l *List) Quote(line int) string {
	text, _, _ := strings.Cut(skipLines(l.text, line-1), "\n")
	return fmt.Sprintf("%.100s", strings.TrimSpace(text))
}
