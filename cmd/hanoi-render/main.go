// Hanoi-render solves Tower of Hanoi puzzles, and draws them as animations,
// stills and sheets of steps.
//
//	hanoi-render animate -n 5 -o hanoi.gif
//
// Run hanoi-render --help for the rest.
package main

import (
	"context"
	"os"
	"os/signal"
	"sync"
	"syscall"
	"time"
)

// saving is held while files are being written, which an interrupt must wait for.
var saving sync.Mutex

func main() {
	// A closed pipe must be an error to handle, not a sudden death.
	signal.Notify(make(chan os.Signal, 1), syscall.SIGPIPE)
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM, syscall.SIGHUP)
	done := make(chan error, 1)
	go func() { done <- run(ctx, os.Args[1:]) }()

	var err error
	select {
	case err = <-done:
	case <-ctx.Done():
		saving.Lock()
		select {
		case err = <-done:
		case <-time.After(300 * time.Millisecond): // it is searching, or waiting on a pipe
			err = ctx.Err()
		}
	}
	code := report(err, ctx.Err() != nil)
	stop()
	os.Exit(code)
}
