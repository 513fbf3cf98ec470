package export

import (
	"errors"

	"hanoi-render/export/internal/clip"
	"hanoi-render/export/internal/pptx"
	"hanoi-render/export/internal/svg"
	"hanoi-render/export/internal/video"
)

// Errors about the format and the path. Like those below, they come wrapped with
// the figures, so test for them with [errors.Is].
var (
	// ErrFormat says that the format is unknown, or cannot hold stills, motion or a sequence as asked.
	ErrFormat = errors.New("unsuitable format")

	// ErrNeedsPattern says that there are several pictures, and the path names a file that holds one.
	ErrNeedsPattern = errors.New("a file of this format holds one picture")

	// ErrFollowsPage says that the animation has a light and a dark look, and the format can hold only one.
	ErrFollowsPage = errors.New("this format cannot turn light or dark with the page around it")

	// ErrForeignFile says that a sequence would replace or run into a file that is not its own. See [Options.Force].
	ErrForeignFile = errors.New("a file is in the way")

	// ErrCollision says that a file of one target would fit the pattern of another. See [CheckApart].
	ErrCollision = errors.New("the names collide")
)

// Errors about limits.
var (
	// ErrTooManyFrames says that there are more frames or pictures than [Options.MaxFrames].
	ErrTooManyFrames = errors.New("too many frames")

	// ErrTooManyMoves says that an animated SVG or HTML page would hold more than a browser can play.
	ErrTooManyMoves = errTooManyMoves

	// ErrTooManySlides says that there are more steps than a deck may have slides.
	ErrTooManySlides = errTooManySlides
)

// Errors about timing.
var (
	// ErrNoDuration says that [Options.Ramp] is set, and Duration is not.
	ErrNoDuration = errors.New("a ramp has no duration to end within")

	// ErrTwoPaces says that MoveTime and Duration are both set, with no ramp or pause to take MoveTime.
	ErrTwoPaces = errors.New("the time of a move and the whole duration both set the pace")

	// ErrNoTime says that the holds and pauses use up the Duration.
	ErrNoTime = errNoTime

	// ErrRamp says that a ramp's first move uses up the time that all the moves have.
	ErrRamp = errRamp

	// ErrPause says that one of [Options.Pauses] is on a step that the animation does not have.
	ErrPause = errPause

	// ErrFrameRange says that [Options.Frames] lies outside the animation, or is set for something other than a PNG sequence.
	ErrFrameRange = errors.New("unusable range of frames")
)

// Errors about video.
var (
	// ErrNoFFmpeg says that there is no ffmpeg on PATH.
	ErrNoFFmpeg = errNoFFmpeg

	// ErrNoEncoder says that the ffmpeg on PATH was built without an encoder for the format.
	ErrNoEncoder = errNoEncoder

	// ErrNoAlpha says that the background is not opaque, which MP4 cannot show.
	ErrNoAlpha = errNoAlpha

	// ErrOddSize says that a side has an odd number of pixels, which MP4 and WebM cannot hold.
	ErrOddSize = errOddSize
)

// These keep the names of internal packages out of the documentation, as io/fs does.
var (
	errTooManyMoves  = svg.ErrTooManyMoves
	errTooManySlides = pptx.ErrTooManySlides
	errNoTime        = clip.ErrNoTime
	errRamp          = clip.ErrRamp
	errPause         = clip.ErrPause
	errNoFFmpeg      = video.ErrNoFFmpeg
	errNoEncoder     = video.ErrNoEncoder
	errNoAlpha       = video.ErrNoAlpha
	errOddSize       = video.ErrOddSize
)
