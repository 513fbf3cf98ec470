package video

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"

	"hanoi-render/export/internal/clip"
	"hanoi-render/internal/fault"
)

var errNoFolder = errors.New("video needs a temporary folder that both this program and ffmpeg can write to; " +
	"set TMPDIR to one, or install an ffmpeg that is not confined, as a snap is")

// Encode has ffmpeg write a temporary file, and then copies the file to w. A pipe
// would not do, because ffmpeg seeks to put the index first.
func (codec Codec) Encode(ctx context.Context, w io.Writer, c *clip.Clip) error {
	err := codec.encodeWith(ctx, w, c, codec.encoders[0])
	if _, failed := errors.AsType[ffmpegError](err); !failed {
		return err
	}

	// Listing ffmpeg's encoders takes a tenth of a second, so it is done only after a failure.
	installed, known := installedEncoders(ctx)
	if !known || installed[codec.encoders[0].name] {
		return err
	}
	var missing []string
	for _, e := range codec.encoders {
		if installed[e.name] {
			return codec.encodeWith(ctx, w, c, e)
		}
		missing = append(missing, e.name)
	}
	return fmt.Errorf("%w: it needs %s", fault.NoEncoder, strings.Join(missing, " or "))
}

func (codec Codec) encodeWith(ctx context.Context, w io.Writer, c *clip.Clip, e encoder) error {
	for _, folder := range c.ScratchFolders {
		if err := codec.encodeIn(ctx, w, c, e, folder); !errors.Is(err, errNoFolder) {
			return err
		}
	}
	return errNoFolder
}

// encodeIn works in a new folder in parent. A confined ffmpeg, which has a temporary
// folder of its own, does not find the new folder, and so fails at once.
func (codec Codec) encodeIn(ctx context.Context, w io.Writer, c *clip.Clip, e encoder, parent string) error {
	folder, err := os.MkdirTemp(parent, "hanoi-render-*")
	if err != nil {
		return errNoFolder
	}
	defer os.RemoveAll(folder)
	stop := context.AfterFunc(ctx, func() { _ = os.RemoveAll(folder) }) // a cancelled call may not wait for the painter
	defer stop()

	path := filepath.Join(folder, "video")
	err = runFFmpeg(ctx, append(codec.arguments(c, e), "file:"+path), func(w io.Writer) error { return codec.stream(w, c) })
	info, statErr := os.Stat(path)
	written := statErr == nil && info.Size() > 0
	failure, _ := errors.AsType[ffmpegError](err)
	switch {
	case err == nil && !written, statErr != nil && strings.Contains(failure.words, filepath.Base(folder)):
		return errNoFolder
	case err != nil:
		return err
	}

	file, err := os.Open(path)
	if err != nil {
		return err
	}
	defer file.Close()
	_ = os.RemoveAll(folder) // where an open file can be removed, not even a kill now leaves it behind
	_, err = io.Copy(w, file)
	return err
}

// arguments returns ffmpeg's arguments, up to the output's name.
func (codec Codec) arguments(c *clip.Clip, e encoder) []string {
	pixels := "yuv" + codec.subsampling.name
	if c.HasAlpha() {
		pixels = "yuva" + codec.subsampling.name
	}
	const readWhileEncoding = "-thread_queue_size 2"
	input := fmt.Sprintf("-f rawvideo -pix_fmt %s -s %dx%d -framerate %v", pixels, c.Size.X, c.Size.Y, c.Timeline.Rate)
	output := fmt.Sprintf("-vf %s %s -c:v %s %s %s -fflags +bitexact", tagFilter, tagOptions, e.name, e.options, codec.container)
	return strings.Fields("-v error -y " + readWhileEncoding + " " + input + " -i pipe:0 " + output)
}

func (codec Codec) stream(w io.Writer, c *clip.Clip) error {
	canvas := newYUVCanvas(c.Size, codec.subsampling.block, c.HasAlpha())
	player := c.NewPlayer()
	for frame := range c.Frames() {
		canvas.show(player.Frame(frame))
		if _, err := w.Write(canvas.planes); err != nil {
			return err
		}
		c.Progress(frame+1, c.Frames())
	}
	return nil
}
