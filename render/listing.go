package render

import (
	"io"

	"hanoi-render/internal/choice"
	"hanoi-render/render/internal/listing"
)

// A Listing is the text of the recursive procedure, for the code view. The zero
// value is pseudocode in the picture's language.
type Listing struct{ parsed *listing.Listing }

// DefaultListing is the name of the pseudocode.
const DefaultListing = "pseudo"

// ListingNames lists the words that [ListingNamed] takes.
func ListingNames() []string { return append([]string{DefaultListing}, listing.Names()...) }

// ListingNamed returns a built-in listing. Its error lists the names.
func ListingNamed(name string) (*Listing, error) {
	name, err := choice.Of(ListingNames()).Lookup("listing", name)
	switch {
	case err != nil:
		return nil, err
	case name == DefaultListing:
		return &Listing{}, nil
	}
	return wrapListing(listing.Named(name))
}

// ReadListing reads a procedure in any programming language, of up to 40 lines of
// 120 characters. Marks in its comments say what its lines do, and are not drawn:
//
//	@first, @move, @second   the two inner calls, and the move between them
//	@base=0, @base=1         where a call with no disks stops, or the only disk moves
//	@call f({disk}, {from}, {to}, {via})   how a call is written
//
// The procedure is never run. It is refused if the words of its marked lines show
// that it is no solution, and is otherwise taken on trust.
func ReadListing(r io.Reader) (*Listing, error) { return wrapListing(listing.Read(r)) }

func wrapListing(parsed *listing.Listing, err error) (*Listing, error) {
	if err != nil {
		return nil, err
	}
	return &Listing{parsed: parsed}, nil
}
