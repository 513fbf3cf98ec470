// Package svg writes a clip as still or animated SVG. Motion is SMIL, which
// plays inside <img>, where a script does not.
package svg

import (
	"bytes"
	"context"
	"io"

	"hanoi-render/export/internal/clip"
)

// Encode writes an animation that plays by itself.
func Encode(ctx context.Context, w io.Writer, c *clip.Clip) error {
	_, err := encodeAnimation(ctx, w, c, realTime(c))
	return err
}

// EncodeSeekable writes beats for a script that sets the picture's clock. Step
// from is shown during second 0. The nth beat has second n, in which it moves
// from [SeekBegin] to [SeekEnd]. Browsers round the clock to 32 bits, and these
// wide gaps keep the rounding from showing a neighbouring step.
//
// It returns the time within each beat, from 0 to 1, after which nothing moves.
func EncodeSeekable(ctx context.Context, w io.Writer, c *clip.Clip, from uint64, beats []clip.Beat) (landings []float64, err error) {
	return encodeAnimation(ctx, w, c, secondPerBeat(from, beats))
}

func encodeAnimation(ctx context.Context, w io.Writer, c *clip.Clip, s schedule) (landings []float64, err error) {
	start := itemsAt(c, clip.Moment{Step: s.firstStep})
	layers := newStack(start)
	for i, next := range s.cues {
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		items := itemsAt(c, next.shows)
		layers.show(items, next)
		landings = append(landings, landing(items))
		c.Progress(i+1, len(s.cues))
	}
	doc := document{clip: c, description: c.Describe(c.First, c.Last), start: start, pathsOf: clip.Memo(pathsOf)}
	doc.instances, doc.schedule = layers.instances, s
	doc.write(w)
	return landings, nil
}

// Pictures returns a source of encoders for stills.
func Pictures(c *clip.Clip) func() clip.PictureEncoder {
	return func() clip.PictureEncoder {
		remembered := clip.Memo(pathsOf)
		return func(file *bytes.Buffer, frame int) {
			now := c.Timeline.At(frame)
			doc := document{clip: c, description: c.Describe(now.Step, now.Step), start: itemsAt(c, now), pathsOf: remembered}
			doc.write(file)
		}
	}
}
