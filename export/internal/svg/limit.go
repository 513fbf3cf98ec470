package svg

import (
	"errors"
	"fmt"
	"slices"
	"unsafe"

	"hanoi-render/export/internal/clip"
	"hanoi-render/internal/english"
	"hanoi-render/internal/fault"
	"hanoi-render/render/scene"
)

const (
	// maxBeats keeps an animation to a length that browsers play smoothly.
	maxBeats = 65535

	// maxHeld is the most bytes of keys and outlines to hold. With a CJK font loaded and the
	// collector's slack, the program then stays under 150 MB. The file is up to 3.5 times as large.
	maxHeld = 18 << 20

	// To follow every step would take as long as writing the file, so the estimate follows only sampleRuns runs of steps.
	sampleRuns = 32
	runLength  = 8

	// outlinesPerSeen allows for the sprites that a sample misses.
	outlinesPerSeen = 2
)

var errTooMuchText = errors.New("too much text for an animated SVG or HTML page: use shorter peg names, or fewer labels and views")

// Check refuses an animation that is too much for a browser, or to hold in memory.
func Check(c *clip.Clip) error {
	if c.Stills {
		return nil
	}
	beats := c.Timeline.BeatCount()
	if beats > maxBeats {
		return tooManyMoves(c, english.Sprintf("at most %d", maxBeats))
	}
	need := estimate(c)
	room := uint64(max(0, maxHeld-need.outlines) / max(1, need.perBeat))
	switch {
	case beats <= room:
		return nil
	case need.outlines > maxHeld/3: // fewer steps might not help
		return errTooMuchText
	}
	return tooManyMoves(c, english.Sprintf("about %d that change as much as these", safelyUnder(room)))
}

func tooManyMoves(c *clip.Clip, limit string) error {
	steps := english.Count(c.Last-c.First, "step")
	return fmt.Errorf("%w: %s, and an animated SVG or HTML page holds %s", fault.TooManyMoves, steps, limit)
}

// safelyUnder returns a round number of steps below room, with slack for an estimate from another sample.
func safelyUnder(room uint64) uint64 {
	safe, unit := room*4/5, uint64(1)
	for safe/unit >= 100 {
		unit *= 10
	}
	return safe / unit * unit
}

// A need is the memory that an animation takes, in bytes.
type need struct {
	outlines int // of its sprites, however often they are shown
	perBeat  int // for keys
}

// estimate follows a sample of the beats. It stops once the outlines alone exceed maxHeld.
func estimate(c *clip.Clip) need {
	var outlines, keyBytes, beats int
	seen := map[*scene.Sprite]bool{}
	for _, run := range sample(realTime(c).cues) {
		layers := newStack(itemsAt(c, run[0].shows))
		before := layers.keyBytes()
		for _, next := range run[1:] {
			layers.show(itemsAt(c, next.shows), next)
			beats++
		}
		keyBytes += layers.keyBytes() - before
		for sprites := range layers.bySprites {
			for _, sprite := range []*scene.Sprite{sprites.light, sprites.dark} {
				if !seen[sprite] {
					seen[sprite] = true
					outlines += outlinesPerSeen * outlineBytes(sprite)
				}
			}
		}
		if outlines > maxHeld {
			break
		}
	}
	return need{outlines: outlines, perBeat: keyBytes / max(1, beats)}
}

// sample divides cues into stretches, and takes a short run from each.
func sample(cues []cue) [][]cue {
	var runs [][]cue
	for stretch := range slices.Chunk(cues, max(runLength, len(cues)/sampleRuns)) {
		length := min(runLength, len(stretch))
		start := int(clip.Spread(len(runs)) * float64(len(stretch)-length))
		runs = append(runs, stretch[start:start+length])
	}
	return runs
}

func outlineBytes(sprite *scene.Sprite) int {
	segments := 0
	for _, shape := range sprite.Shapes() {
		segments += len(shape.Path)
	}
	return segments * int(unsafe.Sizeof(scene.Segment{}))
}
