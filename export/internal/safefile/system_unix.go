//go:build unix

package safefile

import (
	"io/fs"
	"os"
	"syscall"

	"golang.org/x/sys/unix"
)

// checkAccess does not open the file, since opening would wake the programs that watch it.
func checkAccess(path string) error { return unix.Access(path, unix.W_OK) }

// keepOwner gives file the owner and group of old, where allowed. Only root may
// give a file away, but anyone may choose among their own groups.
func keepOwner(file *os.File, old fs.FileInfo) {
	stat, ok := old.Sys().(*syscall.Stat_t)
	if ok && file.Chown(int(stat.Uid), int(stat.Gid)) != nil {
		_ = file.Chown(-1, int(stat.Gid))
	}
}
