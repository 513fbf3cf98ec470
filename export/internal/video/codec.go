// Package video has ffmpeg write a clip as video.
package video

import (
	"fmt"
	"os/exec"

	"hanoi-render/export/internal/clip"
	"hanoi-render/internal/fault"
)

// A Codec is a kind of video file.
type Codec struct {
	subsampling subsampling
	hasAlpha    bool
	encoders    []encoder // the best first
	container   string    // options for ffmpeg
}

// An encoder is an encoder of ffmpeg's, which a build of ffmpeg may lack.
type encoder struct{ name, options string }

// A subsampling says how many pixels share a chroma sample, along each side.
type subsampling struct {
	block int
	name  string
}

var (
	quarterChroma = subsampling{block: 2, name: "420p"}
	fullChroma    = subsampling{block: 1, name: "444p"}
)

// Flat shapes that jump by whole pixels want a wide motion search and a fixed
// quantiser, and nothing that is meant for film. Small blocks keep a time-lapse a
// quarter smaller. Threads copy less if they share a frame than if each takes a frame.
const x264Options = "-preset ultrafast -qp 16 -x264-params cabac=1:me=umh:merange=128:partitions=i4x4,p8x8:sliced-threads=1:threads=4"

// libvpx takes most short cuts past blocks that stand still when it encodes a live
// screen at a constant bit rate. The quantiser is fixed, so that rate has no say.
const vp9Options = "-deadline realtime -cpu-used 8 -row-mt 1 -lag-in-frames 0 -error-resilient default " +
	"-tune-content screen -static-thresh 1 -b:v 50M -minrate 50M -maxrate 50M -qmin 3 -qmax 3"

// The codecs.
var (
	H264 = Codec{
		subsampling: quarterChroma,
		encoders: []encoder{
			{name: "libx264", options: x264Options},
			{name: "libopenh264", options: "-profile:v high -qmin 16 -qmax 16 -b:v 50M -g 250 -loopfilter 0"}, // in LGPL builds
		},
		container: "-movflags +faststart -f mp4",
	}
	VP9 = Codec{
		subsampling: quarterChroma,
		hasAlpha:    true,
		encoders:    []encoder{{name: "libvpx-vp9", options: vp9Options}},
		container:   "-f webm",
	}
	ProRes = Codec{
		subsampling: fullChroma,
		hasAlpha:    true,
		encoders:    []encoder{{name: "prores_ks", options: "-profile:v 4444 -qscale:v 4 -vendor apl0"}},
		container:   "-movflags +faststart+write_colr -f mov",
	}
)

// The colour tags keep players from guessing BT.601, which turns maroon into
// #8b0d00. ffmpeg 4.2 takes them only from the output options, and from 7.1 it
// takes the primaries and the transfer only from the filter.
const (
	tagFilter  = "setparams=colorspace=bt709:range=tv:color_primaries=bt709:color_trc=iec61966-2-1"
	tagOptions = "-colorspace bt709 -color_range tv -color_primaries bt709 -color_trc iec61966-2-1"
)

// Check refuses a clip that the codec cannot hold, or a machine with no ffmpeg.
func (codec Codec) Check(c *clip.Clip) error {
	if c.HasAlpha() && !codec.hasAlpha {
		return fault.NoAlpha
	}
	size, block := c.Size, codec.subsampling.block
	if size.X%block != 0 || size.Y%block != 0 {
		return fmt.Errorf("%w, such as %dx%d", fault.OddSize, size.X+size.X%2, size.Y+size.Y%2)
	}
	if _, err := exec.LookPath("ffmpeg"); err != nil {
		return fault.NoFFmpeg
	}
	return nil
}
