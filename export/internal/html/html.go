// Package html writes a clip as a page with a player.
package html

import (
	"context"
	_ "embed"
	"encoding/json"
	"fmt"
	"html"
	"image/color"
	"io"
	"slices"
	"strings"

	"golang.org/x/sync/errgroup"

	"hanoi-render/export/internal/clip"
	"hanoi-render/export/internal/svg"
)

var (
	//go:embed player.html
	playerPage string

	//go:embed player.css
	playerStyle string

	//go:embed player.js
	playerScript string

	//go:embed deck.js
	deckScript string
)

// Encode puts the animated SVG in a page whose script sets its clock.
func Encode(ctx context.Context, w io.Writer, c *clip.Clip) error {
	before, after, _ := strings.Cut(playerPage, "{{chapters}}\n")
	fmt.Fprint(w, blanks(c, nil).Replace(before))

	// The steps' words take as long to make as the pictures, so both are made at once.
	beats := slices.Collect(c.Timeline.Beats())
	var data *playerData
	var landings []float64
	group, ctx := errgroup.WithContext(ctx)
	group.Go(func() (err error) {
		data, err = newPlayerData(ctx, c, beats)
		return err
	})
	group.Go(func() (err error) {
		landings, err = writeChapters(ctx, w, c, beats)
		return err
	})
	if err := group.Wait(); err != nil {
		return err
	}
	data.setMoving(landings)
	encoded, err := json.Marshal(data) // it escapes angle brackets, so this is safe inside a script element
	if err != nil {
		return err
	}
	_, err = blanks(c, encoded).WriteString(w, after)
	return err
}

// blanks returns a replacer for the placeholders in the page.
func blanks(c *clip.Clip, data []byte) *strings.Replacer {
	direction := "ltr"
	if c.RightToLeft {
		direction = "rtl"
	}
	return strings.NewReplacer(
		"{{language}}", html.EscapeString(c.Language),
		"{{direction}}", direction,
		"{{scheme}}", scheme(c),
		"{{background}}", background(c),
		"{{title}}", html.EscapeString(c.Title),
		"{{group}}", html.EscapeString(c.Controls.Group),
		"{{play}}", html.EscapeString(c.Controls.Play),
		"{{pause}}", html.EscapeString(c.Controls.Pause),
		"{{back}}", html.EscapeString(c.Controls.Back),
		"{{forward}}", html.EscapeString(c.Controls.Forward),
		"{{step}}", html.EscapeString(c.Controls.Step),
		"{{speed}}", html.EscapeString(c.Controls.Speed),
		"{{loop}}", html.EscapeString(c.Controls.Loop),
		"{{full screen}}", html.EscapeString(c.Controls.FullScreen),
		"{{style}}", playerStyle,
		"{{data}}", string(data),
		"{{script}}", deckScript+playerScript,
	)
}

// beatsPerChapter bounds the SVG that is in the document at one time, since a
// browser's work for each frame grows with it.
const beatsPerChapter = 2048

// writeChapters writes the first chapter as the picture, and the others as
// templates that the script swaps in. It returns each beat's landing.
func writeChapters(ctx context.Context, w io.Writer, c *clip.Clip, beats []clip.Beat) ([]float64, error) {
	picture := *c
	picture.Background, picture.DarkBackground = color.NRGBA{}, color.NRGBA{} // the page paints them, out to its edges
	var landings []float64
	for start := 0; start < max(1, len(beats)); start += beatsPerChapter {
		from, opening, closing := c.First, "<main>\n", "</main>\n"
		if start > 0 {
			from, opening, closing = beats[start-1].Step, "<template>", "</template>\n"
		}
		picture.Progress = func(done, _ int) { c.Progress(start+done, len(beats)) }
		chapter := beats[start:min(start+beatsPerChapter, len(beats))]
		fmt.Fprint(w, opening)
		inChapter, err := svg.EncodeSeekable(ctx, w, &picture, from, chapter)
		if err != nil {
			return nil, err
		}
		landings = append(landings, inChapter...)
		fmt.Fprint(w, closing)
	}
	return landings, nil
}

// background returns the picture's ground, in CSS.
func background(c *clip.Clip) string {
	if c.DarkItems == nil {
		return svg.CSSColor(c.Background)
	}
	return "light-dark(" + svg.CSSColor(c.Background) + ", " + svg.CSSColor(c.DarkBackground) + ")"
}

// scheme names the kind of page that the picture is meant for.
func scheme(c *clip.Clip) string {
	switch {
	case c.DarkItems != nil:
		return "auto"
	case clip.IsDark(c.Background):
		return "dark"
	}
	return "light"
}
