package export

import "hanoi-render/export/internal/video"

// Errors about video. They come wrapped with the figures, so test for them with [errors.Is].
var (
	// ErrNoFFmpeg says that there is no ffmpeg on PATH.
	ErrNoFFmpeg = errNoFFmpeg

	// ErrNoEncoder says that the ffmpeg on PATH was built without an encoder for the format.
	ErrNoEncoder = errNoEncoder

	// ErrOddSize says that a side has an odd number of pixels, which MP4 and WebM cannot hold.
	ErrOddSize = errOddSize
)

// These keep the name of an internal package out of the documentation, as io/fs does.
var errNoFFmpeg, errNoEncoder, errOddSize = video.ErrNoFFmpeg, video.ErrNoEncoder, video.ErrOddSize
