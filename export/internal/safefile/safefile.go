// Package safefile replaces a file only once its successor is whole.
package safefile

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"math/rand/v2"
	"os"
	"path/filepath"
	"syscall"
	"time"

	"github.com/rogpeppe/go-internal/robustio"
)

// Write calls write with a temporary file beside path, and renames that file to path.
// Write follows symbolic links, and keeps the old file's permissions and, as far as the
// system allows, its owner and group. A device or a pipe cannot be replaced, so it is
// written to directly.
func Write(ctx context.Context, path string, write func(io.Writer) error) (err error) {
	defer func() { err = naming(path, err) }()
	if err := ctx.Err(); err != nil {
		return err
	}
	target, old, err := resolve(path)
	if err != nil {
		return err
	}
	if old != nil && !old.Mode().IsRegular() {
		return writeInPlace(ctx, target, old.Mode()&fs.ModeNamedPipe != 0, write)
	}
	file, err := createBeside(target)
	if errors.Is(err, fs.ErrNotExist) {
		if err := os.MkdirAll(FolderOf(target), 0o777); err != nil {
			return err
		}
		file, err = createBeside(target)
	}
	if err != nil {
		return err
	}
	if old != nil {
		keepOwner(file, old)
		_ = file.Chmod(old.Mode().Perm()) // some file systems have no permissions
	}
	err = cmp.Or(write(file), file.Close(), ctx.Err())
	if err == nil {
		err = robustio.Rename(file.Name(), target) // on Windows, this waits for a virus scanner to let go
	}
	if err != nil {
		_ = robustio.RemoveAll(file.Name())
	}
	return err
}

func writeInPlace(ctx context.Context, path string, isPipe bool, write func(io.Writer) error) error {
	// A blocking open of a pipe that nobody reads yet could not be interrupted.
	open := func() (*os.File, error) { return os.OpenFile(path, os.O_WRONLY|syscall.O_NONBLOCK, 0) }
	file, err := open()
	for isPipe && errors.Is(err, syscall.ENXIO) && ctx.Err() == nil {
		time.Sleep(10 * time.Millisecond)
		file, err = open()
	}
	if err != nil {
		return cmp.Or(ctx.Err(), err)
	}
	stop := context.AfterFunc(ctx, func() { _ = file.Close() })
	defer stop()
	err = cmp.Or(write(file), file.Close())
	return cmp.Or(ctx.Err(), err)
}

// resolve follows symbolic links, even to a file that is yet to be made, and
// returns the real path and the file that is there now, if any.
func resolve(path string) (string, fs.FileInfo, error) {
	info, err := os.Lstat(path)
	if errors.Is(err, fs.ErrNotExist) {
		return path, nil, nil
	}
	if err != nil || info.Mode()&fs.ModeSymlink == 0 {
		return path, info, err
	}
	info, err = os.Stat(path)
	isDangling := errors.Is(err, fs.ErrNotExist)
	if !isDangling && (err != nil || !info.Mode().IsRegular()) {
		return path, info, err // a link to a device, such as /dev/stdout, may have no path behind it
	}
	link, err := os.Readlink(path)
	if err != nil {
		return "", nil, err
	}
	if !filepath.IsAbs(link) {
		link = FolderOf(path) + link
	}
	return resolve(link)
}

// FolderOf returns the folder of path, ending in a separator. Unlike filepath.Dir,
// FolderOf keeps "..", whose meaning depends on the links that come earlier.
func FolderOf(path string) string {
	folder, _ := filepath.Split(path)
	return cmp.Or(folder, "."+string(filepath.Separator))
}

// createBeside is os.CreateTemp, except that it honours the umask.
func createBeside(path string) (*os.File, error) {
	name := fmt.Sprintf("%s.hanoi-render-%016x.tmp", FolderOf(path), rand.Uint64())
	return os.OpenFile(name, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
}

// naming makes err name path, in place of a temporary file.
func naming(path string, err error) error {
	if failure, ok := errors.AsType[*fs.PathError](err); ok {
		return &fs.PathError{Op: "cannot write", Path: path, Err: failure.Err}
	}
	if failure, ok := errors.AsType[*os.LinkError](err); ok {
		return &fs.PathError{Op: "cannot write", Path: path, Err: failure.Err}
	}
	return err
}
