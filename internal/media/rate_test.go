package media

import "testing"

func TestParseRate(t *testing.T) {
	for text, want := range map[string]Rate{
		"30": {30, 1}, "010": {10, 1}, "010/1": {10, 1}, "29.97": {30000, 1001},
		"30000/1001": {30000, 1001}, "23.98": {24000, 1001}, "12.5": {25, 2}, "0.5": {1, 2},
	} {
		if got, err := ParseRate(text); err != nil || got != want {
			t.Errorf("%q: %v, %v", text, got, err)
		}
	}
	for _, text := range []string{"", "0", "-1", "NaN", "1/0", "1e9", "1001", "999999999", "fast"} {
		if got, err := ParseRate(text); err == nil {
			t.Errorf("%q was read as %v", text, got)
		}
	}
}

func TestARateNeedsNoSeconds(t *testing.T) {
	rate := Rate{Frames: 60}
	if text, err := rate.String(), rate.Check(); text != "60" || err != nil || rate.PerSecond() != 60 {
		t.Errorf("it is %v a second, and as text %q, %v", rate.PerSecond(), text, err)
	}
}
