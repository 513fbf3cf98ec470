package export

import (
	"context"
	"io"
	"path/filepath"
	"strings"
)

// A Format is a kind of file, named by its extension.
type Format string

// The formats.
const (
	GIF  Format = "gif"
	PNG  Format = "png"
	SVG  Format = "svg"
	PDF  Format = "pdf"
	MP4  Format = "mp4"  // H.264, yuv420p
	WebM Format = "webm" // VP9, with alpha
	MOV  Format = "mov"  // ProRes 4444, with alpha
	HTML Format = "html" // the animated SVG, with controls
)

// An encoder writes all of a job's frames as one file.
type encoder func(ctx context.Context, w io.Writer, j *job) error

// A pictureEncoder writes one frame as a file. Each worker has its own.
type pictureEncoder func(w io.Writer, frame int) error

// A format says what a kind of file can hold. It leaves the rest nil.
type format struct {
	name      Format
	animation encoder                   // motion, in one file
	pages     encoder                   // several stills, in one file
	picture   func(*job) pictureEncoder // a still, alone or in a sequence
	mark      string                    // found in each file of a sequence, near one of its ends
	film      bool                      // a sequence of it can hold motion

	rate, fastest Rate // the default, if not 30, and the limit, if any
	keyed         bool // motion is stored by the move, not by the frame
	text          bool
	check         func(*job) error // refuses what the format cannot do
}

var formats = []format{
	{name: GIF, animation: encodeGIF, rate: Rate{25, 1}, fastest: Rate{100 / shortestDelay, 1}},
	{name: PNG, picture: newPNGEncoder, mark: pngMark, film: true},
	{name: SVG, animation: encodeAnimatedSVG, picture: newSVGEncoder, mark: svgMark, keyed: true, text: true},
	{name: PDF, pages: encodePDF, picture: newPDFEncoder, mark: pdfMark},
	{name: MP4, animation: h264.encode, check: h264.check},
	{name: WebM, animation: vp9.encode, check: vp9.check},
	{name: MOV, animation: prores.encode, check: prores.check},
	{name: HTML, animation: encodeHTML, keyed: true, text: true},
}

// FormatOf returns the format that a path's extension names, in either case.
// It need not be one that exists.
func FormatOf(path string) Format {
	return Format(strings.ToLower(strings.TrimPrefix(filepath.Ext(path), ".")))
}

func (f Format) row() format {
	for _, row := range formats {
		if row.name == f {
			return row
		}
	}
	return format{}
}

// IsText reports whether the format is fit to print on a terminal.
func (f Format) IsText() bool { return f.row().text }

// Formats lists the formats for stills, or those for animations.
func Formats(stills bool) (names []Format) {
	for _, row := range formats {
		if stills && row.picture != nil || !stills && (row.animation != nil || row.film) {
			names = append(names, row.name)
		}
	}
	return names
}
