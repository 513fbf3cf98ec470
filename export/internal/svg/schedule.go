package svg

import (
	"hanoi-render/export/internal/clip"
	"hanoi-render/render/scene"
)

// A schedule says when each step is shown on the SVG's own clock, in seconds.
type schedule struct {
	firstStep uint64
	cues      []cue   // for the later steps
	seconds   float64 // of one play
	plays     int     // 0 is for ever
	precision float64 // to which times are written
}

// A cue is the time of one step, or of the closing picture.
type cue struct {
	shows      clip.Moment
	appears    float64 // when its sprites replace those of the step before
	glides     bool
	begin, end float64 // of its motion
}

// at returns the time of a key of the step's motion.
func (c cue) at(key scene.Key) float64 { return c.begin + key.T*(c.end-c.begin) }

// realTime follows the clip's timeline.
func realTime(c *clip.Clip) schedule {
	frame := 1 / c.Timeline.Rate.PerSecond()
	// A step appears just off a frame, so that a browser's rounding cannot put
	// the step on the wrong side of that frame. The margin is too short to see.
	margin := min(frame/4, 0.008)
	s := schedule{firstStep: c.First, seconds: c.Timeline.Seconds(), plays: c.Plays, precision: margin / 20}
	s.cues = make([]cue, 0, c.Timeline.BeatCount())
	opening := c.Timeline.At(0)
	for beat := range c.Timeline.Beats() {
		next := cue{shows: beat.Rest(), glides: beat.Glides, begin: float64(beat.Begin) * frame, end: float64(beat.End) * frame}
		switch {
		case opening == clip.Moment{Step: beat.Step, T: 0}: // a loop that never rests
			next.appears = 0
		case beat.Glides:
			next.appears = next.begin + margin
		default:
			next.appears = next.end - margin
		}
		s.cues = append(s.cues, next)
	}
	return s
}

// The part of its second in which a beat moves, for [EncodeSeekable].
const (
	SeekBegin = 0.25
	SeekEnd   = 0.75
)

func secondPerBeat(from uint64, beats []clip.Beat) schedule {
	s := schedule{firstStep: from, seconds: float64(len(beats) + 1), plays: 1, precision: 0.001}
	for i, beat := range beats {
		second := float64(i + 1)
		next := cue{shows: beat.Rest(), appears: second, glides: beat.Glides, begin: second + SeekBegin, end: second + SeekEnd}
		s.cues = append(s.cues, next)
	}
	return s
}
