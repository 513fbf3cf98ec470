package narration

import (
	"slices"
	"strconv"

	"hanoi-render/render/internal/memo"
	"hanoi-render/render/internal/words"
	"hanoi-render/render/story"
	"hanoi-render/solver"
)

// A Narrator says what happens in a story. It is safe for concurrent use.
type Narrator struct {
	Language *words.Language
	PegNames solver.PegNames
	story    *story.Storyboard
	general  bool
	captions memo.Table[Action, string]
}

// New returns a narrator who speaks a language, and calls the pegs by some names.
func New(board *story.Storyboard, language *words.Language, names solver.PegNames) *Narrator {
	return &Narrator{Language: language, PegNames: slices.Clone(names), story: board, general: board.Options().General}
}

// AllPegNames lists the name of each peg.
func (b *Narrator) AllPegNames() []string {
	var names []string
	for peg := range solver.Peg(b.story.Pegs()) {
		names = append(names, b.PegNames.Name(peg))
	}
	return names
}

// initials are the shortest names that tell the pegs apart: their first
// characters if those differ, and otherwise the letters from A.
func (b *Narrator) Initials() solver.PegNames {
	var initials solver.PegNames
	for _, name := range b.AllPegNames() {
		initial := string([]rune(name)[:1])
		if slices.Contains(initials, initial) {
			return nil
		}
		initials = append(initials, initial)
	}
	return initials
}

// Caption says in one line what happens in a step.
func (b *Narrator) Caption(s story.Step) string {
	return b.captions.Get(Action{Kind: s.Kind, Move: s.Move}, func() string { return b.Say(s.Kind, s.Move).String() })
}

// A captionKey is all that a caption depends on.
type Action struct {
	Kind story.StepKind
	Move solver.Move
}

func (b *Narrator) Say(kind story.StepKind, m solver.Move) words.Sentence {
	values := words.Values{"disk": b.DiskName(int(m.Disk)), "from": b.PegNames.Name(m.From), "to": b.PegNames.Name(m.To)}
	switch {
	case kind == story.MoveStep:
		return b.Language.Say(words.Move, values)
	case kind == story.BlockStep && b.general:
		return b.Language.Say(words.GeneralBlock, values)
	case kind == story.BlockStep:
		return b.Language.Count(words.Block, story.TowerMoves(int(m.Disk)), values)
	case kind == story.CallStep:
		return b.Language.Say(words.Call, words.Values{"call": b.Signature(story.CallOf(m), b.PegNames).String()})
	case kind == story.ReturnStep:
		return b.Language.Say(words.Return, words.Values{"call": b.Signature(story.CallOf(m), b.PegNames).String()})
	case kind == story.IllegalStep:
		return b.complaint(values)
	}
	return b.Language.Say(words.Start, nil)
}

func (b *Narrator) Signature(call story.Call, names solver.PegNames) words.Sentence {
	return b.Language.Say(words.Signature, words.Values{
		"disk": b.DiskName(call.Disks), "from": names.Name(call.From), "to": names.Name(call.To), "via": names.Name(call.Via),
	})
}

// DiskName is a disk's number, or what stands for it in the general case.
func (b *Narrator) DiskName(disk int) string {
	switch {
	case b.general && disk == b.story.Disks():
		return "n"
	case b.general && disk == b.story.Disks()-1:
		return "n−1"
	}
	return strconv.Itoa(disk)
}

var complaints = map[solver.Violation]words.Key{
	solver.SamePeg:         words.SamePeg,
	solver.EmptyPeg:        words.EmptyPeg,
	solver.WrongDisk:       words.WrongDisk,
	solver.ForbiddenByRule: words.ForbiddenByRule,
	solver.LargerOnSmaller: words.LargerOnSmaller,
}

// complaint gives the reason why the list's illegal move is so.
func (b *Narrator) complaint(values words.Values) words.Sentence {
	illegal := b.story.Solution().Illegal()
	values["step"] = b.Language.Number(illegal.Number)
	switch illegal.Violation {
	case solver.WrongDisk:
		values["disk"] = b.DiskName(int(illegal.Named))
		values["other"] = b.DiskName(int(illegal.Move.Disk))
	case solver.LargerOnSmaller:
		stack := illegal.State.Stack(illegal.Move.To)
		values["other"] = b.DiskName(int(stack[len(stack)-1]))
	}
	return b.Language.Say(complaints[illegal.Violation], values)
}

// rangeCaption says in one line what happens in the steps from first to last.
func (b *Narrator) rangeCaption(first, last uint64) string {
	end := b.story.Step(last)
	firstMove := b.story.Step(max(first, 1)-1).Moves + 1
	if first == last || firstMove >= end.Moves || b.general {
		return b.Caption(end)
	}
	return b.Language.Text(words.Moves, words.Values{"first": b.Language.Number(firstMove), "last": b.Language.Number(end.Moves)})
}

// counter reads "4 / 15". The general case has no number of moves, and counts its steps.
func (b *Narrator) counter(s story.Step) words.Sentence {
	done, total := s.Moves, b.story.Moves()
	if b.general {
		done, total = s.Number, b.story.Last()
	}
	return b.Language.Say(words.Counter, words.Values{"step": b.Language.Number(done), "total": b.Language.Number(total)})
}
