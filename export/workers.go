package export

import (
	"context"

	"golang.org/x/sync/errgroup"
)

// inOrder deals a job's frames to its workers in batches, and hands the results
// to consume in order. No worker gets more than a few batches ahead.
func inOrder[T any](ctx context.Context, j *job, batch int, newWorker func() func(Range) (T, error), consume func(T) error) error {
	total := j.part.Last - j.part.First + 1
	batches := (total + batch - 1) / batch
	group, ctx := errgroup.WithContext(ctx)
	queues := make([]chan T, min(j.opts.Workers, batches))
	for w := range queues {
		queues[w] = make(chan T, 4)
		group.Go(func() error {
			work := newWorker()
			for b := w; b < batches && ctx.Err() == nil; b += len(queues) {
				first := j.part.First + b*batch
				result, err := work(Range{first, min(first+batch-1, j.part.Last)})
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
				if err := consume(result); err != nil {
					return err
				}
				j.opts.Progress(min((b+1)*batch, total), total)
			case <-ctx.Done():
				return ctx.Err()
			}
		}
		return nil
	})
	return group.Wait()
}
