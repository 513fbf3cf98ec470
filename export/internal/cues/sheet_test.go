package cues

import (
	"bytes"
	"encoding/csv"
	"fmt"
	"image"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"hanoi-render/export/internal/clip"
	"hanoi-render/export/internal/gif"
	. "hanoi-render/export/internal/testkit"
	. "hanoi-render/internal/testenv"
	"hanoi-render/render"
)

func cueSheet(film *clip.Clip) [][]string {
	return Must(csv.NewReader(bytes.NewReader(Encoded(EncodeCSV, film))).ReadAll())
}

// The sheet must say what a decoder sees: the picture changes from each start to
// its landing, and then not until the next start.
func TestCueSheetMatchesDecodedFrames(t *testing.T) {
	pauses := map[uint64]time.Duration{2: 300 * time.Millisecond, 40: 200 * time.Millisecond}
	for _, c := range []struct {
		disks  int
		timing clip.Timing
	}{
		{disks: 2, timing: clip.Timing{MoveTime: time.Second}},
		{disks: 2, timing: clip.Timing{Stepwise: true, StartHold: time.Second, EndHold: time.Second}},
		{disks: 7, timing: clip.Timing{Duration: 4 * time.Second, Ramp: true, Pauses: pauses}},
	} {
		anim := Tower(c.disks, render.Options{Show: render.Counter})
		c.timing.Rate = PerSecond(25)
		film := Clip(anim, c.timing)
		var frames [][]byte
		PlayGIF(t, Encoded(gif.Encode, film), func(canvas *image.RGBA, from, to int) {
			frames = append(frames, slices.Repeat([][]byte{slices.Clone(canvas.Pix)}, (to-from)/4)...)
		})
		changes := func(frame int) bool { return frame == 0 || !bytes.Equal(frames[frame], frames[frame-1]) }

		rows := cueSheet(film)
		if got := strings.Join(rows[0], ","); got != "step,start_frame,land_frame,land_seconds,caption" {
			t.Errorf("the header is %s", got)
		}
		next := len(frames)
		for _, row := range slices.Backward(rows[1:]) {
			step, start, land := Must(strconv.ParseUint(row[0], 10, 64)), Must(strconv.Atoi(row[1])), Must(strconv.Atoi(row[2]))
			seconds := fmt.Sprintf("%.3f", float64(land)/25)
			if !changes(start) || !changes(land) || row[3] != seconds || row[4] != anim.Caption(step, step) {
				t.Errorf("%d disks: nothing like %q happens", c.disks, row)
			}
			for frame := land + 1; frame < next; frame++ {
				if changes(frame) {
					t.Errorf("%d disks: frame %d moves, after %q", c.disks, frame, row)
				}
			}
			next = start
		}
		if last := rows[len(rows)-1][0]; next != 0 || last != fmt.Sprint(anim.Last) {
			t.Errorf("%d disks: the rows run from frame %d to step %s", c.disks, next, last)
		}
	}
}

func TestASpreadsheetRunsNoCaption(t *testing.T) {
	anim := Tower(1, render.Options{})
	for caption, want := range map[string]string{
		`=HYPERLINK("a","b")`: `'=HYPERLINK("a","b")`, "\t+1": "'+1", "-1": "'-1", "@A": "'@A", "a;=1,\r\nb": "a;=1, b",
	} {
		anim.Caption = func(uint64, uint64) string { return caption }
		if got := cueSheet(Clip(anim, clip.Timing{}))[1][4]; got != want {
			t.Errorf("%q became %q", caption, got)
		}
	}
}
