package words

import (
	"math"
	"slices"
	"strings"
	"testing"
)

func load(t *testing.T, code string, own Templates) *Language {
	t.Helper()
	l, err := Load(code, own)
	if err != nil {
		t.Fatal(err)
	}
	return l
}

func TestEachFileHasEverySentenceAndTheSamePlaceholders(t *testing.T) {
	if want := strings.Fields("ar de en es fr ja ko pt ru vi zh zh-Hant"); !slices.Equal(Codes(), want) {
		t.Errorf("the languages are %v", Codes())
	}
	model := load(t, Default, nil).sentences
	for _, code := range Codes() {
		l := load(t, code, nil)
		if len(l.Borrowed) > 0 || len(l.sentences) != len(model) || l.RightToLeft != (code == "ar") {
			t.Errorf("%s: %d sentences, lacking %v, right to left %v", code, len(l.sentences), l.Borrowed, l.RightToLeft)
		}
		for key, own := range l.sentences {
			want := model[key].placeholders()
			if !slices.Equal(own.placeholders(), want) {
				t.Errorf("%s: %s has %v, want %v", code, key, own.placeholders(), want)
			}
			for form, template := range own {
				// Arabic says one and two in words.
				got := append(forms{form: template}.placeholders(), "count")
				if slices.ContainsFunc(want, func(name string) bool { return !slices.Contains(got, name) }) {
					t.Errorf("%s: a form of %s has %v, want %v", code, key, got, want)
				}
			}
		}
	}
}

func TestPluralsAndDigitGroups(t *testing.T) {
	for _, c := range []struct {
		code  string
		count uint64
		want  string
	}{
		{"en", 1, "Goal, after 1 move"},
		{"en", 10_000_001, "Goal, after 10,000,001 moves"},
		{"en", math.MaxUint64, "Goal, after 18,446,744,073,709,551,615 moves"},
		{"de_DE.UTF-8", 1023, "Ziel, nach 1.023 Zügen"},
		{"pt-BR", 1, "Objetivo, após 1 movimento"},
		{"FR", 1023, "Position finale, après 1\u00a0023 déplacements"},
		{"es", 1023, "Objetivo, tras 1023 movimientos"},
		{"es-MX", 16383, "Objetivo, tras 16,383 movimientos"},
		{"zh-CN", 7, "目标状态，共 7 步"},
		{"zh-TW", 7, "目標狀態，共 7 步"},
		{"zh_HK", 7, "目標狀態，共 7 步"},
		{"zh-Hant", 7, "目標狀態，共 7 步"},
		{"ru", 31, "Цель, за 31 ход"},
		{"ru", 3, "Цель, за 3 хода"},
		{"ru", 511, "Цель, за 511 ходов"},
		{"ru", 2_097_151, "Цель, за 2\u00a0097\u00a0151 ход"},
		{"ko", 7, "목표 (7회 이동)"},
		{"ar", 2, "الهدف، بعد نقلتين"},
		{"ar", 7, "الهدف، بعد 7 نقلات"},
		{"ar", 1023, "الهدف، بعد 1,023 نقلة"},
	} {
		if got := load(t, c.code, nil).Count(GoalAfter, c.count, nil).String(); got != c.want {
			t.Errorf("%s: got %q, want %q", c.code, got, c.want)
		}
	}
}

func TestArabicCountsHundredsOfDaysInTheSingular(t *testing.T) {
	for count, want := range map[uint64]string{11: "11 يومًا", 100: "100 يوم", 102: "102 يوم", 103: "103 أيام", 111: "111 يومًا"} {
		if got := load(t, "ar", nil).Count(Days, count, nil).String(); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestOwnSentences(t *testing.T) {
	l := load(t, "en", Templates{"goal-after": "{count}!", "about-sheet.one": "Just one.", "move": "{to} ← {from}"})
	for got, want := range map[string]string{
		l.Count(GoalAfter, 1, nil).String():                  "1!",
		l.Count(AboutSheet, 1, nil).String():                 "Just one.",
		l.Count(AboutSheet, 2, nil).String():                 "A sheet of 2 pictures.",
		l.Text(Move, Values{"from": "{to}", "to": "C"}):      "C ← {to}",
		l.List([]string{"1", "2", "5"}):                      "1, 2 and 5",
		load(t, "en", nil).Count(GoalAfter, 1, nil).String(): "Goal, after 1 move",
	} {
		if got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestMistakesAreNamed(t *testing.T) {
	for _, c := range []struct {
		code string
		own  Templates
		want string
	}{
		{"it", nil, `no language "it"; use ar, de, en`},
		{"german!", nil, "not a language code"},
		{"ru-Latn", nil, `no language "ru-Latn"`},
		{"en", Templates{"mvoe": ""}, `no sentence "mvoe"; use about-after`},
		{"en", Templates{"move": "{disc}"}, "move: there is no {disc}; use {disk}, {from}, {to}"},
		{"en", Templates{"block.several": ""}, "not a plural form"},
	} {
		if _, err := Load(c.code, c.own); err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("got %v, want %s", err, c.want)
		}
	}
}

func TestMissingSentencesAreBorrowedFromEnglish(t *testing.T) {
	l := load(t, "th", Templates{"title": "หอคอยฮานอย"}) // Thai has no singular of its own
	if got := l.Count(Years, 1, nil).String(); got != "1 year" || l.Text(Title, nil) != "หอคอยฮานอย" {
		t.Errorf("got %q and %q", got, l.Text(Title, nil))
	}
	if !slices.Contains(l.Borrowed, Years) || slices.Contains(l.Borrowed, Title) {
		t.Errorf("it borrows %v", l.Borrowed)
	}
}

func TestMarksOfDirectionStandOnlyWhereTheyAreNeeded(t *testing.T) {
	hebrew := Values{"disk": "1", "from": "א", "to": "ב", "via": "ג"}
	latin := Values{"disk": "1", "from": "A", "to": "B", "via": "C"}
	arrowInHebrew := load(t, "he", Templates{"move": "העבר {from} ← {to}"})
	for got, want := range map[string]string{
		load(t, "en", nil).Text(Signature, hebrew): "hanoi(1, א\u200e→ב via ג)",
		load(t, "en", nil).Text(Signature, latin):  "hanoi(1, A→B via C)",
		load(t, "en", nil).Text(Move, hebrew):      "Move disk 1 from א to ב",
		arrowInHebrew.Text(Move, latin):            "העבר A\u200f ← B",
	} {
		if got != want {
			t.Errorf("got %+q, want %+q", got, want)
		}
	}
}
