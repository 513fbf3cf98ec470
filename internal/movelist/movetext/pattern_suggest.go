package movetext

import (
	"cmp"
	"maps"
	"slices"
	"strings"
)

// A Suggestion has patterns for the commonest line of a text that names two pegs. Any of them may be empty.
type Suggestion struct {
	Whole    string // "disk {disk} from {from} to {to}"
	PegsOnly string // "{from} to {to}", which also fits lines that begin otherwise
	Reversed string // Whole, with the pegs the other way round
}

// Suggest returns patterns that could read text.
func Suggest(text string, names []string) Suggestion {
	shapes := slices.DeleteFunc(slices.Collect(maps.Values(study(text, names).shapes)), func(s *shape) bool {
		return s.seen == 0 || !s.hasPegs() || s.isMany
	})
	if len(shapes) == 0 {
		return Suggestion{}
	}
	commonest := slices.MaxFunc(shapes, func(a, b *shape) int {
		first, second := &a.samples[0], &b.samples[0]
		return cmp.Or(a.seen-b.seen, second.line-first.line, second.place-first.place, strings.Compare(first.text, second.text))
	})
	votes := map[Suggestion]int{}
	var best Suggestion
	for _, p := range commonest.samples {
		suggestion := p.suggestion()
		votes[suggestion]++
		if votes[suggestion] > votes[best] {
			best = suggestion
		}
	}
	return best
}

func (p *phrase) suggestion() Suggestion {
	holders := map[slot]string{p.from: fromHolder, p.to: toHolder}
	var s Suggestion
	if !p.isBare { // "{from} {to}" would fit the start of a triple
		s.PegsOnly = p.spell(holders)
	}
	if p.disk != noSlot {
		holders[slices.Max(append(p.spareSlots(number), p.disk))] = diskHolder // of "Size 5, index 1", the later
	}
	slots := slices.Sorted(maps.Keys(holders))
	s.Whole = p.wordBefore(slots[0]) + p.spell(holders) + p.marksAfter(slots[len(slots)-1])
	s.Reversed = strings.NewReplacer(fromHolder, toHolder, toHolder, fromHolder).Replace(s.Whole)
	return s
}

// spell returns the text from the first slot in holders to the last, with each slot's placeholder for its value.
func (p *phrase) spell(holders map[slot]string) string {
	slots := slices.Sorted(maps.Keys(holders))
	text := holders[slots[0]]
	for i, at := range slots[1:] {
		text += p.text[p.spans[slots[i]].end:p.spans[at].start] + holders[at]
	}
	return strings.Join(strings.Fields(text), " ")
}

// wordBefore returns the word or the bullet before the slot at, as far back as the previous value.
func (p *phrase) wordBefore(at slot) string {
	text := strings.TrimLeft(p.text[p.spans[at-1].end:p.spans[at].start], ".,:) \t")
	word := strings.TrimRight(text, " \t")
	return text[strings.LastIndexAny(word, " \t")+1:]
}

// marksAfter returns the brackets and quotes that close the slot at.
func (p *phrase) marksAfter(at slot) string {
	text := p.text[p.spans[at].end:]
	return text[:len(text)-len(strings.TrimLeft(text, `)]'"`))]
}

// HasLikeMovesOutside reports whether a phrase outside the lines from first to last has the form of a move within them,
// whatever its numbering and punctuation.
func HasLikeMovesOutside(text string, names []string, first, last int) (found bool) {
	within, outside := map[form]bool{}, map[form]bool{}
	study(text, names).eachPhrase(text, func(p *phrase) {
		switch {
		case !p.hasPegs(), p.isMany, p.isComment:
		case first <= p.line && p.line <= last:
			within[p.form] = true
		default:
			outside[p.form] = true
		}
		found = found || within[p.form] && outside[p.form]
	})
	return found
}

// AreTwoSolutions reports whether second comes after first, and each could be a whole solution from the same start.
func AreTwoSolutions(first, second *List) bool {
	opening := second.Moves[0]
	startsAfresh := opening.From == first.Moves[0].From && opening.Disk.couldBeSmallest()
	return first.lastMove().Line < opening.Line && startsAfresh && first.couldEnd() && second.couldEnd()
}
