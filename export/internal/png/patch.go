package png

import (
	"encoding/binary"
	"image"
	"io"
	"math"

	"hanoi-render/export/internal/clip"
)

// A patch is one image of an animated PNG.
type patch struct {
	frame  int // on which it appears
	bounds image.Rectangle
	over   bool // it is laid over the old pixels, and does not replace them
	data   []byte
}

// A patchWriter holds back each patch until the next patch settles its delay.
type patchWriter struct {
	w           io.Writer
	times       clock
	held        patch
	sequence    int // the sequence number of the next fcTL or fdAT chunk
	chunk, file []byte
}

func (pw *patchWriter) add(patches []patch) {
	for _, p := range patches {
		if p.frame > 0 {
			pw.flush(p.frame)
		}
		pw.held = p
	}
}

// flush writes the held patch, which shows until the frame numbered until.
func (pw *patchWriter) flush(until int) {
	const disposeNone, blendSource, blendOver = 0, 0, 1
	p := pw.held
	blend := byte(blendSource)
	if p.over {
		blend = blendOver
	}
	pw.beginNumbered("fcTL")
	pw.chunk = appendNumbers(pw.chunk, p.bounds.Dx(), p.bounds.Dy(), p.bounds.Min.X, p.bounds.Min.Y)
	pw.chunk = binary.BigEndian.AppendUint16(pw.chunk, uint16(pw.times.start(until)-pw.times.start(p.frame)))
	pw.chunk = binary.BigEndian.AppendUint16(pw.chunk, uint16(pw.times.perSecond))
	pw.chunk = append(pw.chunk, disposeNone, blend)
	pw.file = appendChunk(pw.file[:0], pw.chunk)

	if p.frame == 0 { // a viewer with no animation shows this image too
		pw.chunk = append(pw.chunk[:0], "IDAT"...)
	} else {
		pw.beginNumbered("fdAT")
	}
	pw.chunk = append(pw.chunk, p.data...)
	pw.file = appendChunk(pw.file, pw.chunk)
	_, _ = pw.w.Write(pw.file)
}

func (pw *patchWriter) beginNumbered(chunkType string) {
	pw.chunk = appendNumbers(append(pw.chunk[:0], chunkType...), pw.sequence)
	pw.sequence++
}

// A clock gives times as APNG does: a number of ticks, and of ticks in a second,
// both of 16 bits.
type clock struct {
	perSecond     int64
	ticksPerFrame float64
}

// newClock returns an exact clock, unless the rate's fraction needs more than 16 bits.
func newClock(rate clip.Rate) clock {
	if frames, seconds := rate.Fraction(); max(frames, seconds) <= math.MaxUint16 {
		return clock{perSecond: frames, ticksPerFrame: float64(seconds)}
	}
	const ticks = 10_000 // in a second, or in a frame if that is longer
	perSecond := int64(ticks * min(1, rate.PerSecond()))
	return clock{perSecond: perSecond, ticksPerFrame: float64(perSecond) / rate.PerSecond()}
}

// start returns the tick on which a frame begins.
func (c clock) start(frame int) int64 {
	return int64(math.Round(float64(frame) * c.ticksPerFrame))
}

// longest returns how many frames fit in one delay.
func (c clock) longest() int { return int(math.MaxUint16 / math.Ceil(c.ticksPerFrame)) }
