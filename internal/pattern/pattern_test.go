package pattern

import (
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
		if p := Must(Parse(path, "png")); p != nil {
			got = p.Path(7) + " " + p.ForFFmpeg()
		}
		if got != want {
			t.Errorf("%s: got %q, want %q", path, got, want)
		}
	}
}

// Marks in users' files hold a checksum of this text.
func TestIdentityIsFixed(t *testing.T) {
	for path, want := range map[string]string{"f/": "/5/.png", "g/Step-%d.PNG": "step-/1/.png", "%03d%%.png": "/3/%.png"} {
		if got := Must(Parse(path, "png")).Identity(); got != want {
			t.Errorf("%s: got %q, want %q", path, got, want)
		}
	}
}
