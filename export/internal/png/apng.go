package png

import (
	"context"
	"image"
	"io"

	"hanoi-render/export/internal/clip"
	"hanoi-render/export/internal/paint"
)

// batchFrames is how many frames a worker makes at a time.
const batchFrames = 16

// EncodeAnimation writes a clip as an animated PNG. Each image holds only what
// has changed, and lasts as long as nothing else does.
func EncodeAnimation(ctx context.Context, w io.Writer, c *clip.Clip) error {
	times := newClock(c.Timeline.Rate)
	newCutter := func() *cutter { return &cutter{clip: c, player: c.NewPlayer(), longest: times.longest()} }

	// The count comes first in the file, and the output may be a pipe.
	count, err := newCutter().count(ctx)
	if err != nil {
		return err
	}
	control := appendNumbers([]byte("acTL"), count, c.Plays)
	_, _ = w.Write(appendChunk(fileHead(c, rgba), control))

	shared := newScheme(patchTiling, rgba, newCutter().samples())
	newWorker := func() func(clip.Range) ([]patch, error) {
		cuts, images := newCutter(), &compressor{scheme: shared}
		return func(frames clip.Range) (patches []patch, err error) {
			for frame := frames.First; frame <= frames.Last; frame++ {
				p, isNew := cuts.picture(frame)
				if isNew {
					data := images.appendImage(nil, p)
					patches = append(patches, patch{frame: frame, bounds: p.bounds, over: p.only != nil, data: data})
				}
			}
			return patches, nil
		}
	}
	out := &patchWriter{w: w, times: times}
	if err := clip.InOrder(ctx, c, batchFrames, newWorker, out.add); err != nil {
		return err
	}
	out.flush(c.Frames())
	_, err = w.Write(appendChunk(nil, []byte("IEND")))
	return err
}

// A cutter decides which frames get an image, and what the image holds. Each worker has its own.
type cutter struct {
	clip    *clip.Clip
	player  *clip.Player
	longest int // the most frames that one image can last
}

// picture returns what a frame adds to the one before, and whether it gets an image.
func (c *cutter) picture(frame int) (p picture, isNew bool) {
	if frame == 0 {
		return whole(c.player.Frame(0)), true
	}
	change := c.player.Change(frame)
	p = picture{frame: change.After, bounds: paint.Union(change.Areas)}
	switch {
	case len(change.Areas) == 0 && frame%c.longest != 0:
		return picture{}, false
	case len(change.Areas) == 0: // the image only prolongs the image before, but must have a pixel
		p = picture{frame: c.player.Frame(frame), bounds: image.Rect(0, 0, 1, 1)}
	case len(change.Areas) > 1 && !c.clip.HasAlpha(): // the areas are opaque, so they can be laid over the old picture
		p.only = change.Areas
	}
	return p, true
}

func (c *cutter) count(ctx context.Context) (images int, err error) {
	for frame := 0; frame < c.clip.Frames() && ctx.Err() == nil; frame++ {
		if _, isNew := c.picture(frame); isNew {
			images++
		}
	}
	return images, ctx.Err()
}

// samples returns the first picture, and a few from all over the clip.
func (c *cutter) samples() []picture {
	const most = 16
	var pictures []picture
	for i := range min(most, 1+c.clip.Frames()/most) {
		p, isNew := c.picture(int(clip.Spread(i) * float64(c.clip.Frames())))
		if isNew {
			pictures = append(pictures, p)
		}
	}
	return pictures
}
