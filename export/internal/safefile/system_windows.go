package safefile

import (
	"errors"
	"io/fs"
	"os"

	"golang.org/x/sys/windows"
)

var errInUse = errors.New("the file is open in another program; close it there, or choose another name")

// checkAccess opens the file without sharing, since Windows cannot rename over a
// file that is open.
func checkAccess(path string) error {
	name, err := windows.UTF16PtrFromString(path)
	if err != nil {
		return err
	}
	const shareNothing = 0
	handle, err := windows.CreateFile(name, windows.GENERIC_WRITE, shareNothing, nil, windows.OPEN_EXISTING, 0, 0)
	switch {
	case err == nil:
		return windows.CloseHandle(handle)
	case errors.Is(err, windows.ERROR_SHARING_VIOLATION):
		return errInUse
	case errors.Is(err, fs.ErrPermission):
		return err
	}
	return nil // another failure, such as a path that is too long for this call, but not for package os
}

// keepOwner does nothing: a new file takes its rights from its folder.
func keepOwner(*os.File, fs.FileInfo) {}
