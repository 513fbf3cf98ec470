package flags

import (
	"cmp"
	"fmt"
	"strings"
)

// A Spec describes a flag.
type Spec struct {
	Name, Alias string
	Verbs       Verbs
	Topic       Topic

	// Usage has the name of the value in backquotes. "{values}" stands for what
	// the parser takes, such as "1 to 64" or "smooth or step".
	Usage string

	Default     string // as a user would type it
	DefaultNote string // in place of a default that depends on other things
	Repeats     bool

	Syntax // set by New
}

// A Flag is a spec, and the way to read its value from a call.
type Flag[T any] struct {
	*Spec
	parser Parser[T]
}

// New returns a flag whose value the parser reads.
func New[T any](p Parser[T], s Spec) Flag[T] {
	s.Syntax = p.Syntax
	s.Usage = strings.ReplaceAll(s.Usage, "{values}", p.Summary)
	return Flag[T]{Spec: &s, parser: p}
}

// Get returns the flag's value, or else its default, or else zero. A value that
// cannot be read fails the call.
func (f Flag[T]) Get(c Caller) T {
	var value T
	if f.Default != "" {
		value = f.parse(c, f.Default)
	}
	f.Override(c, &value)
	return value
}

// Override sets target to the flag's value, if the call gives a valid value.
func (f Flag[T]) Override(c Caller, target *T) {
	if !f.IsSet(c) {
		return
	}
	value := f.parse(c, f.Text(c))
	if c.call().Err == nil {
		*target = value
	}
}

// All returns each value of a flag that repeats.
func (f Flag[T]) All(c Caller) []T {
	var values []T
	for _, text := range f.texts(c) {
		values = append(values, f.parse(c, text))
	}
	return values
}

func (f Flag[T]) parse(c Caller, text string) T {
	value, err := f.parser.Parse(text)
	f.RefuseText(c, text, err)
	return value
}

// IsSet reports whether the call gives the flag.
func (s *Spec) IsSet(c Caller) bool {
	return s.Verbs&c.call().Verb != 0 && c.call().values.IsSet(s.Name)
}

// texts returns the flag's values as they were typed.
func (s *Spec) texts(c Caller) []string {
	switch {
	case !s.IsSet(c):
		return nil
	case s.Repeats:
		return c.call().values.StringSlice(s.Name)
	}
	return []string{c.call().values.String(s.Name)}
}

// Text returns the flag's value as it was typed, or its values with commas.
func (s *Spec) Text(c Caller) string { return strings.Join(s.texts(c), ",") }

// Refuse fails the call for the flag's value, unless err is nil.
func (s *Spec) Refuse(c Caller, err error) { s.RefuseText(c, s.Text(c), err) }

// RefuseText is Refuse for one of the values of a flag that repeats.
func (s *Spec) RefuseText(c Caller, text string, err error) {
	if err != nil {
		c.call().Fail(fmt.Errorf("%v %s: %w", s, Quoted(text), err))
	}
}

// Excludes refuses a call that gives both s and other, which settle the same thing.
func (s *Spec) Excludes(c Caller, other *Spec) {
	if s.IsSet(c) && other.IsSet(c) {
		other.Refuse(c, fmt.Errorf("it cannot go with %v; give one of them", s))
	}
}

// String returns the spelling that messages use.
func (s *Spec) String() string {
	if s.Alias != "" {
		return "-" + s.Alias
	}
	return "--" + s.Name
}

func (s *Spec) spellings() []string {
	if s.Alias != "" {
		return []string{"--" + s.Name, "-" + s.Alias}
	}
	return []string{"--" + s.Name}
}

// synopsis returns the spellings and the name of the value, such as "--disks, -n N".
func (s *Spec) synopsis() string {
	text := strings.Join(s.spellings(), ", ")
	if parts := strings.Split(s.Usage, "`"); len(parts) > 1 {
		text += " " + parts[1]
	}
	return text
}

func (s *Spec) plainUsage() string { return strings.ReplaceAll(s.Usage, "`", "") }

func (s *Spec) defaultText() string { return cmp.Or(s.Default, s.DefaultNote) }
