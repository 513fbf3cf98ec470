// Package gif writes a clip as an animated GIF.
package gif

import (
	"context"
	"encoding/binary"
	"image"
	"io"
	"math/bits"

	"hanoi-render/export/internal/clip"
)

// A worker makes a batch of frames at a time, and a few batches wait in memory.
// Most patches are small and take microseconds.
const (
	patchBatch   = 32
	pictureBatch = 16
)

// Encode streams frames, which image/gif cannot do.
func Encode(ctx context.Context, w io.Writer, c *clip.Clip) error {
	c = withOneBitBackground(c)
	colours := newPalette(c)
	_, _ = w.Write(header(c, colours))
	patches := new(clip.Cache[patch])
	newWorker := func() func(clip.Range) ([]frame, error) {
		maker := &frameMaker{clip: c, player: c.NewPlayer(), patcher: newPatcher(colours, patches)}
		return maker.frames
	}
	out := &frameWriter{w: w, erases: c.HasAlpha()}
	batch := patchBatch
	if c.HasAlpha() {
		batch = pictureBatch
	}
	if err := clip.InOrder(ctx, c, batch, newWorker, out.add); err != nil {
		return err
	}
	out.flush()
	_, err := io.WriteString(w, ";")
	return err
}

// withOneBitBackground returns the clip on a background that is clear or opaque,
// whichever is nearer.
func withOneBitBackground(c *clip.Clip) *clip.Clip {
	rounded := *c
	rounded.Background.A = 0xff
	if c.Background.A < 0x80 {
		rounded.Background.A = 0
	}
	return &rounded
}

func header(c *clip.Clip, colours palette) []byte {
	const hasTableOfFullColour = 0xf0
	depth := max(1, bits.Len(uint(len(colours)-1)))
	data := appendPoint([]byte("GIF89a"), c.Size)
	data = append(data, hasTableOfFullColour|byte(depth-1), clearIndex, 0)

	table := make([]byte, 3<<depth)
	for i, colour := range colours {
		if i == clearIndex {
			colour = c.Background // for programs that ignore transparency
		}
		copy(table[3*i:], []byte{colour.R, colour.G, colour.B})
	}
	data = append(data, table...)

	if c.Plays != 1 {
		repeats := max(0, c.Plays-1) // 0 is for ever
		data = append(data, "\x21\xff\x0bNETSCAPE2.0\x03\x01"...)
		data = binary.LittleEndian.AppendUint16(data, uint16(repeats))
		data = append(data, 0)
	}
	return data
}

func appendPoint(data []byte, p image.Point) []byte {
	data = binary.LittleEndian.AppendUint16(data, uint16(p.X))
	return binary.LittleEndian.AppendUint16(data, uint16(p.Y))
}
