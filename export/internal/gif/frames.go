package gif

import (
	"image"

	"hanoi-render/export/internal/clip"
	"hanoi-render/render/scene"
)

// A frame is a patch, and how long it shows. A frame with the zero patch prolongs
// the frame before.
type frame struct {
	patch
	delay int
}

// A frameMaker turns the frames of a clip into those of a GIF. Each worker has its own.
type frameMaker struct {
	clip    *clip.Clip
	player  *clip.Player
	patcher *patcher
}

func (m *frameMaker) frames(numbers clip.Range) ([]frame, error) {
	frames := make([]frame, 0, numbers.Last-numbers.First+1)
	rate := m.clip.Timeline.Rate
	for i := numbers.First; i <= numbers.Last; i++ {
		frames = append(frames, frame{patch: m.patch(i), delay: startTime(rate, i+1) - startTime(rate, i)})
	}
	return frames, nil
}

// startTime returns when a frame begins, in hundredths of a second. Rounding the
// times of frames, and not their lengths, keeps errors from adding up.
func startTime(rate clip.Rate, frame int) int {
	frames, seconds := rate.Fraction()
	doubled := 200 * int64(frame) * seconds / frames
	return int((doubled + 1) / 2)
}

// patch leads to the frame with a given number, from the frame before.
//
// A patch cannot make an opaque pixel clear, and LibreOffice erases either nothing
// or the whole picture. So on a clear background, each patch is a whole picture.
func (m *frameMaker) patch(number int) patch {
	if number == 0 {
		picture := m.player.Frame(0)
		return m.patcher.whole(picture, picture.Bounds())
	}
	change := m.player.Change(number)
	switch {
	case len(change.Areas) == 0:
		return patch{}
	case m.clip.HasAlpha():
		picture := m.player.Frame(number)
		return m.patcher.whole(picture, drawnArea(picture))
	}
	return m.patcher.difference(change)
}

// drawnArea contains all of a picture's stamps, and at least one pixel.
func drawnArea(picture scene.Frame) image.Rectangle {
	var area image.Rectangle
	for _, stamp := range picture.Stamps {
		area = area.Union(stamp.Bounds().Intersect(picture.Bounds()))
	}
	if area.Empty() {
		return image.Rect(0, 0, 1, 1)
	}
	return area
}
