// Package html writes a clip as a page with a player.
package html

import (
	"context"
	_ "embed"
	"encoding/json"
	"fmt"
	"image/color"
	"io"
	"slices"
	"text/template"

	"golang.org/x/sync/errgroup"

	"hanoi-render/export/internal/clip"
	"hanoi-render/export/internal/svg"
	"hanoi-render/render/scene"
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

// A page is what player.html is filled in from.
type page struct {
	scene.Words
	Direction          string
	Scheme, Background string // the kind of page that the picture is meant for, and its ground, in CSS
	Style, Script      string
	Data               string
}

func newPage(c *clip.Clip) page {
	p := page{Words: c.Words, Direction: "ltr", Style: playerStyle, Script: deckScript + playerScript}
	if c.RightToLeft {
		p.Direction = "rtl"
	}
	p.Scheme, p.Background = "light", svg.CSSColor(c.Background)
	if c.DarkItems != nil {
		p.Scheme, p.Background = "auto", "light-dark("+p.Background+", "+svg.CSSColor(c.DarkBackground)+")"
	} else if clip.IsDark(c.Background) {
		p.Scheme = "dark"
	}
	return p
}

// Encode puts the animated SVG in a page whose script sets its clock.
func Encode(ctx context.Context, w io.Writer, c *clip.Clip) error {
	parts, p := template.Must(template.New("").Parse(playerPage)), newPage(c)
	if err := parts.ExecuteTemplate(w, "before", p); err != nil {
		return err
	}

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
	p.Data = string(encoded)
	return parts.ExecuteTemplate(w, "after", p)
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
