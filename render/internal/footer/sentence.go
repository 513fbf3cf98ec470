package footer

import (
	"image/color"

	"hanoi-render/render/internal/memo"
	"hanoi-render/render/internal/stage"
	"hanoi-render/render/internal/story"
	"hanoi-render/render/internal/words"
	"hanoi-render/render/scene"
)

// A sentenceField shows a sentence for each step.
type sentenceField struct {
	stage    stage.Stage
	say      func(*story.Step) words.Sentence // nil for none
	running  string                           // the placeholder, if any, whose numbers have no end
	samples  []sample
	measures memo.Table[int, measure] // by the most lines

	ink color.NRGBA

	// givesVerdict shows the sentence of a step that fails as an alert, and only once the last disk has landed.
	givesVerdict bool

	// usualWidths are in ems. A sentence of one line begins where a centred sentence
	// of that width would, so a longer peg name moves only the words after it.
	// With no usual width, the sentence is simply centred.
	usualWidths map[story.StepKind]float64
}

type sample struct {
	step    *story.Step
	pattern words.Sentence
}

// A look is all that a step's paragraph depends on.
type look struct {
	usualWidth float64
	pattern    string
	ink        color.NRGBA
}

// newSentenceField makes room for what the steps say.
func newSentenceField(st stage.Stage, steps []story.Step, running string, say func(*story.Step) words.Sentence) *sentenceField {
	f := &sentenceField{stage: st, say: say, running: running, ink: st.Theme.Text}
	st.Declare(st.Theme.Text)
	seen := map[string]bool{"": true}
	for i := range steps {
		pattern, _ := f.patternOf(&steps[i])
		if text := pattern.String(); !seen[text] {
			seen[text] = true
			f.samples = append(f.samples, sample{step: &steps[i], pattern: pattern})
		}
	}
	return f
}

// styleOf returns the look of a step's sentence, without its pattern.
func (f *sentenceField) styleOf(s *story.Step) look {
	if f.givesVerdict && s.Fails() {
		return look{ink: f.stage.Theme.Alert}
	}
	return look{ink: f.ink, usualWidth: f.usualWidths[s.Kind]}
}

func (f *sentenceField) patternOf(s *story.Step) (pattern words.Sentence, number []byte) {
	if f.running == "" {
		return f.say(s), nil
	}
	return stage.Running(f.say(s), f.running)
}

func (f *sentenceField) measure(mostLines int) measure {
	return f.measures.Get(mostLines, func() measure { return f.measureSamples(mostLines) })
}

func (f *sentenceField) measureSamples(mostLines int) measure {
	const usualDescent, overhang = 0.25, 0.1
	m := measure{ascent: 1 - usualDescent, descent: usualDescent}
	for _, sample := range f.samples {
		lines := f.stage.Break(sample.pattern, mostLines)
		m.lines = max(m.lines, len(lines))
		for _, line := range lines {
			phrase := f.stage.Phrase(line)
			ink := phrase.Ink()
			beyond := max(-ink.Min.X, ink.Max.X-phrase.Width, overhang)
			shift := 0.0
			if mostLines == 1 {
				shift = max(0, excess(phrase, f.styleOf(sample.step).usualWidth))
			}
			m.width = max(m.width, phrase.Width+shift+2*beyond)
			m.ascent = max(m.ascent, -ink.Min.Y)
			m.descent = max(m.descent, ink.Max.Y)
		}
	}
	return m
}

// excess is how much longer than usual a line is, in ems.
func excess(line stage.Phrase, usual float64) float64 {
	if usual == 0 {
		return 0
	}
	return line.Width - usual
}

func (f *sentenceField) layer(m measure, box stage.TextBox) stage.Layer {
	set := func(key look, pattern words.Sentence) *stage.Paragraph {
		lines := f.wrap(pattern, m)
		own := box
		if m.lines == 1 { // its box grows with it, on the side where it ends
			growth := excess(lines[0], key.usualWidth) * box.Size
			if f.stage.Narrator.Language.RightToLeft {
				growth = -growth
			}
			own.Width += growth
		}
		return f.stage.Set(lines, own, key.ink)
	}
	var paragraphs memo.Table[look, *stage.Paragraph]
	return stage.Layer{Draw: func(items []scene.Item, s *story.Step) []scene.Item {
		pattern, number := f.patternOf(s)
		key := f.styleOf(s)
		key.pattern = pattern.String()
		if key.pattern == "" {
			return items
		}
		first := len(items)
		items = paragraphs.Get(key, func() *stage.Paragraph { return set(key, pattern) }).Place(items, number)
		if f.givesVerdict && s.Fails() {
			stage.OnArrival(items[first:])
		}
		return items
	}}
}

// wrap breaks a sentence into as few lines as fit.
func (f *sentenceField) wrap(sentence words.Sentence, m measure) []stage.Phrase {
	for count := 1; ; count++ {
		var lines []stage.Phrase
		width := 0.0
		for _, line := range f.stage.Break(sentence, count) {
			phrase := f.stage.Phrase(line)
			lines = append(lines, phrase)
			width = max(width, phrase.Width)
		}
		if width <= m.width || count >= m.lines {
			return lines
		}
	}
}
