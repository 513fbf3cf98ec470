package svg

import (
	"errors"
	"image"
	"image/color"
	"regexp"
	"strconv"
	"strings"
	"testing"
	"time"

	"hanoi-render/export/internal/clip"
	. "hanoi-render/export/internal/testkit"
	"hanoi-render/internal/fault"
	. "hanoi-render/internal/testenv"
	"hanoi-render/render"
	"hanoi-render/render/scene"
)

var wide = image.Pt(1280, 720)

func TestSixteenDisksFitWithEveryLabel(t *testing.T) {
	if err := Check(Clip(Tower(16, render.Options{Theme: render.Auto, Show: render.AllLabels, Size: wide}), held)); err != nil {
		t.Error(err)
	}
	if err := Check(Clip(Tower(17, render.Options{}), held)); !errors.Is(err, fault.TooManyMoves) {
		t.Errorf("17 disks: %v", err)
	}
}

func TestHeavyStepsAreRefusedWithALengthThatFits(t *testing.T) {
	blocks := Tower(23, render.Options{Depth: 15, Show: render.AllLabels, Size: wide})
	err := Check(Clip(blocks, held))
	if !errors.Is(err, fault.TooManyMoves) {
		t.Fatalf("got %v", err)
	}
	figure := regexp.MustCompile(`about ([\d,]+)`).FindStringSubmatch(err.Error())[1]
	steps := Must(strconv.ParseUint(strings.ReplaceAll(figure, ",", ""), 10, 64))
	for name, c := range map[string]*clip.Clip{
		"the first steps": Clip(Must(blocks.Steps(0, steps)), held),
		"the last steps":  Clip(Must(blocks.Steps(blocks.Last-steps, blocks.Last)), held),
		"a time-lapse":    Clip(blocks, clip.Timing{Duration: 30 * time.Second}),
		"stills":          Stills(blocks),
	} {
		if err := Check(c); err != nil {
			t.Errorf("%s: %v", name, err)
		}
	}
}

func TestHeavyOutlinesAreRefused(t *testing.T) {
	outline := make(scene.Path, 20_000)
	anim := shuffledCards(100)
	anim.Items = func(uint64) []scene.Item {
		return []scene.Item{scene.Still(scene.NewSprite(scene.Shape{Path: outline, Fill: color.NRGBA{A: 255}}), image.Point{})}
	}
	if err := Check(Clip(anim, held)); !errors.Is(err, errTooMuchText) {
		t.Errorf("got %v", err)
	}
}

func TestSampleStandsForTheWhole(t *testing.T) {
	labelled := render.Options{Show: render.AllLabels, Size: wide}
	for name, c := range map[string]*clip.Clip{
		"moves":  Clip(Tower(11, labelled), held),
		"blocks": Clip(Tower(30, render.Options{Depth: 9, Size: wide}), held),
		"ramp":   Clip(Tower(20, labelled), clip.Timing{Duration: time.Minute, Ramp: true}),
	} {
		cues := realTime(c).cues
		whole := newStack(itemsAt(c, c.Timeline.At(0)))
		for _, next := range cues {
			whole.show(itemsAt(c, next.shows), next)
		}
		if ratio := float64(estimate(c).perBeat*len(cues)) / float64(whole.keyBytes()); ratio < 0.8 || ratio > 1.5 {
			t.Errorf("%s: the estimate is %.2f times the truth", name, ratio)
		}
	}
}
