package render

import (
	"cmp"
	"fmt"

	"hanoi-render/render/internal/narration"
	"hanoi-render/render/internal/words"
	"hanoi-render/render/story"
	"hanoi-render/solver"
)

type (
	// A Step is one picture of a solution, and what leads to it.
	Step = story.Step

	// A StepKind says what happens in a step.
	StepKind = story.StepKind

	// A Call is one call of the textbook recursion.
	Call = story.Call
)

// The kinds of step, which package story describes.
const (
	StartStep   = story.StartStep
	MoveStep    = story.MoveStep
	BlockStep   = story.BlockStep
	CallStep    = story.CallStep
	ReturnStep  = story.ReturnStep
	IllegalStep = story.IllegalStep
)

// A Storyboard says what happens in each step of a solution, without replaying
// the steps before it. It is safe for concurrent use.
type Storyboard struct {
	steps    *story.Storyboard
	narrator *narration.Narrator
}

// NewStoryboard cuts a solution into steps. Of the options it reads Depth, Calls,
// General, Listing, Language, Words and PegNames.
func NewStoryboard(solution *solver.Solution, opts Options) (*Storyboard, error) {
	steps, err := story.New(solution, story.Options{Depth: opts.Depth, Calls: opts.Calls, General: opts.General})
	if err != nil {
		return nil, err
	}
	names := opts.PegNames
	if names == nil {
		names = solution.PegNames()
	}
	if err := names.Check(steps.Pegs()); err != nil {
		return nil, fmt.Errorf("the names of the pegs: %w", err)
	}
	language, err := words.Load(cmp.Or(opts.Language, DefaultLanguage), opts.Words)
	if err != nil {
		return nil, err
	}
	return &Storyboard{steps: steps, narrator: narration.New(steps, language, names)}, nil
}

// Last returns the number of the last step. An illegal move is a step.
func (b *Storyboard) Last() uint64 { return b.steps.Last() }

// Step returns step k, or the last step if k is beyond it.
func (b *Storyboard) Step(k uint64) Step { return b.steps.Step(k) }

// Caption says in one line what happens in a step.
func (b *Storyboard) Caption(s Step) string { return b.narrator.Caption(s) }
