package main

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"strconv"
	"strings"

	"hanoi-render/cmd/hanoi-render/internal/flags"
)

// largestCount bounds numbers that have no limit of their own.
const largestCount = math.MaxInt32

const stepsUsage = "show only these `STEPS`, where step 0 is the start and step 3 follows the third move: "

var (
	stepRangeFlag = declare(flags.ParsedBy(parseSteps), flags.Spec{
		Name: "steps", Verbs: animateVerb | solveVerb, Topic: puzzleTopic, Default: "all",
		Usage: stepsUsage + "a range such as 0..7 or middle..last",
	})
	stillStepsFlag = declareStepList(stillVerb, "0")
	sheetStepsFlag = declareStepList(sheetVerb, "all")
)

func declareStepList(verbs flags.Verbs, byDefault string) flags.Flag[[]span] {
	return declare(flags.CommaList(flags.ParsedBy(parseSteps)), flags.Spec{
		Name: "steps", Verbs: verbs, Topic: puzzleTopic, Default: byDefault,
		Usage: stepsUsage + "a number, a range, middle, last, all, or a list such as 0,3..5,last",
	})
}

// stepRange reads --steps for a solution that ends on step last.
func (c *call) stepRange(last uint64) interval {
	return c.steps(stepRangeFlag.Spec, stepRangeFlag.Get(c), last)
}

// stepList is stepRange for a flag that takes a list.
func (c *call) stepList(f flags.Flag[[]span], last uint64) (list []interval) {
	for _, written := range f.Get(c) {
		list = append(list, c.steps(f.Spec, written, last))
	}
	return list
}

// steps returns the interval that written stands for, or else refuses the flag f that gave it.
func (c *call) steps(f *flags.Spec, written span, last uint64) interval {
	steps, err := written.upTo(last)
	f.Refuse(c, err)
	c.showsEnd = c.showsEnd || steps.last == last
	return steps
}

// expand lists each number in the intervals. It fails if there are more than limit.
func expand(list []interval, limit int) (numbers []uint64, ok bool) {
	room := uint64(limit)
	for _, part := range list {
		if part.last-part.first >= room {
			return nil, false
		}
		room -= part.last - part.first + 1
	}
	for _, part := range list {
		for i := range part.last - part.first + 1 {
			numbers = append(numbers, part.first+i)
		}
	}
	return numbers, true
}

// An interval includes both of its ends.
type interval struct{ first, last uint64 }

// A span is an interval as it was written, before its "last" is known.
type span struct{ from, to bound }

// A bound is a number, or the word "last" or "middle".
type bound struct {
	number           uint64
	isLast, isMiddle bool
}

// parseSpan reads a span of lines or frames, which have no middle.
func parseSpan(text string) (span, error) { return parseSpanOf(parseBound, text) }

func parseSteps(text string) (span, error) { return parseSpanOf(parseStep, text) }

// parseSpanOf reads K, A..B, A.., ..B and all, where parse reads each bound.
func parseSpanOf(parse func(string) (bound, error), text string) (span, error) {
	text = strings.ToLower(text)
	if text == "all" {
		text = ".."
	}
	from, to, isRange := strings.Cut(text, "..")
	if isRange {
		from, to = cmp.Or(from, "0"), cmp.Or(to, "last")
	} else {
		to = from
	}
	first, err := parse(from)
	if err != nil {
		return span{}, err
	}
	last, err := parse(to)
	return span{from: first, to: last}, err
}

func parseStep(text string) (bound, error) {
	if text == "middle" {
		return bound{isMiddle: true}, nil
	}
	return parseBound(text)
}

func parseBound(text string) (bound, error) {
	if text == "last" {
		return bound{isLast: true}, nil
	}
	number, err := strconv.ParseUint(text, 10, 64)
	switch {
	case errors.Is(err, strconv.ErrRange):
		return bound{}, fmt.Errorf("no solution has a step after %d", number)
	case err != nil:
		return bound{}, errors.New("give a number, a range such as 0..7, last or all")
	}
	return bound{number: number}, nil
}

func (b bound) upTo(last uint64) uint64 {
	switch {
	case b.isLast:
		return last
	case b.isMiddle: // for a tower on three pegs, the move of the largest disk
		return last - last/2
	}
	return b.number
}

// upTo returns the interval, now that its "last" is known.
func (s span) upTo(last uint64) (interval, error) {
	found := interval{first: s.from.upTo(last), last: s.to.upTo(last)}
	switch {
	case max(found.first, found.last) > last:
		return interval{}, fmt.Errorf("the last is %d", last)
	case found.first > found.last:
		return interval{}, fmt.Errorf("the range runs backward; write %d..%d", found.last, found.first)
	}
	return found, nil
}
