package solver

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"math/rand/v2"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/txtar"

	"hanoi-render/internal/fault"
	"hanoi-render/internal/movelist"
	"hanoi-render/internal/movelist/movetext"
)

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

const refused = "refused"

func verdictOf(s *Solution, err error) string {
	switch {
	case err != nil:
		return refused
	case s.Illegal() != nil:
		return fmt.Sprint("illegal at ", s.Illegal().Number)
	case s.solved():
		return fmt.Sprint("solved in ", s.Len())
	}
	return fmt.Sprint("unfinished after ", s.Len())
}

// spell writes move k of a list by a template, in which $K is its number, $D and $d
// its disk from 1 and 0, $S the position after it and $A to $C its stacks, $V the
// third peg, and the other pairs of letters its two pegs.
func spell(template string, moves []Move, k int) string {
	disks := 1
	for _, m := range moves {
		disks = max(disks, int(m.Disk))
	}
	m, state := moves[k-1], must(Replay(Classic(disks), slices.Values(moves[:k]))).State(uint64(k))
	stack := func(peg Peg) string { return strings.ReplaceAll(fmt.Sprintf("%d", state.Stack(peg)), " ", ", ") }
	pairs := []string{
		"$K", fmt.Sprint(k), "$D", fmt.Sprint(m.Disk), "$d", fmt.Sprint(m.Disk - 1), "$V", third(m.From, m.To).String(),
		"$A", stack(A), "$B", stack(B), "$C", stack(C), "$S", fmt.Sprintf("[%s, %s, %s]", stack(A), stack(B), stack(C)),
	}
	for keys, list := range map[string]string{
		"FT": "A B C", "ft": "a b c", "01": "0 1 2", "23": "1 2 3", "XY": "X Y Z", "lm": "L M R", "ij": "S A D",
		"LM": "left middle right", "RQ": "Source Auxiliary Destination", "rq": "src aux dst", "GH": "links Mitte rechts",
	} {
		names := strings.Fields(list)
		pairs = append(pairs, "$"+keys[:1], names[m.From], "$"+keys[1:], names[m.To])
	}
	return strings.NewReplacer(pairs...).Replace(template)
}

var stretch = regexp.MustCompile(`(?s)<<(\d)-(\d) (.*?)(<>(.*?))?>>(>?)`)

// fill writes moves into a layout; see layouts.txtar. The stretch that ends at move 7 takes all that are left.
func fill(layout string, moves []Move) string {
	return stretch.ReplaceAllStringFunc(layout, func(text string) string {
		parts := stretch.FindStringSubmatch(text)
		first, last := must(strconv.Atoi(parts[1])), must(strconv.Atoi(parts[2]))
		template, separator := parts[3], parts[5]
		if parts[4] == "" {
			template, separator = template+parts[6], "\n"
		}
		if last == 7 {
			last = len(moves)
		}
		var written []string
		for k := first; k <= min(last, len(moves)); k++ {
			written = append(written, spell(template, moves, k))
		}
		return strings.Join(written, separator)
	})
}

func shapes() []string {
	return strings.Split(strings.TrimSpace(sample("shapes.txt")), "\n")[1:]
}

func layouts() []txtar.File {
	files := txtar.Parse([]byte(sample("layouts.txtar"))).Files
	for _, shape := range shapes() {
		files = append(files, txtar.File{Name: shape, Data: []byte("<<1-7 " + shape + ">>\n")})
	}
	return files
}

var threeDisks = slices.Collect(recursive(3, A, C))

func TestReadsWhatPeopleWrite(t *testing.T) {
	files := layouts()
	for _, path := range must(filepath.Glob("../testdata/moves/*.*")) {
		if name := filepath.Base(path); !strings.HasPrefix(name, "bad-") && name != "shapes.txt" && filepath.Ext(name) != ".txtar" {
			files = append(files, txtar.File{Name: name, Data: []byte(sample(name))})
		}
	}
	for _, file := range files {
		for _, ending := range []string{"\n", "\r\n", "\r"} {
			text := fill(string(file.Data), threeDisks)
			if !strings.Contains(text, "\r") {
				text = strings.ReplaceAll(text, "\n", ending)
			}
			s, err := play(text, Classic(3))
			got := verdictOf(s, err)
			if got != "solved in 7" && (got != refused || !strings.HasPrefix(file.Name, "may ")) {
				t.Errorf("%s: %s (%v)", file.Name, got, err)
				break
			}
		}
	}
}

