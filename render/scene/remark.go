package scene

import "image"

// A Remark tells the person who asked for a picture something that it does not
// show: that a label had no room, say, or that a sentence is in English.
type Remark struct {
	// Subject is what the remark is about: the name of a label or a view, or
	// another word such as "title", "stack", "listing" or "language".
	Subject string

	// Text is the remark as an English sentence.
	Text string

	// Size, unless it is zero, is a size in pixels that has room for the subject, at
	// the picture's DPI. A Y of 0 lets the height follow from the width.
	Size image.Point
}
