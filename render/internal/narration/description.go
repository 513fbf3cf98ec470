package narration

import (
	"slices"

	"hanoi-render/render/internal/story"
	"hanoi-render/render/internal/words"
	"hanoi-render/solver"
)

// A Subject says what a picture shows beside the position.
type Subject struct {
	Views []string // a sentence for each view but the board
	Stack bool     // the calls that are open
	Count bool     // the counter; without it, a sheet's description does not give the number of moves
	Clock bool
}

// Describe tells what the picture of the steps from first to last shows.
func (n *Narrator) Describe(first, last uint64, subject Subject) string {
	return n.DescribeSteps(n.story.Step(first), n.story.Step(last), subject)
}

// DescribeSteps is Describe for steps that need not be the story's own, such as the goal with nothing under way.
func (n *Narrator) DescribeSteps(begin, end story.Step, subject Subject) string {
	isStill := begin.Number == end.Number
	sentences := []string{n.aboutPuzzle(), n.aboutTour()}
	switch {
	case !isStill:
		sentences = append(sentences, n.aboutPosition(&begin, true), n.aboutFailure(&end))
	case end.Kind != story.StartStep || end.Fails():
		sentences = append(sentences, n.asSentence(n.Caption(&end)), n.aboutCost(&end, subject))
	}
	sentences = append(sentences, n.aboutPosition(&end, true), n.aboutClock(&end, subject))
	if end.Number == n.story.Last() {
		sentences = append(sentences, n.aboutRecurrence(subject))
	}
	sentences = append(sentences, subject.Views...)
	if subject.Stack && isStill {
		sentences = append(sentences, n.aboutOpenCalls(&end))
	}
	return n.join(sentences...)
}

// mostCellsTold keeps a description short enough to listen to.
const mostCellsTold = 10

// DescribeSheet tells what the cells of a sheet show: each cell if they are
// few, and otherwise the first and the last.
func (n *Narrator) DescribeSheet(cells []story.Step, subject Subject) string {
	sentences := []string{n.Language.Count(words.AboutSheet, uint64(len(cells)), nil).String(), n.aboutPuzzle(), n.aboutTour()}
	drawn := slices.DeleteFunc(slices.Clone(cells), func(s story.Step) bool { return s.Kind == story.BlankStep })
	hasBlanks := len(drawn) < len(cells)
	tellsEach := len(drawn) <= mostCellsTold
	if !tellsEach {
		drawn = []story.Step{drawn[0], drawn[len(drawn)-1]}
	}
	for i := range drawn {
		cell := &drawn[i]
		isLast := i == len(drawn)-1
		if tellsEach && cell.Kind != story.StartStep {
			values := words.Values{"step": n.Language.Number(cell.Number), "caption": n.Caption(cell)}
			sentences = append(sentences, n.Language.Text(words.AboutCell, values), n.aboutCost(cell, subject))
		} else {
			sentences = append(sentences, n.aboutFailure(cell))
		}
		followsOn := i > 0 && cell.Number == drawn[i-1].Number+1
		if !followsOn || isLast {
			sentences = append(sentences, n.aboutPosition(cell, subject.Count))
		}
		if isLast {
			sentences = append(sentences, n.aboutClock(cell, subject), n.aboutRecurrence(subject))
		}
	}
	sentences = append(sentences, subject.Views...)
	if hasBlanks {
		sentences = append(sentences, n.Language.Text(words.AboutBlank, nil))
	}
	return n.join(sentences...)
}

func (n *Narrator) aboutPuzzle() string {
	if n.isGeneral {
		return n.Language.Text(words.AboutGeneral, nil)
	}
	pegs := words.Values{"pegs": n.Language.Number(uint64(n.story.Pegs()))}
	return n.Language.Count(words.AboutPuzzle, uint64(n.story.Disks()), pegs).String()
}