func TestReadsEveryShapeAtOtherSizes(t *testing.T) {
	for _, disks := range []int{1, 2, 4} {
		moves := slices.Collect(recursive(disks, A, C))
		for _, shape := range shapes() {
			s, err := play(fill("<<1-7 "+shape+">>", moves), Classic(disks))
			if got := verdictOf(s, err); got != fmt.Sprint("solved in ", len(moves)) && (got != refused || disks > 2) {
				t.Errorf("%d disks as %s: %s (%v)", disks, shape, got, err)
			}
		}
	}
}

func TestTraps(t *testing.T) {
	var traps []struct {
		File, Flags, Verdict, Match string
		MustRead                    bool `json:"must_read"`
	}
	if err := json.Unmarshal([]byte(sample("traps/index.json")), &traps); err != nil {
		t.Fatal(err)
	}
	for _, trap := range traps {
		var options ReadOptions
		p := Classic(must(strconv.Atoi(strings.Fields(trap.Flags)[1])))
		if strings.Contains(trap.Flags, "--to B") {
			p = towers(p.Start.Disks(), 3, B, Free)
		}
		if _, names, found := strings.Cut(trap.Flags, "--peg-names "); found {
			options.PegNames = strings.Split(names, ",")
		}
		verdict := func() (string, error) {
			var s *Solution
			list, err := options.ReadMoves(strings.NewReader(sample("traps/" + trap.File)))
			if err == nil {
				s, err = list.Play(p)
			}
			return verdictOf(s, err), err
		}
		if got, err := verdict(); got != trap.Verdict && (got != refused || trap.MustRead) {
			t.Errorf("%s: %s (%v), want %s", trap.File, got, err, trap.Verdict)
		}
		if options.Match = trap.Match; trap.Match != "" {
			if got, err := verdict(); got != trap.Verdict {
				t.Errorf("%s with its pattern: %s (%v), want %s", trap.File, got, err, trap.Verdict)
			}
		}
	}
}

// randomList returns the shortest solution, often with a detour or a slip. Each
// move names the disk that it takes, so the verdict holds if a shape omits disks.
func randomList(random *rand.Rand) []Move {
	moves := slices.Clone(threeDisks)
	from := Peg(random.IntN(3))
	other := Move{Disk: Disk(1 + random.IntN(3)), From: from, To: (from + 1 + Peg(random.IntN(2))) % 3}
	switch at := random.IntN(len(moves)); random.IntN(7) {
	case 0:
		moves[at] = other
	case 1:
		moves = slices.Insert(moves, at, other)
	case 2:
		moves = slices.Delete(moves, at, at+1)
	case 3:
		moves = append(moves, other)
	case 4:
		moves = slices.Insert(moves, at, moves[at])
	case 5:
		at &^= 1
		m, via := moves[at], third(moves[at].From, moves[at].To)
		moves = slices.Replace(moves, at, at+1, Move{Disk: 1, From: m.From, To: via}, Move{Disk: 1, From: via, To: m.To})
	}
	state := Classic(3).Start
	for i, m := range moves {
		if top := state.on[m.From].smallest(); top != 0 {
			moves[i].Disk = top
		}
		if state.violation(moves[i], Free) != "" {
			break
		}
		state.on.move(moves[i])
	}
	return moves
}

var (
	headings = []string{
		"", "Tower of Hanoi", "## Solution", "Moving 3 disks from A to C:", "Move the tower from peg 1 to peg 3",
		"hanoi(3, 'A', 'C', 'B')", "n = 3", "7", "Initial state: [[3, 2, 1], [], []]",
		"The disks are numbered from 1 to 3.", "Sure! Here is a way to do it:", "```", "Lösung für 3 Scheiben", "A: 3 2 1",
		"Name: J. Doe, class 4 B",
	}
	notes = []string{
		"", "### Next", "State: [[3], [2, 1], []]", "Peg A: [3]", "Halfway there!", "**Move 2 disks from B to C:**",
		"-----", "Now the rest:",
	}
	footers = []string{
		"", "Done.", "Total moves: 7", "All 3 disks went from A to C.", "```", "Final state: [[], [], [3, 2, 1]]",
		"That takes 2^3 - 1 = 7 moves.", "Elapsed: 0.002 s", "Let me know if you need a table!",
	}
)

// surround puts random lines before, among and after those of a text.
func surround(text string, random *rand.Rand) string {
	pick := func(lines []string) string { return lines[random.IntN(len(lines))] }
	lines := strings.Split(text, "\n")
	for range random.IntN(3) {
		lines = slices.Insert(lines, random.IntN(len(lines)), pick(notes))
	}
	return strings.Join(slices.Concat([]string{pick(headings), pick(headings)}, lines, []string{pick(footers)}), "\n")
}

