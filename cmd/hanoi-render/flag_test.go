package main

import (
	"os"
	"slices"
	"strings"
	"testing"

	"hanoi-render/cmd/hanoi-render/internal/flags"
	"hanoi-render/export"
	. "hanoi-render/internal/testenv"
)

// sharedBy reports whether another flag of the same verbs passes a test.
func sharedBy(s *flags.Spec, test func(*flags.Spec) bool) bool {
	return slices.ContainsFunc(program().FlagsOf(s.Verbs), func(other *flags.Spec) bool { return other != s && test(other) })
}

func manualAs(t *testing.T, format string) string {
	return runIn(t, ".", programName, "manual", "--format", format)
}

func TestEachFlagIsDeclaredInFull(t *testing.T) {
	for _, s := range declared {
		for fault, isSo := range map[string]bool{
			"no verb takes it":                        s.Verbs == 0,
			"its usage does not name its value":       !s.IsSwitch && strings.Count(s.Usage, "`") != 2,
			"its usage would break a table":           strings.ContainsAny(s.Usage+s.Default+s.DefaultNote, "|\n\t"),
			"it has a default and a note for one":     s.Default != "" && s.DefaultNote != "",
			"its usage does not say that it repeats":  s.Repeats && !strings.Contains(s.Usage, "repeat"),
			"a verb has another flag with this name":  sharedBy(s, func(other *flags.Spec) bool { return other.Name == s.Name }),
			"a verb has another flag with this alias": s.Alias != "" && sharedBy(s, func(other *flags.Spec) bool { return other.Alias == s.Alias }),
		} {
			if isSo {
				t.Errorf("%v: %s", s, fault)
			}
		}
	}
}

func TestHelpAndManualsNameEveryFlagAndFormat(t *testing.T) {
	man := manualAs(t, "man")
	for _, v := range verbs() {
		help := strings.Fields(strings.ReplaceAll(runIn(t, ".", programName, v.Name, "--help"), ",", " "))
		for _, s := range program().FlagsOf(v.ID) {
			if !slices.Contains(help, "--"+s.Name) || !strings.Contains(man, "--"+s.Name) {
				t.Errorf("the help of %s, or the man page, lacks %v", v.Name, s)
			}
		}
		for _, format := range export.Formats(v.ID != animateVerb) {
			if v.ID&drawingVerbs != 0 && !slices.Contains(help, string(format)) {
				t.Errorf("the help of %s lacks %s", v.Name, format)
			}
		}
	}
}

func TestShellsCompleteFromTheDeclarations(t *testing.T) {
	for shell, complete := range map[string]string{
		"bash": `COMP_WORDS=($LINE); COMP_CWORD=$((${#COMP_WORDS[@]} - 1)); _hanoi_render; printf '%s\n' "${COMPREPLY[@]}"`,
		"fish": `complete -C $LINE | cut -f 1`,
	} {
		t.Run(shell, func(t *testing.T) {
			Need(t, shell)
			folder := t.TempDir()
			t.Setenv("HOME", folder)
			write(t, manualAs(t, shell), folder, "script")
			for line, want := range map[string]string{
				"sh":                 "sheet",
				"solve --rule c":     "cyclic",
				"solve --format m":   "maple",
				"still --format pd":  "pdf",
				"-n 3 --motion sm":   "smooth",
				"sheet -n 3 --colum": "--columns",
				"solve --colum":      "",
			} {
				t.Setenv("LINE", programName+" "+line)
				if got := strings.TrimSpace(runIn(t, folder, shell, "-c", "source ./script; "+complete)); got != want {
					t.Errorf("%s: got %q, want %q", line, got, want)
				}
			}
		})
	}
	t.Run("zsh", func(t *testing.T) { // it completes only on a terminal
		path := t.TempDir() + "/_hanoi-render"
		if err := os.WriteFile(path, []byte(manualAs(t, "zsh")), 0o666); err != nil {
			t.Fatal(err)
		}
		Output(t, "zsh", "-n", path)
	})
}

func TestOnlyCloseFlagsAreSuggested(t *testing.T) {
	for written, want := range map[string]string{
		"--them":        "--theme",
		"--tehme":       "--theme",
		"--THEME":       "--theme",
		"--disk":        "--disks",
		"--colour":      "",
		"--color":       "--disk-color, --peg-color, --base-color or --text-color",
		"--peg-colour":  "--peg-color",
		"--move_time":   "--move-time",
		"--alg":         "--algorithm",
		"--speed":       "--move-time 250ms",
		"--loop":        "--plays 0",
		"--width=3":     "--size 640",
		"--transparent": "--background transparent",
		"--no-title":    "--title=",
		"--labels":      "--show all",
		"-x":            "",
		"--no":          "",
	} {
		_, got, _ := strings.Cut(program().Run(t.Context(), []string{written}).Error(), "did you mean ")
		if got = strings.TrimSuffix(got, "?"); got != want {
			t.Errorf("%s: got %q, want %q", written, got, want)
		}
	}
}

func TestEachSynonymsAdviceWorks(t *testing.T) {
	for _, meant := range synonyms {
		runIn(t, t.TempDir(), programName, strings.Fields("animate -n 1 -o a.txt "+meant)...)
	}
}

func TestHelpBeginsWithWhatMostPeopleNeed(t *testing.T) {
	first := program().FlagsOf(animateVerb)[:3]
	if first[0] != disksFlag.Spec || first[1] != outputFlag.Spec || first[2] != themeFlag.Spec {
		t.Errorf("it begins with %v", first)
	}
	if all := program().FlagsOf(^flags.Verbs(0)); len(all) != len(declared) {
		t.Errorf("it has %d of the %d flags", len(all), len(declared))
	}
}

func TestPaperSizes(t *testing.T) {
	for name, want := range map[string][2]float64{
		"a0": {841, 1189}, "A3": {297, 420}, "a4": {210, 297}, "a5-landscape": {210, 148}, "a6": {105, 148}, "legal": {215.9, 355.6},
	} {
		if got := Must(parseSize(name)).paper; got.Width != want[0] || got.Height != want[1] || !got.Pages {
			t.Errorf("%s is %v", name, got)
		}
	}
}
