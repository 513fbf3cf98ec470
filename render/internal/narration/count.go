package narration

import (
	"hanoi-render/render/internal/story"
	"hanoi-render/render/internal/words"
)

// Counter reads "4 / 15". In the general case it gives the step's own cost, and
// is nil for a step in which nothing moves.
func (n *Narrator) Counter(s *story.Step) words.Sentence {
	if !n.isGeneral {
		return n.Fraction(s.Moves, n.story.Moves())
	}
	var moves words.Sentence
	switch s.Kind {
	case story.MoveStep:
		moves = n.Language.Count(words.MoveCount, 1, nil)
	case story.BlockStep:
		const likeASymbol = 100 // takes the plural form that a symbol would, in each language
		moves = n.Language.Count(words.MoveCount, likeASymbol, nil).With("count", n.formula("T(n−1)"))
	default:
		return nil
	}
	return n.Language.Say(words.Cost, nil).With("moves", moves)
}

// Recurrence is the line that the costs of the general case add up to.
func (n *Narrator) Recurrence() words.Sentence { return n.formula("T(n) = 2T(n−1) + 1 = 2ⁿ − 1") }

// Fraction reads "4 / 15". The first number is the placeholder "step".
func (n *Narrator) Fraction(done, total uint64) words.Sentence {
	return n.Language.Say(words.Counter, words.Values{"step": n.Language.Number(done), "total": n.Language.Number(total)})
}

// formula makes text a single part of a sentence, so that no line breaks inside the formula.
func (n *Narrator) formula(text string) words.Sentence {
	isolated := n.Language.Isolated(words.Plain(text), false)
	return words.Sentence{{Text: isolated.String(), Placeholder: "formula"}}
}

// LevelMoves says how many moves the calls on one level of the tree make
// themselves, in words and as a bare number.
func (n *Narrator) LevelMoves(level int) (long, short string) {
	const mostDisksInDigits = 16 // the number for a larger block is too long to take in
	calls := uint64(1) << level
	disks := n.story.Disks() - level
	isLowest := level == n.story.Levels()-1
	if isLowest && (n.isGeneral || disks > mostDisksInDigits) {
		formula := n.formula(n.Language.Number(calls) + "T(" + n.DiskName(disks) + ")").String()
		return formula, formula
	}
	moves := calls
	if isLowest {
		moves *= story.TowerMoves(disks)
	}
	return n.Language.Count(words.MoveCount, moves, nil).String(), n.Language.Number(moves)
}

// A timeUnit is a unit in which the clock counts.
type timeUnit struct {
	key     words.Key
	seconds uint64
}

const secondsPerDay = 24 * 60 * 60

var timeUnits = []timeUnit{
	{key: words.Seconds, seconds: 1},
	{key: words.Minutes, seconds: 60},
	{key: words.Hours, seconds: 60 * 60},
	{key: words.Days, seconds: secondsPerDay},
	{key: words.Years, seconds: 365.25 * secondsPerDay},
}

// Clock gives the time that moves take at one a second. The number is the
// placeholder "count".
func (n *Narrator) Clock(moves uint64) words.Sentence {
	return n.Language.Say(words.Clock, nil).With("time", n.duration(moves))
}

// duration writes seconds as a whole number of the largest unit that fits.
func (n *Narrator) duration(seconds uint64) words.Sentence {
	largest := timeUnits[0]
	for _, unit := range timeUnits {
		if seconds >= unit.seconds {
			largest = unit
		}
	}
	return n.Language.Count(largest.key, seconds/largest.seconds, nil)
}

// ClockSamples returns numbers of moves, one of which gives the clock its longest
// text. They are the first and the last dozen readings in each unit, since the
// word after a number depends on the number's last digits.
func (n *Narrator) ClockSamples() []uint64 {
	const dozen = 12
	var samples []uint64
	for i, unit := range timeUnits {
		last := n.story.Moves()
		if i+1 < len(timeUnits) {
			last = min(last, timeUnits[i+1].seconds-1)
		}
		readings := last / unit.seconds
		for k := range min(readings, dozen) + 1 {
			samples = append(samples, k*unit.seconds, (readings-k)*unit.seconds)
		}
	}
	return samples
}
