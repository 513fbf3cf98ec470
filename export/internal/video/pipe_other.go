//go:build !unix

package video

import "os"

func framePipe() (reader, writer *os.File, _ error) { return os.Pipe() }
