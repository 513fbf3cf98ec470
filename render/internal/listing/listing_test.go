package listing

import (
	"bytes"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	. "hanoi-render/internal/testenv"
	"hanoi-render/render/internal/story"
	"hanoi-render/render/internal/words"
	"hanoi-render/solver"
)

func read(text string) (*Listing, error) { return Read(strings.NewReader(text)) }

func sample(name string) string {
	return string(Must(os.ReadFile(filepath.Join("../../../testdata/listings", name))))
}

func textsOf(lines []Line) []string {
	var texts []string
	for _, line := range lines {
		texts = append(texts, line.Text)
	}
	return texts
}

func TestListingsPrintTheSolversMoves(t *testing.T) {
	for name, c := range map[string]struct{ file, before, after, command string }{
		"go":     {"a.go", "package main\nimport \"fmt\"\n", `func main() { hanoi(4, "A", "C", "B") }`, "go run"},
		"python": {"a.py", "", `hanoi(4, "A", "C", "B")`, "python3"},
	} {
		t.Run(name, func(t *testing.T) {
			path := filepath.Join(t.TempDir(), c.file)
			drawn := strings.Join(textsOf(Must(Named(name)).Lines), "\n")
			if err := os.WriteFile(path, []byte(c.before+drawn+"\n"+c.after+"\n"), 0o666); err != nil {
				t.Fatal(err)
			}
			var want bytes.Buffer
			for m := range Must(solver.Solve(solver.Classic(4))).Moves(0, 15) {
				fmt.Fprintln(&want, m.Disk, m.From, "->", m.To)
			}
			command := strings.Fields(c.command)
			got := Output(t, command[0], append(command[1:], path)...)
			if strings.ReplaceAll(string(got), "\r", "") != want.String() {
				t.Errorf("got\n%s", got)
			}
		})
	}
}

func TestBuiltInListingsHaveAllFourMarks(t *testing.T) {
	var all []*Listing
	for _, name := range Names() {
		all = append(all, Must(Named(name)))
	}
	for _, code := range words.Codes() {
		all = append(all, Must(Pseudocode(Must(words.Load(code, nil)))))
	}
	for _, l := range all {
		if text := strings.Join(textsOf(l.Lines), "\n"); len(l.marked) != 4 || strings.Contains(text, "@") || !l.Mentions("hanoi") {
			t.Errorf("%v in\n%s", l.marked, text)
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
		strings.Replace(clean, "int n", "int\x1bn", 1) + "\f",
		"\ufeff\r\n" + strings.ReplaceAll(clean, "\n", "  \r\n") + "\r\n",
		"  " + strings.ReplaceAll(clean, "\n", "\n  "),
		strings.NewReplacer("// @first", "/* @FIRST */", "// @second", "#@second").Replace(clean),
		strings.Replace(clean, "\th(n-1); // @first", "\t// @first\n\th(n-1);", 1),
		strings.Replace(clean, "the big one @move", "@move: the big one", 1),
		strings.Replace(clean, "the big one @move", "@move - the big one", 1),
		"/* @call h({disk}) */\n" + clean,
		strings.Replace(clean, "{", "{ // @call h({disk})", 1),
	} {
		l := Must(read(text))
		if !slices.Equal(textsOf(l.Lines), wantLines) || !maps.Equal(l.marked, wantMarks) || l.IndexOf(story.OnlyDisk) != 2 {
			t.Errorf("%q: got %q, %v", text, textsOf(l.Lines), l.marked)
		}
		if strings.Contains(text, "@call") != (l.Call == "h({disk})") {
			t.Errorf("%q: a call is %q", text, l.Call)
		}
	}
}

const innerCalls = "f(n-1) # @first\nmove(a, b) # @move\nf(n-1) # @second\n"

func TestAMarkOnALineOfItsOwnMarksTheNextCode(t *testing.T) {
	l := Must(read("# @first: clear the way\n\n# really\nf(n-1)\n# @move\n\nmove(a, b)\nf(n-1) # @second"))
	want := []string{"# clear the way", "", "# really", "f(n-1)", "", "move(a, b)", "f(n-1)"}
	if !slices.Equal(textsOf(l.Lines), want) || l.IndexOf(story.FirstCall) != 3 || l.IndexOf(story.OwnMove) != 5 {
		t.Errorf("got %q, %v", textsOf(l.Lines), l.marked)
	}
}

func TestBaseMarks(t *testing.T) {
	for text, want := range map[string]struct{ noDisks, onlyDisk int }{
		innerCalls:                                                    {-1, 1},
		"return # @base=0\n" + innerCalls:                             {0, 2},
		"return # @Base = 0\n" + innerCalls:                           {0, 2},
		"move(a, b) # @base\n" + innerCalls:                           {-1, 0},
		"return 1 # @base=1\n" + innerCalls:                           {-1, 0},
		strings.Replace(innerCalls, "@move", "@move @base=1", 1):      {-1, 1},
		"return # @base=0\nmove(a, b) # @base=1\n" + innerCalls:       {0, 1},
		"@cache\n@calls += 1 # @param n, @return none\n" + innerCalls: {-1, 3},
	} {
		l := Must(read(text))
		stopsAtZero := want.noDisks >= 0 && !strings.Contains(text, "@base=1")
		if l.IndexOf(story.NoDisks) != want.noDisks || l.IndexOf(story.OnlyDisk) != want.onlyDisk || l.StopsAtZero() != stopsAtZero {
			t.Errorf("%q: got %v", text, l.marked)
		}
	}
}

func TestUnusableListings(t *testing.T) {
	for text, want := range map[string]string{
		"":                       "no marks",
		"hanoi(n)":               "no marks",
		"a # @move\nb # @move":   "@move marks two lines",
		"a # @move":              "it lacks @first and @second",
		"a # @frist\nb # @move":  "no mark @frist; did you mean @first?",
		"a # @move\nb\n# @first": "@first has no line after it",

		"return # @bsae\n" + innerCalls:                   "did you mean @base?",
		"return # @base_case\n" + innerCalls:              "did you mean @base?",
		"return # @base=2\n" + innerCalls:                 "no mark @base=2",
		"# @cal f({disk})\n" + innerCalls:                 "did you mean @call?",
		"# @call f(n, a, b)\n" + innerCalls:               "has no placeholder",
		"# @call f({n})\n" + innerCalls:                   "there is no {n}; use {disk}",
		"# @call {to}\n# @call {to}\n" + innerCalls:       "@call is given twice",
		"if n == 0: move(a, b) # @base\n" + innerCalls:    "write @base=0",
		"return # move a to b @base\n" + innerCalls:       "write @base=0",
		sample("base-on-return.py"):                       `what "return" does; write @base=0 if it stops a call with no disks, or @base=1`,
		strings.Repeat("x\n", 38) + innerCalls:            "line 41: the listing is too long to read",
		strings.Repeat("x", 121) + "\n" + innerCalls:      "too long to read, with 121 characters",
		strings.Repeat("x\n", 500_000) + innerCalls + "y": "too long to read",
	} {
		if _, err := read(text); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%.40q: got %v, want %s", text, err, want)
		}
	}
	if _, err := read(sample("gbk.py")); err == nil || !strings.Contains(err.Error(), "line 2: this is not UTF-8") {
		t.Errorf("GBK: got %v", err)
	}
}

