package typeset

import (
	"errors"
	"os"
	"slices"
	"strings"
	"testing"

	"hanoi-render/internal/fault"

	"github.com/go-text/typesetting/font"
)

func TestFontsChosen(t *testing.T) {
	needFamily(t, "notosansarabic")
	needFamily(t, "notosanscjksc")
	for _, test := range []struct{ language, text, want string }{
		{language: "zh", text: "直骨门", want: "Noto Sans CJK SC"},
		{language: "zh-Hans-HK", text: "直骨门", want: "Noto Sans CJK SC"},
		{language: "zh-TW", text: "直骨门", want: "Noto Sans CJK TC"},
		{language: "zh-Hant", text: "直骨门", want: "Noto Sans CJK TC"},
		{language: "zh_HK", text: "直骨门", want: "Noto Sans CJK HK"},
		{language: "ja", text: "（直骨门）", want: "Noto Sans CJK JP"},
		{language: "ko", text: "直骨门", want: "Noto Sans CJK KR"},
		{language: "en", text: "直骨门", want: "Noto Sans CJK SC"},
		{language: "en", text: "塔、ハノイ", want: "Noto Sans CJK JP"},
		{language: "en", text: "塔탑", want: "Noto Sans CJK KR"},
		{language: "zh", text: "Hanoi塔3", want: "Liberation Sans, Noto Sans CJK SC, Liberation Sans"},
		{language: "en", text: "برج،؟", want: "Noto Sans Arabic"},
		{language: "en", text: "हनोई।", want: "Noto Sans Devanagari"},
	} {
		families := slices.Compact(familiesOf(NewSetter(nil, test.language), test.text))
		if got := strings.Join(families, ", "); got != test.want {
			t.Errorf("%s in %s: got %s, want %s", test.text, test.language, got, test.want)
		}
	}
}

func TestWordHasOneFont(t *testing.T) {
	needFamily(t, "notosans")
	got := familiesOf(NewSetter(nil, "en"), "a a\ua7b5")
	if want := []string{"Liberation Sans", "Liberation Sans", "Noto Sans", "Noto Sans"}; !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestLanguagePicksLetterShapes(t *testing.T) {
	japaneseFirst := must(ParseFont(must(os.ReadFile(needFamily(t, "notosanscjkjp")))))
	shape := func(preferred *Font, language string) Line {
		return must(NewSetter(preferred, language).Shape("直骨门"))
	}
	languages := []string{"zh", "zh-Hant", "ja", "ko"}
	for i, language := range languages {
		if !sameLine(shape(japaneseFirst, language), shape(nil, language)) {
			t.Errorf("%s has other shapes when the font is given", language)
		}
		for _, other := range languages[:i] {
			if sameLine(shape(nil, language), shape(nil, other)) {
				t.Errorf("%s looks like %s", language, other)
			}
		}
	}
}

// The font is given, so only the tag can tell the shaper which shapes to take.
func TestTraditionalTagsPickTraditionalShapes(t *testing.T) {
	japaneseFirst := must(ParseFont(must(os.ReadFile(needFamily(t, "notosanscjkjp")))))
	const text = "河內塔直骨過，。"
	for _, tag := range []string{"zh-Hant", "zh-TW", "zh-HK", "zh-Hant-TW", "zh-Hant-HK", "zh_TW", "zh-MO"} {
		given := must(NewSetter(japaneseFirst, tag).Shape(text))
		if sameLine(given, must(NewSetter(nil, "zh").Shape(text))) || !sameLine(given, must(NewSetter(nil, tag).Shape(text))) {
			t.Errorf("%s does not have the shapes of its region's font", tag)
		}
	}
}

func TestLettersJoin(t *testing.T) {
	needFamily(t, "notosansarabic")
	needFamily(t, "notosansdevanagari")
	setter := NewSetter(nil, "en")
	for _, word := range []string{"ببب", "क्ष"} {
		apart := 0.0
		for _, r := range word {
			apart += must(setter.Shape(string(r))).Width
		}
		if width := must(setter.Shape(word)).Width; width > 0.85*apart {
			t.Errorf("%s is not joined: %.2f ems, and %.2f letter by letter", word, width, apart)
		}
	}
}

func TestPlainSansRanksFirst(t *testing.T) {
	describe := func(family string, weight font.Weight) *installedFont {
		aspect := font.Aspect{Style: font.StyleNormal, Weight: weight, Stretch: font.StretchNormal}
		return &installedFont{family: family, aspect: aspect}
	}
	want := []*installedFont{
		describe("notosansarabic", font.WeightNormal),
		describe("dejavusans", font.WeightNormal),
		describe("amiri", font.WeightNormal),
		describe("notosansarabic", font.WeightBold),
	}
	fonts := append(slices.Clone(want), describe(".lastresort", font.WeightNormal), describe("unifont", font.WeightNormal))
	slices.Reverse(fonts)
	for i, got := range rank(fonts, noRegion) {
		if i >= len(want) || got != want[i] {
			t.Errorf("%s at weight %v is in place %d", got.family, got.aspect.Weight, i)
		}
	}
}

func TestMissingGlyphIsNamed(t *testing.T) {
	_, err := NewSetter(nil, "en").Shape("a\U0010FFF0")
	if !errors.Is(err, fault.MissingGlyph) || !strings.Contains(err.Error(), "U+10FFF0") {
		t.Errorf("got %v", err)
	}
	for r, want := range map[rune]string{
		'直': "fonts-noto-cjk", 'ー': "fonts-noto-cjk", '탑': "fonts-noto-cjk", '，': "fonts-noto-cjk",
		'ب': "fonts-noto-core", 'ह': "fonts-noto-core", '🗼': "fonts-symbola", '𠀋': "fonts-hanazono",
	} {
		if got := missingGlyphError(r).Error(); !strings.Contains(got, want) || !strings.ContainsRune(got, r) {
			t.Errorf("got %q, want %c and %s", got, r, want)
		}
	}
}
