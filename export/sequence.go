package export

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"sync"

	"hanoi-render/export/internal/clip"
	"hanoi-render/export/internal/safefile"
	"hanoi-render/export/internal/video"
	"hanoi-render/internal/grace"
)

// framesInBatch keeps neighbouring frames with one worker, which can reuse their pixels.
const framesInBatch = 8

// fileNumber returns the number in a frame's name: for stills, its step.
func (j *job) fileNumber(frame int) uint64 {
	if j.Stills {
		return j.Number(j.First + uint64(frame))
	}
	return uint64(frame)
}

func (j *job) pathOf(frame int) string { return j.files.Path(j.fileNumber(frame)) }

func (j *job) saveSequence(ctx context.Context) (Report, error) {
	var found leftovers
	err := grace.Run(ctx, timeToWindUp, func() (err error) {
		found, err = j.surveyFolder()
		return err
	})
	if err != nil {
		return Report{}, err
	}
	size, err := j.writeFiles(ctx)
	if err == nil && size != j.sizeOnDisk() {
		err = errors.New("something else, such as another render, changed these files while they were written")
	}
	if err != nil {
		return Report{}, fmt.Errorf("%w; the sequence is incomplete, so run it again before you use its files", err)
	}
	report := j.report(size)
	report.Removed, report.Kept, err = found.removeStale()
	if !j.Stills {
		othersMayFollow := report.Kept > 0 || !j.writesLastFrame()
		report.FFmpeg = video.SequenceCommand(j.Clip, j.files.ForFFmpeg(), othersMayFollow)
	}
	return report, err
}

// writeFiles writes each frame's file, and returns their size in all.
func (j *job) writeFiles(ctx context.Context) (int64, error) {
	// Workers may outlive a call that is cancelled, but no temporary file may.
	var writing sync.RWMutex
	writeFile := func(path string, data []byte) error {
		writing.RLock()
		defer writing.RUnlock()
		return safefile.Write(ctx, path, func(w io.Writer) error {
			_, err := w.Write(data)
			return err
		})
	}

	var total int64
	err := grace.Run(ctx, timeToWindUp, func() error {
		newEncoder := j.format.picture(j.Clip)
		newWorker := func() func(clip.Range) (int64, error) {
			pictureOf := j.newPictureMaker(newEncoder())
			return func(frames clip.Range) (size int64, err error) {
				for frame := frames.First; frame <= frames.Last && err == nil; frame++ {
					file := pictureOf(frame)
					size += int64(len(file))
					err = writeFile(j.pathOf(frame), file)
				}
				return size, err
			}
		}
		return clip.InOrder(ctx, j.Clip, framesInBatch, newWorker, func(size int64) { total += size })
	})
	writing.Lock()
	defer writing.Unlock()
	if err != nil {
		return 0, err
	}
	return total, nil
}

// sizeOnDisk adds up the job's files, to notice another run that wrote to them. A lock
// would prevent that, but would not reach the other machines that may share a sequence.
func (j *job) sizeOnDisk() (total int64) {
	for frame := j.Part.First; frame <= j.Part.Last; frame++ {
		if info, err := os.Stat(j.pathOf(frame)); err == nil {
			total += info.Size()
		}
	}
	return total
}
