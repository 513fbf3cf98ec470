package typeset

import (
	"encoding/binary"
	"errors"
	"math"
	"math/rand/v2"
	"os"
	"slices"
	"strings"
	"testing"
	"unicode/utf16"

	"codeberg.org/go-fonts/liberation/liberationsansregular"
	"codeberg.org/go-fonts/liberation/liberationserifbold"
	"codeberg.org/go-fonts/liberation/liberationserifitalic"

	"hanoi-render/internal/fault"
	"hanoi-render/render/scene"
)

func TestFirstFont(t *testing.T) {
	serif := must(ParseFont(liberationserifbold.TTF))
	for _, test := range []struct {
		setter   *Setter
		family   string
		widthOfH float64 // as in Arial, Times Bold and Courier
	}{
		{setter: NewSetter(nil, "en"), family: "Liberation Sans", widthOfH: 1479.0 / 2048},
		{setter: NewSetter(&Font{}, ""), family: "Liberation Sans", widthOfH: 1479.0 / 2048},
		{setter: NewSetter(serif, "en"), family: "Liberation Serif", widthOfH: 1593.0 / 2048},
		{setter: NewMonoSetter("en"), family: "Liberation Mono", widthOfH: 1229.0 / 2048},
	} {
		width := must(test.setter.Shape("H")).Width
		if family := test.setter.Face().Family; family != test.family || width != test.widthOfH {
			t.Errorf("H is %v ems wide in %s, want %v in %s", width, family, test.widthOfH, test.family)
		}
	}
}

func TestFaceIsNamedAsOfficeNamesIt(t *testing.T) {
	for _, test := range []struct {
		data []byte
		want scene.Face
	}{
		{data: liberationsansregular.TTF, want: scene.Face{Family: "Liberation Sans"}},
		{data: liberationserifbold.TTF, want: scene.Face{Family: "Liberation Serif", Bold: true}},
		{data: liberationserifitalic.TTF, want: scene.Face{Family: "Liberation Serif", Italic: true}},
		{data: withNames("Noto Sans Condensed", "Noto Sans", nil), want: scene.Face{Family: "Noto Sans Condensed", Bold: true}},
		{data: withNames("Montserrat Thin", "Montserrat", make([]byte, 16)), want: scene.Face{Family: "Montserrat"}},
	} {
		if got := NewSetter(must(ParseFont(test.data)), "en").Face(); got != test.want {
			t.Errorf("got %+v, want %+v", got, test.want)
		}
	}
}

// withNames returns a bold font whose names 1 and 16 are legacy and typographic. A table of axes makes it variable.
func withNames(legacy, typographic string, axes []byte) []byte {
	const windows, unicode, english = 3, 1, 0x409
	words := []uint16{
		0, 2, 30, // the version, the number of names, and where their text begins
		windows, unicode, english, 1, uint16(2 * len(legacy)), 0,
		windows, unicode, english, 16, uint16(2 * len(typographic)), uint16(2 * len(legacy)),
	}
	return edited(liberationserifbold.TTF, func(tables map[string][]byte) {
		tables["name"] = must(binary.Append(nil, binary.BigEndian, append(words, utf16.Encode([]rune(legacy+typographic))...)))
		if axes != nil {
			tables["fvar"] = axes
		}
	})
}

func TestVariableFontIsRegular(t *testing.T) {
	inter := must(os.ReadFile(needFamily(t, "inter")))
	// Relabelled, Inter's default is weight 100, and 400 is its heaviest.
	thinByDefault := edited(inter, func(tables map[string][]byte) {
		if tables["fvar"] == nil {
			t.Skip("needs the variable edition of Inter")
		}
		weightAxis := tables["fvar"][strings.Index(string(tables["fvar"]), "wght"):]
		binary.BigEndian.PutUint32(weightAxis[8:], 100<<16)
		binary.BigEndian.PutUint32(weightAxis[12:], 400<<16)
	})
	stem := func(data []byte) float64 {
		return must(NewSetter(must(ParseFont(data)), "en").Shape("I")).Path.Bounds().Size().X
	}
	if got := stem(inter); math.Abs(got-0.09) > 0.01 {
		t.Errorf("Inter's I is %.3f ems thick, want about 0.09", got)
	}
	if got := stem(thinByDefault); got < 2*stem(inter) {
		t.Errorf("the I is %.3f ems thick, so the weight was not set", got)
	}
}

func TestUnusableFontsAreRefused(t *testing.T) {
	sans := liberationsansregular.TTF
	variableOTF := edited(sans, func(tables map[string][]byte) { tables["CFF2"] = []byte{2, 0, 5, 0} })
	bitmapsOnly := edited(sans, func(tables map[string][]byte) { delete(tables, "glyf") })
	for _, test := range []struct {
		data []byte
		want string
	}{
		{data: variableOTF, want: "use the font's .ttf"},
		{data: bitmapsOnly, want: "no outlines"},
		{data: nil},
		{data: []byte("hello, world")},
		{data: sans[:200]},
		{data: sans[:len(sans)/2]},
		{data: []byte("ttcf\x00\x01\x00\x00\x00\x00\x00\x00")},
	} {
		_, err := ParseFont(test.data)
		if !errors.Is(err, fault.Font) || !strings.Contains(err.Error(), test.want) {
			t.Errorf("%d bytes: got %v, want %q", len(test.data), err, test.want)
		}
	}
}

func TestDamagedFontsAreErrorsNotPanics(t *testing.T) {
	random := rand.New(rand.NewPCG(5, 5))
	spared := 512 // the directory, where a wrong length makes the library reserve gigabytes, slowly
	if os.Getenv("CI") != "" {
		spared = 0
	}
	for range 60 {
		data := slices.Clone(liberationsansregular.TTF)
		for range 150 {
			data[spared+random.IntN(20_000)] = byte(random.Uint32()) // the small tables
			data[spared+random.IntN(len(data)-spared)] = byte(random.Uint32())
		}
		var line Line
		damaged, err := ParseFont(data)
		if err == nil {
			line, err = NewSetter(damaged, "en").Shape("Move 1,023: A → C, Hà Nội")
		}
		if err != nil && !errors.Is(err, fault.Font) && !errors.Is(err, fault.MissingGlyph) {
			t.Error(err)
		}
		if height := line.Path.Bounds().Size().Y; height > 2*maxReach {
			t.Errorf("the line is %v ems high", height)
		}
	}
}
