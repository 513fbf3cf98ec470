package solver

import (
	"errors"
	"fmt"
	"iter"
	"math"
	"math/rand/v2"
	"os"
	"slices"
	"strings"
	"testing"
)

func must[T any](v T, err error) T {
	if err != nil {
		panic(err)
	}
	return v
}

func puzzle(start, goal string, rule Rule) Puzzle {
	return Puzzle{must(ParseState(start)), must(ParseState(goal)), rule}
}

func towers(disks, pegs int, to Peg, rule Rule) Puzzle {
	return Puzzle{must(Tower(disks, pegs, A)), must(Tower(disks, pegs, to)), rule}
}

func brief(moves iter.Seq[Move]) string {
	var words []string
	for m := range moves {
		words = append(words, fmt.Sprintf("%d%v%v", m.Disk, m.From, m.To))
	}
	return strings.Join(words, " ")
}

// A referee knows the game apart from the solver: a position is a number whose
// digit d, in base pegs, is the peg of disk d+1.
type referee struct {
	disks, pegs int
	rule        Rule
	states      []State
	next        [][]int
}

func newReferee(disks, pegs int, rule Rule) *referee {
	r := &referee{disks: disks, pegs: pegs, rule: rule}
	for position := range r.weight(disks) {
		state, neighbours := State{pegs: pegs}, []int(nil)
		for d := range disks {
			state.on[r.peg(position, d)] |= 1 << d
			for to := range pegs {
				if after, ok := r.play(position, Move{Disk(d + 1), Peg(r.peg(position, d)), Peg(to)}); ok {
					neighbours = append(neighbours, after)
				}
			}
		}
		r.states, r.next = append(r.states, state), append(r.next, neighbours)
	}
	return r
}

func (r *referee) weight(d int) int {
	weight := 1
	for range d {
		weight *= r.pegs
	}
	return weight
}

func (r *referee) peg(position, d int) int { return position / r.weight(d) % r.pegs }

func (r *referee) play(position int, m Move) (int, bool) {
	d, from, to := int(m.Disk)-1, int(m.From), int(m.To)
	ok := from != to && r.peg(position, d) == from
	ok = ok && (r.rule != Cyclic || to == (from+1)%r.pegs) && (r.rule != Adjacent || (to-from)*(to-from) == 1)
	for smaller, rest := 0, position; smaller < d; smaller, rest = smaller+1, rest/r.pegs {
		ok = ok && rest%r.pegs != from && rest%r.pegs != to
	}
	return position + (to-from)*r.weight(d), ok
}

// distances runs a breadth-first search.
func (r *referee) distances(start int) []int {
	distance := slices.Repeat([]int{-1}, len(r.states))
	distance[start] = 0
	for queue := []int{start}; len(queue) > 0; queue = queue[1:] {
		for _, next := range r.next[queue[0]] {
			if distance[next] < 0 {
				distance[next], queue = distance[queue[0]]+1, append(queue, next)
			}
		}
	}
	return distance
}

// verify holds that Solve finds a legal way of the given length.
func (r *referee) verify(t *testing.T, start, goal, length int) {
	t.Helper()
	p := Puzzle{r.states[start], r.states[goal], r.rule}
	s, played, at := must(Solve(p)), 0, start
	for m := range s.Moves(0, s.Len()) {
		var legal bool
		if at, legal = r.play(at, m); !legal {
			t.Fatalf("%v: illegal %v", p, m)
		}
		played++
	}
	if at != goal || played != length || s.Len() != uint64(length) {
		t.Fatalf("%v: %d moves (Len %d) end at %v; the shortest has %d", p, played, s.Len(), r.states[at], length)
	}
}

func TestEveryPairAgainstBreadthFirstSearch(t *testing.T) {
	for _, c := range []struct {
		pegs, upTo int
		rule       Rule
	}{{3, 6, Free}, {3, 4, Cyclic}, {3, 4, Adjacent}, {4, 3, Free}, {4, 3, Cyclic}, {4, 3, Adjacent}} {
		for disks := 1; disks <= c.upTo; disks++ {
			t.Run(fmt.Sprint(disks, " disks ", c.pegs, " pegs ", c.rule), func(t *testing.T) {
				if disks > 4 && os.Getenv("CI") == "" {
					t.Skip("slow; set CI to run it")
				}
				t.Parallel()
				r := newReferee(disks, c.pegs, c.rule)
				for start := range r.states {
					for goal, length := range r.distances(start) {
						r.verify(t, start, goal, length)
					}
				}
			})
		}
	}
}

func TestEveryPegCountAgainstBreadthFirstSearch(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for pegs, disks := range map[int]int{3: 8, 4: 7, 5: 6, 6: 5, 7: 4, 8: 4} {
		for _, rule := range Rules() {
			r := newReferee(disks, pegs, rule)
			fromTower := r.distances(0)
			r.verify(t, 0, len(r.states)-1, fromTower[len(r.states)-1])
			for range 4 {
				start, goal := random.IntN(len(r.states)), random.IntN(len(r.states))
				r.verify(t, start, goal, r.distances(start)[goal])
			}
		}
	}
}

