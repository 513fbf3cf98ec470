package solver

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

const threeDisks = "1AC 2AB 1CB 3AC 1BA 2BC 1AC"

func play(text string, p Puzzle) (*Solution, error) {
	list, err := ReadMoves(strings.NewReader(text))
	if err != nil {
		return nil, err
	}
	return list.Play(p)
}

func sample(name string) string {
	return string(must(os.ReadFile(filepath.Join("../testdata/moves", name))))
}

// spell writes the three-disk solution with a template for each move.
func spell(template, between string) string {
	var moves []string
	for m := range Recursive(3, A, C) {
		moves = append(moves, strings.NewReplacer(
			"$K", fmt.Sprint(len(moves)+1), "$D", fmt.Sprint(m.Disk), "$d", fmt.Sprint(m.Disk-1),
			"$F", m.From.String(), "$T", m.To.String(), "$f", strings.ToLower(m.From.String()), "$t", strings.ToLower(m.To.String()),
			"$0", fmt.Sprint(int(m.From)), "$1", fmt.Sprint(int(m.To)), "$2", fmt.Sprint(int(m.From+1)), "$3", fmt.Sprint(int(m.To+1)),
		).Replace(template))
	}
	return strings.Join(moves, between)
}

func goodLists() []string {
	lists := []string{
		spell("$F->$T", ", "), spell("$D$F$T", " "), spell("$F$T", " "), spell("$2 $3", ", "), spell("$F to $T", "; "),
		spell("$F → $T", "\r"), spell("$2-$3", "\r\n"), spell("($2,$3)", ""), spell("$F->$T", " "),
		"Solution: " + spell("$F=>$T", ", "),
		"[" + spell("('$F', '$T')", ", ") + "]",
		"```python\nmoves = [\n" + spell("  [$D, $0, $1],  # Move disk $D from peg $0 to peg $1", "\n") + "\n]\n```",
		"[\n" + spell("  [\n    $D,\n    $0,\n    $1\n  ]", ",\n") + "\n]",
		"{\n\"moves\": [\n" + spell("{\n\"to\": \"$T\",\n\"disk\": $D,\n\"from\": \"$F\"\n}", ",\n") + "\n]\n}",
		"[\n" + spell(`  "$F -> $T"`, ",\n") + "\n]",
		"[" + spell(`{"disk": $D, "from_peg": $0, "to_peg": $1}`, ", ") + "]",
		"| Step | Disk | From | To |\n|---|---|---|---|\n" + spell("| $K | $D | $F | $T |", "\n"),
		"| # | Disk | From | To |\n|:-:|---|---|---|\n" + spell("| $K | $D | $F | $T |", "\n"),
		"to,from,disk\n" + spell("$3,$2,$D", "\n"),
		"Homework 3\n\nMove\tSource\tDestination\n" + spell("$K\t$F\t$T", "\n"),
		"step,disk,from,to,note\n" + spell("$K,$D,$F,$T,well done", "\n"),
		"time\tfrom\tto\n" + spell("$K0\t$2\t$3", "\n"),
		"| Move | Action |\n|---|---|\n" + spell("| $K | $F → $T |", "\n"),
		",from,to\n" + spell("$K,$2,$3", "\n"),
		"sep=;\n\"step\";\"disk\";\"from\";\"to\"\n" + spell(`"$K";"$D";"$F";"$T"`, "\n"),
		"# Tower of Hanoi (A -> C)\nMoving 3 disks from A to C:\nHere's a way to do it.\n" + spell("$F $T", "\n") + "\nAll disks are now on peg C in 7 moves.\n7\n",
		"Initial state: [[3, 2, 1], [], []]\n" + spell("[$D, $0, $1]", "\n"),
		"Pegs are A, B and C.\nWe need to move all disks to C.\n2^3 - 1 = 7\n" + spell("$F $T", "\n"),
		"n = 3\n" + spell("$F $T", "\n") + "\nTime: 0.25 s\nDone!",
	}
	for _, template := range []string{
		"$K. $F $T", "$K) $2 $3", "$K $2 $3", "$K,$D,$2,$3", "$D $F $T", "$f$t", "Step $K: $2 $3", "Move $F $T", "$K. ($2, $3)",
		"- **Step $K:** Move disk $D from **$F** to **$T**.", "Move a disk from $f to $t", "Move the top disk from tower $2 to tower $3",
		"Disk $D moved from $F to $T", "Disk $D: $F --> $T", "$F -> $T (disk $D)", "Move disk $d from $0 to $1", "Move #$K: $F > $T",
		"Move disk $D to $T from $F", "MOVE DISK $D FROM ROD $F TO ROD $T", "Move disk $D from source $F to destination $T",
		"\x1b[32m$F -> $T\x1b[0m", "$F\t$T", "$F -> $T tre\u0300s bien", "$D.0,$2.0,$3.0", "$F -> $T (some disks are left)", `$$F \rightarrow $T$`, "> $F -> $T", "Move disk #$D from $F to $T   [[3, 2], [], [1]]", "$K: $2 -> $3 // fine", "Move $K: disk $D, peg $2 → peg $3",
	} {
		lists = append(lists, spell(template, "\n"))
	}
	for _, path := range must(filepath.Glob("../testdata/moves/*")) {
		if name := filepath.Base(path); !strings.HasPrefix(name, "bad-") {
			lists = append(lists, sample(name))
		}
	}
	return lists
}

