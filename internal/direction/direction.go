// Package direction says which way a text runs. It imports nothing else from
// this module.
package direction

import "golang.org/x/text/unicode/bidi"

// Of follows the first letter that has a direction, if there is one.
func Of(text string) (rightToLeft, isKnown bool) {
	for _, r := range text {
		properties, _ := bidi.LookupRune(r)
		switch properties.Class() {
		case bidi.L:
			return false, true
		case bidi.R, bidi.AL:
			return true, true
		}
	}
	return false, false
}
