package solver

import (
	"strings"
	"testing"
)

func TestParseState(t *testing.T) {
	for text, want := range map[string]string{
		"3,1/5/6,4,2":               "3,1/5/6,4,2",
		" 3 1 | 5 | 6, 4, 2 ":       "3,1/5/6,4,2",
		"[[3,1],[5],[6,4,2]]":       "3,1/5/6,4,2",
		"[[3 2 1] [] []]":           "3,2,1//",
		"[\n [],\n [2, 1],\n []\n]": "/2,1/",
		"///1":                      "///1",
	} {
		if s, err := ParseState(text); err != nil || s.String() != want {
			t.Errorf("%q: %v, %v", text, s, err)
		}
	}
	for text, want := range map[string]string{
		"3,2,1":     "3 to 8 pegs, not 1",
		"1,2//":     "disk 2 lies on the smaller disk 1",
		"3,1//":     "disk 2 is missing",
		"1/1/":      "disk 1 appears twice",
		"//":        "no disks",
		"321//":     `"321" is not a disk`,
		"2,1,0//":   `"0" is not a disk`,
		"1////////": "not 9",
	} {
		if _, err := ParseState(text); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: %v, want %q", text, err, want)
		}
	}
}

func FuzzParseState(f *testing.F) {
	f.Add("3,1/5/6,4,2")
	f.Add("[[3,1],[],[2]]")
	f.Fuzz(func(t *testing.T, text string) {
		s, err := ParseState(text)
		if err != nil {
			return
		}
		if again, err := ParseState(s.String()); err != nil || again != s || checkSize(s.Disks(), s.Pegs()) != nil {
			t.Errorf("%q was read as %v, and that as %v, %v", text, s, again, err)
		}
	})
}
