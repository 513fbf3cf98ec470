package render

import (
	"cmp"
	"fmt"
	"regexp"
	"strings"

	"hanoi-render/internal/english"
	"hanoi-render/render/internal/listing"
	"hanoi-render/render/internal/narration"
	"hanoi-render/render/internal/story"
	"hanoi-render/render/internal/words"
	"hanoi-render/render/scene"
	"hanoi-render/solver"
)

// A Storyboard says what happens in each step of a solution, without replaying
// the steps before it. It is safe for concurrent use.
type Storyboard struct {
	steps    *story.Storyboard
	narrator *narration.Narrator
	listing  *listing.Listing // nil unless a procedure is shown
}

// NewStoryboard cuts solution into steps. Of opts it reads Depth, Calls,
// General, Views, Listing, Language, Words and PegNames.
func NewStoryboard(solution *solver.Solution, opts Options) (*Storyboard, error) {
	language, procedure, err := opts.languageAndListing()
	if err != nil {
		return nil, err
	}
	stepOptions := story.Options{Depth: opts.Depth, Calls: opts.Calls, General: opts.General}
	if procedure != nil {
		stepOptions.StopsAtZero, stepOptions.MoveIsCall = procedure.StopsAtZero(), procedure.MoveIsCall
	}
	steps, err := story.New(solution, stepOptions)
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

// languageAndListing loads the language and the listing together: a language has the pseudocode, and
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
	if procedure != nil {
		signature := cmp.Or(procedure.Call, language.Template(words.Signature))
		language = language.WithSentence(words.Signature, procedure.InOwnOrder(signature))
	}
	return language, procedure, nil
}

// Last returns the number of the last step. An illegal move is a step.
func (b *Storyboard) Last() uint64 { return b.steps.Last() }

// Step returns step k, or the last step if k is beyond it.
func (b *Storyboard) Step(k uint64) Step { return publicStep(b.steps.Step(k)) }

// Caption says in one line what happens in s.
func (b *Storyboard) Caption(s Step) string {
	return b.narrator.Caption(&story.Step{Kind: story.StepKind(s.Kind), Move: s.Move, After: s.After, FallsShort: s.FallsShort})
}

// remarks says where the words and the steps may not be what their author expects.
func (b *Storyboard) remarks(opts Options) []scene.Remark {
	var remarks []scene.Remark
	language := b.narrator.Language
	if len(language.Borrowed) > 0 {
		var keys []string
		for _, key := range language.Borrowed {
			keys = append(keys, string(key))
		}
		const format = "The language %q lacks %s, so English stands in: %s."
		text := fmt.Sprintf(format, language.Tag, english.Count(uint64(len(keys)), "sentence"), strings.Join(keys, ", "))
		remarks = append(remarks, scene.Remark{Subject: "language", Text: text})
	}
	if b.listing != nil {
		remarks = append(remarks, b.listingRemarks(opts)...)
	}
	return remarks
}

func (b *Storyboard) listingRemarks(opts Options) (remarks []scene.Remark) {
	say := func(text string) { remarks = append(remarks, scene.Remark{Subject: "listing", Text: text}) }
	if !opts.showsCode() {
		say("The listing is not drawn, since code is not among the views; only its marks are used.")
	}
	switch {
	case b.listing.HasBase():
	case b.listing.MoveIsCall:
		say("The listing's move is a call of one disk, and no line is marked as that disk moves; mark one with @base=1.")
	case opts.Calls:
		say("The listing has no base mark, so any calls with no disks are stepped over; " +
			"to show them, mark the line where they stop with @base=0.")
	}
	signature := b.narrator.Language.Template(words.Signature)
	name := leadingName.FindString(signature)
	switch {
	case b.listing.Call != "" && b.listing.Call != signature:
		const format = "Calls are written in the program's order, which the listing's @call does not have; write @call %s."
		say(fmt.Sprintf(format, signature))
	case b.listing.Call == "" && name != "" && !b.listing.Mentions(name):
		const format = "Calls are written as %s(…), a name that the listing lacks; give its own in a comment, as @call %s."
		const unknown = "NAME(…), with {disk}, {from}, {to} and {via} in the program's order"
		say(fmt.Sprintf(format, name, cmp.Or(b.listing.OwnSignature(), unknown)))
	}
	return remarks
}

var leadingName = regexp.MustCompile(`^[\pL\d_]+`)
