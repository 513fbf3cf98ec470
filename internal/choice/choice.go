// Package choice finds the things that users ask for by name. It imports only
// package english from this module.
package choice

import (
	"errors"
	"fmt"
	"strings"

	"hanoi-render/internal/english"
)

// A Table lists choices, in the order in which messages name them.
type Table[T any] []Row[T]

// A Row is one choice.
type Row[T any] struct {
	Name  string
	Value T
}

// Of returns a table of values, each under the name that it prints as.
func Of[T any](values []T) Table[T] {
	return By(values, func(value T) string { return fmt.Sprint(value) })
}

// By returns a table of values, each under the name that a function gives it.
func By[T any](values []T, nameOf func(T) string) Table[T] {
	var table Table[T]
	for _, value := range values {
		table = append(table, Row[T]{Name: nameOf(value), Value: value})
	}
	return table
}

// Names lists the names.
func (t Table[T]) Names() []string {
	var names []string
	for _, row := range t {
		names = append(names, row.Name)
	}
	return names
}

// Find returns the value with a name, in any case. Its error lists the names.
func (t Table[T]) Find(name string) (T, error) {
	for _, row := range t {
		if strings.EqualFold(row.Name, strings.TrimSpace(name)) {
			return row.Value, nil
		}
	}
	var none T
	return none, errors.New("use " + english.Or(t.Names()))
}

// Lookup is Find with an error that stands alone: it also gives name, and the kind
// of thing that was sought, such as "rule".
func (t Table[T]) Lookup(kind, name string) (T, error) {
	value, err := t.Find(name)
	if err != nil {
		err = fmt.Errorf("unknown %s %q; the choices are %s", kind, name, strings.Join(t.Names(), ", "))
	}
	return value, err
}

// Unmarshal is Lookup for an UnmarshalText method.
func (t Table[T]) Unmarshal(target *T, text []byte, kind string) error {
	value, err := t.Lookup(kind, string(text))
	if err == nil {
		*target = value
	}
	return err
}
