package testkit

import (
	"bytes"
	"image"
	"image/draw"
	"image/gif"
	"testing"

	"hanoi-render/export/internal/clip"
	"hanoi-render/internal/testenv"
)

// PlayGIF plays a file by the rules of the format, and calls show with each
// picture and the hundredths of a second between which it is seen.
func PlayGIF(t *testing.T, data []byte, show func(canvas *image.RGBA, from, to int)) (length int) {
	t.Helper()
	file := testenv.Must(gif.DecodeAll(bytes.NewReader(data)))
	canvas := image.NewRGBA(image.Rect(0, 0, file.Config.Width, file.Config.Height))
	for i, patch := range file.Image {
		if file.Delay[i] < 2 {
			t.Fatalf("frame %d has a delay of %d, which browsers stretch", i, file.Delay[i])
		}
		draw.Draw(canvas, patch.Rect, patch, patch.Rect.Min, draw.Over)
		show(canvas, length, length+file.Delay[i])
		if length += file.Delay[i]; file.Disposal[i] == gif.DisposalBackground {
			draw.Draw(canvas, patch.Rect, image.Transparent, image.Point{}, draw.Src)
		}
	}
	return length
}

// FrameInGIF returns the frame of a clip that its GIF shows at a time in hundredths of a second.
func FrameInGIF(c *clip.Clip, hundredths int) int {
	const justUnderHalf = 0.49999 // a frame's time is rounded to the nearest hundredth
	return int((float64(hundredths) + justUnderHalf) / 100 * c.Timeline.Rate.PerSecond())
}