// aboutTour names a tour's stops, each by its peg if it is a tower. It is empty for a plain puzzle.
func (n *Narrator) aboutTour() string {
	var names []string
	for _, stop := range n.story.Solution().Tour().Stops {
		name := stop.String()
		if peg, isTower := stop.IsTower(); isTower {
			name = n.PegNames[peg]
		}
		names = append(names, name)
	}
	if len(names) == 1 {
		return ""
	}
	return n.Language.Text(words.AboutTour, words.Values{"stops": n.Language.List(names)})
}

// aboutFailure is empty unless a list goes wrong in the step.
func (n *Narrator) aboutFailure(s *story.Step) string {
	if !s.Fails() {
		return ""
	}
	return n.asSentence(n.Headline(s).String())
}

// aboutPosition says where the disks are, and when.
func (n *Narrator) aboutPosition(s *story.Step, countsMoves bool) string {
	values := words.Values{"position": n.position(s.After), "step": n.Language.Number(s.Number)}
	moves := min(s.Moves, n.story.Solution().Len())
	switch {
	case moves == 0:
		return n.Language.Text(words.AboutStart, values)
	case countsMoves && !n.isGeneral:
		return n.Language.Count(words.AboutAfter, moves, values).String()
	case s.Number == n.story.Last():
		return n.Language.Text(words.AboutEnd, values)
	}
	return n.Language.Text(words.AboutAtStep, values)
}

// aboutCost is empty unless the picture gives the step's cost.
func (n *Narrator) aboutCost(s *story.Step, subject Subject) string {
	if !subject.Count || !n.isGeneral {
		return ""
	}
	return n.asSentence(n.Counter(s).String())
}

// aboutRecurrence is empty unless the picture counts the moves of the general case.
func (n *Narrator) aboutRecurrence(subject Subject) string {
	if !subject.Count || !n.isGeneral {
		return ""
	}
	return n.Language.Text(words.AboutRecurrence, words.Values{"moves": n.Recurrence().String()})
}

// aboutClock is empty unless the picture has the clock.
func (n *Narrator) aboutClock(s *story.Step, subject Subject) string {
	if !subject.Clock {
		return ""
	}
	return n.Language.Text(words.AboutClock, words.Values{"time": n.duration(s.Moves).String()})
}

// aboutOpenCalls is empty if no call is open in s.
func (n *Narrator) aboutOpenCalls(s *story.Step) string {
	if len(s.Stack) == 0 {
		return ""
	}
	var calls []string
	for _, call := range s.Stack {
		calls = append(calls, n.Signature(call, n.PegNames))
	}
	return n.Language.Text(words.AboutOpenCalls, words.Values{"calls": n.Language.List(calls)})
}

// Position says where the disks are in state.
func (n *Narrator) Position(state solver.State) string {
	return n.Language.Text(words.AboutNow, words.Values{"position": n.position(state)})
}

// position reads "disks 1 to 3 and 5 are on A; disk 4 is on C".
func (n *Narrator) position(state solver.State) string {
	var clauses []string
	for peg, name := range n.PegNames {
		stack := state.Stack(solver.Peg(peg))
		if len(stack) == 0 {
			continue
		}
		key := words.DisksOn
		if len(stack) == 1 {
			key = words.DiskOn
		}
		slices.Reverse(stack)
		clauses = append(clauses, n.Language.Text(key, words.Values{"disks": n.diskList(stack), "peg": name}))
	}
	return n.Language.Join(words.Clauses, clauses)
}

// diskList names disks, which are sorted smallest first, with three or more in a row as a range.
func (n *Narrator) diskList(disks []solver.Disk) string {
	shortestRange := 3
	if n.isGeneral { // the disks of the block have no names of their own
		shortestRange = 2
	}
	var names []string
	for len(disks) > 0 {
		inRow := 1
		for inRow < len(disks) && disks[inRow] == disks[inRow-1]+1 {
			inRow++
		}
		name := n.DiskName(int(disks[0]))
		if inRow >= shortestRange {
			name = n.Language.Text(words.Range, words.Values{"first": name, "last": n.DiskName(int(disks[inRow-1]))})
		} else {
			inRow = 1
		}
		names = append(names, name)
		disks = disks[inRow:]
	}
	return n.Language.List(names)
}
