package export

import (
	"errors"
	"fmt"
	"path/filepath"
	"strings"

	"hanoi-render/export/internal/clip"
	"hanoi-render/export/internal/cues"
	"hanoi-render/export/internal/gif"
	"hanoi-render/export/internal/html"
	"hanoi-render/export/internal/mark"
	"hanoi-render/export/internal/pdf"
	"hanoi-render/export/internal/png"
	"hanoi-render/export/internal/pptx"
	"hanoi-render/export/internal/svg"
	"hanoi-render/export/internal/txt"
	"hanoi-render/export/internal/video"
	"hanoi-render/internal/choice"
	"hanoi-render/internal/media"
)

// A Format is a kind of file, named by its extension.
type Format string

// The formats.
const (
	GIF  Format = "gif"
	PNG  Format = "png"
	APNG Format = "apng" // an animated PNG
	SVG  Format = "svg"
	PDF  Format = "pdf"
	PPTX Format = "pptx" // a slide for each step
	MP4  Format = "mp4"  // H.264, yuv420p
	WebM Format = "webm" // VP9, with alpha
	MOV  Format = "mov"  // ProRes 4444, with alpha
	HTML Format = "html" // the animated SVG, with controls
	VTT  Format = "vtt"  // the captions as WebVTT subtitles
	SRT  Format = "srt"  // the captions as SubRip subtitles
	CSV  Format = "csv"  // a cue sheet: the frames on which each step starts and lands
	TXT  Format = "txt"  // the description, to paste as alt text
)

// A format is a row of the table. It leaves nil the encoders that it lacks.
type format struct {
	name    Format
	kind    media.Kind                                  // what the command too must know; a plain film by default
	encode  clip.Encoder                                // all the frames or pages, in one file
	picture func(*clip.Clip) func() clip.PictureEncoder // a still, alone or in a sequence

	// mark is where a picture says that this package wrote it. Without a mark, a
	// sequence takes a file for its own only if it would write the same bytes.
	mark *mark.Slot

	// check refuses what the format cannot do, such as a clip past its own limit.
	check func(*clip.Clip) error

	// countCues counts the cues in a file of subtitles.
	countCues func(*clip.Clip) int

	keyed       bool // motion is stored by the move, so MaxFrames does not apply
	followsPage bool // it can be light or dark, as the page around it is
}

var (
	webKind  = media.Kind{IsText: true, Repeats: true}
	cuesKind = media.Kind{Content: media.Cues, IsText: true}
)

// Browsers stretch a frame of 10 ms or less to 100, and a GIF counts in hundredths. That sets the fastest rates.
var formats = []format{
	{name: GIF, kind: media.Kind{Repeats: true, Rate: 25, Fastest: 50}, encode: gif.Encode},
	{name: PNG, picture: png.Pictures, mark: mark.PNG},
	{name: APNG, kind: media.Kind{Repeats: true, Fastest: 90}, encode: png.EncodeAnimation},
	{
		name: SVG, kind: webKind, keyed: true, followsPage: true,
		encode: svg.Encode, picture: svg.Pictures, mark: mark.SVG, check: svg.Check,
	},
	{name: PDF, kind: media.Kind{Content: media.Pages}, encode: pdf.Encode, picture: pdf.Pictures, mark: mark.PDF},
	{name: PPTX, kind: media.Kind{Content: media.Slides}, encode: pptx.Encode, picture: pptx.Pictures, mark: mark.ZIP, check: pptx.Check},
	{name: MP4, encode: video.H264.Encode, check: video.H264.Check},
	{name: WebM, encode: video.VP9.Encode, check: video.VP9.Check},
	{name: MOV, encode: video.ProRes.Encode, check: video.ProRes.Check},
	{name: HTML, kind: webKind, keyed: true, followsPage: true, encode: html.Encode, check: svg.Check},
	{name: VTT, kind: cuesKind, encode: cues.WebVTT.Encode, countCues: cues.CountSubtitles},
	{name: SRT, kind: cuesKind, encode: cues.SubRip.Encode, countCues: cues.CountSubtitles},
	{name: CSV, kind: cuesKind, encode: cues.EncodeCSV},
	{name: TXT, kind: media.Kind{Content: media.Summary, IsText: true}, encode: txt.Encode, picture: txt.Pictures},
}

func init() {
	for _, row := range formats {
		media.Register(string(row.name), row.kind)
	}
}

// errFormat says that a format is unknown, or cannot hold stills, motion or a sequence as asked.
var errFormat = errors.New("unsuitable format")

func (f format) holdsStills() bool { return f.picture != nil }
func (f format) holdsMotion() bool { return f.kind.Content != media.Pages }

// filmsAsSequence reports whether the format's motion is a file for each frame.
func (f format) filmsAsSequence() bool { return f.encode == nil }

// formatsWhere lists the formats that pass a test.
func formatsWhere(test func(format) bool) []Format {
	var names []Format
	for _, row := range formats {
		if test(row) {
			names = append(names, row.name)
		}
	}
	return names
}

func joined(names []Format) string { return strings.Join(choice.Of(names).Names(), ", ") }

// FormatOf returns the format that a path's extension names, in either case.
// That format need not exist.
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

// Formats lists the formats for stills, or those for animations.
func Formats(stills bool) []Format {
	if stills {
		return formatsWhere(format.holdsStills)
	}
	return formatsWhere(format.holdsMotion)
}

// UnmarshalText reads the extension of a format, in either case and with or
// without its dot. Empty text is the zero Format, which leaves the choice to a path.
func (f *Format) UnmarshalText(text []byte) error {
	name := Format(strings.ToLower(strings.TrimPrefix(string(text), ".")))
	if len(text) > 0 && name.row().name == "" {
		all := formatsWhere(func(format) bool { return true })
		return fmt.Errorf("%w %q: use one of %s", errFormat, text, joined(all))
	}
	*f = name
	return nil
}
