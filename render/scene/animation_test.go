package scene_test

import (
	"image"
	"slices"
	"strings"
	"testing"

	. "hanoi-render/internal/testenv"
	"hanoi-render/render"
	"hanoi-render/render/scene"
)

func TestTheZeroAnimationIsEmpty(t *testing.T) {
	anim := scene.Animation{}.With(scene.Stamp{}, nil)
	picked := Must(anim.Pick([]uint64{0}))
	if shown := picked.Scene(3); len(shown.Items) > 0 || !shown.At(1).Image().Rect.Empty() {
		t.Errorf("it shows %v", shown)
	}
}

func TestAStepPastTheEndOfAPickIsItsLast(t *testing.T) {
	anim := tower(3, render.Options{Size: image.Pt(320, 180)})
	picked := Must(anim.Pick([]uint64{0, 7, 3}))
	if !slices.Equal(picked.Scene(9).At(1).Stamps, anim.Scene(3).At(1).Stamps) {
		t.Error("it shows another step")
	}
	if picked.Number(9) != 3 || picked.Counter(9) != "3 / 7" || picked.Describe(9, 9) != anim.Describe(3, 3) {
		t.Errorf("it is step %d: %s", picked.Number(9), picked.Describe(9, 9))
	}
	if got := picked.Describe(0, 2); !strings.Contains(got, "After 7 moves") {
		t.Errorf("the description of the whole stops short: %s", got)
	}
}
