package testkit

import (
	"bytes"
	"cmp"
	"context"
	"image"
	"os"
	"path/filepath"
	"testing"
	"time"

	"hanoi-render/export/internal/clip"
	"hanoi-render/internal/testenv"
	"hanoi-render/render/scene"
)

// PerSecond returns a rate of whole frames.
func PerSecond(frames int32) clip.Rate { return clip.Rate{Frames: frames, Seconds: 1} }

// Clip lays an animation on a timeline, for an encoder. Unless the timing says
// otherwise, a move takes half a second, at 30 frames a second, with no holds.
func Clip(anim scene.Animation, timing clip.Timing) *clip.Clip {
	timing.Rate = cmp.Or(timing.Rate, PerSecond(30))
	timing.MoveTime = cmp.Or(timing.MoveTime, time.Second/2)
	timing.Loops = anim.Loops
	timeline := testenv.Must(clip.NewTimeline(anim.First, anim.Last, timing))
	return &clip.Clip{
		Animation: anim,
		Timeline:  timeline,
		Stills:    timing.Stills,
		Part:      clip.Range{First: 0, Last: int(timeline.Frames) - 1},

		ScratchFolders: []string{os.TempDir()},
		Workers:        2,
		Progress:       func(int, int) {},
	}
}

// Stills returns a clip with a picture for each step.
func Stills(anim scene.Animation) *clip.Clip { return Clip(anim, clip.Timing{Stills: true}) }

// Encoded returns the file that an encoder makes of a clip.
func Encoded(encode clip.Encoder, c *clip.Clip) []byte {
	var file bytes.Buffer
	if err := encode(context.Background(), &file, c); err != nil {
		panic(err)
	}
	return file.Bytes()
}

// EncodedFrame returns the file that an encoder makes of one frame.
func EncodedFrame(encode clip.PictureEncoder, frame int) []byte {
	var file bytes.Buffer
	encode(&file, frame)
	return file.Bytes()
}

// Painted returns what a frame of a clip must show.
func Painted(c *clip.Clip, frame int) *image.RGBA { return c.NewPlayer().Frame(frame).Image() }

// WithWorkers returns a copy of c with another number of workers.
func WithWorkers(c *clip.Clip, workers int) *clip.Clip {
	changed := *c
	changed.Workers = workers
	return &changed
}

// Saved writes a file for another program to read, and returns its path.
func Saved(t *testing.T, name string, content []byte) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), name)
	if err := os.WriteFile(path, content, 0o666); err != nil {
		t.Fatal(err)
	}
	return path
}
