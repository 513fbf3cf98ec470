package footer

import (
	"hanoi-render/render/internal/narration"
	"hanoi-render/render/internal/stage"
	"hanoi-render/render/internal/story"
	"hanoi-render/render/internal/words"
)

// caption says what happens in each step. What is wrong with a list is said
// unless no labels at all are wanted.
func caption(st stage.Stage, steps []story.Step) field {
	if !st.Show.Verdict {
		return nil
	}
	f := newSentenceField(st, steps, "", captionOf(st))
	if len(f.samples) == 0 {
		return nil
	}
	f.givesVerdict = true
	for i := range steps {
		st.Declare(f.styleOf(&steps[i]).ink)
	}
	if !st.IsSheet {
		f.usualWidths = usualWidthsOf(st, steps)
	}
	return f
}

func captionOf(st stage.Stage) func(*story.Step) words.Sentence {
	hasCaptions := st.Show.Caption
	if st.IsSheet {
		style := narration.CellStyle{Numbers: st.Show.StepNumbers, Captions: hasCaptions, Total: st.Show.Counter}
		return func(s *story.Step) words.Sentence { return st.Narrator.CellCaption(s, style) }
	}
	return func(s *story.Step) words.Sentence {
		if !hasCaptions && !s.Fails() {
			return nil
		}
		return st.Narrator.Headline(s)
	}
}

// usualWidthsOf gives each kind of step the mean width of its captions about the
// smallest disk, which is the commonest.
func usualWidthsOf(st stage.Stage, steps []story.Step) map[story.StepKind]float64 {
	widths := map[story.StepKind]float64{}
	counts := map[story.StepKind]float64{}
	for i := range steps {
		s := &steps[i]
		if int(s.Move.Disk) == smallestDisk(st.Story, s.Kind) && !s.Fails() {
			widths[s.Kind] += st.Phrase(st.Narrator.Headline(s)).Width
			counts[s.Kind]++
		}
	}
	for kind, count := range counts {
		widths[kind] /= count
	}
	return widths
}
