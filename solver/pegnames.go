package solver

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"
)

const maxPegName = 40 // characters

// PegNames names the pegs from left to right. Nil means the letters from A.
type PegNames []string

// Name returns the name of peg, or its letter if it has no name.
func (n PegNames) Name(peg Peg) string {
	if int(peg) < len(n) {
		return n[peg]
	}
	return peg.String()
}

// Peg returns the peg that text names, in any case: by one of the names, or else by a letter or a number from 1.
func (n PegNames) Peg(text string) (Peg, error) {
	if index := n.index(text); index >= 0 {
		return Peg(index), nil
	}
	for peg := range Peg(MaxPegs) {
		if number, _ := strconv.Atoi(text); number == int(peg)+1 || strings.EqualFold(text, peg.String()) {
			return peg, nil
		}
	}
	choices := fmt.Sprintf("a letter from A to %v, or a number from 1 to %d", Peg(MaxPegs-1), MaxPegs)
	if len(n) > 0 {
		choices += ", or one of the names " + strings.Join(n, ", ")
	}
	return 0, fmt.Errorf("unknown peg %q; a peg is %s", text, choices)
}

// MarshalText returns the peg's letter.
func (p Peg) MarshalText() ([]byte, error) { return []byte(p.String()), nil }

// UnmarshalText reads a letter in either case, or a number from 1.
func (p *Peg) UnmarshalText(text []byte) error {
	peg, err := PegNames(nil).Peg(string(text))
	if err == nil {
		*p = peg
	}
	return err
}

func (n PegNames) index(text string) int {
	return slices.IndexFunc(n, func(name string) bool { return strings.EqualFold(name, text) })
}

// Check reports whether the names suit a board with that many pegs: there is one name for
// each peg or none at all, they differ by more than case, and each is a line of up to 40 characters.
func (n PegNames) Check(pegs int) error {
	if len(n) > 0 && len(n) != pegs {
		return fmt.Errorf("the board has %d pegs, so it needs %d names, not %d", pegs, pegs, len(n))
	}
	for i, name := range n {
		switch {
		case strings.TrimSpace(name) == "":
			return fmt.Errorf("the name of peg %v is empty", Peg(i))
		case utf8.RuneCountInString(name) > maxPegName:
			return fmt.Errorf("the name of peg %v has more than %d characters", Peg(i), maxPegName)
		case !utf8.ValidString(name) || strings.ContainsFunc(name, unicode.IsControl):
			return fmt.Errorf("the name %q has a control character, or is not UTF-8", name)
		case strings.TrimSpace(name) != name:
			return fmt.Errorf("the name %q starts or ends with a space", name)
		case n.index(name) < i:
			return fmt.Errorf("two pegs are named %q", name)
		}
	}
	return nil
}

// UnmarshalText reads names that are split by commas, such as "left,middle,right".
// Empty text means the letters.
func (n *PegNames) UnmarshalText(text []byte) error {
	if len(text) == 0 {
		*n = nil
		return nil
	}
	var names PegNames
	for name := range strings.SplitSeq(string(text), ",") {
		names = append(names, strings.TrimSpace(name))
	}
	if len(names) < MinPegs || len(names) > MaxPegs {
		const format = "give %d to %d names, not %d; split them with commas, as in left,middle,right"
		return fmt.Errorf(format, MinPegs, MaxPegs, len(names))
	}
	if err := names.Check(len(names)); err != nil {
		return err
	}
	*n = names
	return nil
}