func TestReadsWhatPeopleWrite(t *testing.T) {
	for _, text := range goodLists() {
		s, err := play(text, Classic(3))
		if err != nil {
			t.Errorf("%v, in\n%s", err, text)
		} else if got := brief(s.Moves(0, s.Len())); got != threeDisks || s.Illegal() != nil {
			t.Errorf("read %s (%v) from\n%s", got, s.Illegal(), text)
		} else if disks, err := must(ReadMoves(strings.NewReader(text))).Disks(3, A, C); disks != 3 {
			t.Errorf("%d disks (%v) in\n%s", disks, err, text)
		}
	}
}

func TestReadsWhatWriteWrites(t *testing.T) {
	for _, p := range []Puzzle{Classic(1), Classic(7), towers(30, 8, 7, Free), puzzle("1//", "1//", Free)} {
		s := must(Solve(p))
		for notation := range syntaxes {
			var text bytes.Buffer
			if err := s.Write(&text, notation, 0, s.Len()); err != nil {
				t.Fatal(err)
			}
			if again, err := play(text.String(), p); err != nil || brief(again.Moves(0, again.Len())) != brief(s.Moves(0, s.Len())) {
				t.Errorf("%v as %s: %v", p, notation, err)
			}
		}
	}
}

func TestNeverSkipsAMove(t *testing.T) {
	for _, line := range []string{
		"C ->", "C -> ", "C", "3", "3.", "C -> B -> A", "C -> B A", "Move disk 1 from C", "Move disk 1 to B", "Move disk 1 from C too B",
		"Mvoe dsk 1 frm C ot B", "Move disk 1 from right to middle", "right -> middle", "C -> Q", "C -> 2", "3 12", "3 -2", "[3, 2", "[3]", "[1, 2, 3, 2, 1]",
		"B <- C", "3,2,1//", "Move 2 disks from C to B", "C -> ?", "Move disk 99 from C to B", "C -> D", "Move from right to middle", "C\x00B",
		"#DIV/0!,1,C,B", "Move disk  from  to ", "Put disk 1 on B", "Take the disk on C and put it on B", "Mover disco 1 de C a B", "C -> B Total: 3", "Step 3: C", "3. C", "Disk 1: C",
	} {
		_, err := play("A -> C\nA -> B\n"+line+"\nA -> C\n", Classic(3))
		if err == nil || !strings.HasPrefix(err.Error(), "line 3: ") {
			t.Errorf("%q: %v", line, err)
		}
	}
}

