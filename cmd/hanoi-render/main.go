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

	"hanoi-render/internal/grace"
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
	interruptedAndSaved, giveUp := context.WithCancel(context.Background())
	defer giveUp()
	context.AfterFunc(ctx, func() {
		saving.Lock() // for good, so that no other output is begun
		giveUp()
	})
	return grace.Run(interruptedAndSaved, timeToExplain, func() error { return program().Run(ctx, args) })
}
