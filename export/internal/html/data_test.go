package html

import (
	"bytes"
	"encoding/json"
	"slices"
	"testing"

	. "hanoi-render/export/internal/testkit"
	"hanoi-render/render"
)

func TestPlayerIsToldWhenEachStepComesToRest(t *testing.T) {
	c := Clip(Tower(2, render.Options{Calls: true}), held)
	_, text, _ := bytes.Cut(Encoded(Encode, c), []byte(`type="application/json">`))
	var data playerData
	if err := json.NewDecoder(bytes.NewReader(text)).Decode(&data); err != nil {
		t.Fatal(err)
	}
	for beat := range c.Timeline.Beats() {
		step := c.Scene(beat.Step)
		isAtRest := func(frames int) bool {
			return slices.Equal(step.At(float64(frames)/float64(beat.End-beat.Begin)).Stamps, step.At(1).Stamps)
		}
		moving := data.Moving[beat.Step]
		if tooLate := moving > 0 && isAtRest(moving/2); tooLate || !isAtRest(moving) {
			t.Errorf("step %d is said to move for %d frames", beat.Step, moving)
		}
	}
}

func TestIllegalMoveIsSpokenWithNoPosition(t *testing.T) {
	c := Clip(IllegalMove(render.Options{}), held)
	if got, want := speechFor(c.Words, 1, 2), "Illegal: move 2 puts disk 2 on the smaller disk 1"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}
