// Package footer lays out the lines of changing text under the views: the
// caption, the counter, the clock and the binary number.
//
// Like a view, it imports stage and what is under that.
package footer

import (
	"hanoi-render/render/internal/shade"
	"hanoi-render/render/internal/stage"
	"hanoi-render/render/internal/story"
	"hanoi-render/render/internal/words"
	"hanoi-render/render/scene"
)

// A label is a row of the table.
type label struct {
	name  string      // of its items
	align scene.Align // where it stands if it shares a row

	// wrapsBelow is the share of the usual size to which the label shrinks before it takes another line.
	wrapsBelow float64

	// field returns the label's text, or nil if the picture lacks the label. The
	// steps are a sheet's cells, or samples that stand for all steps.
	field func(st stage.Stage, steps []story.Step) field
}

// stepLabels is in order of importance: the last is the first to give up its room.
var stepLabels = []label{
	{name: "Caption", align: scene.Centre, wrapsBelow: 0.8, field: caption},
	{name: "Binary", align: scene.Left, wrapsBelow: 0.5, field: binary},
	{name: "Counter", align: scene.Right, wrapsBelow: 0.8, field: counter},
	{name: "Clock", align: scene.Centre, wrapsBelow: 0.8, field: clock},
}

var resultLabel = label{name: "Result", align: scene.Centre, field: recurrence}

// A field is a label's text in every step.
type field interface {
	// measure returns the room that the field needs on at most mostLines lines.
	measure(mostLines int) measure

	// layer draws the field in that room, from where its first baseline meets the left of the box.
	layer(m measure, box stage.TextBox) stage.Layer
}

// A measure is the room that a field needs, in ems.
type measure struct {
	width           float64
	lines           int
	ascent, descent float64 // of its ink, from a baseline
}

func counter(st stage.Stage, steps []story.Step) field {
	stepsAreMoves := !st.Story.Explains()
	if !st.Show.Counter || st.IsSheet && stepsAreMoves { // each cell's caption has the number already
		return nil
	}
	return newSentenceField(st, steps, "step", st.Narrator.Counter)
}

// recurrence adds up the costs that the counter gives in the general case.
func recurrence(st stage.Stage, steps []story.Step) field {
	if !st.Show.Counter || !st.Story.Options().General {
		return nil
	}
	f := newSentenceField(st, steps, "", func(s *story.Step) words.Sentence {
		if s.Number < st.Story.Last() {
			return nil
		}
		return st.Narrator.Recurrence()
	})
	f.ink = shade.Legible(st.Theme.Progress, shade.Opaque(st.Theme.Background), shade.TextContrast)
	st.Declare(f.ink)
	return f
}

func clock(st stage.Stage, steps []story.Step) field {
	if !st.Show.Clock {
		return nil
	}
	if !st.IsSheet {
		steps = nil
		for _, moves := range st.Narrator.ClockSamples() {
			steps = append(steps, story.Step{Moves: moves})
		}
	}
	return newSentenceField(st, steps, "count", func(s *story.Step) words.Sentence { return st.Narrator.Clock(s.Moves) })
}
