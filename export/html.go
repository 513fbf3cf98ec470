package export

import (
	"context"
	_ "embed"
	"fmt"
	"html"
	"io"
	"strings"
)

var (
	//go:embed player.html
	playerPage string

	//go:embed player.js
	playerScript string
)

// encodeHTML puts the animated SVG in a page whose script sets its clock.
func encodeHTML(ctx context.Context, w io.Writer, j *job) error {
	t, ground := j.timeline, j.anim.Background
	scheme := "light"
	if 299*int(ground.R)+587*int(ground.G)+114*int(ground.B) < 128_000 {
		scheme = "dark"
	}
	blanks := strings.NewReplacer(
		"{{title}}", html.EscapeString(j.anim.Title),
		"{{scheme}}", scheme,
		"{{background}}", fmt.Sprintf("#%02x%02x%02x%02x", ground.R, ground.G, ground.B, ground.A),
		"{{timeline}}", fmt.Sprintf(`data-first="%d" data-moves="%d" data-lead="%d" data-span="%d" data-frames="%d" data-rate="%g" data-plays="%d"`,
			t.first, t.moves, t.lead, t.span, t.frames, t.rate.perSecond(), j.opts.Plays),
		"{{script}}", playerScript,
	)
	before, after, _ := strings.Cut(playerPage, "{{svg}}")
	if _, err := blanks.WriteString(w, before); err != nil {
		return err
	}
	if err := encodeAnimatedSVG(ctx, w, j); err != nil {
		return err
	}
	_, err := blanks.WriteString(w, after)
	return err
}
