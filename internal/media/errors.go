package media

import "errors"

// Errors about the format and the path. Like those below, they come wrapped with the figures.
var (
	ErrNeedsPattern = errors.New("a file of this format holds one picture")
	ErrFollowsPage  = errors.New("this format cannot turn light or dark with the page around it")
	ErrForeignFile  = errors.New("a file is in the way")
	ErrCollision    = errors.New("the names collide")
)

// Errors about limits.
var (
	ErrTooManyFrames = errors.New("too many frames")
	ErrTooManyMoves  = errors.New("too many moves")
	ErrTooManySlides = errors.New("too many slides")
)

// Errors about timing.
var (
	ErrNoDuration = errors.New("a ramp has no duration to end within")
	ErrTwoPaces   = errors.New("the time of a move and the whole duration both set the pace")
	ErrNoTime     = errors.New("no time is left for the moves")
	ErrRamp       = errors.New("the ramp does not fit")
	ErrPause      = errors.New("a pause is on a step that is not shown")
	ErrFrameRange = errors.New("unusable range of frames")
)
