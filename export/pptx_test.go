package export

import (
	"archive/zip"
	"bytes"
	"errors"
	"io/fs"
	"testing"
	"time"

	. "hanoi-render/export/internal/testkit"
	"hanoi-render/internal/fault"
	. "hanoi-render/internal/testenv"
	"hanoi-render/render"
	"hanoi-render/render/scene"
)

func TestDeckCountsStepsNotFrames(t *testing.T) {
	if err := Check("", Tower(10, render.Options{}), Options{Format: PPTX, MoveTime: time.Minute}); err != nil {
		t.Errorf("1,024 slow slides: %v", err)
	}
	oneMore := Must(Tower(11, render.Options{}).Steps(0, 1024))
	for _, anim := range []scene.Animation{oneMore, Tower(64, render.Options{})} {
		for _, opts := range []Options{{Format: PPTX}, {Format: PPTX, Stills: true}, {Format: PPTX, Duration: time.Minute}} {
			if err := Check("", anim, opts); !errors.Is(err, fault.TooManySlides) {
				t.Errorf("%d moves, %+v: %v", anim.Last, opts, err)
			}
		}
	}
	anim := Tower(2, render.Options{})
	if !bytes.Equal(encoded(anim, Options{Format: PPTX}), encoded(anim, Options{Format: PPTX, Duration: time.Minute})) {
		t.Error("a duration changes a deck")
	}
}

func TestOnlyADeckOfSmoothMovesHasMotion(t *testing.T) {
	anim := Tower(1, render.Options{})
	for _, test := range []struct {
		opts  Options
		moves bool
	}{
		{opts: Options{Format: PPTX}, moves: true},
		{opts: Options{Format: PPTX, Motion: Step}},
		{opts: Options{Format: PPTX, Stills: true}},
	} {
		deck := encoded(anim, test.opts)
		slide := Must(fs.ReadFile(Must(zip.NewReader(bytes.NewReader(deck), int64(len(deck)))), "ppt/slides/slide2.xml"))
		if moves := bytes.Contains(slide, []byte("animMotion")); moves != test.moves {
			t.Errorf("with %+v, motion is %v", test.opts, moves)
		}
	}
}