func TestTheVerdictIsRightOrARefusal(t *testing.T) {
	random := rand.New(rand.NewPCG(7, 8))
	rounds, tried, graded := 6, 0, 0
	if os.Getenv("CI") != "" {
		rounds = 40
	}
	for _, file := range layouts() {
		for round := range rounds {
			moves := randomList(random)
			want := verdictOf(Replay(Classic(3), slices.Values(moves)))
			text := fill(string(file.Data), moves)
			if strings.HasPrefix(string(file.Data), "<<1-7 "+file.Name) && round%2 == 1 {
				text = surround(text, random)
			}
			got := verdictOf(play(text, Classic(3)))
			if got != want && got != refused {
				t.Errorf("%s: %s, want %s, for\n%s", file.Name, got, want, text)
				break
			}
			if !strings.HasPrefix(file.Name, "may ") {
				tried++
				if got == want {
					graded++
				}
			}
		}
	}
	t.Log(graded, "of", tried, "lists were graded")
	if 6*graded < 5*tried { // refusing everything would be right, too
		t.Error("that is under five in six")
	}
}

func playThreeDisks(list *movelist.List) (played int, isSolved bool, err error) {
	s, err := (*MoveList)(list).Play(Classic(3))
	return int(s.Len()), s.solved(), err
}

func TestManyRefusalsHaveAnAlternativeThatIsRight(t *testing.T) {
	random := rand.New(rand.NewPCG(11, 12))
	refusals, served := 0, 0
	for _, file := range layouts() {
		moves := randomList(random)
		want := verdictOf(Replay(Classic(3), slices.Values(moves)))
		text := fill(string(file.Data), moves)
		_, err := play(text, Classic(3))
		refusal, isRefused := errors.AsType[*movelist.Refusal](err)
		if !isRefused {
			continue
		}
		refusals++
		for _, list := range movelist.Alternatives(text, movelist.Options{}, refusal, playThreeDisks) {
			if verdictOf((*MoveList)(list).Play(Classic(3))) == want {
				served++
				break
			}
		}
	}
	t.Log(served, "of", refusals, "refusals have one")
	if 5*served < 2*refusals { // the others lack a peg, or have a line to correct
		t.Error("that is under two in five")
	}
}

func TestAMoveAfterTheGoalIsNotPassedOver(t *testing.T) {
	extras := []string{
		"Move disk 3 from A to C", "Finally, move the largest disk from A to C.", "\nAnd then the biggest goes from A to C",
		"Now we also bring disk 3 from C to B", "8. Disk 3: A -> C", "Por último, el disco 3 pasa de A a C",
		"Disk 3 is moved from A to C", "3AC", "Put disk 1 on B", "C ->",
	}
	for _, shape := range []string{"$F -> $T", "$F $T", "$K. Move disk $D from $F to $T", "Mover disco $D de $F a $T"} {
		for _, extra := range extras {
			got := verdictOf(play(fill("<<1-7 "+shape+">>\n", threeDisks)+extra, Classic(3)))
			if got != refused && got != "illegal at 8" && got != "unfinished after 8" {
				t.Errorf("%s and then %q: %s", shape, extra, got)
			}
		}
	}
}

func TestReadsWhatWriteWrites(t *testing.T) {
	roundTrip := func(p Puzzle, names PegNames) {
		s := must(must(Solve(p)).WithPegNames(names))
		for notation := range syntaxes {
			var text bytes.Buffer
			if err := s.Write(&text, notation, 0, s.Len()); err != nil {
				t.Fatal(err)
			}
			var again *Solution
			list, err := ReadOptions{PegNames: names}.ReadMoves(&text)
			if err == nil {
				again, err = list.Play(p)
			}
			if err != nil || brief(again.Moves(0, again.Len())) != brief(s.Moves(0, s.Len())) {
				t.Errorf("%v with names %q as %s: %v", p, names, notation, err)
			}
		}
	}
	for _, p := range []Puzzle{
		Classic(1), Classic(2), Classic(7), towers(30, 8, 7, Free), puzzle("1//", "1//", Free), puzzle("1/3/2", "2/1/3", Cyclic),
	} {
		roundTrip(p, nil)
	}
	for _, names := range []PegNames{
		{"Start", "Hilfe", "Ziel"}, {"C", "B", "A"}, {"3", "2", "1"}, {"0", "10", "20"}, {"左", "中", "右"},
		{"right", "left", "middle"},
		{"Peg 1", "Peg 11", "Peg 2"}, {"=SUM(A1)", `say "hi"`, "a, b"}, {"<b>", `back\slash`, "it's"}, {"🍎", "🍌", "🍒"},
		{"1", "x", "y"}, {"#1", "#2", "#3"}, {"[a]", "-", "Disk"},
	} {
		roundTrip(Classic(1), names)
		roundTrip(Classic(4), names)
	}
}

