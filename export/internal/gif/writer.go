package gif

import (
	"encoding/binary"
	"io"
)

// Delays are in hundredths of a second. Browsers play a delay under shortestDelay as 10.
const (
	shortestDelay = 2
	longestDelay  = 1<<16 - 1
)

// The flags of a frame. The first two say what happens to the frame when its time is up.
const (
	flagKeep     = 1 << 2
	flagErase    = 2 << 2
	flagHasClear = 1
)

// A frameWriter holds back each frame until the next frame settles its delay.
type frameWriter struct {
	w      io.Writer
	erases bool // each frame is a whole picture, and replaces the one before
	held   frame
	buffer []byte
}

func (fw *frameWriter) add(frames []frame) {
	for _, f := range frames {
		if f.pixels == nil {
			fw.held.delay += f.delay
		} else {
			fw.flush()
			fw.held = f
		}
	}
}

// flush writes the held frame, more than once if its time exceeds longestDelay.
func (fw *frameWriter) flush() {
	for left := fw.held.delay; left > 0; {
		delay := left
		if delay > longestDelay {
			delay = longestDelay - shortestDelay // so that the remainder is not under shortestDelay
		}
		fw.write(fw.held.patch, delay)
		left -= delay
	}
}

func (fw *frameWriter) write(p patch, delay int) {
	flags := byte(flagKeep)
	if fw.erases {
		flags = flagErase
	}
	if p.hasClear || fw.erases {
		flags |= flagHasClear
	}
	head := append(fw.buffer[:0], 0x21, 0xf9, 4, flags) // a graphic control extension
	head = binary.LittleEndian.AppendUint16(head, uint16(delay))
	head = append(head, clearIndex, 0)

	head = append(head, ',') // an image descriptor
	head = appendPoint(head, p.area.Min)
	head = appendPoint(head, p.area.Size())
	head = append(head, 0) // no palette of its own, and no interlacing

	fw.buffer = append(head, p.pixels...)
	_, _ = fw.w.Write(fw.buffer)
}
