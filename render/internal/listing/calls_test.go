package listing

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/txtar"

	. "hanoi-render/internal/testenv"
)

func TestRightProgramsInManyLanguages(t *testing.T) {
	leftOver := regexp.MustCompile(`(?m)@(call|base|first|move|second)|^/\*$|^REM|` +
		`(\S [#%'!\\"]+|;;|\) ;|//|--|\*>|\*\)|-\}|-->|\|#|=#|\]\]|\*+/)$`)
	for _, file := range Must(txtar.ParseFile("testdata/languages.txtar")).Files {
		language, want, _ := strings.Cut(file.Name, ": ")
		l, err := read(string(file.Data))
		if err != nil {
			t.Errorf("%s: %v", language, err)
			continue
		}
		got := cmp.Or(l.OwnSignature(), "?")
		if l.MoveIsCall {
			got += " +call"
		}
		if got != want {
			t.Errorf("%s: got %s, want %s", language, got, want)
		}
		if hasCall := strings.Contains(string(file.Data), "@call"); hasCall != (l.Call != "") || l.InOwnOrder(l.Call) != l.Call {
			t.Errorf("%s: a call is %q", language, l.Call)
		}
		drawn := strings.Join(textsOf(l.Lines), "\n")
		if sign := leftOver.FindString(strings.Replace(drawn, "many\n */", "", 1) + "\n" + l.Call); sign != "" {
			t.Errorf("%s: %q is left in\n%s\n%s", language, sign, drawn, l.Call)
		}
	}
}

// A program gives its calls and its move as orders of its parameters, such as "acb".
type program struct{ first, move, second string }

func (p program) String() string {
	arguments := func(order string) string { return strings.Join(strings.Split(order, ""), ", ") }
	const format = "def f(n, a, b, c):\n  f(n-1, %s) # @first\n  move(%s) # @move\n  f(n-1, %s) # @second"
	return fmt.Sprintf(format, arguments(p.first), arguments(p.move), arguments(p.second))
}

// solves runs the program on four disks, which start on the peg that its move takes from.
func (p program) solves() bool {
	pegs := map[byte][]int{p.move[0]: {4, 3, 2, 1}}
	isLegal := true
	var f func(n int, arguments string)
	f = func(n int, arguments string) {
		if n == 0 {
			return
		}
		pass := func(order string) string {
			return strings.Map(func(parameter rune) rune { return rune(arguments[parameter-'a']) }, order)
		}
		f(n-1, pass(p.first))
		from, to := pass(p.move)[0], pass(p.move)[1]
		top := len(pegs[from]) - 1
		if isLegal = isLegal && top >= 0 && pegs[from][top] == n && slices.Min(append(pegs[to], n)) == n; isLegal {
			pegs[from], pegs[to] = pegs[from][:top], append(pegs[to], n)
		}
		f(n-1, pass(p.second))
	}
	f(4, "abc")
	return isLegal && len(pegs[p.move[1]]) == 4
}

func TestOnlyProgramsThatDoNotSolveAreRefused(t *testing.T) {
	orders := strings.Fields("abc acb bac bca cab cba")
	for _, first := range orders {
		for _, second := range orders {
			for _, move := range orders {
				p := program{first: first, move: move[:2], second: second}
				// No word says which way a move goes: b.push(a.pop()) is right too.
				backwards := program{first: first, move: move[1:2] + move[:1], second: second}
				l, err := read(p.String())
				switch {
				case first == second: // as in a right program that passes only a direction
				case (err == nil) != (p.solves() || backwards.solves()):
					t.Errorf("got %v for\n%v", err, p)
				case p.solves() && l.head.from+l.head.to != p.move:
					t.Errorf("it goes from %s to %s in\n%v", l.head.from, l.head.to, p)
				}
			}
		}
	}
}

func TestCallsWhoseResultsAreJoinedMayComeInAnyOrder(t *testing.T) {
	const text = "def f(n, a, b, c):\n x = f(n-1, a, c, b) # @first\n y = f(n-1, c, b, a) # @second\n return x + [(a, b)] + y # @move"
	if _, err := read(text); err != nil {
		t.Error(err)
	}
}

func TestWrongProgramsAreRefusedWithTheirLines(t *testing.T) {
	for text, want := range map[string]string{
		sample("never-swaps.py"):                           `line 4 and line 6: "lift(k - 1, a, b, c)" and`,
		"\n# @call f({disk})\n" + sample("never-swaps.py"): "line 6 and line 8",
		sample("base-shares-names.py"):                     "line 2: @base does not say what \"if n < 1: return done\" does; write @base=0",
		program{"acb", "ac", "cba"}.String():               `line 3: "move(a, c)" is not the move of a solution`,
		strings.Replace(sample("middle-call.py"), "1, here, other, there", "1, here, there, other", 1):    "line 6: ",
		strings.Replace(sample("middle-call.py"), "print(here, there)", "print(here, other)", 1):          `line 3: "print(here, other)" is not`,
		strings.Replace(sample("middle-call.py"), "@base", "@base=0", 1):                                  "line 6: the move is a call of one disk, which never ends",
		"def f(n, a, b, c):\n f(n-1, a, c, b) # @first\n f(n-1, c, b, a) # @second\n print(a, b) # @move": "line 4: a solution makes its move after",
	} {
		if _, err := read(text); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %s", err, want)
		}
	}
}

func TestACallEndsWithItsCommentOrAtTheNextMark(t *testing.T) {
	for name, want := range map[string]struct {
		call  string
		lines int
	}{
		"braces.pas":       {"Carry({disk}, {from}, {to}, {via})", 7},
		"block-comment.hs": {"carry {disk} {from} {to} {via}", 5},
		"two-marks.py":     {"f({disk})", 5},
	} {
		l := Must(read(sample(name)))
		drawn := strings.Join(textsOf(l.Lines), "\n")
		if l.Call != want.call || !l.StopsAtZero() || len(l.Lines) != want.lines || strings.ContainsAny(drawn, "{}#@") {
			t.Errorf("%s: a call is %q in\n%s", name, l.Call, drawn)
		}
	}
	for comment, want := range map[string]string{
		"{@call f {disk} {to}}":            "f {disk} {to}",
		"{ @call f({disk}) } { @base=0 }":  "f({disk})",
		"# @base=0 @call f({disk})":        "f({disk})",
		"# @call f({disk}), @base=0":       "f({disk})",
		"# @call {from} --> {to}":          "{from} --> {to}",
		"<!-- written @call f({disk}) -->": "f({disk})",
		`# @call f {disk} "{from}" "{to}"`: `f {disk} "{from}" "{to}"`,
	} {
		if l := Must(read("return " + comment + "\n" + innerCalls)); l.Call != want {
			t.Errorf("%s: a call is %q", comment, l.Call)
		}
	}
}

func TestOnlyAPlainListIsPutInTheProgramsOrder(t *testing.T) {
	l := Must(read(sample("call-order.c")))
	for signature, want := range map[string]string{
		"f({disk}, {from}, {to}, {via})":   "f({disk}, {from}, {via}, {to})",
		"f {to} {from} {disk}":             "f {disk} {from} {to}",
		"f({disk}, {from}, {to})":          "f({disk}, {from}, {to})",
		"f({disk}, {from}→{to} via {via})": "f({disk}, {from}→{to} via {via})",
	} {
		if got := l.InOwnOrder(signature); got != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
}
