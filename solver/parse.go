package solver

import (
	"errors"
	"fmt"
	"regexp"
	"strconv"
	"strings"
)

// String writes the position as [ParseState] reads it, such as "3,1/5/6,4,2".
func (s State) String() string { return string(s.appendTo(nil)) }

// MarshalText returns the position as [State.String] writes it.
func (s State) MarshalText() ([]byte, error) { return s.appendTo(nil), nil }

// UnmarshalText reads a position as [ParseState] does.
func (s *State) UnmarshalText(text []byte) error {
	state, err := ParseState(string(text))
	if err == nil {
		*s = state
	}
	return err
}

func (s State) appendTo(text []byte) []byte {
	for peg, rest := range s.on[:s.pegs] {
		if peg > 0 {
			text = append(text, '/')
		}
		for rest != 0 {
			disk := rest.largest()
			text = strconv.AppendUint(text, uint64(disk), 10)
			rest &^= only(disk)
			if rest != 0 {
				text = append(text, ',')
			}
		}
	}
	return text
}

var (
	nestedLists  = regexp.MustCompile(`^[\[({]\s*[\[({](.*)[\])}]\s*[\])}]$`)
	betweenLists = regexp.MustCompile(`[\])}]\s*,?\s*[\[({]`)
)

// ParseState reads a position. Pegs are split by "/" or "|" and list their
// disks bottom to top: "3,1/5/6,4,2" or "3,2,1//". Nested lists, as in
// "[[3,1],[5],[6,4,2]]", are read too.
func ParseState(text string) (State, error) {
	text = strings.Join(strings.Fields(text), " ")
	if lists := nestedLists.FindStringSubmatch(text); lists != nil {
		text = betweenLists.ReplaceAllString(lists[1], "/")
	}
	stacks := strings.Split(strings.ReplaceAll(text, "|", "/"), "/")
	if len(stacks) < MinPegs || len(stacks) > MaxPegs {
		const format = "a position has %d to %d pegs, not %d; split them with /, as in 3,2,1//"
		return State{}, fmt.Errorf(format, MinPegs, MaxPegs, len(stacks))
	}
	s := State{pegs: len(stacks)}
	for peg, stack := range stacks {
		for word := range strings.FieldsFuncSeq(stack, func(r rune) bool { return r == ',' || r == ' ' }) {
			if err := s.push(Peg(peg), word); err != nil {
				return State{}, err
			}
		}
	}
	all := s.on.disks()
	if all == 0 {
		return State{}, errors.New("the position has no disks; list them bottom to top, as in 3,2,1//")
	}
	if missing := upTo(all.largest()) &^ all; missing != 0 {
		return State{}, fmt.Errorf("disk %d is missing; every disk from 1 to %d needs a peg", missing.smallest(), all.largest())
	}
	return s, nil
}

func (s *State) push(peg Peg, word string) error {
	number, err := strconv.Atoi(word)
	if err != nil || number < 1 || number > MaxDisks {
		return fmt.Errorf("%q is not a disk; disks are numbers from 1 to %d, split by commas", word, MaxDisks)
	}
	disk := Disk(number)
	top := s.on[peg].smallest()
	if s.on.disks()&only(disk) != 0 {
		return fmt.Errorf("disk %d appears twice", disk)
	}
	if top != 0 && top < disk {
		const format = "disk %d lies on the smaller disk %d on peg %v; list each peg bottom to top, largest first"
		return fmt.Errorf(format, disk, top, peg)
	}
	s.on[peg] |= only(disk)
	return nil
}