func TestIllegalMoves(t *testing.T) {
	cyclic := towers(3, 3, C, Cyclic)
	for _, c := range []struct {
		text string
		p    Puzzle
		want string
	}{
		{sample("bad-larger-on-smaller.txt"), Classic(3), "line 2, 3,2//1: move 2 puts disk 2 on the smaller disk 1"},
		{sample("bad-empty-peg.txt"), Classic(3), "line 2, 3,2//1: move 2 takes from the empty peg B"},
		{sample("bad-wrong-disk.txt"), Classic(3), "line 2, 3,2//1: move 2 names disk 3, but disk 2 is on top of A"},
		{"\n\nA A", Classic(3), "line 3, 3,2,1//: move 1 starts and ends on peg A"},
		{"A B\r\nA C", cyclic, "line 2, 3,2/1/: move 2 goes from A to C, which the cyclic rule forbids"},
		{"[[1,0,2],[2,0,1],[3,2,1]]", Classic(3), "line 1, 3/2/1: move 3 names disk 3, but disk 1 is on top of C"},
	} {
		v := Judge(must(play(c.text, c.p)))
		if got := fmt.Sprintf("line %d, %v: %v", v.Illegal.Line, v.Illegal.State, v.Illegal); got != c.want || v.Solved {
			t.Errorf("got %s, want %s", got, c.want)
		}
	}
	if v := Judge(must(play(sample("bad-unfinished.txt"), Classic(3)))); v.Illegal != nil || v.Solved || v.Rest.Len() != 4 || v.Shortest.Len() != 7 {
		t.Errorf("unfinished: %+v", v)
	}
}

func TestAmbiguity(t *testing.T) {
	spread := puzzle("1/2/3", "3,2,1//", Free)
	list := must(ReadMoves(strings.NewReader("1 2")))
	if _, err := list.Play(spread); !errors.Is(err, ErrAmbiguousPegs) {
		t.Errorf("got %v", err)
	}
	if m := must(list.Play(Classic(3))).Move(1); m != (Move{1, A, B}) {
		t.Errorf("only one reading can begin, but got %v", m)
	}
	list.Numbering = FromZero
	if m := must(list.Play(spread)).Move(1); m != (Move{2, B, C}) {
		t.Errorf("from zero: %v", m)
	}
	if _, err := play("0 2\n1 3", Classic(3)); !errors.Is(err, ErrNoSuchPeg) {
		t.Errorf("got %v", err)
	}
	if _, err := must(ReadMoves(strings.NewReader(sample("bad-unfinished.txt")))).Disks(3, A, C); !errors.Is(err, ErrAmbiguousDisks) {
		t.Errorf("got %v", err)
	}
}

type endless struct{}

func (endless) Read(p []byte) (int, error) { return len(p), nil }

func TestEndlessInputIsRefused(t *testing.T) {
	if _, err := ReadMoves(endless{}); !errors.Is(err, ErrListTooLarge) {
		t.Errorf("got %v", err)
	}
}

func FuzzReadMoves(f *testing.F) {
	for _, text := range goodLists() {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		list, err := ReadMoves(strings.NewReader(text))
		if err != nil {
			return
		}
		if disks, err := list.Disks(4, A, C); err == nil && checkSize(disks, 4) != nil {
			t.Errorf("%d disks", disks)
		}
		if s, err := list.Play(towers(3, 4, C, Free)); err == nil && (s.Illegal() == nil) != (s.Len() == uint64(list.Len())) {
			t.Errorf("played %d of %d moves, and stopped at %v", s.Len(), list.Len(), s.Illegal())
		}
	})
}

func BenchmarkReadMillionMoves(b *testing.B) {
	s := must(Solve(Classic(20)))
	for _, notation := range []Notation{Text, CSV, JSON, Maple, Pairs} {
		b.Run(string(notation), func(b *testing.B) {
			var text strings.Builder
			if err := s.Write(&text, notation, 0, s.Len()); err != nil {
				b.Fatal(err)
			}
			for b.Loop() {
				must(play(text.String(), s.Puzzle()))
			}
		})
	}
}

func BenchmarkWriteMillionMoves(b *testing.B) {
	s := must(Solve(Classic(20)))
	for _, notation := range Notations() {
		b.Run(string(notation), func(b *testing.B) {
			for b.Loop() {
				if err := s.Write(io.Discard, notation, 0, s.Len()); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}
