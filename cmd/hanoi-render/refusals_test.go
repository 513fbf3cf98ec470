package main

import (
	"encoding/json"
	"fmt"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/txtar"

	. "hanoi-render/internal/testenv"
)

const refusedVerdict = "refused"

// checkList returns the verdict on a text, or else the refusal.
func checkList(t *testing.T, text string, flags ...string) (verdict, refusal string) {
	command := exec.Command(programName, append([]string{"check", "--format", "json", "--moves", "-"}, flags...)...)
	var stderr strings.Builder
	command.Stdin, command.Stderr = strings.NewReader(text), &stderr
	out, err := command.Output()
	if exitCode(err) == exitUsage {
		return refusedVerdict, stderr.String()
	}
	var v struct {
		Legal, Solved bool
		Moves         int
	}
	if err := json.Unmarshal(out, &v); err != nil {
		t.Fatalf("%v: %s", err, &stderr)
	}
	switch {
	case v.Solved:
		return fmt.Sprint("solved in ", v.Moves), ""
	case v.Legal:
		return fmt.Sprint("unfinished after ", v.Moves), ""
	}
	return fmt.Sprint("illegal at ", v.Moves+1), ""
}

var wayOut = regexp.MustCompile(`(?m)^  (--\S+) ['"]?(.*?)['"]?  \(.*\)$`)

// followWays tries each flag that a refusal offers. All must give a verdict, and one the right one.
func followWays(t *testing.T, text string, flags []string, refusal, want string) (hasWays bool) {
	var verdicts []string
	for _, way := range wayOut.FindAllStringSubmatch(refusal, -1) {
		verdict, _ := checkList(t, text, slices.Concat(flags, way[1:])...)
		verdicts = append(verdicts, verdict)
	}
	if verdicts != nil && (slices.Contains(verdicts, refusedVerdict) || !slices.Contains(verdicts, want)) {
		t.Errorf("the ways out give %q, want %s:\n%s", verdicts, want, refusal)
	}
	return verdicts != nil
}

func TestTheAdviceOfEachRefusalWorks(t *testing.T) {
	t.Parallel()
	for _, file := range Must(txtar.ParseFile(filepath.Join(root, "testdata/moves/refusals.txtar"))).Files {
		t.Run(file.Name, func(t *testing.T) {
			parts := strings.Split(strings.TrimSpace(string(file.Data)), "\n@ ")
			text, notes := parts[0], map[string]string{}
			for _, note := range parts[1:] {
				key, value, _ := strings.Cut(note, " ")
				notes[key] = value
			}
			flags, want := strings.Fields(notes["flags"]), notes["verdict"]
			_, refusal := checkList(t, text, flags...)
			if !strings.Contains(refusal, notes["says"]) || notes["omits"] != "" && strings.Contains(refusal, notes["omits"]) {
				t.Errorf("the refusal is %q", refusal)
			}
			if notes["then"]+notes["line"] == "" {
				if !followWays(t, text, flags, refusal, want) {
					t.Errorf("no way out: %s", refusal)
				}
				return
			}
			lines := strings.Split(text, "\n")
			if number, mended, found := strings.Cut(notes["line"], " "); found {
				lines[Must(strconv.Atoi(number))-1] = mended
			}
			if got, again := checkList(t, strings.Join(lines, "\n"), append(flags, strings.Fields(notes["then"])...)...); got != want {
				t.Errorf("after the advice: %s %s", got, again)
			}
		})
	}
}

// TestTheAdviceForEachTrapWorks holds that a trap is read, or gets a flag that reads it, unless it has to be rewritten.
func TestTheAdviceForEachTrapWorks(t *testing.T) {
	t.Parallel()
	mustBeRewritten := []string{
		"positions-only.txt", "destination-only.txt", "pddl-plan.txt", "asp-answer-set.txt", // no line names two pegs
		"reason-before-move.txt",
	}
	var traps []struct {
		File, Flags, Verdict string
		MustRead             bool `json:"must_read"`
	}
	if err := json.Unmarshal([]byte(read(root, "testdata/moves/traps/index.json")), &traps); err != nil {
		t.Fatal(err)
	}
	for _, trap := range traps {
		if trap.MustRead || trap.Verdict == refusedVerdict {
			continue
		}
		text, flags := read(root, "testdata/moves/traps", trap.File), strings.Fields(trap.Flags)
		verdict, refusal := checkList(t, text, flags...)
		if verdict == refusedVerdict && followWays(t, text, flags, refusal, trap.Verdict) == slices.Contains(mustBeRewritten, trap.File) {
			t.Errorf("%s: %s", trap.File, refusal)
		}
	}
}
