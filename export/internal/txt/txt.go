// Package txt writes the description of a clip as plain text, to paste as alt text.
package txt

import (
	"bytes"
	"context"
	"fmt"
	"io"

	"hanoi-render/export/internal/clip"
)

// Encode describes all the steps together.
func Encode(_ context.Context, w io.Writer, c *clip.Clip) error {
	fmt.Fprintln(w, c.Describe(c.First, c.Last))
	return nil
}

// Pictures returns a source of encoders that each describe one step.
func Pictures(c *clip.Clip) func() clip.PictureEncoder {
	encode := func(file *bytes.Buffer, frame int) {
		step := c.Timeline.At(frame).Step
		fmt.Fprintln(file, c.Describe(step, step))
	}
	return func() clip.PictureEncoder { return encode }
}
