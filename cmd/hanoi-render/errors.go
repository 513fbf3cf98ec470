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
	message := withAdvice(err)
	_, isWrongCall := errors.AsType[flags.UsageError](err)
	code := exitFailure
	switch {
	case interrupted:
		code = exitInterrupted
		message = strings.Replace(message, context.Canceled.Error(), "interrupted", 1)
		if !errors.Is(err, context.Canceled) {
			message = "interrupted: " + message
		}
	case isWrongCall, errors.Is(err, export.ErrForeignFile):
		code = exitUsage
	}
	fmt.Fprintln(os.Stderr, programName+":", message)
	return code
}
