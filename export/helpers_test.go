package export

import (
	"bytes"
	"context"
	"image"

	. "hanoi-render/internal/testenv"
	"hanoi-render/render/scene"
)

func encoded(anim scene.Animation, opts Options) []byte {
	var data bytes.Buffer
	Must(Encode(context.Background(), &data, anim, opts))
	return data.Bytes()
}

// expected paints a frame of a job.
func expected(j *job, frame int) *image.RGBA {
	return j.NewPlayer().At(j.Timeline.At(frame)).Image()
}
