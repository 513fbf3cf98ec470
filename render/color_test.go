package render

import (
	"image/color"
	"slices"
	"testing"

	"hanoi-render/render/internal/shade"
)

func TestContrast(t *testing.T) {
	if got := shade.Contrast(rgb(0x767676), white); got < 4.54 || got > 4.55 {
		t.Fatalf("WCAG's lightest passing grey has %v", got)
	}
	themes := Themes()
	for _, theme := range Themes() {
		themes = append(themes, theme.WithBackground(black), theme.WithBackground(white), theme.WithBackground(rgb(0x777777)), theme.WithBackground(rgb(0x000080)))
	}
	for _, theme := range themes {
		ground := theme.Background
		if min(shade.Contrast(theme.Text, ground), shade.Contrast(theme.Alert, ground)) < 4.5 || shade.Contrast(theme.Highlight, ground) < 3 {
			t.Errorf("%s on %v: faint text or highlight", theme.Name, ground)
		}
		if shade.Contrast(theme.Faint, ground) < 1.9 || shade.Contrast(theme.Peg, ground) < 1.25 {
			t.Errorf("%s on %v: faint lines or pegs", theme.Name, ground)
		}
		if theme.Name == Print.Name && (theme.Peg != theme.Text || theme.Faint != theme.Text) {
			t.Errorf("print on %v has more than one ink", ground)
		}
		for disk := 1; disk <= 64; disk++ {
			if fill := theme.Disks.Of(disk, 64); max(shade.Contrast(fill, ground), shade.Contrast(shade.Over(theme.Outline, fill), ground)) < 3 || shade.Contrast(shade.InkOn(fill), fill) < 4.5 {
				t.Errorf("%s on %v: disk %d is faint", theme.Name, ground, disk)
			}
		}
	}
	for _, theme := range []Theme{Light, Dark} {
		if !slices.IsSortedFunc(theme.Disks.colors, func(a, b color.NRGBA) int { return int(100 * (shade.Contrast(a, white) - shade.Contrast(b, white))) }) {
			t.Errorf("the %s ramp does not darken steadily", theme.Name)
		}
	}
}

func TestParseColor(t *testing.T) {
	for text, want := range map[string]color.NRGBA{"Maroon": rgb(0x800000), "#fff": white, "rgb(1, 2, 3)": rgb(0x010203), "transparent": {}, "rgb(300,0,0)": rgb(0xff0000)} {
		if got, err := ParseColor(text); err != nil || got != want {
			t.Errorf("%q: %v, %v", text, got, err)
		}
	}
	for _, text := range []string{"", "bad", "redd", "#12", "rgb(NaN,0,0)"} {
		if got, err := ParseColor(text); err == nil {
			t.Errorf("%q was read as %v", text, got)
		}
	}
}

func TestDiskColorsCannotBeChangedThroughACopy(t *testing.T) {
	own := []color.NRGBA{black, white}
	ramp, cycle := Ramp(own...), Cycle(own...)
	own[0] = rgb(0xff0000)
	if ramp.Of(1, 3) != black || ramp.Of(2, 3) != rgb(0x808080) || cycle.Of(3, 3) != black {
		t.Errorf("got %v and %v", ramp, cycle)
	}
}
