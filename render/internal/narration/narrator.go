// Package narration puts a story into words: each step's caption, the counter
// and the clock, and descriptions for those who cannot see the picture.
//
// It imports story and words, and draws nothing.
package narration

import (
	"slices"
	"strconv"

	"hanoi-render/render/internal/memo"
	"hanoi-render/render/internal/story"
	"hanoi-render/render/internal/words"
	"hanoi-render/solver"
)

// A Narrator says what happens in a story. It is safe for concurrent use.
type Narrator struct {
	Language *words.Language

	// PegNames has a name for each peg, and ShortNames the beginning of each name.
	PegNames, ShortNames []string

	story     *story.Storyboard
	isGeneral bool
	captions  memo.Table[action, caption]
}

// New returns a narrator who tells storyboard in language, and calls the pegs by names.
func New(storyboard *story.Storyboard, language *words.Language, names solver.PegNames) *Narrator {
	n := &Narrator{Language: language, story: storyboard, isGeneral: storyboard.Options().General}
	for peg := range solver.Peg(storyboard.Pegs()) {
		n.PegNames = append(n.PegNames, names.Name(peg))
	}
	n.ShortNames = shorten(n.PegNames)
	return n
}

// DiskName is a disk's number, or its symbol in the general case.
func (n *Narrator) DiskName(disk int) string {
	switch {
	case n.isGeneral && disk == n.story.Disks():
		return "n"
	case n.isGeneral && disk == n.story.Disks()-1:
		return "n−1"
	}
	return strconv.Itoa(disk)
}

// Signature writes call with names, which is PegNames or ShortNames.
func (n *Narrator) Signature(call story.Call, names []string) string {
	values := words.Values{"disk": n.DiskName(call.Disks), "from": names[call.From], "to": names[call.To], "via": names[call.Via]}
	signature := n.Language.Say(words.Signature, values)
	return n.Language.Isolated(signature, signature.RunsRightToLeft(n.Language.RightToLeft)).String()
}

// Tower says how many disks a call has: "3 disks".
func (n *Narrator) Tower(disks int) string {
	if n.isGeneral {
		return n.Language.Text(words.GeneralDisks, words.Values{"disks": n.DiskName(disks)})
	}
	return n.Language.Count(words.DiskCount, uint64(disks), nil).String()
}

// join makes a paragraph of the sentences that are not empty.
func (n *Narrator) join(sentences ...string) string {
	return n.Language.Join(words.Sentences, slices.DeleteFunc(sentences, func(text string) bool { return text == "" }))
}
