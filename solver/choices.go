package solver

import (
	"fmt"

	"hanoi-render/internal/choice"
)

// nameOf returns the name of a numbered choice, or a placeholder for a number that has none.
func nameOf[T ~uint8](value T, kind string, names ...string) string {
	if int(value) < len(names) {
		return names[value]
	}
	return fmt.Sprintf("%s(%d)", kind, uint8(value))
}

// MarshalText returns the rule's name.
func (r Rule) MarshalText() ([]byte, error) { return []byte(r.String()), nil }

// UnmarshalText reads the name of one of [Rules], in any case.
func (r *Rule) UnmarshalText(text []byte) error {
	return choice.Of(Rules()).Unmarshal(r, text, "rule")
}

// MarshalText returns the algorithm's name.
func (a Algorithm) MarshalText() ([]byte, error) { return []byte(a.String()), nil }

// UnmarshalText reads the name of one of [Algorithms], in any case.
func (a *Algorithm) UnmarshalText(text []byte) error {
	return choice.Of(Algorithms()).Unmarshal(a, text, "algorithm")
}

// MarshalText returns the notation's name.
func (n Notation) MarshalText() ([]byte, error) { return []byte(n), nil }

// UnmarshalText reads the name of one of [Notations], in any case.
func (n *Notation) UnmarshalText(text []byte) error {
	return choice.Of(Notations()).Unmarshal(n, text, "notation")
}

// MarshalText returns "auto", "0" or "1".
func (n Numbering) MarshalText() ([]byte, error) { return []byte(n.String()), nil }

// UnmarshalText reads "auto", "0" or "1".
func (n *Numbering) UnmarshalText(text []byte) error {
	return choice.Of(Numberings()).Unmarshal(n, text, "numbering")
}