func TestReplayAllowsWhatTheRefereeAllows(t *testing.T) {
	for _, rule := range Rules() {
		r := newReferee(3, 4, rule)
		for position, state := range r.states {
			for code := range 3 * 4 * 4 {
				m := Move{Disk: Disk(1 + code/16), From: Peg(code / 4 % 4), To: Peg(code % 4)}
				_, isLegal := r.play(position, m)
				illegal := must(Replay(Puzzle{state, state, rule}, slices.Values([]Move{m}))).Illegal()
				if isLegal != (illegal == nil) {
					t.Fatalf("%v in %v under the %v rule: %v", m, state, rule, illegal)
				}
			}
		}
	}
}

func TestRandomAccessAgreesWithReplay(t *testing.T) {
	source := rand.NewPCG(3, 4)
	puzzles := []Puzzle{Classic(9), towers(20, 4, B, Free), towers(64, 8, C, Free)}
	for _, rule := range Rules() {
		for range 10 {
			puzzles = append(puzzles, Puzzle{must(Random(7, 3, source)), must(Random(7, 3, source)), rule})
		}
	}
	for _, p := range puzzles {
		s, state := must(Solve(p)), p.Start
		all := slices.Collect(s.Moves(0, s.Len()))
		if !must(Replay(p, slices.Values(all))).solved() {
			t.Fatalf("%v: the moves do not solve it", p)
		}
		for i, m := range all {
			k := uint64(i + 1)
			state.on.move(m)
			if s.State(k) != state || s.Move(k) != m {
				t.Fatalf("%v: step %d is %v after %v, want %v after %v", p, k, s.State(k), s.Move(k), state, m)
			}
			if got := slices.Collect(s.Moves(k, k+70)); !slices.Equal(got, all[k:min(k+70, s.Len())]) {
				t.Fatalf("%v: wrong moves after step %d", p, k)
			}
		}
	}
}

func TestSixtyFourDisks(t *testing.T) {
	s := must(Solve(Classic(64)))
	if s.Len() != math.MaxUint64 || s.State(s.Len()) != s.Puzzle().Goal {
		t.Errorf("%d moves end at %v", s.Len(), s.State(s.Len()))
	}
	if m := s.Move(1 << 63); m != (Move{64, A, C}) {
		t.Errorf("the middle move is %v", m)
	}
	if half := s.State(1 << 63); len(half.Stack(B)) != 63 || !slices.Equal(half.Stack(C), []Disk{64}) {
		t.Errorf("halfway is %v", half)
	}
	if s.Move(0) != (Move{}) || s.Move(math.MaxUint64) != (Move{1, B, C}) {
		t.Errorf("move 0 is %v, and the last is %v", s.Move(0), s.Move(math.MaxUint64))
	}
	source := rand.NewPCG(5, 6)
	for range 50 {
		p := Puzzle{must(Random(64, 3, source)), must(Random(64, 3, source)), Free}
		s, back := must(Solve(p)), must(Solve(Puzzle{p.Goal, p.Start, Free}))
		if s.Len() != back.Len() || s.Len() > must(SolveRueda(p)).Len() || s.State(s.Len()) != p.Goal {
			t.Fatalf("%v: %d moves there, %d back", p, s.Len(), back.Len())
		}
	}
}

func TestLengthsThatDoNotFit(t *testing.T) {
	for rule, most := range map[Rule]int{Cyclic: 44, Adjacent: 40} {
		if _, err := Solve(towers(most, 3, C, rule)); err != nil {
			t.Errorf("%d disks, %v: %v", most, rule, err)
		}
		if _, err := Solve(towers(most+1, 3, C, rule)); !errors.Is(err, ErrTooLong) {
			t.Errorf("%d disks, %v: %v", most+1, rule, err)
		}
	}
}

func TestFrameStewartCounts(t *testing.T) {
	// The counts are from OEIS A007664, A007665 and A182058.
	for _, c := range []struct {
		disks, pegs int
		want        uint64
	}{{12, 4, 81}, {48, 4, 5633}, {10, 5, 31}, {20, 6, 89}} {
		s := must(Solve(towers(c.disks, c.pegs, B, Free)))
		if s.Len() != c.want || s.Presumed() != (c.pegs > 4) {
			t.Errorf("%+v: %d moves, presumed %v", c, s.Len(), s.Presumed())
		}
	}
}

func TestSearchCapsStatesNotDisks(t *testing.T) {
	near := towers(64, 8, B, Free)
	near.Start.on = placement{only(64), 0, upTo(63)}
	near.Goal.on = placement{0, 0, upTo(63) &^ 1, 1, 0, 0, 0, only(64)}
	if s := must(Solve(near)); s.Len() != 2 {
		t.Errorf("%d moves, want 2", s.Len())
	}
	if _, err := search(t.Context(), towers(12, 4, 3, Adjacent), 1000); !errors.Is(err, ErrSearchLimit) {
		t.Errorf("got %v", err)
	}
}

