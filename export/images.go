package export

import (
	"image"
	"iter"

	"hanoi-render/render/scene"
)

// Images returns the frames that a PNG sequence would have, with their numbers:
// all that an encoder outside this package needs. They come at opts.Rate, or 30
// a second. Each image is painted when the loop reaches it, and is the caller's to keep.
func Images(anim scene.Animation, opts Options) (iter.Seq2[int, *image.RGBA], error) {
	opts.Stills = opts.Stills || anim.Stills
	j, err := prepare(PNG.row(), anim, opts)
	if err != nil {
		return nil, err
	}
	part, err := j.chooseFrames()
	if err != nil {
		return nil, err
	}
	return func(yield func(int, *image.RGBA) bool) {
		player := j.NewPlayer()
		for frame := part.First; frame <= part.Last; frame++ {
			if !yield(frame, player.Frame(frame).Image()) {
				return
			}
		}
	}, nil
}
