package export

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"slices"

	"hanoi-render/export/internal/mark"
	"hanoi-render/export/internal/safefile"
)

// This file decides what a sequence may delete. A file is stale, and is deleted,
// only if all of these hold:
//
//   - The job writes the last frame of an animation.
//   - The file follows that frame with no gap, so ffmpeg would put it in the video.
//   - It is an untouched, writable frame of an animation with the same pattern.

// Why a file that follows the last frame is in the way.
var (
	errNotAFrame = errors.New("it would get into the video, and may not be a frame of this animation")
	errReadOnly  = errors.New("it would get into the video, and is read-only")
)

// leftovers are the files that match a job's pattern, and are not of its making.
type leftovers struct {
	stale []staleFrame // in order
	kept  int
}

type staleFrame struct {
	path string
	info fs.FileInfo
}

// findLeftovers sorts out the files that the job does not replace, given their numbers in order.
func (j *job) findLeftovers(numbers []uint64) (leftovers, error) {
	if j.Stills {
		return leftovers{kept: len(numbers)}, nil
	}
	firstLater, _ := slices.BinarySearch(numbers, j.Timeline.Frames) // earlier files are other parts of this animation
	later := numbers[firstLater:]
	if !j.writesLastFrame() {
		return leftovers{kept: len(later)}, nil
	}

	var found leftovers
	for i, number := range later {
		path := j.files.Path(number)
		info, reason := j.checkOwnFrame(path)
		followsWithNoGap := number == j.Timeline.Frames+uint64(i)
		isStrangers := errors.Is(reason, mark.ErrMissing)
		switch {
		case errors.Is(reason, fs.ErrNotExist): // another run has just removed it
		case followsWithNoGap && reason == nil:
			found.stale = append(found.stale, staleFrame{path: path, info: info})
		case (followsWithNoGap || isStrangers) && !j.opts.Force:
			return leftovers{}, inTheWay(path, reason)
		default:
			found.kept++
		}
	}
	return found, nil
}

func (j *job) writesLastFrame() bool { return j.Part.Last == j.Frames()-1 }

// checkOwnFrame returns the reason not to delete a file, or nil.
func (j *job) checkOwnFrame(path string) (fs.FileInfo, error) {
	info, err := os.Lstat(path)
	if err != nil {
		return nil, err
	}
	file, err := j.readPicture(path)
	if err != nil {
		return nil, err
	}
	found, err := j.format.mark.Read(file)
	switch {
	case err != nil:
		return nil, err
	case found != j.mark() || !info.Mode().IsRegular():
		return nil, errNotAFrame
	case safefile.CheckExisting(path) != nil:
		return nil, errReadOnly
	}
	return info, nil
}

// removeStale works from the end, so that an interruption leaves no gap for a
// later run to stop at. It keeps a frame that was changed during the render.
func (l leftovers) removeStale() (removed, kept int, _ error) {
	kept = l.kept
	for _, frame := range slices.Backward(l.stale) {
		now, err := os.Lstat(frame.path)
		if err == nil && !isUnchanged(frame.info, now) {
			kept++
			continue
		}
		if err == nil {
			err = os.Remove(frame.path)
		}
		if err == nil {
			removed++
		} else if !errors.Is(err, fs.ErrNotExist) {
			return removed, kept, fmt.Errorf("a stale frame is left after the sequence: %w", err)
		}
	}
	return removed, kept, nil
}

func isUnchanged(before, now fs.FileInfo) bool {
	return now.Size() == before.Size() && now.ModTime().Equal(before.ModTime()) && now.Mode() == before.Mode()
}
