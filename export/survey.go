package export

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"slices"

	"hanoi-render/export/internal/mark"
	"hanoi-render/export/internal/safefile"
	"hanoi-render/internal/fault"
)

// This file decides what a sequence may replace: only untouched pictures that
// belong to no other sequence. What it may delete is in stale.go.

// Why a file is in the way. Package mark has two more reasons.
var (
	errOtherSequence = errors.New("it belongs to a sequence with another pattern")
	errOtherContent  = errors.New("it holds something else, and this format cannot be marked as hanoi-render's")
)

// largestPicture spares us reading a huge file that only has a matching name.
const largestPicture = 1 << 28

// surveyFolder checks that the job's files can be written, and finds the other
// files that match its pattern. It changes nothing.
func (j *job) surveyFolder() (leftovers, error) {
	if err := safefile.Check(j.pathOf(j.Part.First)); err != nil {
		return leftovers{}, err
	}
	numbers, err := j.numbersInFolder()
	if err != nil || len(numbers) == 0 {
		return leftovers{}, err
	}
	replaced := map[uint64]bool{}
	for frame := j.Part.First; frame <= j.Part.Last; frame++ {
		number := j.fileNumber(frame)
		if _, exists := slices.BinarySearch(numbers, number); !exists {
			continue
		}
		if err := j.checkReplaceable(frame); err != nil {
			return leftovers{}, err
		}
		replaced[number] = true
	}
	return j.findLeftovers(slices.DeleteFunc(numbers, func(number uint64) bool { return replaced[number] }))
}

// numbersInFolder lists, in order, the numbers for which the job's pattern names a file.
func (j *job) numbersInFolder() ([]uint64, error) {
	entries, err := os.ReadDir(safefile.FolderOf(j.files.Folder))
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return nil, err
	}
	var numbers []uint64
	for _, entry := range entries {
		number, matches := j.files.Number(entry.Name())
		if matches && entry.Name() != j.files.Name(number) { // only the disk knows whether both names are one file
			_, err := os.Lstat(j.files.Path(number))
			matches = err == nil
		}
		if matches {
			numbers = append(numbers, number)
		}
	}
	slices.Sort(numbers)
	return slices.Compact(numbers), nil
}

func (j *job) checkReplaceable(frame int) error {
	path := j.pathOf(frame)
	if err := safefile.CheckExisting(path); err != nil {
		return err
	}
	if err := j.opts.Protect(path); err != nil {
		return fmt.Errorf("%s: %w", path, err)
	}
	if j.opts.Force {
		return nil
	}
	reason := j.checkOwnPicture(frame)
	if reason == nil || errors.Is(reason, fs.ErrNotExist) {
		return nil
	}
	return inTheWay(path, reason)
}

// checkOwnPicture returns the reason not to replace a frame's file, or nil.
func (j *job) checkOwnPicture(frame int) error {
	old, err := j.readPicture(j.pathOf(frame))
	switch {
	case err != nil:
		return err
	case j.format.mark == nil && bytes.Equal(old, j.pictureOf(frame)):
		return nil
	case j.format.mark == nil:
		return errOtherContent
	}
	found, err := j.format.mark.Read(old)
	if err == nil && found.Kind != mark.Single && found.Sequence != j.mark().Sequence {
		return errOtherSequence
	}
	return err
}

// readPicture returns the content of a file, which is valid until the next call.
// With os.ReadFile, a second run at a sequence is 1.5 times as slow.
func (j *job) readPicture(path string) ([]byte, error) {
	if info, err := os.Stat(path); err == nil && (!info.Mode().IsRegular() || info.Size() > largestPicture) {
		return nil, mark.ErrMissing
	}
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	j.oldPicture.Reset()
	_, err = j.oldPicture.ReadFrom(file)
	return j.oldPicture.Bytes(), err
}

func inTheWay(path string, reason error) error {
	if failure, ok := errors.AsType[*fs.PathError](reason); ok {
		reason = fmt.Errorf("it cannot be read (%w)", failure.Err)
	}
	return fmt.Errorf("%w, and %w: %s", fault.ForeignFile, reason, path)
}
