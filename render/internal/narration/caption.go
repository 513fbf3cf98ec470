package narration

import (
	"hanoi-render/render/internal/story"
	"hanoi-render/render/internal/words"
	"hanoi-render/solver"
)

// An action is all that a step's caption depends on.
type action struct {
	kind story.StepKind
	move solver.Move
}

type caption struct {
	sentence words.Sentence
	text     string
}

// Headline is the one sentence that a picture has for a step: what happens in
// s or, if a list of moves goes wrong there, what is wrong.
func (n *Narrator) Headline(s *story.Step) words.Sentence {
	switch {
	case s.FallsShort:
		return n.shortcoming(s.After)
	case !n.isGoal(s):
		return n.action(s).sentence
	case n.isGeneral:
		return n.Language.Say(words.Goal, nil)
	}
	return n.Language.Count(words.GoalAfter, s.Moves, nil)
}

// isGoal reports whether s is the last position, with nothing under way.
func (n *Narrator) isGoal(s *story.Step) bool {
	return s.Kind == story.StartStep && s.Number > 0 && s.Number == n.story.Last()
}

// Caption says in one line what happens in s.
func (n *Narrator) Caption(s *story.Step) string {
	if s.FallsShort {
		return n.join(n.asSentence(n.action(s).text), n.shortcoming(s.After).String())
	}
	return n.action(s).text
}

// asSentence gives caption its full stop, unless caption is empty.
func (n *Narrator) asSentence(caption string) string {
	if caption == "" {
		return ""
	}
	return n.Language.Text(words.AboutStep, words.Values{"caption": caption})
}

func (n *Narrator) action(s *story.Step) caption {
	return n.captions.Get(action{kind: s.Kind, move: s.Move}, func() caption {
		sentence := n.sayAction(s.Kind, s.Move)
		return caption{sentence: sentence, text: sentence.String()}
	})
}

func (n *Narrator) sayAction(kind story.StepKind, m solver.Move) words.Sentence {
	values := words.Values{"disk": n.DiskName(int(m.Disk)), "from": n.PegNames[m.From], "to": n.PegNames[m.To]}
	switch {
	case kind == story.MoveStep:
		return n.Language.Say(words.Move, values)
	case kind == story.BlockStep && n.isGeneral:
		return n.Language.Say(words.GeneralBlock, values)
	case kind == story.BlockStep:
		return n.Language.Count(words.Block, story.TowerMoves(int(m.Disk)), values)
	case kind == story.CallStep:
		return n.Language.Say(words.Call, words.Values{"call": n.Signature(story.CallOf(m), n.PegNames)})
	case kind == story.ReturnStep:
		return n.Language.Say(words.Return, words.Values{"call": n.Signature(story.CallOf(m), n.PegNames)})
	case kind == story.IllegalStep:
		return n.complaint(values)
	}
	return n.Language.Say(words.Start, nil)
}

var complaints = map[solver.Violation]words.Key{
	solver.SamePeg:         words.SamePeg,
	solver.EmptyPeg:        words.EmptyPeg,
	solver.WrongDisk:       words.WrongDisk,
	solver.ForbiddenByRule: words.ForbiddenByRule,
	solver.LargerOnSmaller: words.LargerOnSmaller,
}

// complaint says which rule the list's illegal move breaks.
func (n *Narrator) complaint(values words.Values) words.Sentence {
	illegal := n.story.Solution().Illegal()
	values["step"] = n.Language.Number(illegal.Number)
	switch illegal.Violation {
	case solver.WrongDisk:
		values["disk"] = n.DiskName(int(illegal.Named))
		values["other"] = n.DiskName(int(illegal.Move.Disk))
	case solver.LargerOnSmaller:
		stack := illegal.State.Stack(illegal.Move.To)
		values["other"] = n.DiskName(int(stack[len(stack)-1]))
	}
	return n.Language.Say(complaints[illegal.Violation], values)
}

// shortcoming says why a legal list whose last position is end is no solution:
// it names the largest disk that is out of place, or else the stop that a tour misses.
func (n *Narrator) shortcoming(end solver.State) words.Sentence {
	solution := n.story.Solution()
	largest := solver.Disk(n.story.Disks())
	for disk := largest; disk >= 1; disk-- {
		peg, _ := end.Place(disk)
		goal, _ := solution.Puzzle().Goal.Place(disk)
		if peg != goal {
			values := words.Values{"disk": n.DiskName(int(disk)), "peg": n.PegNames[peg], "goal": n.PegNames[goal]}
			return n.Language.Say(words.NotSolved, values)
		}
	}
	stop, _ := solution.Unreached()
	peg, _ := stop.Place(largest)
	return n.Language.Say(words.StopMissed, words.Values{"peg": n.PegNames[peg]})
}

// RangeCaption says in one line what happens in the steps from first to last,
// and is true of the whole range.
func (n *Narrator) RangeCaption(first, last uint64) string {
	end := n.story.Step(last)
	first = max(first, 1) // nothing happens in step 0
	if first >= end.Number {
		return n.Caption(&end)
	}
	text := n.rangeOfSteps(first, &end)
	if end.Fails() {
		return n.join(n.asSentence(text), n.Headline(&end).String())
	}
	return text
}

func (n *Narrator) rangeOfSteps(first uint64, end *story.Step) string {
	number := n.Language.Number
	firstMove := n.story.Step(first-1).Moves + 1
	steps := words.Values{"first": number(first), "last": number(end.Number)}
	switch {
	case n.isGeneral || firstMove > end.Moves:
		return n.Language.Text(words.Steps, steps)
	case !n.story.Options().Calls:
		return n.Language.Text(words.Moves, words.Values{"first": number(firstMove), "last": number(end.Moves)})
	case firstMove == end.Moves:
		steps["moves"] = number(firstMove)
		return n.Language.Text(words.StepsWithMove, steps)
	}
	steps["moves"] = number(firstMove) + "–" + number(end.Moves)
	return n.Language.Text(words.StepsWithMoves, steps)
}

// A CellStyle says what the captions of a sheet's cells hold.
type CellStyle struct {
	Numbers  bool // the step's number
	Captions bool // what happens in the step
	Total    bool // the number of moves, under a goal that does not follow from the cell before it
}

// CellCaption is the caption of s on a sheet, or nil if its cell has none.
func (n *Narrator) CellCaption(s *story.Step, style CellStyle) words.Sentence {
	number := words.Values{"step": n.Language.Number(s.Number)}
	isPosition := s.Kind == story.StartStep
	switch {
	case s.Fails():
		return n.Headline(s)
	case s.Kind == story.BlankStep || !style.Numbers && !style.Captions:
		return nil
	case s.Number == 0:
		return n.Language.Say(words.Start, nil)
	case n.isGoal(s) && style.Total:
		return n.Headline(s)
	case n.isGoal(s):
		return n.Language.Say(words.Goal, nil)
	case isPosition || !style.Captions:
		return n.Language.Say(words.Step, number)
	case !style.Numbers:
		return n.Headline(s)
	}
	return n.Language.Say(words.Numbered, number).With("caption", n.Headline(s))
}
