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
	done := make(chan error, 1)
	go func() { done <- work() }()
	select {
	case err := <-done:
		return err
	case <-ctx.Done():
	}
	select {
	case err := <-done:
		return err
	case <-time.After(period):
		return ctx.Err()
	}
}
