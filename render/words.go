package render

import (
	"cmp"
	"slices"
	"strings"

	"hanoi-render/render/internal/narration"
	"hanoi-render/render/internal/story"
	"hanoi-render/render/internal/words"
	"hanoi-render/render/scene"
)

// words gathers all that an animation says.
func (p picture) words() scene.Words {
	steps, narrator := p.stage.Story, p.stage.Narrator
	say := func(key words.Key) string { return narrator.Language.Text(key, nil) }
	subject := p.subject()
	return scene.Words{
		Language:    narrator.Language.Tag.String(),
		RightToLeft: narrator.Language.RightToLeft,
		Title:       strings.ReplaceAll(p.opts.Title, "\n", " "),
		Describe:    func(first, last uint64) string { return cmp.Or(p.opts.Alt, narrator.Describe(first, last, subject)) },
		Caption:     narrator.RangeCaption,
		Position:    func(k uint64) string { return narrator.Position(steps.Step(k).After) },
		Counter:     func(k uint64) string { return narrator.Counter(new(steps.Step(k))).String() },
		Halts:       func(k uint64) bool { return new(steps.Step(k)).Fails() },
		Controls: scene.Controls{
			Group: say(words.PlayerControls), Play: say(words.Play), Pause: say(words.Pause),
			Back: say(words.Back), Forward: say(words.Forward), Step: say(words.Scrubber),
			Speed: say(words.Speed), Loop: say(words.Loop), FullScreen: say(words.FullScreen),
		},
	}
}

// closingWords returns w for a picture of the goal, with nothing under way.
func (p picture) closingWords(w scene.Words, goal story.Step) scene.Words {
	narrator := p.stage.Narrator
	w.Caption = func(uint64, uint64) string { return narrator.Headline(&goal).String() }
	w.Describe = func(uint64, uint64) string {
		return cmp.Or(p.opts.Alt, narrator.DescribeSteps(goal, goal, p.subject()))
	}
	return w
}

// subject says what a description must tell beside the position.
func (p picture) subject() narration.Subject {
	subject := narration.Subject{
		Stack: hasView(p.views, Tree) || hasView(p.views, Code),
		Count: p.stage.Show.Counter,
		Clock: p.stage.Show.Clock,
	}
	for _, view := range p.views {
		if view.about != nil {
			subject.Views = append(subject.Views, view.about(p.stage))
		}
	}
	return subject
}

// sheetWords speaks of pages where an animation's words speak of steps.
func (p picture) sheetWords(pages [][]story.Step) scene.Words {
	narrator := p.stage.Narrator
	lastPage := uint64(len(pages) - 1)
	cellsOn := func(first, last uint64) []story.Step {
		last = min(last, lastPage)
		return slices.Concat(pages[min(first, last) : last+1]...)
	}
	lastOn := func(page uint64) *story.Step {
		cells := pages[min(page, lastPage)]
		return &cells[len(cells)-1]
	}

	w := p.words()
	subject := p.subject()
	w.Describe = func(first, last uint64) string {
		return cmp.Or(p.opts.Alt, narrator.DescribeSheet(cellsOn(first, last), subject))
	}
	w.Caption = func(uint64, uint64) string { return w.Title }
	w.Position = func(page uint64) string {
		if lastOn(page).Kind == story.BlankStep {
			return ""
		}
		return narrator.Position(lastOn(page).After)
	}
	w.Counter = func(page uint64) string { return narrator.Fraction(page+1, lastPage+1).String() }
	w.Halts = func(page uint64) bool { return lastOn(page).Fails() }
	return w
}