func TestNeverSkipsAMove(t *testing.T) {
	for _, line := range []string{
		"C ->", "C -> ", "C", "3", "3.", "C -> B -> A", "C -> B A", "Move disk 1 from C", "Move disk 1 to B",
		"Move disk 1 from C too B", "Mvoe dsk 1 frm C ot B", "Move disk 1 from right to middle", "right -> middle",
		"C -> Q", "C -> 2", "3 12", "3 -2", "[3, 2", "[3]", "[1, 2, 3, 2, 1]", "B <- C", "3,2,1//",
		"Move 2 disks from C to B", "C -> ?", "Move disk 99 from C to B", "C -> D", "Move from right to middle", "C\x00B",
		"#DIV/0!,1,C,B", "Put disk 1 on B", "Mover disco 1 de C a B", "Step 3: C", "3. C",
		"Disk 1: C", "C -> B (2 disks)",
	} {
		_, err := play("A -> C\nA -> B\n"+line+"\nA -> C\n", Classic(3))
		if err == nil || !strings.HasPrefix(err.Error(), "line 3: ") {
			t.Errorf("%q: %v", line, err)
		}
	}
}

func TestRefusalsNameTheirCause(t *testing.T) {
	for text, want := range map[string]string{
		"from,to\nNaN,3\n1,2\n3,2": `line 2: cannot read "NaN,3"`,
		"A ->\nA -> B\nC -> B":     `line 1: cannot read "A ->"`,
		"Lleva 1 de A a\nLleva 2 de A a B\nLleva 1 de C a B\nLleva 3 de A a C": "line 1: ",
		"Move disk 1 from red to blue":                                         string(movetext.UnknownPegs),
		"Move disk 1: red -> blue":                                             string(movetext.UnknownPegs),
		"X -> Z\nX -> Y":                                                       string(movetext.UnknownPegs),
		"Move disk 1000 from A to C":                                           "the largest disk that there can be",
		"A -> C\nA -> D":                                                       "line 2: cannot read \"A -> D\": no such peg",
		"A -> C\nMove 2 disks from A to B\nC -> B":                             "it moves several disks",
		"A -> C\nC -> B -> A":                                                  "it could be a move",
		"moves = [[1, 0, 2],\n[2, 0, 1],\n[1, 2":                               "the list breaks off",
		"[[1, 0, 2], [2, 0, 1], [1], [3, 0, 2]] or [":                          "line 1: ",
		"[[1,0,2],[2,0,1],[1,2,1]]\n[[3,0,2],[1,1,0],[2,1,2],[1,0,2]]":         "it could replace or continue",
	} {
		if _, err := play(text, Classic(3)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: %v, want %s", text, err, want)
		}
	}
}

func TestTheLargestDiskAndTheLastPegAreRead(t *testing.T) {
	largestAlone := towers(MaxDisks, MaxPegs, MaxPegs-1, Free)
	largestAlone.Start.on = towerOf(upTo(MaxDisks-1), B)
	largestAlone.Start.on[A] = only(MaxDisks)
	s, err := play(fmt.Sprintf("Move disk %d from 1 to %d", MaxDisks, MaxPegs), largestAlone)
	if want := (Move{MaxDisks, A, MaxPegs - 1}); err != nil || s.Move(1) != want {
		t.Errorf("got %v (%v), want %v", s.Move(1), err, want)
	}
	_, err = play(fmt.Sprintf("Move disk %d from A to C", MaxDisks+1), largestAlone)
	if err == nil || !strings.HasSuffix(err.Error(), fmt.Sprint("the largest disk that there can be is ", MaxDisks)) {
		t.Errorf("one disk more: %v", err)
	}
}

