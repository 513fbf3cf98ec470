package render

import (
	"errors"
	"math/rand/v2"
	"os"
	"slices"
	"strings"
	"testing"

	"codeberg.org/go-fonts/liberation/liberationsansregular"
	"codeberg.org/go-fonts/liberation/liberationserifbold"
)

func TestEmbeddedFontNeedsNoScan(t *testing.T) {
	setter := must(newTypesetter(nil))
	composed, decomposed := setter.text("Tháp Hà Nội"), setter.text("Tha\u0301p Ha\u0300 No\u0323\u0302i")
	setter.text("Ханойская башня → Πύργος שלום ♥\ufe0f")
	if setter.err != nil || len(setter.fonts) != 1 || !slices.Equal(composed.path, decomposed.path) {
		t.Errorf("error %v, %d fonts, or the two spellings differ", setter.err, len(setter.fonts))
	}
	if got := setter.text("H").width; got != 1479.0/2048 {
		t.Errorf("H is %v ems wide, and not as in Arial", got)
	}
}

func TestRightToLeftOrder(t *testing.T) {
	setter := must(newTypesetter(nil))
	digit, mixed := setter.text("7"), setter.text("שלום 7")
	if !slices.Equal(mixed.path[:len(digit.path)], digit.path) {
		t.Error("in a Hebrew line, the number at the end is not leftmost")
	}
}

func TestSystemFontsShapeOtherScripts(t *testing.T) {
	setter := must(newTypesetter(nil))
	if setter.text("برج हनोई 河内塔"); errors.Is(setter.err, ErrMissingGlyph) && os.Getenv("CI") == "" {
		t.Skip("needs Arabic, Devanagari and Chinese fonts:", setter.err)
	}
	if setter.err != nil {
		t.Fatal(setter.err)
	}
	for _, joined := range []string{"ببب", "क्ष"} {
		apart := 0.0
		for _, r := range joined {
			apart += setter.text(string(r)).width
		}
		if width := setter.text(joined).width; width > 0.85*apart {
			t.Errorf("%s is not joined: %.2f ems, and %.2f letter by letter", joined, width, apart)
		}
	}
}

func TestMissingGlyphIsNamed(t *testing.T) {
	if _, err := Animate(classic(1), Options{Title: "a\U0010FFF0"}); err == nil || !strings.Contains(err.Error(), "U+10FFF0") {
		t.Errorf("got %v", err)
	}
}

func TestOwnFont(t *testing.T) {
	serif := must(newTypesetter(must(ParseFont(liberationserifbold.TTF))))
	if got := serif.text("H").width; got != 1593.0/2048 {
		t.Errorf("H is %v ems wide, and not as in Times Bold", got)
	}
}

func TestDamagedFontsAreErrorsNotPanics(t *testing.T) {
	whole := liberationsansregular.TTF
	for _, data := range [][]byte{nil, []byte("hello, world"), whole[:200], []byte("ttcf\x00\x01\x00\x00\x00\x00\x00\x00")} {
		if _, err := ParseFont(data); !errors.Is(err, ErrFont) {
			t.Errorf("%d bytes: %v", len(data), err)
		}
	}
	random := rand.New(rand.NewPCG(5, 5))
	for range 60 {
		data := slices.Clone(whole)
		for range 300 {
			data[random.IntN(pick(random, 20_000, len(data)))] = byte(random.Uint32())
		}
		font, err := ParseFont(data)
		if err != nil {
			continue
		}
		anim, err := Animate(classic(3), Options{Font: font, Show: AllLabels})
		if err == nil {
			anim.Scene(1).At(1).Image()
		} else if !errors.Is(err, ErrFont) && !errors.Is(err, ErrMissingGlyph) {
			t.Error(err)
		}
	}
}
