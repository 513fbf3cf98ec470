package cues

import (
	"context"
	"fmt"
	"io"
	"strings"

	"hanoi-render/export/internal/clip"
)

// A browser takes a line's direction from its first letter, which may be a peg's
// Latin name, and so needs the mark, U+200F. libass, with which ffmpeg burns subtitles in,
// lays every line out from the left, and so needs the embedding, U+202B.
const (
	beginRightToLeft = "\u200f\u202b"
	endRightToLeft   = "\u202c"
)

// A Dialect is what differs between the subtitle formats.
type Dialect struct {
	header       string
	decimalPoint string
	escape       *strings.Replacer
}

// WebVTT is the dialect of browsers.
var WebVTT = Dialect{
	header:       "WEBVTT\n\n",
	decimalPoint: ".",
	escape:       strings.NewReplacer("&", "&amp;", "<", "&lt;", ">", "&gt;"),
}

// SubRip has no escapes, yet players obey <i>, \N and {\an8}, and hide whatever
// is in braces. An invisible word joiner spoils the first two; braces go wide.
var SubRip = Dialect{
	decimalPoint: ",",
	escape:       strings.NewReplacer("<", "<\u2060", `\`, "\\\u2060", "-->", "--\u2060>", "{", "｛", "}", "｝"),
}

// CountSubtitles returns how many cues either format has.
func CountSubtitles(c *clip.Clip) int { return len(subtitles(c)) }

// Encode writes the captions as subtitles.
func (d Dialect) Encode(ctx context.Context, w io.Writer, c *clip.Clip) error {
	fmt.Fprint(w, d.header)
	for i, cue := range subtitles(c) {
		if err := ctx.Err(); err != nil {
			return err
		}
		text := d.escape.Replace(cue.text)
		if c.RightToLeft {
			text = beginRightToLeft + text + endRightToLeft
		}
		start, end := d.timestamp(cue.start, c.Timeline.Rate), d.timestamp(cue.end, c.Timeline.Rate)
		fmt.Fprintf(w, "%d\n%s --> %s\n%s\n\n", i+1, start, end, text)
		c.Progress(cue.end, c.Frames())
	}
	return nil
}

func (d Dialect) timestamp(frame int, rate clip.Rate) string {
	ms := milliseconds(frame, rate)
	seconds := ms / 1000
	return fmt.Sprintf("%02d:%02d:%02d%s%03d", seconds/3600, seconds/60%60, seconds%60, d.decimalPoint, ms%1000)
}
