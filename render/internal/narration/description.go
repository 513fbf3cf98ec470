package narration

import (
	"slices"
	"strings"

	"hanoi-render/render/internal/words"
	"hanoi-render/render/scene"
	"hanoi-render/render/story"
	"hanoi-render/solver"
)

// words gathers all that an animation says.
func (b *Narrator) Words(title string, describe func(first, last uint64) string) scene.Words {
	say := func(key words.Key) string { return b.Language.Text(key, nil) }
	return scene.Words{
		Language:    b.Language.Tag.String(),
		RightToLeft: b.Language.RightToLeft,
		Title:       title,
		Describe:    describe,
		Caption:     b.rangeCaption,
		Position:    func(k uint64) string { return b.sayPosition(words.AboutNow, b.story.Step(k)) },
		Counter:     func(k uint64) string { return b.counter(b.story.Step(k)).String() },
		Halts:       func(k uint64) bool { return b.story.Step(k).Kind == story.IllegalStep },
		Controls: scene.Controls{
			Group: say(words.PlayerControls), Play: say(words.Play), Pause: say(words.Pause),
			Back: say(words.Back), Forward: say(words.Forward), Step: say(words.Scrubber),
			Speed: say(words.Speed), Loop: say(words.Loop), FullScreen: say(words.FullScreen),
		},
	}
}

func (b *Narrator) Describe(first, last uint64, countsMoves bool, views []string, showsStack bool) string {
	begin, end := b.story.Step(first), b.story.Step(last)
	sentences := []string{b.aboutPuzzle()}
	if first != last {
		sentences = append(sentences, b.aboutPosition(begin))
	}
	if first == last && end.Kind != story.StartStep || end.Kind == story.IllegalStep {
		sentences = append(sentences, b.Language.Text(words.AboutStep, words.Values{"caption": b.Caption(end)}))
	}
	if first != last && (!countsMoves || b.general) {
		sentences = append(sentences, b.sayPosition(words.AboutEnd, end))
	} else {
		sentences = append(sentences, b.aboutPosition(end))
	}
	sentences = append(sentences, views...)
	if showsStack && first == last && len(end.Stack) > 0 {
		sentences = append(sentences, b.aboutOpenCalls(end))
	}
	return strings.Join(sentences, " ")
}

func (b *Narrator) aboutPuzzle() string {
	if b.general {
		return b.Language.Text(words.AboutGeneral, nil)
	}
	start := b.story.Solution().Puzzle().Start
	pegs := words.Values{"pegs": b.Language.Number(uint64(start.Pegs()))}
	return b.Language.Count(words.AboutPuzzle, uint64(start.Disks()), pegs).String()
}

func (b *Narrator) aboutPosition(s story.Step) string {
	moves := min(s.Moves, b.story.Solution().Len())
	switch {
	case moves == 0:
		return b.sayPosition(words.AboutStart, s)
	case b.general:
		return b.sayPosition(words.AboutNow, s)
	}
	return b.Language.Count(words.AboutAfter, moves, words.Values{"position": b.position(s.After)}).String()
}

func (b *Narrator) aboutOpenCalls(s story.Step) string {
	var calls []string
	for _, call := range s.Stack {
		calls = append(calls, b.Signature(call, b.PegNames).String())
	}
	return b.Language.Text(words.AboutOpenCalls, words.Values{"calls": b.Language.List(calls)})
}

func (b *Narrator) sayPosition(key words.Key, s story.Step) string {
	return b.Language.Text(key, words.Values{"position": b.position(s.After)})
}

// position reads "disks 1 to 3 and 5 are on A; disk 4 is on C".
func (b *Narrator) position(state solver.State) string {
	var clauses []string
	for peg := range solver.Peg(state.Pegs()) {
		stack := state.Stack(peg)
		if len(stack) == 0 {
			continue
		}
		key := words.DisksOn
		if len(stack) == 1 {
			key = words.DiskOn
		}
		slices.Reverse(stack)
		clauses = append(clauses, b.Language.Text(key, words.Values{"disks": b.diskList(stack), "peg": b.PegNames.Name(peg)}))
	}
	return b.Language.Join(words.Clauses, clauses)
}

// diskList names some disks, smallest first, with three or more in a row as a range.
func (b *Narrator) diskList(disks []solver.Disk) string {
	var things []string
	for len(disks) > 0 {
		inRow := 1
		for inRow < len(disks) && disks[inRow] == disks[inRow-1]+1 {
			inRow++
		}
		name := b.DiskName(int(disks[0]))
		if inRow >= 3 || inRow == 2 && b.general {
			name = b.Language.Text(words.Range, words.Values{"first": name, "last": b.DiskName(int(disks[inRow-1]))})
		} else {
			inRow = 1
		}
		things = append(things, name)
		disks = disks[inRow:]
	}
	return b.Language.List(things)
}
