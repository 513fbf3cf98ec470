package render

import (
	"io"

	"hanoi-render/render/internal/listing"
)

// A Listing is the text of the recursive procedure, for the code view.
type Listing struct{ parsed *listing.Listing }

// DefaultListing is pseudocode in the picture's language.
const DefaultListing = "pseudo"

// ListingNames lists the words that [ListingNamed] takes.
func ListingNames() []string { return listing.Names() }

// ListingNamed returns a built-in listing. Its error lists the names.
func ListingNamed(name string) (*Listing, error) { return wrapListing(listing.Named(name)) }

// ReadListing reads a procedure in any programming language. A comment with
// @base, @first, @move or @second marks its line, and that word is not drawn.
func ReadListing(r io.Reader) (*Listing, error) { return wrapListing(listing.Read(r)) }

func wrapListing(parsed *listing.Listing, err error) (*Listing, error) {
	if err != nil {
		return nil, err
	}
	return &Listing{parsed: parsed}, nil
}
