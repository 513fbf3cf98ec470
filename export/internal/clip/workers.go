package clip

import (
	"context"

	"golang.org/x/sync/errgroup"
)

// InOrder deals a clip's frames to its workers in batches, and hands the results
// to consume in order. No worker gets more than a few batches ahead.
func InOrder[T any](ctx context.Context, c *Clip, batch int, newWorker func() func(Range) (T, error), consume func(T)) error {
	total := c.Part.Last - c.Part.First + 1
	batches := (total + batch - 1) / batch
	group, ctx := errgroup.WithContext(ctx)
	queues := make([]chan T, min(c.Workers, batches))
	for w := range queues {
		queues[w] = make(chan T, 4)
		group.Go(func() error {
			work := newWorker()
			for b := w; b < batches && ctx.Err() == nil; b += len(queues) {
				first := c.Part.First + b*batch
				result, err := work(Range{First: first, Last: min(first+batch-1, c.Part.Last)})
				if err != nil {
					return err
				}
				select {
				case queues[w] <- result:
				case <-ctx.Done():
				}
			}
			return nil
		})
	}
	group.Go(func() error {
		for b := range batches {
			select {
			case result := <-queues[b%len(queues)]:
				consume(result)
				c.Progress(min((b+1)*batch, total), total)
			case <-ctx.Done():
				return ctx.Err()
			}
		}
		return nil
	})
	return group.Wait()
}
