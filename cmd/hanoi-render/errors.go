package main

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"strings"

	"hanoi-render/cmd/hanoi-render/internal/flags"
	"hanoi-render/export"
	"hanoi-render/internal/fault"
)

// Exit codes.
const (
	exitFailure     = 1
	exitUsage       = 2
	exitInterrupted = 130
)

// errRejected ends a check whose verdict, already printed, is bad.
var errRejected = errors.New("the list was rejected")

// naming says which output an error is about, unless it names a file itself.
func naming(path string, err error) error {
	if _, ok := errors.AsType[*fs.PathError](err); ok {
		return err
	}
	return fmt.Errorf("-o %s: %w", flags.Quoted(path), err)
}

// An unwrittenError is the failure of one of several outputs.
type unwrittenError struct {
	error
	paths []string // of that output, and of the others that were not written
}

func (e unwrittenError) Unwrap() error { return e.error }

// withUnwritten adds the outputs that an error has stopped, given how many were written.
func withUnwritten(err error, outputs []output, written int) error {
	if len(outputs) == 1 {
		return err
	}
	var paths []string
	for _, out := range outputs[written:] {
		paths = append(paths, flags.Quoted(out.path))
	}
	return unwrittenError{error: err, paths: paths}
}

// withYears adds the legend's arithmetic to a refusal of very many moves.
func withYears(err error, moves uint64) error {
	const secondsPerYear = 365.25 * 24 * 60 * 60
	years := float64(moves) / secondsPerYear
	isAboutLength := errors.Is(err, fault.TooManyFrames) || errors.Is(err, fault.TooManyMoves)
	if years < 2 || !isAboutLength {
		return err
	}
	unit := ""
	for _, larger := range []string{" thousand", " million", " billion"} {
		if years >= 2000 {
			years /= 1000
			unit = larger
		}
	}
	return fmt.Errorf("%w (at one a second, the moves take %.0f%s years)", err, years, unit)
}

// withPatternAdvice says how to write many pictures as one output, which depends on the verb.
func withPatternAdvice(err error, out output) error {
	switch {
	case !errors.Is(err, fault.NeedsPattern):
		return err
	case out.opts.Stills:
		return fmt.Errorf("%w; put %%d in the name, as in steps/%%d.png, or write a .pdf, which has a page for each", err)
	}
	return fmt.Errorf("%w; for one picture use still, for an animated PNG (APNG) add --format apng, "+
		"and for a file of each frame write -o frames/%%04d.png", err)
}

// refusal marks an error from checking an output as a wrong call, unless it is
// the machine that is at fault.
func refusal(err error) error {
	_, isAboutDisk := errors.AsType[*fs.PathError](err)
	if isAboutDisk || errors.Is(err, export.ErrNoFFmpeg) {
		return err
	}
	return flags.UsageError{Err: err}
}

// report prints an error with its way out, and returns the exit code.
func report(err error, interrupted bool) int {
	switch {
	case err == nil:
		return 0
	case errors.Is(err, errRejected):
		return exitFailure
	}
	message := err.Error()
	if cause, ok := errors.AsType[*fault.Fault](err); ok && cause.Advice != "" {
		message += "; " + cause.Advice
	}
	_, isWrongCall := errors.AsType[flags.UsageError](err)
	code := exitFailure
	switch {
	case interrupted:
		code = exitInterrupted
		message = strings.Replace(message, context.Canceled.Error(), "interrupted", 1)
		if !errors.Is(err, context.Canceled) {
			message = "interrupted: " + message
		}
	case isWrongCall, errors.Is(err, fault.ForeignFile):
		code = exitUsage
	}
	fmt.Fprintln(os.Stderr, programName+":", message)
	if unwritten, ok := errors.AsType[unwrittenError](err); ok {
		fmt.Fprintln(os.Stderr, "not written:", strings.Join(unwritten.paths, ", "))
	}
	return code
}