func TestLinesFarDownAreReadLikeTheFirst(t *testing.T) {
	const skipped = 300_000
	for _, text := range []string{"to,from\nB,A\nC,A\nC,B", "1 A B\n2 A C\n3 B C"} {
		long := strings.Repeat("-\n", skipped) + text
		if got := verdictOf(play(long, Classic(2))); got != "solved in 3" && got != refused {
			t.Errorf("%q with no lines chosen: %s", text, got)
		}
		list := must(ReadOptions{FirstLine: skipped + 1}.ReadMoves(strings.NewReader(long)))
		if got := verdictOf(list.Play(Classic(2))); got != "solved in 3" {
			t.Errorf("%q: %s", text, got)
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
		{"[[2,0,1],[1,0,2]]", Classic(3), "line 1, 3,2,1//: move 1 names disk 2, but disk 1 is on top of A"},
		{"Skiva 1, A till C\nSkiva 2, A till B\nSkiva 1, C till B\nSkiva 2, A till C", Classic(3),
			"line 4, 3/2,1/: move 4 names disk 2, but disk 3 is on top of A"},
		{"[[1,0,2],[2,0,1],[3,2,1]]", Classic(3), "line 1, 3/2/1: move 3 names disk 3, but disk 1 is on top of C"},
	} {
		v := Judge(must(play(c.text, c.p)))
		if got := fmt.Sprintf("line %d, %v: %v", v.Illegal.Line, v.Illegal.State, v.Illegal); got != c.want || v.Solved {
			t.Errorf("got %s, want %s", got, c.want)
		}
	}
	buried := must(play("2AC", Classic(3))).Illegal()
	if buried.Named != 2 || buried.Move.Disk != 1 || buried.Text != "2AC" {
		t.Errorf("the buried disk: %#v", buried)
	}
	v := Judge(must(play(sample("bad-unfinished.txt"), Classic(3))))
	if v.Illegal != nil || v.Solved || v.Rest.Len() != 4 || v.Shortest.Len() != 7 {
		t.Errorf("unfinished: %+v", v)
	}
}

func TestAmbiguity(t *testing.T) {
	spread := puzzle("1/2/3", "3,2,1//", Free)
	list := must(ReadMoves(strings.NewReader("1 2")))
	if _, err := list.Play(spread); !errors.Is(err, fault.AmbiguousPegs) {
		t.Errorf("got %v", err)
	}
	if m := must(list.Play(Classic(3))).Move(1); m != (Move{1, A, B}) {
		t.Errorf("only one reading can begin, but got %v", m)
	}
	list = must(ReadOptions{PegNames: PegNames{"0", "1", "2"}}.ReadMoves(strings.NewReader("1 2")))
	if m := must(list.Play(spread)).Move(1); m != (Move{2, B, C}) {
		t.Errorf("from zero: %v", m)
	}
	if _, err := play("0 2\n1 3", Classic(3)); err == nil || !strings.Contains(err.Error(), "no such peg on a board of 3") {
		t.Errorf("got %v", err)
	}
	unfinished := must(movelist.Read(sample("bad-unfinished.txt"), movelist.Options{}))
	if _, err := unfinished.Disks(3, 0, []int{2}); !errors.Is(err, fault.AmbiguousDisks) {
		t.Errorf("got %v", err)
	}
}

type endless struct{}

func (endless) Read(p []byte) (int, error) { return len(p), nil }

func TestEndlessInputIsRefused(t *testing.T) {
	if _, err := ReadMoves(endless{}); !errors.Is(err, fault.ListTooLarge) {
		t.Errorf("got %v", err)
	}
}

func FuzzReadMoves(f *testing.F) {
	for _, file := range layouts() {
		f.Add(fill(string(file.Data), threeDisks))
	}
	f.Fuzz(func(t *testing.T, text string) {
		list, err := movelist.Read(text, movelist.Options{})
		if refusal, isRefused := errors.AsType[*movelist.Refusal](err); isRefused {
			for _, list = range movelist.Alternatives(text, movelist.Options{}, refusal, playThreeDisks) {
				err = nil
			}
		}
		if err != nil {
			return
		}
		if disks, err := list.Disks(4, 0, []int{2}); err == nil && checkSize(disks, 4) != nil {
			t.Errorf("%d disks", disks)
		}
		s, err := (*MoveList)(list).Play(towers(3, 4, C, Free))
		if err == nil && (s.Illegal() == nil) != (s.Len() == uint64(list.Len())) {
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
	for _, notation := range []Notation{Text, CSV, JSON, Maple, Pairs, Positions} {
		b.Run(string(notation), func(b *testing.B) {
			for b.Loop() {
				if err := s.Write(io.Discard, notation, 0, s.Len()); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}
