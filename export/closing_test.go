package export

import (
	"archive/zip"
	"bytes"
	"fmt"
	"image"
	"io/fs"
	"os"
	"slices"
	"strings"
	"testing"
	"time"

	. "hanoi-render/export/internal/testkit"
	. "hanoi-render/internal/testenv"
	"hanoi-render/render"
)

func TestAFilmEndsOnTheClosingPicture(t *testing.T) {
	anim, folder := Captioned(2), t.TempDir()
	lastStep, closing := anim.Scene(3).At(1).Image(), ClosingPicture(anim)
	opts := Options{Format: PNG, Rate: Rate{Frames: 10}, Hold: NoHold, EndHold: time.Second}
	Must(Save(t.Context(), folder+"/%d.png", anim, opts))
	for frame, want := range map[int]*image.RGBA{15: lastStep, 18: lastStep, 19: closing, 24: closing} {
		if n := Unlike(DecodePNG(Must(os.ReadFile(fmt.Sprintf("%s/%d.png", folder, frame)))), want, 0); n > 0 {
			t.Errorf("frame %d: %d pixels differ", frame, n)
		}
	}
	opts.Format = GIF
	PlayGIF(t, encoded(anim, opts), func(canvas *image.RGBA, from, to int) {
		if isClosing := Unlike(canvas, closing, 48) == 0; isClosing != (from == 190 && to == 250) {
			t.Errorf("from %d to %d hundredths, the GIF shows the closing picture: %v", from, to, isClosing)
		}
	})
}

func TestAClosingPictureThatLooksLikeTheLastStepChangesOnlyTheSubtitles(t *testing.T) {
	closed := Tower(2, render.Options{Show: render.Counter})
	open := closed
	open.Closing = nil
	for _, format := range []Format{GIF, APNG, SVG, HTML, PPTX, CSV, TXT} {
		if !bytes.Equal(encoded(closed, Options{Format: format}), encoded(open, Options{Format: format})) {
			t.Errorf("it changes the %s", format)
		}
	}
	want := "00:00:02.900\nMove disk 1 from B to C\n\n5\n00:00:02.900 --> 00:00:03.500\nGoal, after 3 moves\n\n"
	if got := string(encoded(closed, Options{Format: VTT})); !strings.HasSuffix(got, want) {
		t.Errorf("the subtitles are\n%s", got)
	}
}

func TestADeckEndsOnTheClosingPictureAndStillsDoNot(t *testing.T) {
	for stills, want := range map[bool][]bool{false: {false, false, true}, true: {false, false}} {
		file := encoded(Captioned(1), Options{Format: PPTX, Stills: stills, Hold: NoHold})
		deck := Must(zip.NewReader(bytes.NewReader(file), int64(len(file))))
		var saysGoal []bool
		for _, name := range Must(fs.Glob(deck, "ppt/slides/*.xml")) {
			saysGoal = append(saysGoal, bytes.Contains(Must(fs.ReadFile(deck, name)), []byte(">Goal, after 1 move<")))
		}
		if !slices.Equal(saysGoal, want) {
			t.Errorf("with Stills %v, the slides that name the goal are %v", stills, saysGoal)
		}
	}
	if err := Check("", Captioned(10), Options{Format: PPTX}); err != nil {
		t.Errorf("1,024 steps and the closing picture: %v", err)
	}
}
