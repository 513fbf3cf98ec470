// Package grace bounds the wait for work that has been cancelled. It imports
// nothing from this module.
package grace

import (
	"context"
	"time"
)

// Run returns the error of work. Once ctx has ended it waits only for a period,
// and then returns the error of ctx, and leaves work to end in the background.
func Run(ctx context.Context, period time.Duration, work func() error) error {
	outcomes := make(chan error, 2) // so that the later of the two does not block
	go func() { outcomes <- work() }()
	giveUp := func() { outcomes <- ctx.Err() }
	stop := context.AfterFunc(ctx, func() { time.AfterFunc(period, giveUp) })
	defer stop()
	return <-outcomes
}
