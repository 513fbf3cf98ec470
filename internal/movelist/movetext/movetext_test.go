package movetext

import (
	"fmt"
	"math"
	"path/filepath"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/txtar"
)

// TestRules runs the cases in testdata; see README.md there.
func TestRules(t *testing.T) {
	paths, _ := filepath.Glob("testdata/*.txtar")
	if len(paths) == 0 {
		t.Fatal("no cases")
	}
	for _, path := range paths {
		archive, err := txtar.ParseFile(path)
		if err != nil {
			t.Fatal(err)
		}
		for _, file := range archive.Files {
			text, want, _ := strings.Cut(strings.TrimSuffix(string(file.Data), "\n"), "\n= ")
			if got := outcomeOf(text); got != want {
				t.Errorf("%s: %s:\n got %s\nwant %s", path, file.Name, got, want)
			}
		}
	}
}

// outcomeOf reads a case's text as its @ lines say, and describes the result.
func outcomeOf(text string) string {
	given := map[string]string{}
	for strings.HasPrefix(text, "@") {
		var line string
		line, text, _ = strings.Cut(text[1:], "\n")
		key, value, _ := strings.Cut(line, " ")
		given[key] = strings.ReplaceAll(value, `\n`, "\n")
	}
	names := strings.FieldsFunc(given["names"], func(r rune) bool { return r == ',' })
	if _, isGiven := given["suggest"]; isGiven {
		return fmt.Sprintf("%q", Suggest(text, names))
	}
	if written, isGiven := given["match"]; isGiven {
		pattern, err := ParsePattern(written)
		if err != nil {
			return err.Error()
		}
		return describe(pattern.Read(text, names))
	}
	list := Read(text, names)
	if _, isGiven := given["trust"]; isGiven {
		list.Trust()
	}
	return describe(list)
}

var problemNames = map[Problem]string{
	UnlikeOthers: "unlike the others", SeveralDisks: "several disks", OnePeg: "one peg", UnknownPegs: "unknown pegs",
	BrokenItem: "broken item", StepGoesBack: "step goes back", RivalList: "rival list", TooVaried: "too varied",
	UnsureBounds: "bounds", UnsureHeading: "heading", UnsureTitle: "title", UnsureOrder: "order", UnsureDisk: "disk",
}

func describe(l List) string {
	if l.Fault != nil {
		return fmt.Sprintf("line %d: %s", l.Fault.Line, problemNames[l.Fault.Problem])
	}
	if len(l.Moves) == 0 {
		return "no moves"
	}
	var moves []string
	for _, m := range l.Moves {
		disk := ""
		if m.Disk != NoDisk {
			disk = fmt.Sprint(m.Disk, ":")
		}
		moves = append(moves, disk+spellPeg(m.From)+spellPeg(m.To))
	}
	text := strings.Join(moves, " ")
	if l.Moves[0].Line > 1 {
		text += fmt.Sprint(" from line ", l.Moves[0].Line)
	}
	if l.LeftOut {
		text += "; left out"
	}
	for _, d := range l.doubts {
		played := strings.TrimSuffix(fmt.Sprint(d.least, "..", d.most), fmt.Sprint(math.MaxInt))
		text += fmt.Sprintf("; doubt %s of line %d at %s", problemNames[d.Problem], d.Line, played)
	}
	return text
}

func spellPeg(p Peg) string {
	if capital, isLetter := p.Letter(); isLetter {
		return string(capital)
	}
	switch {
	case p >= firstName:
		return fmt.Sprintf("(name %d)", p-firstName+1)
	case p >= firstNumber:
		return fmt.Sprint(p - firstNumber)
	}
	return []string{"?", "(left)", "(middle)", "(right)", "(source)", "(target)"}[p]
}

