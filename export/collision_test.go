package export

import (
	"errors"
	"os"
	"path/filepath"
	"testing"

	"hanoi-render/internal/fault"
	. "hanoi-render/internal/testenv"
)

func TestOutputsThatCollide(t *testing.T) {
	t.Chdir(t.TempDir())
	checkAll(t, os.Mkdir("there", 0o777))
	for pair, collides := range map[[2]string]bool{
		{"fig1%d.png", "fig%d.png"}:                            true,
		{"Fig1%d.png", "fig%d.PNG"}:                            true,
		{"%d0.png", "%d.png"}:                                  true,
		{"fig3.png", "fig%d.png"}:                              true,
		{"new/", "./new/%05d.png"}:                             true,
		{"there/%d.png", "there/../there/%1d.png"}:             true,
		{"a/b/%d.png", Must(filepath.Abs("a/b")) + "/1%d.png"}: true,
		{"fig%d.png", "fig%d.svg"}:                             false,
		{"fig1-%d.png", "fig%d.png"}:                           false,
		{"%d.png", "%02d.png"}:                                 false,
		{"a/%d.png", "b/%d.png"}:                               false,
		{"there/%d.png", "%d.png"}:                             false,
	} {
		anim := Must(tiny(3).Steps(3, 3))
		a := Target{Path: pair[0], Options: Options{Stills: true}}
		b := Target{Path: pair[1], Options: Options{Stills: true}}
		for _, err := range []error{CheckApart(anim, a, b), CheckApart(anim, b, a)} {
			if errors.Is(err, fault.Collision) != collides || !collides && err != nil {
				t.Errorf("%q: got %v", pair, err)
			}
		}
	}
}
