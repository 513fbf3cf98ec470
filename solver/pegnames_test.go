package solver

import (
	"encoding"
	"encoding/csv"
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"testing"
)

func TestChoicesReadWhatTheyWrite(t *testing.T) {
	roundTrip(t, Rules())
	roundTrip(t, []Algorithm{ShortestAlgorithm, RecursiveAlgorithm, RuedaAlgorithm})
	roundTrip(t, []Peg{A, C, MaxPegs - 1})
	roundTrip(t, []State{must(ParseState("3,1/5/6,4,2"))})
}

func roundTrip[T interface {
	comparable
	encoding.TextMarshaler
}](t *testing.T, choices []T) {
	for _, choice := range choices {
		var again T
		text := strings.ToUpper(string(must(choice.MarshalText())))
		if err := json.Unmarshal(fmt.Appendf(nil, "%q", text), &again); err != nil || again != choice {
			t.Errorf("%s was read as %v: %v", text, again, err)
		}
		if err := json.Unmarshal([]byte(`"nonsense"`), &again); err == nil || again != choice {
			t.Errorf("nonsense was read as %v", again)
		}
	}
}

func TestBadPegNames(t *testing.T) {
	for text, want := range map[string]string{
		"a,b":                            "3 to 8 names, not 2",
		"a, ,c":                          "peg B is empty",
		"Ziel,b,ziel":                    `two pegs are named "ziel"`,
		"a,b\nc,d":                       "control character",
		"a,b," + strings.Repeat("é", 41): "more than 40",
	} {
		if err := new(PegNames).UnmarshalText([]byte(text)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: %v, want %s", text, err, want)
		}
	}
	if _, err := must(Solve(Classic(1))).WithPegNames(PegNames{"w", "x", "y", "z"}); err == nil {
		t.Error("four names were given to three pegs")
	}
}

func TestANameWinsOverALetter(t *testing.T) {
	names := PegNames{"C", "1", "Ziel"}
	for text, want := range map[string]Peg{"c": A, "1": B, "ZIEL": C, "b": B, "3": C} {
		if peg, err := names.Peg(text); err != nil || peg != want {
			t.Errorf("%s is %v (%v), want %v", text, peg, err, want)
		}
	}
}

func TestNamesStayText(t *testing.T) {
	s := must(must(Solve(Classic(1))).WithPegNames(PegNames{"=1+1", "b", `say "a, b"`}))
	written := func(notation Notation) string {
		var text strings.Builder
		if err := s.Write(&text, notation, 0, 1); err != nil {
			t.Fatal(err)
		}
		return text.String()
	}
	row := must(csv.NewReader(strings.NewReader(written(CSV))).ReadAll())[1]
	if !slices.Equal(row, []string{"1", "1", "'=1+1", `say "a, b"`}) {
		t.Errorf("CSV has %q", row)
	}
	var moves []struct{ From, To string }
	if err := json.Unmarshal([]byte(written(JSON)), &moves); err != nil || moves[0].From != "=1+1" || moves[0].To != `say "a, b"` {
		t.Errorf("JSON has %q: %v", moves, err)
	}
	if got := written(Maple); got != `["=1+1", "say \"a, b\""]`+"\n" {
		t.Errorf("Maple has %s", got)
	}
}

func TestAPegIsALetterOrANumber(t *testing.T) {
	for text, want := range map[string]Peg{"a": A, "C": C, "2": B, "h": 7, "8": 7} {
		if peg, err := PegNames(nil).Peg(text); err != nil || peg != want {
			t.Errorf("%q: %v, %v", text, peg, err)
		}
	}
	for _, text := range []string{"", "0", "9", "I", "AB", "@", "é"} {
		if peg, err := PegNames(nil).Peg(text); err == nil || !strings.HasPrefix(err.Error(), fmt.Sprintf("unknown peg %q;", text)) {
			t.Errorf("%q was read as %v: %v", text, peg, err)
		}
	}
}
