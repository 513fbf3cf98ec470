package cues

import (
	"context"
	"fmt"
	"io"
	"slices"
	"strings"

	"hanoi-render/export/internal/clip"
)

// EncodeCSV writes a row for each step shown.
func EncodeCSV(ctx context.Context, w io.Writer, c *clip.Clip) error {
	fmt.Fprint(w, "step,start_frame,land_frame,land_seconds,caption\n")
	player := c.NewPlayer()
	for s := range showings(c) {
		if err := ctx.Err(); err != nil {
			return err
		}
		frame := landing(player, s)
		ms := milliseconds(frame, c.Timeline.Rate)
		caption := textCell(c.Caption(s.step, s.step))
		fmt.Fprintf(w, "%d,%d,%d,%d.%03d,%s\n", s.step, s.start, frame, ms/1000, ms%1000, caption)
		c.Progress(s.end, c.Frames())
	}
	return nil
}

// landing returns the first frame from which a step's picture is at rest. That frame
// can be before the step's arrival, since a move ends in a short rest.
func landing(player *clip.Player, s showing) int {
	frame := s.arrival
	for frame > s.start && slices.Equal(player.Frame(frame-1).Stamps, player.Frame(frame).Stamps) {
		frame--
	}
	return frame
}

// textCell keeps a spreadsheet from running a caption as a formula. It always
// quotes, which encoding/csv cannot, because spreadsheets split at semicolons too.
func textCell(caption string) string {
	caption = oneLine(caption)
	if strings.IndexAny(caption, "=+-@") == 0 {
		caption = "'" + caption
	}
	return `"` + strings.ReplaceAll(caption, `"`, `""`) + `"`
}
