package main

import (
	"errors"
	"fmt"
	"math"
	"strconv"
	"strings"
	"time"

	"github.com/urfave/cli/v2"
)

// A call reads a command's flags. Its first error sticks.
type call struct {
	*cli.Context
	err error
}

func dashed(name string) string {
	if short, ok := map[string]string{"disks": "-n", "output": "-o"}[name]; ok {
		return short
	}
	return "--" + name
}

// fail records that the call is wrong, unless err is nil.
func (c *call) fail(err error) {
	if c.err == nil && err != nil {
		c.err = usageError{err}
	}
}

// refuse is fail for a flag's value.
func (c *call) refuse(name, value string, err error) {
	if err != nil {
		c.fail(fmt.Errorf("%s %s: %w", dashed(name), quoted(value), err))
	}
}

// exclusive refuses two flags that settle the same thing.
func (c *call) exclusive(first, second string) {
	if c.IsSet(first) && c.IsSet(second) {
		c.refuse(second, c.String(second), fmt.Errorf("it cannot go with %s; give one of them", dashed(first)))
	}
}

// get parses a flag, or returns the default if it was not given.
func get[T any](c *call, name string, standard T, parse func(string) (T, error)) T {
	return getExact(c, name, standard, func(text string) (T, error) { return parse(strings.TrimSpace(text)) })
}

// getExact is get for a file's name, in which every space counts.
func getExact[T any](c *call, name string, standard T, parse func(string) (T, error)) T {
	if !c.IsSet(name) {
		return standard
	}
	value, err := parse(c.String(name))
	if c.refuse(name, c.String(name), err); err != nil {
		return standard
	}
	return value
}

// getAll parses each use of a flag that may repeat.
func getAll[T any](c *call, name string, parse func(string) ([]T, error)) (all []T) {
	for _, text := range c.StringSlice(name) {
		values, err := parse(text)
		c.refuse(name, text, err)
		all = append(all, values...)
	}
	return all
}

func commaList[T any](parse func(string) (T, error)) func(string) ([]T, error) {
	return func(text string) (values []T, _ error) {
		for word := range strings.SplitSeq(text, ",") {
			value, err := parse(strings.TrimSpace(word))
			if err != nil {
				return nil, err
			}
			values = append(values, value)
		}
		return values, nil
	}
}

// A choice is a word that a flag takes, and what it stands for.
type choice[T any] struct {
	name  string
	value T
}

func choicesOf[T any](values []T, name func(T) string) (choices []choice[T]) {
	for _, value := range values {
		choices = append(choices, choice[T]{name(value), value})
	}
	return choices
}

func namesOf[T any](choices []choice[T]) (names []string) {
	for _, c := range choices {
		names = append(names, c.name)
	}
	return names
}

func listOf[T any](choices []choice[T]) string {
	names := namesOf(choices)
	return strings.Join(names[:len(names)-1], ", ") + " or " + names[len(names)-1]
}

func oneOf[T any](choices []choice[T]) func(string) (T, error) {
	return func(text string) (none T, _ error) {
		for _, c := range choices {
			if strings.EqualFold(c.name, text) {
				return c.value, nil
			}
		}
		return none, errors.New("use " + listOf(choices))
	}
}

func between(least, most int) func(string) (int, error) {
	return func(text string) (int, error) {
		n, err := strconv.Atoi(text)
		if err != nil || n < least || n > most {
			return 0, fmt.Errorf("give a whole number from %d to %d", least, most)
		}
		return n, nil
	}
}

func parseTime(text string) (time.Duration, error) {
	if _, err := strconv.ParseFloat(text, 64); err == nil {
		text += "s"
	}
	d, err := time.ParseDuration(text)
	if err != nil || d < 0 {
		return 0, errors.New("give a time such as 0.5s, 250ms or 2m, or bare seconds")
	}
	return d, nil
}

func parsePositiveTime(text string) (time.Duration, error) {
	d, err := parseTime(text)
	if err == nil && d == 0 {
		return 0, errors.New("give a time above zero")
	}
	return d, err
}

// An interval includes both of its ends.
type interval struct{ first, last uint64 }

// intervalUpTo reads K, A..B, last and all, where last stands for the given number.
func intervalUpTo(last uint64) func(string) (interval, error) {
	return func(text string) (interval, error) {
		ends := strings.SplitN(strings.ToLower(text), "..", 2)
		if ends[0] == "all" && len(ends) == 1 {
			return interval{0, last}, nil
		}
		var numbers []uint64
		for i, end := range ends {
			n, err := strconv.ParseUint(end, 10, 64)
			switch {
			case end == "last" || end == "" && i == 1:
				n = last
			case end == "" && len(ends) == 2:
			case err != nil && !errors.Is(err, strconv.ErrRange):
				return interval{}, errors.New("give a number, a range such as 0..7, last or all")
			case err != nil || n > last:
				return interval{}, fmt.Errorf("the last is %d", last)
			}
			numbers = append(numbers, n)
		}
		span := interval{numbers[0], numbers[len(numbers)-1]}
		if span.first > span.last {
			return span, fmt.Errorf("the range runs backward; write %d..%d", span.last, span.first)
		}
		return span, nil
	}
}

const largestCount = math.MaxInt32

// quoted makes text safe to paste into a shell.
func quoted(text string) string {
	const plain = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789%+,-./:=@_"
	if text != "" && strings.Trim(text, plain) == "" {
		return text
	}
	return "'" + strings.ReplaceAll(text, "'", `'\''`) + "'"
}
