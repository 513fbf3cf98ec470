package footer

import (
	"cmp"
	"image"
	"slices"

	"hanoi-render/render/internal/memo"
	"hanoi-render/render/internal/narration"
	"hanoi-render/render/internal/stage"
	"hanoi-render/render/scene"
	"hanoi-render/render/story"
	"hanoi-render/render/theme"
	"hanoi-render/solver"
)

// captionField says what happens in each step. All sentences of one kind begin
// at one place, so a longer number or name moves only the words after it.
func captionField(st stage.Stage) field {
	f := field{name: "Caption", align: 0.5}
	usualWidth := map[story.StepKind]float64{}
	var longest []stage.Phrase
	for kind, samples := range captionSamples(st) {
		short := st.Phrase(st.Narrator.Say(kind, samples[0]))
		long := st.Phrase(st.Narrator.Say(kind, samples[1]))
		longest = append(longest, long, st.Phrase(st.Narrator.Say(kind, samples[2])))
		usualWidth[kind] = (short.Width + long.Width) / 2
		f.width = max(f.width, 2*longest[len(longest)-1].Width-usualWidth[kind])
	}
	f.ink = scene.Box{Min: scene.Pt(-0.1, 0), Max: scene.Pt(f.width+0.1, 0)}
	for _, text := range st.Narrator.AllPegNames() {
		longest = append(longest, st.Phrase(stage.WordByWord(text)))
	}
	for _, p := range longest {
		f.ink.Min.Y = min(f.ink.Min.Y, p.Ink().Min.Y)
		f.ink.Max.Y = max(f.ink.Max.Y, p.Ink().Max.Y)
	}
	st.Declare(st.Theme.Text)
	if st.Story.Solution().Illegal() != nil {
		st.Declare(st.Theme.Alert)
	}

	f.set = func(size float64) fieldDrawer {
		set := func(key narration.Action) []scene.Item {
			p := st.Phrase(st.Narrator.Say(key.Kind, key.Move))
			left := (f.width - usualWidth[key.Kind]) / 2
			if st.Narrator.Language.RightToLeft {
				left += usualWidth[key.Kind] - p.Width
			}
			ink := st.Theme.Text
			if key.Kind == story.IllegalStep {
				ink = st.Theme.Alert
			}
			return stage.Place(nil, st.Set(p, size, ink), image.Pt(stage.Round(left*size), 0))
		}
		var captions memo.Table[narration.Action, []scene.Item]
		return func(items []scene.Item, baseline image.Point, s *story.Step) []scene.Item {
			if !st.Show.Has(theme.Caption) && s.Kind != story.IllegalStep {
				return items
			}
			key := narration.Action{Kind: s.Kind, Move: s.Move}
			return stage.Place(items, captions.Get(key, func() []scene.Item { return set(key) }), baseline)
		}
	}
	return f
}

// captionSamples returns three moves for each kind of step that occurs: the
// usual disk between the shortest names, the same between the longest, and the
// largest disk between the longest.
func captionSamples(st stage.Stage) map[story.StepKind][3]solver.Move {
	pegs := make([]solver.Peg, st.Story.Pegs())
	for i := range pegs {
		pegs[i] = solver.Peg(i)
	}
	slices.SortStableFunc(pegs, func(a, b solver.Peg) int {
		return cmp.Compare(st.Line(st.Narrator.AllPegNames()[a]).Width, st.Line(st.Narrator.AllPegNames()[b]).Width)
	})
	last := len(pegs) - 1
	samples := func(usual, largest int) [3]solver.Move {
		return [3]solver.Move{
			{Disk: solver.Disk(usual), From: pegs[0], To: pegs[1]},
			{Disk: solver.Disk(usual), From: pegs[last], To: pegs[last-1]},
			{Disk: solver.Disk(largest), From: pegs[last], To: pegs[last-1]},
		}
	}
	lowest := st.Story.BlockDisks()
	all := map[story.StepKind][3]solver.Move{story.StartStep: {}, story.MoveStep: samples(1, st.Story.Disks())}
	if lowest > 1 {
		all[story.BlockStep] = samples(lowest, lowest)
		all[story.MoveStep] = samples(lowest+1, st.Story.Disks())
	}
	if st.Story.Options().Calls {
		widest := st.Story.Disks()
		if st.Story.Options().General {
			widest = lowest // n−1
		}
		all[story.CallStep] = samples(lowest, widest)
		all[story.ReturnStep] = all[story.CallStep]
	}
	if illegal := st.Story.Solution().Illegal(); illegal != nil {
		all[story.IllegalStep] = [3]solver.Move{illegal.Move, illegal.Move, illegal.Move}
	}
	return all
}
