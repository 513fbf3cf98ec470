package safefile

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/rogpeppe/go-internal/robustio"
)

var errReadOnly = errors.New("the file is read-only")

// Check finds out early whether Write can work, and changes nothing.
func Check(path string) error {
	if err := CheckExisting(path); err != nil {
		return err
	}
	target, old, err := resolve(path)
	if err != nil || old != nil && !old.Mode().IsRegular() {
		return naming(path, err)
	}
	for {
		probe, err := createBeside(target)
		if err == nil {
			return naming(path, cmp.Or(probe.Close(), robustio.RemoveAll(probe.Name())))
		}
		parent := filepath.Dir(target)
		if !errors.Is(err, fs.ErrNotExist) || parent == target {
			return naming(path, err)
		}
		target = parent // Write would make the missing folders
	}
}

// CheckExisting is the part of Check that concerns what is at path now, and not
// its folder. A rename would replace even a file that may not be written to.
func CheckExisting(path string) error {
	info, err := os.Stat(path)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return nil
	case err != nil:
		return naming(path, err)
	case info.IsDir():
		return fmt.Errorf("%s is a folder; end it with a slash to put a sequence there", path)
	case !info.Mode().IsRegular():
		return nil
	case info.Mode().Perm()&0o222 == 0: // the system would let root write even so
		err = errReadOnly
	default:
		err = checkAccess(path)
	}
	if err != nil {
		return naming(path, &fs.PathError{Err: err})
	}
	return nil
}
