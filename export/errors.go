package export

import "hanoi-render/internal/fault"

// Errors about video. They may come wrapped, so test for them with [errors.Is].
var (
	ErrNoFFmpeg  error = fault.NoFFmpeg  // there is no ffmpeg on PATH
	ErrNoEncoder error = fault.NoEncoder // that ffmpeg was built without an encoder for the format
)
