package narration

import (
	"strings"
	"testing"

	"hanoi-render/render/internal/story"
	"hanoi-render/render/internal/words"
	"hanoi-render/solver"
)

// narratorOf tells of three disks that go from A to each of stops in turn.
func narratorOf(t *testing.T, code string, opts story.Options, stops ...string) *Narrator {
	t.Helper()
	check := func(err error) {
		t.Helper()
		if err != nil {
			t.Fatal(err)
		}
	}
	var states []solver.State
	for _, text := range append([]string{"3,2,1//"}, stops...) {
		state, err := solver.ParseState(text)
		check(err)
		states = append(states, state)
	}
	solution, err := solver.SolveTour(solver.Tour{Start: states[0], Stops: states[1:]})
	check(err)
	storyboard, err := story.New(solution, opts)
	check(err)
	language, err := words.Load(code, nil)
	check(err)
	return New(storyboard, language, nil)
}

func TestATourNamesItsStops(t *testing.T) {
	tour := narratorOf(t, "en", story.Options{}, "/3,2,1/", "3/2/1", "3,2,1//")
	const want = "The tower's stops are B, 3/2/1 and A, in that order."
	for _, got := range []string{tour.Describe(0, 9, Subject{}), tour.DescribeSheet([]story.Step{tour.story.Step(0)}, Subject{})} {
		if !strings.Contains(got, want) {
			t.Errorf("got %q, want %q in it", got, want)
		}
	}
	if got := narratorOf(t, "en", story.Options{}, "//3,2,1").Describe(0, 7, Subject{}); strings.Contains(got, "stops") {
		t.Errorf("a plain puzzle has stops: %s", got)
	}
}

func TestEachStepOfTheGeneralCaseHasItsOwnCost(t *testing.T) {
	for code, want := range map[string][]string{
		"en": {"", "Cost: T(n−1) moves", "Cost: 1 move", "Cost: T(n−1) moves"},
		"ru": {"", "Затраты: T(n−1) ходов", "Затраты: 1 ход", "Затраты: T(n−1) ходов"},
	} {
		n := narratorOf(t, code, story.Options{General: true}, "//3,2,1")
		for k := range want {
			if got := n.Counter(new(n.story.Step(uint64(k)))).String(); got != want[k] {
				t.Errorf("%s, step %d: got %q, want %q", code, k, got, want[k])
			}
		}
	}
}

func TestDescriptionsTellTheCostsAndTheRecurrence(t *testing.T) {
	const recurrence = "The number of moves is T(n) = 2T(n−1) + 1 = 2ⁿ − 1."
	n := narratorOf(t, "en", story.Options{General: true}, "//3,2,1")
	cells := []story.Step{n.story.Step(0), n.story.Step(1), n.story.Step(2), n.story.Step(3)}
	counted := Subject{Count: true}
	for _, c := range []struct {
		text               string
		costs, recurrences int
	}{
		{n.DescribeSheet(cells, counted), 3, 1},
		{n.DescribeSheet(cells, Subject{}), 0, 0},
		{n.Describe(0, 3, counted), 0, 1},
		{n.Describe(0, 2, counted), 0, 0},
		{n.Describe(3, 3, counted), 1, 1},
	} {
		if strings.Count(c.text, "Cost: ") != c.costs || strings.Count(c.text, recurrence) != c.recurrences {
			t.Errorf("want %d costs and %d recurrences in %q", c.costs, c.recurrences, c.text)
		}
	}
}