func TestKeywordsAndCommentsAreToldApart(t *testing.T) {
	slashes := strings.ReplaceAll(innerCalls, "#", "//")
	for text, want := range map[string][]string{
		sample("keywords-as-names.py"):                          {"def", "if", "#smallest only", "else"},
		`if n // 2: print("if # x") # else` + "\n" + innerCalls: {"if", "# else"},
		"#include <a>\nf(int, void) /* if */ n--\n" + slashes:   {"int", "void", "/* if */"},
		"begin (* end *) end\na (* @first @move @second *)":     {"begin", "(* end *)", "end"},
	} {
		var got []string
		for _, line := range Must(read(text)).Lines {
			for _, token := range line.Tokens() {
				if token.Style != Plain {
					got = append(got, token.Text)
				}
			}
		}
		if !slices.Equal(got, want) {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestAnAccentTakesNoColumn(t *testing.T) {
	if got := Must(read("de\u0301place\n" + innerCalls)).Lines[0].Columns(); got != 7 {
		t.Errorf("%d columns", got)
	}
}

func TestWrappingLosesNothing(t *testing.T) {
	lines := Must(read(sample("wide.java") + strings.Repeat("汉", 100) + "\n" + strings.Repeat(" ", 100) + "x")).Lines
	withoutSpaces := strings.NewReplacer(" ", "").Replace
	for _, line := range lines {
		for columns := 32; columns <= 120; columns += 11 {
			rows := line.Wrap(columns)
			if got := strings.Join(textsOf(rows), ""); withoutSpaces(got) != withoutSpaces(line.Text) {
				t.Errorf("%q became %q", line.Text, textsOf(rows))
			}
			if slices.ContainsFunc(rows, func(row Line) bool { return row.Columns() > columns }) {
				t.Errorf("%q is wider than %d", textsOf(rows), columns)
			}
		}
	}
}
