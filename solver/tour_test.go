package solver

import (
	"errors"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
)

func towerTour(disks, pegs int, stops ...Peg) Tour {
	tour := Tour{Start: must(Tower(disks, pegs, A))}
	for _, peg := range stops {
		tour.Stops = append(tour.Stops, must(Tower(disks, pegs, peg)))
	}
	return tour
}

func TestToursAgainstBreadthFirstSearch(t *testing.T) {
	random := rand.New(rand.NewPCG(9, 10))
	for _, board := range []struct{ disks, pegs int }{{5, 3}, {4, 4}, {3, 6}} {
		for _, rule := range Rules() {
			r := newReferee(board.disks, board.pegs, rule)
			tower := (len(r.states) - 1) / (board.pegs - 1) // on B
			anywhere := func() int { return random.IntN(len(r.states)) }
			for _, stops := range [][]int{{tower, 2 * tower, 0}, {0, tower, tower, 0, tower}, {anywhere(), anywhere(), anywhere()}} {
				r.verifyTour(t, stops)
			}
		}
	}
}

// verifyTour holds that each leg from a tower on A is legal and shortest, and that every step is found without replay.
func (r *referee) verifyTour(t *testing.T, stops []int) {
	tour := Tour{Start: r.states[0], Rule: r.rule}
	for _, stop := range stops {
		tour.Stops = append(tour.Stops, r.states[stop])
	}
	s := must(SolveTour(tour))
	at, step := 0, uint64(0)
	for _, stop := range stops {
		for range r.distances(at)[stop] {
			step++
			next, isLegal := r.play(at, s.Move(step))
			if !isLegal || s.State(step) != r.states[next] {
				t.Fatalf("%v: step %d is %v after %v", tour, step, s.State(step), s.Move(step))
			}
			at = next
		}
		if at != stop {
			t.Fatalf("%v: step %d is not at the stop %v", tour, step, r.states[stop])
		}
	}
	v := Judge(must(ReplayTour(tour, s.Moves(0, s.Len()))))
	if s.Len() != step || !v.Solved || v.Shortest.Len() != step || v.Rest.Len() != 0 || !slices.Equal(s.Tour().Stops, tour.Stops) {
		t.Errorf("%v: %d moves, want %d; the verdict is %+v", tour, s.Len(), step, v)
	}
}

func TestLongTours(t *testing.T) {
	const leg = 1<<63 - 1
	tour := towerTour(63, 3, B, C)
	s := must(SolveTour(tour))
	if s.Len() != 2*leg || s.State(leg) != tour.Stops[0] || s.Move(leg+1<<62) != (Move{63, B, C}) {
		t.Errorf("%d moves, by way of %v", s.Len(), s.State(leg))
	}
	if _, err := SolveTour(towerTour(63, 3, B, C, A)); !errors.Is(err, ErrTooLong) {
		t.Errorf("got %v", err)
	}
	if !must(SolveTour(towerTour(9, 5, B, B))).Presumed() {
		t.Error("a tour on five pegs is called proved")
	}
}

func TestAListMustMakeEachStopInTurn(t *testing.T) {
	tour := towerTour(1, 3, B, C, A)
	for _, c := range []struct {
		list, unreached string
		remaining       uint64
	}{
		{"AB BC CA", "", 0},
		{"AC CB BA AC CA", "", 0},
		{"AC CB BA", "//1", 2},
		{"AC CA", "/1/", 3},
		{"AB BC", "1//", 1},
		{"AB BC CA AB", "1//", 1},
		{"AB BC CA BA", "1//", 0}, // illegal
	} {
		s := must(must(ReadMoves(strings.NewReader(c.list))).PlayTour(tour))
		missed, isShort := s.Unreached()
		v := Judge(s)
		if missed.String() != c.unreached || isShort != (c.unreached != "") || v.Solved == isShort || v.Rest.Len() != c.remaining {
			t.Errorf("%s: misses %v (%v), with the verdict %+v", c.list, missed, isShort, v)
		}
	}
}

func TestBadToursAreErrors(t *testing.T) {
	uneven := towerTour(2, 3, B)
	uneven.Stops = append(uneven.Stops, Classic(3).Goal)
	for want, tour := range map[string]Tour{"at least one stop": {}, "on the way to stop 2: the start has 2 disks": uneven} {
		if _, err := SolveTour(tour); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %s", err, want)
		}
	}
}
