package render

import (
	"cmp"
	"errors"
	"fmt"
	"image"
	"slices"
	"strings"
	"unicode/utf8"

	"hanoi-render/render/internal/typeset"
	"hanoi-render/render/internal/words"
	"hanoi-render/solver"
)

// Options choose what a picture shows, and how. The zero value is the board
// alone, in the Maple theme, in English, at 1280×720.
type Options struct {
	Theme Theme

	// Show replaces the theme's labels, unless it is 0.
	Show Labels

	// Add and Remove change those labels, or the usual ones.
	Add, Remove Labels

	// Views are arranged, in this order, to come out as large as they can. The
	// default is the board, and the code too if there is a Listing.
	Views []View

	// Depth opens only that many levels of the recursion, unless it is 0. A call
	// below them moves its disks as one block, in one step.
	Depth int

	// Calls makes each call and each return a step.
	Calls bool

	// General draws the tower as one of n disks, at depth 1. A tower of
	// [GeneralDisks] looks best.
	General bool

	// Listing is what the code view shows; by default, pseudocode.
	Listing *Listing

	// Title is the language's name for the puzzle if empty. A line break in it
	// starts a new line, and a long one wraps. NoTitle leaves it out.
	Title   string
	NoTitle bool

	// Alt replaces the description.
	Alt string

	// Language is one of [Languages], or a code such as pt-BR that belongs to one.
	Language string

	// Words replaces sentences of the language, by key: "move", or "block.one"
	// for one plural form. With any, Language may be any code, and English
	// stands in for the sentences that it then lacks.
	Words map[string]string

	// PegNames replaces the solution's own, unless it is nil.
	PegNames solver.PegNames

	// Font sets all text but code. Characters that it lacks come from
	// Liberation Sans, and then from the system's fonts.
	Font *Font

	// Size is in pixels. If Y is 0 the height follows from the width.
	Size image.Point

	// Paper gives the size in millimetres instead.
	Paper Paper

	// DPI is the number of pixels to the inch; 96 by default.
	DPI float64

	// Margins replace the usual ones, which follow the size.
	Margins *Margins

	// TitleBand is the height of a slide template's band, from the top edge. The
	// title is centred in it, and the top margin starts below it. It is not drawn.
	TitleBand Length

	// TextScale multiplies the size of the labels and the title, unless it is 0.
	TextScale float64

	// Columns is for a sheet; 0 fits the page.
	Columns int

	// Blank makes a sheet an exercise, with only its first and last cells drawn.
	Blank bool

	// WordsOnly says that no picture will be saved, only words and times such as
	// subtitles. No font is then needed, and nothing is remarked about room.
	WordsOnly bool
}

// DefaultLanguage is English, whatever the environment says.
const DefaultLanguage = "en"

// GeneralDisks is a good number of disks to stand for n.
const GeneralDisks = 5

// Languages lists the codes of the built-in languages.
func Languages() []string { return words.Codes() }

// Limits on options.
const (
	MaxTitle     = 1000 // characters, far past what a heading needs
	MinTextScale = 0.25
	MaxTextScale = 4.0
)

func (o Options) withDefaults(language *words.Language) (Options, error) {
	o.Theme = o.Theme.withDefaults()
	if err := o.Theme.check(); err != nil {
		return o, err
	}

	o.Title = cmp.Or(o.Title, language.Text(words.Title, nil))
	if length := utf8.RuneCountInString(o.Title); length > MaxTitle {
		return o, fmt.Errorf("the title has %d characters; shorten it to %d or fewer", length, MaxTitle)
	}
	o.Title = tidyLines(o.Title)
	o.NoTitle = o.NoTitle || o.Title == ""
	o.Alt = typeset.OneLine(o.Alt)

	o.TextScale = cmp.Or(o.TextScale, 1)
	if !within(o.TextScale, MinTextScale, MaxTextScale) {
		return o, fmt.Errorf("the scale of text lies between %v and %v, not at %v", MinTextScale, MaxTextScale, o.TextScale)
	}
	if o.Paper != (Paper{}) && o.Size != (image.Point{}) {
		return o, errors.New("give the size in pixels or on paper, not both")
	}
	return o.withPixels()
}

func (o Options) views() []View {
	switch {
	case len(o.Views) > 0:
		return o.Views
	case o.Listing != nil:
		return []View{Board, Code}
	}
	return []View{Board}
}

func (o Options) showsCode() bool {
	return slices.ContainsFunc(o.views(), func(name View) bool {
		row, _ := findView(string(name))
		return row.name == Code
	})
}

// tidyLines drops the empty lines of a text, and the control characters in the others.
func tidyLines(text string) string {
	var lines []string
	for line := range strings.Lines(text) {
		if line = typeset.OneLine(line); line != "" {
			lines = append(lines, line)
		}
	}
	return strings.Join(lines, "\n")
}

// within is false for NaN.
func within(value, least, most float64) bool { return least <= value && value <= most }