func recursive(disks int, from, to Peg) iter.Seq[Move] {
	s := must(solveRecursive(Puzzle{Start: must(Tower(disks, 3, from)), Goal: must(Tower(disks, 3, to))}))
	return s.Moves(0, s.Len())
}

func TestRecursive(t *testing.T) {
	for disks, want := range map[int]string{1: "1AC", 2: "1AB 2AC 1BC", 3: "1AC 2AB 1CB 3AC 1BA 2BC 1AC"} {
		if got := brief(recursive(disks, A, C)); got != want {
			t.Errorf("%d disks: %s", disks, got)
		}
	}
	if got := brief(recursive(3, B, B)); got != "" {
		t.Errorf("a tower that stays put gave %s", got)
	}
	for m := range recursive(64, C, A) {
		if m != (Move{1, C, B}) {
			t.Errorf("64 disks begin with %v", m)
		}
		break
	}
	s := must(solveRecursive(towers(8, 3, B, Free)))
	if !slices.Equal(slices.Collect(s.Moves(0, s.Len()))[1:], slices.Collect(s.Moves(1, s.Len()))) {
		t.Error("the recursion and its random access differ")
	}
}

func TestRueda(t *testing.T) {
	const figure = "1AB 2CA 1BA 4CB 1AB 2AC 1BC 3AB 1CA 2CB 1AB 6CA 1BC 2BA 1CA 3BC 1AB 2AC 1BC"
	if got := brief(rueda(puzzle("3,1/5/6,4,2", "6/5,4/3,2,1", Free))); got != figure {
		t.Errorf("the paper's figure: %s", got)
	}
	r, longer := newReferee(4, 3, Free), 0
	for start := range r.states {
		for goal, shortest := range r.distances(start) {
			p := Puzzle{r.states[start], r.states[goal], Free}
			s := must(SolveRueda(p))
			if brief(rueda(p)) != brief((&Solution{plan: s.plan}).Moves(0, s.Len())) || !must(Replay(p, rueda(p))).solved() {
				t.Fatalf("%v: the loop gives %s", p, brief(rueda(p)))
			}
			if s.Len() > uint64(shortest) {
				longer++
			}
		}
	}
	if longer != 294 {
		t.Errorf("it is longer than the shortest for %d pairs, want 294", longer)
	}
}

func TestBadPuzzlesAreErrors(t *testing.T) {
	for _, p := range []Puzzle{
		{}, Classic(0), Classic(65), puzzle("1//", "2,1//", Free), puzzle("1//", "1///", Free), puzzle("1//", "1//", 9),
	} {
		for _, solve := range []func(Puzzle) (*Solution, error){Solve, solveRecursive, SolveRueda, new(MoveList).Play} {
			if _, err := solve(p); err == nil {
				t.Errorf("%v was accepted", p)
			}
		}
	}
}

func TestClassicNamesTheNumberThatItRefuses(t *testing.T) {
	for _, disks := range []int{65, -3, 1000} {
		want := fmt.Sprintf("a puzzle has 1 to 64 disks, not %d", disks)
		if _, err := Solve(Classic(disks)); err == nil || err.Error() != want {
			t.Errorf("got %v, want %s", err, want)
		}
	}
}

func TestNilAndZeroValues(t *testing.T) {
	for _, s := range []*Solution{nil, {}} {
		if v := Judge(s); v != (Verdict{}) {
			t.Errorf("the verdict is %+v", v)
		}
		if s.Len() != 0 || s.Move(1) != (Move{}) || s.State(1) != (State{}) || s.Presumed() || s.PegNames() != nil {
			t.Errorf("%v is not empty", s)
		}
		if err := s.Write(new(strings.Builder), Text, 0, 1); err == nil {
			t.Errorf("%v was written", s)
		}
	}
	if _, err := Random(3, 3, nil); err == nil {
		t.Error("a nil source was accepted")
	}
	if _, err := ReadMoves(nil); err == nil {
		t.Error("a nil reader was accepted")
	}
	if _, isTower := new(State).IsTower(); isTower {
		t.Error("the zero State is a tower")
	}
}

func BenchmarkSolve64(b *testing.B) {
	for b.Loop() {
		must(Solve(Classic(64)))
	}
}

func BenchmarkState64(b *testing.B) {
	s := must(Solve(Classic(64)))
	for k := uint64(1); b.Loop(); k *= 0x9e3779b97f4a7c15 {
		s.State(k)
	}
}

func BenchmarkSearch(b *testing.B) {
	for b.Loop() {
		must(Solve(towers(9, 4, 3, Adjacent)))
	}
}
