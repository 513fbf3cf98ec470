package cues

import (
	"slices"

	"hanoi-render/export/internal/clip"
)

const (
	// A step that shows for this long has its own cue. It is a little under the
	// default move, so that rounding to frames never merges those.
	ownCueSeconds = 0.4

	// Quicker steps share a cue until it has lasted this long.
	sharedCueSeconds = 1.0
)

// A cue is one subtitle: the steps first to last, from frame start to just before frame end.
type cue struct {
	first, last uint64
	start, end  int
	shared      bool // its steps are too quick for a cue each
	text        string
}

func (c cue) frames() float64 { return float64(c.end - c.start) }

// subtitles returns the cues that have something to say. The last step of a loop
// may have no frame to say it in.
func subtitles(c *clip.Clip) []cue {
	cues := groupSteps(c)
	for i := range cues {
		cues[i].text = oneLine(c.Caption(cues[i].first, cues[i].last))
	}
	if start := c.Timeline.ClosesOn(); start < c.Frames() {
		cues = append(cues, cue{start: start, end: c.Frames(), text: oneLine(c.Closing.Caption(c.Last, c.Last))})
	}
	return slices.DeleteFunc(cues, func(c cue) bool { return c.text == "" || c.frames() == 0 })
}

// groupSteps makes cues that there is time to read. Each step is in exactly one
// cue, which is up whenever the step shows. The steps that a time-lapse skips are
// in a cue too. Only a start that is too brief to read has no cue.
func groupSteps(c *clip.Clip) []cue {
	rate := c.Timeline.Rate.PerSecond()
	ownFrames, sharedFrames := ownCueSeconds*rate, sharedCueSeconds*rate

	var cues []cue
	nextStep := c.First
	for s := range showings(c) {
		next := cue{first: nextStep, last: s.step, start: s.start, end: s.end}
		next.shared = next.frames() < ownFrames
		nextStep = s.step + 1

		isBriefStart := next.shared && s.step == c.First && c.First < c.Last
		open := lastIfShared(cues)
		switch {
		case isBriefStart: // the start is not a move, so it cannot share their cue
		case open != nil && next.shared && open.frames() < sharedFrames:
			open.extend(next)
		case open != nil && !next.shared: // the steps that were skipped belong with the quick steps
			open.last = s.step - 1
			next.first = s.step
			cues = append(cues, next)
		default:
			cues = append(cues, next)
		}
	}

	// A run of quick steps can end just after its last cue began.
	var readable []cue
	for _, next := range cues {
		if open := lastIfShared(readable); open != nil && next.frames() < ownFrames {
			open.extend(next)
		} else {
			readable = append(readable, next)
		}
	}
	return readable
}

func lastIfShared(cues []cue) *cue {
	if len(cues) == 0 || !cues[len(cues)-1].shared {
		return nil
	}
	return &cues[len(cues)-1]
}

func (c *cue) extend(next cue) {
	c.last = next.last
	c.end = next.end
}
