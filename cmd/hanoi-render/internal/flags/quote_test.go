package flags

import (
	"strings"
	"testing"

	. "hanoi-render/internal/testenv"
)

func TestQuotingForWindows(t *testing.T) {
	for text, want := range map[string]string{
		`frames\%04d.png`:      `frames\%04d.png`,
		`my frames/it's %d`:    `"my frames/it's %d"`,
		`scale=a:b,format=c`:   `"scale=a:b,format=c"`,
		`a&b`:                  `"a&b"`,
		`C:\Program Files\a\`:  `"C:\Program Files\a\\"`,
		`say "hi" and \"bye\"`: `"say \"hi\" and \\\"bye\\\""`,
		``:                     `""`,
	} {
		if got := quotedForWindows(text); got != want {
			t.Errorf("%s: got %s, want %s", text, got, want)
		}
	}
}

func TestQuotedTextPassesThroughAShell(t *testing.T) {
	words := []string{"", "a b", "it's", `"$HOME" \ *`, "`x`;&", "~", "a,b=%d", "tháp\n"}
	script := `printf '%s|'`
	for _, word := range words {
		script += " " + quotedForUnix(word)
	}
	if got := string(Output(t, "sh", "-c", script)); got != strings.Join(words, "|")+"|" {
		t.Errorf("got %q", got)
	}
}
