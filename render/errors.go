package render

import (
	"errors"
	"fmt"

	"hanoi-render/render/internal/listing"
	"hanoi-render/render/internal/story"
	"hanoi-render/render/internal/typeset"
)

// Errors come wrapped, with the particulars. Test for them with [errors.Is].
var (
	// ErrSize is for a canvas beyond the limits, or too small for a sheet's cells.
	ErrSize = errors.New("unusable size")

	// ErrMargins is for margins that leave no room for a picture.
	ErrMargins = errors.New("unusable margins")

	// ErrView is for a view that cannot show the puzzle.
	ErrView = errors.New("unsuitable view")

	// ErrNotTextbook is for explaining the recursion of a solution that has
	// none, by a depth, by calls, or in the tree or the code view.
	ErrNotTextbook = story.ErrNotTextbook

	// ErrTooManyCalls is for a recursion whose steps cannot be numbered in 64 bits.
	ErrTooManyCalls = story.ErrTooManyCalls

	// ErrTooManySteps is for a sheet of more than [MaxSheetSteps].
	ErrTooManySteps = fmt.Errorf("a sheet holds at most %d steps", MaxSheetSteps)

	// ErrListing is for a listing that is too long, or whose marks do not say what it does.
	ErrListing = errListing

	// ErrMissingGlyph is for a character that no font can draw.
	ErrMissingGlyph = errMissingGlyph

	// ErrFont is for a font that is damaged, or of a kind that cannot be drawn.
	ErrFont = errFont
)

// These keep the names of internal packages out of the documentation.
var (
	errListing      = listing.ErrUnusable
	errMissingGlyph = typeset.ErrMissingGlyph
	errFont         = typeset.ErrFont
)
