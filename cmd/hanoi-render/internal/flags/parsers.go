package flags

import (
	"encoding"
	"errors"
	"fmt"
	"io/fs"
	"strconv"
	"strings"

	"hanoi-render/internal/choice"
	"hanoi-render/internal/english"
)

// A Parser reads a flag's value.
type Parser[T any] struct {
	Syntax
	Parse func(text string) (T, error)
}

// A Syntax is what help and completions know about a parser.
type Syntax struct {
	Summary  string   // such as "1 to 64"
	Choices  []string // the words to complete
	IsSwitch bool     // the flag takes no value
	IsPath   bool     // the value may name a file
	IsInput  bool     // the named file is read, so no output may replace it
}

// ParsedBy makes a parser of parse, which gets its text without the outer spaces.
// choices are words that parse takes, perhaps among other things.
func ParsedBy[T any](parse func(string) (T, error), choices ...string) Parser[T] {
	return Parser[T]{
		Syntax: Syntax{Summary: english.Or(choices), Choices: choices},
		Parse:  func(text string) (T, error) { return parse(strings.TrimSpace(text)) },
	}
}

// Unmarshaled reads any type that has UnmarshalText, and keeps its errors.
// For a type that takes nothing but a few names, see [OneOf].
func Unmarshaled[T any, Pointer interface {
	*T
	encoding.TextUnmarshaler
}](choices ...string) Parser[T] {
	return ParsedBy(func(text string) (T, error) {
		var value T
		err := Pointer(&value).UnmarshalText([]byte(text))
		return value, err
	}, choices...)
}

// OneOf reads one of the values, by its printed name, in any case.
func OneOf[T any](values []T) Parser[T] { return Named(choice.Of(values)) }

// Named reads one of the choices, in any case.
func Named[T any](choices choice.Table[T]) Parser[T] {
	return ParsedBy(choices.Find, choices.Names()...)
}

// CommaList reads several values with commas between them.
func CommaList[T any](each Parser[T]) Parser[[]T] {
	parse := func(text string) ([]T, error) {
		var values []T
		for word := range strings.SplitSeq(text, ",") {
			value, err := each.Parse(word)
			if err != nil {
				return nil, err
			}
			values = append(values, value)
		}
		return values, nil
	}
	return Parser[[]T]{Syntax: each.Syntax, Parse: parse}
}

// Between reads a whole number in decimal. The cli package would read 010 as 8.
func Between(least, most int) Parser[int] { return bounded(strconv.Atoi, "whole number", least, most) }

// RealBetween reads a number that need not be whole.
func RealBetween(least, most float64) Parser[float64] {
	return bounded(func(text string) (float64, error) { return strconv.ParseFloat(text, 64) }, "number", least, most)
}

// bounded takes what parse reads, from least to most. Its error asks for a noun in that range.
func bounded[T int | float64](parse func(string) (T, error), noun string, least, most T) Parser[T] {
	summary := fmt.Sprintf("%v to %v", least, most)
	p := ParsedBy(func(text string) (T, error) {
		value, err := parse(text)
		if err == nil && least <= value && value <= most { // false for NaN
			return value, nil
		}
		return 0, fmt.Errorf("give a %s from %s", noun, summary)
	})
	p.Summary = summary
	return p
}

// OnOff is for a flag that takes no value.
func OnOff() Parser[bool] {
	return Parser[bool]{Syntax: Syntax{IsSwitch: true}, Parse: strconv.ParseBool}
}

// Verbatim keeps the text as it is.
func Verbatim() Parser[string] {
	return Parser[string]{Parse: func(text string) (string, error) { return text, nil }}
}

// InputFile reads the file that a flag names. Every space in the name counts.
// The choices are words that read takes in place of a name.
func InputFile[T any](read func(path string) (T, error), choices ...string) Parser[T] {
	parse := func(path string) (T, error) {
		value, err := read(path)
		if failure, ok := errors.AsType[*fs.PathError](err); ok && failure.Path == path {
			err = failure.Err // the message has the name already
		}
		return value, err
	}
	syntax := Syntax{Summary: english.Or(choices), Choices: choices, IsPath: true, IsInput: true}
	return Parser[T]{Syntax: syntax, Parse: parse}
}
