package render

import (
	"math"
	"slices"
	"strings"
	"testing"

	"hanoi-render/solver"
)

func TestSixtyFourDisksNeedNoReplay(t *testing.T) {
	story := must(NewStoryboard(classic(64), Options{Depth: 1}))
	if got, want := story.Caption(story.Step(3)), "Move disks 1–63 from B to C (9,223,372,036,854,775,807 moves)"; got != want {
		t.Errorf("got %q", got)
	}
	story = must(NewStoryboard(classic(64), Options{}))
	for _, k := range []uint64{1, 1 << 63, 0xdeadbeef12345678, math.MaxUint64} {
		if s := story.Step(k); s.Move != classic(64).Move(k) || s.Moves != k {
			t.Errorf("step %d is %v, after %d moves", k, s.Move, s.Moves)
		}
	}
}

func TestDescriptions(t *testing.T) {
	views := Options{Views: []View{Board, Graph, Tree}, PegNames: solver.PegNames{"left", "middle", "right"}}
	for got, want := range map[string]string{
		must(Animate(classic(5), Options{})).Describe(0, 31): "A Tower of Hanoi puzzle with 5 disks on 3 pegs. " +
			"At the start, disks 1 to 5 are on A. After 31 moves, disks 1 to 5 are on C.",
		must(Animate(classic(2), views)).Describe(2, 2): "A Tower of Hanoi puzzle with 2 disks on 3 pegs. Move disk 2 from left to right. " +
			"After 2 moves, disk 1 is on middle; disk 2 is on right. A triangular graph of all 9 positions shows the path so far. " +
			"A tree shows the recursion's 3 calls. Still open: hanoi(2, left→right via middle).",
		must(Animate(classic(6), Options{General: true})).Position(1):   "Now disk n is on A; disks 1 to n−1 are on B.",
		must(Animate(classic(3), Options{Alt: "Mine."})).Describe(0, 7): "Mine.",
		must(Animate(played("2AC"), Options{})).Caption(1, 1):           "Illegal: move 1 names disk 2, but disk 1 is on top of A",
		must(Animate(classic(9), Options{Depth: 2})).Caption(2, 3):      "Moves 128–255",
		must(Animate(classic(10), Options{Language: "de"})).Counter(9):  "9 / 1.023",
	} {
		if got != want {
			t.Errorf("got  %s\nwant %s", got, want)
		}
	}
}

func TestASheetGivesTheCountOnlyWithTheCounter(t *testing.T) {
	for _, c := range []struct {
		opts Options
		want string
	}{
		{Options{}, "Goal"},
		{Options{Show: Counter}, "Goal, after 15 moves"},
		{Options{Show: Counter, Blank: true}, "Goal"},
	} {
		got := must(Sheet(classic(4), []uint64{0, 15}, c.opts))
		c.opts.Words = map[string]string{"goal": c.want, "goal-after": c.want}
		want := must(Sheet(classic(4), []uint64{0, 15}, c.opts))
		if !slices.Equal(got.Scene(0).At(1).Image().Pix, want.Scene(0).At(1).Image().Pix) {
			t.Errorf("%+v: the caption is not %q", c.opts.Show, c.want)
		}
		if strings.Contains(got.Describe(0, 0), "15") != strings.Contains(c.want, "15") {
			t.Errorf("the description is %q", got.Describe(0, 0))
		}
	}
}
