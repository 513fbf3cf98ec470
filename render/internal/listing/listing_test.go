package listing

import (
	"bytes"
	"errors"
	"fmt"
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	. "hanoi-render/internal/testenv"
	"hanoi-render/render/internal/words"
	"hanoi-render/render/story"
	"hanoi-render/solver"
)

func TestListingsPrintTheSolversMoves(t *testing.T) {
	for name, c := range map[string]struct{ file, before, after, command string }{
		"go":     {"a.go", "package main\nimport \"fmt\"\n", `func main() { hanoi(4, "A", "C", "B") }`, "go run"},
		"python": {"a.py", "", `hanoi(4, "A", "C", "B")`, "python3"},
	} {
		t.Run(name, func(t *testing.T) {
			command := strings.Fields(c.command)
			if _, err := exec.LookPath(command[0]); err != nil && os.Getenv("CI") == "" {
				t.Skipf("needs %s on PATH", command[0])
			}
			path := filepath.Join(t.TempDir(), c.file)
			drawn := strings.Join(Must(Named(name)).Lines, "\n")
			if err := os.WriteFile(path, []byte(c.before+drawn+"\n"+c.after+"\n"), 0o666); err != nil {
				t.Fatal(err)
			}
			var want bytes.Buffer
			for m := range Must(solver.Solve(solver.Classic(4))).Moves(0, 15) {
				fmt.Fprintln(&want, m.Disk, m.From, "->", m.To)
			}
			got := Must(exec.Command(command[0], append(command[1:], path)...).Output())
			if strings.ReplaceAll(string(got), "\r", "") != want.String() {
				t.Errorf("got\n%s", got)
			}
		})
	}
}

func TestBuiltInListingsHaveAllFourMarks(t *testing.T) {
	for _, name := range Names() {
		for _, language := range words.Codes() {
			listing, err := Must(Named(name)).In(Must(words.Load(language, nil)))
			if err != nil || len(listing.marked) != 4 || strings.Contains(strings.Join(listing.Lines, ""), "@") {
				t.Errorf("%s in %s: %v, %v", name, language, listing, err)
			}
		}
	}
}

func TestListingsAsPeopleSaveThem(t *testing.T) {
	wantLines := []string{"void h(int n) {", "    h(n-1);", "    move(n); // the big one", "    h(n-1);", "}"}
	wantMarks := map[story.Line]int{story.FirstCall: 1, story.OwnMove: 2, story.SecondCall: 3}
	clean := "void h(int n) {\n\th(n-1); // @first\n\tmove(n); // the big one @move\n\th(n-1); // @second\n}\n"
	for _, text := range []string{
		clean,
		strings.ReplaceAll(clean, " ", "\u00a0"),
		"\ufeff\r\n" + strings.ReplaceAll(clean, "\n", "  \r\n") + "\r\n",
		"  " + strings.ReplaceAll(clean, "\n", "\n  "),
		strings.NewReplacer("// @first", "/* @FIRST */", "// @second", "#@second").Replace(clean),
		strings.Replace(clean, "\th(n-1); // @first", "\t// @first\n\th(n-1);", 1),
	} {
		l := Must(Read(strings.NewReader(text)))
		if !slices.Equal(l.Lines, wantLines) || !maps.Equal(l.marked, wantMarks) || l.LineOf(story.OnlyDisk) != 2 {
			t.Errorf("%q: got %q, %v", text, l.Lines, l.marked)
		}
	}
}

func TestUnusableListings(t *testing.T) {
	for text, want := range map[string]string{
		"":                                      "no marks",
		"hanoi(n)":                              "no marks",
		"a # @move\nb # @move":                  "@move marks two lines",
		strings.Repeat("x\n", 41) + "y # @move": "too long to read, with 42 lines",
		strings.Repeat("x", 121) + " # @move":   "too long to read, with 121 characters",
	} {
		_, err := Read(strings.NewReader(text))
		if !errors.Is(err, ErrUnusable) || !strings.Contains(err.Error(), want) {
			t.Errorf("%.20q: got %v, want %s", text, err, want)
		}
	}
}

func TestKeywordsAndCommentsAreToldApart(t *testing.T) {
	var got []Token
	for _, token := range (&Listing{keywords: commonKeywords}).Tokens(`if n-- > 0 print("if # x") # else`) {
		if token.Style != Plain {
			got = append(got, token)
		}
	}
	if want := []Token{{"if", Keyword}, {"# else", Comment}}; !slices.Equal(got, want) {
		t.Errorf("got %v", got)
	}
}
