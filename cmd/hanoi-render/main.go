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
	"sync"
	"time"
)

// saving is held while files are being written. An interrupt waits for that to
// end, which it does promptly, so that no temporary file is left.
var saving sync.Mutex

func main() {
	ctx, stop := interruptible()
	err := runUntilInterrupted(ctx, os.Args[1:])
	code := report(err, ctx.Err() != nil)
	stop()
	os.Exit(code)
}

// runUntilInterrupted does not wait for work that cannot be cancelled and leaves
// nothing behind, such as setting text or reading a pipe.
func runUntilInterrupted(ctx context.Context, args []string) error {
	const timeToExplain = 200 * time.Millisecond
	done := make(chan error, 1)
	go func() { done <- program().Run(ctx, args) }()
	select {
	case err := <-done:
		return err
	case <-ctx.Done():
	}
	saving.Lock()
	select {
	case err := <-done:
		return err
	case <-time.After(timeToExplain):
		return ctx.Err()
	}
}
