package export

import (
	"errors"
	"os"
	"path/filepath"
	"testing"

	. "hanoi-render/internal/testenv"
)

func TestPatterns(t *testing.T) {
	for path, want := range map[string]string{
		"f/%04d.png":  "f/0007.png f/%04d.png",
		"f/":          "f/00007.png f/%05d.png",
		"a%%-%d.png":  "a%-7.png a%%-%d.png",
		"5%/%3d.png":  "5%/007.png 5%%/%03d.png",
		"a:b %d.png":  "a:b 7.png file:a:b %d.png",
		"-%d.png":     "-7.png file:-%d.png",
		"50%done.png": "",
		"100%.png":    "",
		"%d/a.png":    "",
	} {
		got := ""
		if p := Must(parsePattern(path, PNG)); p != nil {
			got = p.path(7) + " " + p.forFFmpeg()
		}
		if got != want {
			t.Errorf("%s: got %q, want %q", path, got, want)
		}
	}
}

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
			if errors.Is(err, ErrCollision) != collides || !collides && err != nil {
				t.Errorf("%q: got %v", pair, err)
			}
		}
	}
}

// Marks in users' files hold a checksum of this text.
func TestIdentityIsFixed(t *testing.T) {
	for path, want := range map[string]string{"f/": "/5/.png", "g/Step-%d.PNG": "step-/1/.png", "%03d%%.png": "/3/%.png"} {
		if got := Must(parsePattern(path, PNG)).identity(); got != want {
			t.Errorf("%s: got %q, want %q", path, got, want)
		}
	}
}
