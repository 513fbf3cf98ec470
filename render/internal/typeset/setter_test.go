package typeset

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"sync"
	"testing"
)

func TestEmbeddedFontsNeedNoOthers(t *testing.T) {
	const text = "Tháp Hà Nội Ханой Πύργος שלום − – → … × \u00a0\u202f\u3000\u2011 ♥\ufe0f \u2066\u2069\u200f\u061c"
	for _, setter := range []*Setter{NewSetter(nil, "fr"), NewMonoSetter("fr")} {
		if got := slices.Compact(familiesOf(setter, text)); !slices.Equal(got, []string{setter.Face().Family}) {
			t.Errorf("%s needed %v", setter.Face().Family, got)
		}
	}
}

func TestSpellingsThatLookAlike(t *testing.T) {
	setter := NewSetter(nil, "en")
	for text, plain := range map[string]string{
		"Tha\u0301p Ha\u0300 No\u0323\u0302i": "Tháp Hà Nội",
		"\u200eone \u2066two\u2069":           "one two",
		"one\ntwo":                            "one two",
		"one\u00a0two":                        "one two",
		"\u200f":                              "",
	} {
		if !sameLine(must(setter.Shape(text)), must(setter.Shape(plain))) {
			t.Errorf("%+q does not look like %q", text, plain)
		}
	}
}

func TestOneLine(t *testing.T) {
	if got := OneLine(" a\r\n\tb\u2028 1\u202f023\xff "); got != "a b 1\u202f023\ufffd" {
		t.Errorf("got %+q", got)
	}
}

func TestNoKerningCrossesParts(t *testing.T) {
	setter := NewSetter(nil, "en")
	a, v := must(setter.Shape("A")), must(setter.Shape("V"))
	if must(setter.Shape("AV")).Width >= a.Width+v.Width {
		t.Error("AV is not kerned")
	}
	spans := must(setter.Spans([]string{"A", "", "V"}, false))
	if len(spans) != 2 || !sameLine(spans[0].Line, a) || !sameLine(spans[1].Line, v) || spans[1].Part != 2 {
		t.Errorf("got %d spans, and not a plain A and V", len(spans))
	}
}

func TestArabicJoinsAcrossParts(t *testing.T) {
	needFamily(t, "notosansarabic")
	setter := NewSetter(nil, "ar")
	spans := must(setter.Spans([]string{"ع", "ع", "ع"}, true))
	for i, form := range []string{"\u200dع", "\u200dع\u200d", "ع\u200d"} { // final, medial and initial
		if !sameLine(spans[i].Line, must(setter.Shape(form))) || sameLine(spans[i].Line, must(setter.Shape("ع"))) {
			t.Errorf("span %d is not in its joined form", i)
		}
	}
}

func TestSentencesShareKeys(t *testing.T) {
	setter := NewSetter(nil, "en")
	keys := map[string]bool{}
	for disk := range 9 {
		for _, peg := range []string{"A", "B", "C"} {
			for _, span := range must(setter.Spans([]string{"Move disk ", fmt.Sprint(disk), " to ", peg}, false)) {
				keys[span.Key] = true
			}
		}
	}
	if want := 2 + 9 + 3; len(keys) != want {
		t.Errorf("got %d keys, want %d", len(keys), want)
	}
}

// Each sentence is set by a new Setter, and by a busy one that others share.
func TestResultsDependOnlyOnTheText(t *testing.T) {
	needFamily(t, "notosansarabic")
	needFamily(t, "notosanscjksc")
	pieces := []string{"AV", "fi", "11", " ", "(", ")", "אב", "برج", "ع", "،", "٣", "直", "の", "，", "✓", "\u2067", "\u2069"}
	var group sync.WaitGroup
	var lines sync.Map
	for seed := range uint64(2) {
		create := []func() *Setter{
			func() *Setter { return NewSetter(nil, "en") },
			func() *Setter { return NewMonoSetter("en") },
		}[seed]
		shared := create()
		for worker := range uint64(3) {
			group.Go(func() {
				random := rand.New(rand.NewPCG(seed, worker))
				for i := range 20 {
					var parts []string
					for range 6 {
						parts = append(parts, pieces[random.IntN(len(pieces))])
					}
					got, want := must(shared.Spans(parts, i%2 == 0)), must(create().Spans(parts, i%2 == 0))
					if !slices.EqualFunc(got, want, func(a, b Span) bool { return a.Part == b.Part && a.Key == b.Key }) {
						t.Errorf("%q depends on what came before", parts)
					}
					for _, span := range slices.Concat(got, want) {
						first, _ := lines.LoadOrStore(span.Key, span.Line)
						if !sameLine(first.(Line), span.Line) {
							t.Errorf("%q shares its key with another line", parts[span.Part])
						}
					}
				}
			})
		}
	}
	group.Wait()
}

func BenchmarkSpans(b *testing.B) {
	needFamily(b, "notosansarabic")
	needFamily(b, "notosanscjksc")
	for language, parts := range map[string][]string{
		"en": {"Move disk ", "3", " from ", "A", " to ", "C"},
		"ar": {"انقل القرص ", "3", " من ", "A", " إلى ", "C"},
		"zh": {"把圆盘 ", "3", " 从 ", "A", " 移到 ", "C"},
	} {
		b.Run(language, func(b *testing.B) {
			setter := NewSetter(nil, language)
			for b.Loop() {
				must(setter.Spans(parts, language == "ar"))
			}
		})
	}
}
