//go:build unix

package video

import (
	"os"
	"syscall"
)

// framePipe is os.Pipe, made of a pair of sockets. On Linux, sockets carry large
// frames in half the time, which saves an MP4 about a tenth of its work.
func framePipe() (reader, writer *os.File, _ error) {
	syscall.ForkLock.RLock() // so that no other child inherits an end, and keeps it open
	defer syscall.ForkLock.RUnlock()
	ends, err := syscall.Socketpair(syscall.AF_UNIX, syscall.SOCK_STREAM, 0)
	if err != nil {
		return nil, nil, os.NewSyscallError("socketpair", err)
	}
	syscall.CloseOnExec(ends[0])
	syscall.CloseOnExec(ends[1])

	const bufferBytes = 1 << 20
	_ = syscall.SetsockoptInt(ends[1], syscall.SOL_SOCKET, syscall.SO_SNDBUF, bufferBytes)
	_ = syscall.SetNonblock(ends[1], true) // so that closing the writer ends a blocked write
	return os.NewFile(uintptr(ends[0]), "frames"), os.NewFile(uintptr(ends[1]), "frames"), nil
}