func TestADoubtExplainsOnlySomeFailures(t *testing.T) {
	const (
		title       = "Goal: A -> C\nA -> C\nA -> B\nC -> B"                           // its doubt is at 0..0
		remark      = "A -> C\nA -> B\nSo far so good\nC -> B\nA -> C"                 // at 2..2
		guess       = "1 from A to C\n2 from A to B\n1 from C to B\n3 from A to C"     // of the disk, at 0..2
		titledGuess = "Task: A -> C\n2 from A to B\n1 from C to B\n3 from A to C\nA B" // of lines 1, 2 and 5
	)
	for _, c := range []struct {
		text string
		Failure
		line int
	}{
		{title, Failure{Played: 0}, 1},
		{title, Failure{Played: 1}, 0},
		{title, Failure{Played: 3}, 0},
		{remark, Failure{Played: 1}, 0},
		{remark, Failure{Played: 2}, 4},
		{remark, Failure{Played: 3}, 0},
		{remark, Failure{Played: 4}, 4},
		{guess, Failure{Played: 2, IsWrongDisk: true}, 1},
		{guess, Failure{Played: 2}, 0},
		{guess, Failure{Played: 3, IsWrongDisk: true}, 0},
		{guess, Failure{Played: 4}, 0},
		{titledGuess, Failure{Played: 0, IsWrongDisk: true}, 1},
	} {
		list, line := Read(c.text, nil), 0
		if doubt := list.Doubt(c.Failure); doubt != nil {
			line = doubt.Line
		}
		if line != c.line {
			t.Errorf("%q, failing as %+v: line %d, want %d", c.text, c.Failure, line, c.line)
		}
	}
}

func TestDoubtsBeyondTheLimitStillCount(t *testing.T) {
	const pair = "Move disk 2 from A to C\nMove disk 2 from C to A\nand so\n"
	list := Read(strings.Repeat(pair, mostKept+10)+"## Move disk 1 from A to B\nMove disk 1 from A to C", nil)
	if len(list.doubts) > mostKept+2 || list.Doubt(Failure{Played: 2*mostKept + 10}) == nil {
		t.Errorf("%d doubts, and none for a late failure", len(list.doubts))
	}
	list.Trust()
	if doubt := list.Doubt(Failure{}); doubt == nil || doubt.Problem != UnsureHeading {
		t.Errorf("the doubt about the heading is %+v", doubt)
	}
}

func TestLimits(t *testing.T) {
	var varied strings.Builder
	for i := range mostShapes + 1 {
		varied.WriteString(strings.Map(func(digit rune) rune { return digit - '0' + 'k' }, fmt.Sprintf("%06d", i)) + "\n")
	}
	lateHeader := strings.Repeat("-\n", linesWithHeaders) + "to,from\nB,A"
	longPattern := "@match {from}" + strings.Repeat("-", longestPattern) + "{to}\n"
	farDown := strings.Repeat(strings.Repeat("-", 99)+"\n", 1+bytesStudied/100)
	for name, c := range map[string]struct{ text, want string }{
		"many shapes":         {varied.String(), "line 100000: too varied"},
		"many lists":          {strings.Repeat("[[], []]\n", mostBlocks), "line 20000: too varied"},
		"many values":         {strings.Repeat("1 ", 2*mostValues+1), "no moves"},
		"a long sentence":     {strings.Repeat("so ", longestWording) + "A -> C", "AC"},
		"a list far down":     {farDown + "1 A B\n2 A C", "1:AB 2:AC from line 2002; doubt bounds of line 2002 at 0.."},
		"a header far down":   {lateHeader, "BA from line 2002; doubt bounds of line 2001 at 0.."},
		"a table of any size": {"to,from\n" + strings.Repeat(",\n", linesWithHeaders) + "B,A", "AB from line 2002"},
		"a long pattern":      {longPattern, "not a pattern for moves: it is longer than 400 bytes"},
	} {
		if got := outcomeOf(c.text); got != c.want {
			t.Errorf("%s: got %s, want %s", name, got, c.want)
		}
	}
}
