package txt

import (
	"fmt"
	"testing"

	. "hanoi-render/export/internal/testkit"
	"hanoi-render/render"
)

func TestAFileDescribesTheStepsThatItStandsFor(t *testing.T) {
	anim := Tower(3, render.Options{})
	anim.First = 2
	anim.Describe = func(first, last uint64) string { return fmt.Sprint(first, " to ", last) }
	if got := string(Encoded(Encode, Stills(anim))); got != "2 to 7\n" {
		t.Errorf("the whole is %q", got)
	}
	if got := string(EncodedFrame(Pictures(Stills(anim))(), 1)); got != "3 to 3\n" {
		t.Errorf("the second picture is %q", got)
	}
}
