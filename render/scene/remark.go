package scene

import "image"

// A Remark tells the person who asked for a picture something that it does not
// show: that a label had no room, say, or that a sentence is in English.
type Remark struct {
	// Subject is what the remark is about: the name of a label or a view, or
	// "title", "stack", "listing" or "language".
	Subject string

	// Text is the remark as an English sentence.
	Text string

	// Size, unless it is zero, has room for the subject. If the picture's size
	// was given on paper, this is in millimetres, and otherwise in pixels. A Y
	// of 0 lets the height follow from the width.
	Size image.Point
}
