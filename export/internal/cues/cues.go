// Package cues writes a clip's captions with their times: as subtitles, and as a
// cue sheet for sound and editing. It draws nothing.
package cues

import (
	"iter"
	"strings"

	"hanoi-render/export/internal/clip"
)

// A showing is a step with the frames that show it, from start to just before end.
type showing struct {
	step       uint64
	start, end int
	arrival    int // the frame on which its move's time is up
}

// showings yields each step that a clip shows, the first included. The closing picture is not a step.
func showings(c *clip.Clip) iter.Seq[showing] {
	return func(yield func(showing) bool) {
		current := showing{step: c.First}
		for beat := range c.Timeline.Beats() {
			if beat.IsClosing {
				break
			}
			next := showing{step: beat.Step, start: beat.End, arrival: beat.End}
			if beat.Glides {
				next.start = beat.Begin + 1
			}
			current.end = next.start
			if !yield(current) {
				return
			}
			current = next
		}
		current.end = c.Timeline.ClosesOn()
		yield(current)
	}
}

// milliseconds returns when a frame appears. It rounds down, so that what starts
// at that time is there for the frame.
func milliseconds(frame int, rate clip.Rate) int64 {
	frames, seconds := rate.Fraction()
	periods := int64(frame) * seconds
	return periods/frames*1000 + periods%frames*1000/frames
}

// oneLine keeps a caption from ending its cue or its row.
func oneLine(caption string) string {
	isBreak := func(r rune) bool { return r <= ' ' } // unlike strings.Fields, this keeps no-break spaces
	return strings.Join(strings.FieldsFunc(caption, isBreak), " ")
}
