package render

import (
	"math"
	"testing"

	. "hanoi-render/internal/testenv"
	"hanoi-render/solver"
)

func TestSixtyFourDisksNeedNoReplay(t *testing.T) {
	storyboard := Must(NewStoryboard(classic(64), Options{Depth: 1}))
	if got, want := storyboard.Caption(storyboard.Step(3)), "Move disks 1–63 from B to C (9,223,372,036,854,775,807 moves)"; got != want {
		t.Errorf("got %q", got)
	}
	storyboard = Must(NewStoryboard(classic(64), Options{}))
	for _, k := range []uint64{1, 1 << 63, 0xdeadbeef12345678, math.MaxUint64} {
		if s := storyboard.Step(k); s.Move != classic(64).Move(k) || s.Moves != k {
			t.Errorf("step %d is %v, after %d moves", k, s.Move, s.Moves)
		}
	}
}

func TestDescriptions(t *testing.T) {
	views := Options{Views: []View{Board, Graph, Tree}, PegNames: solver.PegNames{"left", "middle", "right"}}
	for got, want := range map[string]string{
		Must(Animate(classic(5), Options{})).Describe(0, 31): "A Tower of Hanoi puzzle with 5 disks on 3 pegs. " +
			"At the start, disks 1 to 5 are on A. After 31 moves, disks 1 to 5 are on C.",
		Must(Animate(classic(2), views)).Describe(2, 2): "A Tower of Hanoi puzzle with 2 disks on 3 pegs. Move disk 2 from left to right. " +
			"After 2 moves, disk 1 is on middle; disk 2 is on right. A triangular graph of all 9 positions shows the path so far. " +
			"A tree shows the recursion's 3 calls. Still open: hanoi(2, left→right via middle).",
		Must(Animate(classic(6), Options{General: true})).Position(1):                      "Now disk n is on A; disks 1 to n−1 are on B.",
		Must(Animate(classic(3), Options{Alt: "Mine."})).Describe(0, 7):                    "Mine.",
		Must(Animate(played("2AC"), Options{})).Caption(1, 1):                              "Illegal: move 1 names disk 2, but disk 1 is on top of A",
		Must(Animate(classic(9), Options{Depth: 2})).Caption(2, 3):                         "Moves 128–255",
		Must(Animate(classic(1), Options{Language: "ja", WordsOnly: true})).Describe(0, 0): "円盤 1 枚、杭 3 本のハノイの塔です。最初の配置：円盤 1 は A。",
		Must(Animate(classic(10), Options{Language: "de"})).Counter(9):                     "9 / 1.023",
	} {
		if got != want {
			t.Errorf("got  %s\nwant %s", got, want)
		}
	}
}

func TestASharedCaptionIsTrueOfAllItsSteps(t *testing.T) {
	calls := Must(Animate(classic(3), Options{Calls: true}))
	for got, want := range map[string]string{
		calls.Caption(1, 3): "Steps 1–3",
		calls.Caption(0, 5): "Steps 1–5, with move 1",
		calls.Caption(6, 9): "Steps 6–9, with moves 2–3",
		calls.Caption(5, 5): "Return from hanoi(1, A→C via B)",
		Must(Animate(classic(3), Options{})).Caption(0, 2):              "Moves 1–2",
		Must(Animate(classic(5), Options{General: true})).Caption(2, 3): "Steps 2–3",
	} {
		if got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}
