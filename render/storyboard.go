package render

import (
	"cmp"
	"fmt"

	"hanoi-render/render/internal/listing"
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
	listing  *listing.Listing // nil unless a procedure is shown
}

// NewStoryboard cuts a solution into steps. Of the options it reads Depth, Calls,
// General, Views, Listing, Language, Words and PegNames.
func NewStoryboard(solution *solver.Solution, opts Options) (*Storyboard, error) {
	language, procedure, err := opts.languageAndListing()
	if err != nil {
		return nil, err
	}
	steps, err := story.New(solution, story.Options{
		Depth:       opts.Depth,
		Calls:       opts.Calls,
		General:     opts.General,
		StopsAtZero: procedure != nil && procedure.StopsAtZero(),
	})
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
	return &Storyboard{steps: steps, narrator: narration.New(steps, language, names), listing: procedure}, nil
}

// languageAndListing loads the two together: a language has the pseudocode, and
// a listing may say how a call is written.
func (o Options) languageAndListing() (*words.Language, *listing.Listing, error) {
	language, err := words.Load(cmp.Or(o.Language, DefaultLanguage), o.Words)
	if err != nil {
		return nil, nil, err
	}
	var procedure *listing.Listing
	switch {
	case o.Listing != nil && o.Listing.parsed != nil:
		procedure = o.Listing.parsed
	case o.showsCode():
		if procedure, err = listing.Pseudocode(language); err != nil {
			return nil, nil, fmt.Errorf("the pseudocode: %w", err)
		}
	}
	if procedure != nil && procedure.Call != "" {
		language = language.WithSentence(words.Signature, procedure.Call)
	}
	return language, procedure, nil
}

// Last returns the number of the last step. An illegal move is a step.
func (b *Storyboard) Last() uint64 { return b.steps.Last() }

// Step returns step k, or the last step if k is beyond it.
func (b *Storyboard) Step(k uint64) Step { return b.steps.Step(k) }

// Caption says in one line what happens in a step.
func (b *Storyboard) Caption(s Step) string { return b.narrator.Caption(&s) }
