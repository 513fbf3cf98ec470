package pptx

import (
	"bytes"
	"fmt"
	"image"
	"image/color"
	"slices"
	"testing"

	"hanoi-render/export/internal/clip"
	. "hanoi-render/export/internal/testkit"
	"hanoi-render/render"
	"hanoi-render/render/scene"
)

func TestDescriptionIsTheNotesAndTheOnlyAltText(t *testing.T) {
	anim := Tower(2, render.Options{Show: render.Numbers})
	anim.Describe = func(first, last uint64) string { return fmt.Sprintf(`<"%d & %d">`, first, last) }
	parts := partsOf(t, deckOf(anim))
	var altTexts []string
	for _, object := range objectsOf(slideOf(parts, 3))[1:] {
		if identity := object.first("cNvPr"); len(identity.all("decorative")) == 0 {
			altTexts = append(altTexts, identity.attr("descr"))
		}
	}
	notes := wordsOf(parts["ppt/notesSlides/notesSlide3.xml"])
	if want := `<"2 & 2">`; notes != want || !slices.Equal(altTexts, []string{want}) {
		t.Errorf("notes %q and alt texts %q, want %q", notes, altTexts, want)
	}
}

func TestTransparentDeckShowsATemplateThatSuitsIt(t *testing.T) {
	forBand := render.Light
	forBand.Title = white
	for master, theme := range map[string]render.Theme{"FFFFFF": forBand, "1A1A1A": render.Dark} {
		for _, noTitle := range []bool{false, true} {
			parts := partsOf(t, deckOf(Tower(1, render.Options{Theme: OnClear(theme), NoTitle: noTitle})))
			if len(slideOf(parts, 1).all("bg")) > 0 {
				t.Error("the slide hides the template")
			}
			if got := parts["ppt/slideMasters/slideMaster1.xml"].first("srgbClr").attr("val"); got != master {
				t.Errorf("the master is %s, want %s", got, master)
			}
		}
	}
}

func TestNeighboursWithOneNameAreOneObject(t *testing.T) {
	blue := color.NRGBA{B: 0xff, A: 0xff}
	dot := func(name string, x int, fill color.NRGBA) scene.Item {
		sprite := scene.NewSprite(scene.Shape{Path: scene.Circle(scene.Point{}, 10), Fill: fill})
		return scene.Item{Stamp: scene.Stamp{Sprite: sprite, At: image.Pt(x, 50)}, Name: name}
	}
	gliding := dot("Plain", 90, red)
	gliding.Track = []scene.Key{{Offset: image.Pt(5, 5)}, {T: 1}}
	anim := Tower(1, render.Options{})
	anim.Items = func(uint64) []scene.Item {
		return []scene.Item{
			dot("Apart", 20, red), dot("Apart", 50, blue), dot("Apart", 80, red),
			dot("Stacked", 20, red), dot("Stacked", 25, blue), dot("Stacked", 30, red),
			dot("Plain", 20, red), dot("Plain", 50, red), gliding,
			{Stamp: scene.Stamp{Sprite: scene.NewSprite()}, Name: "Empty"},
		}
	}
	var got []string
	for _, object := range objectsOf(slideOf(partsOf(t, deckOf(anim)), 2))[1:] {
		got = append(got, fmt.Sprint(nameOf(object), " ", len(object.all("sp"))))
	}
	if want := []string{"Apart 2", "Stacked 3", "Plain 1", "Plain 1"}; !slices.Equal(got, want) {
		t.Errorf("objects and their shapes: %q, want %q", got, want)
	}
}

func TestSlideSidesStayWithinPowerPointsLimits(t *testing.T) {
	for _, test := range []struct{ inches, want scene.Point }{
		{inches: scene.Pt(8, 4.5), want: scene.Pt(8, 4.5)},
		{inches: scene.Pt(0.8, 0.5), want: scene.Pt(1.6, 1)},
		{inches: scene.Pt(112, 63), want: scene.Pt(56, 31.5)},
		{inches: scene.Pt(0.5, 100), want: scene.Pt(1, 56)},
	} {
		anim := Tower(1, render.Options{})
		anim.Paper = test.inches.Mul(scene.MillimetresPerInch)
		size := partsOf(t, deckOf(anim))["ppt/presentation.xml"].first("sldSz")
		if got := scene.Pt(size.number("cx"), size.number("cy")).Round(); got != test.want.Mul(914_400).Round() {
			t.Errorf("%v inches give %v EMU, want %v inches", test.inches, got, test.want)
		}
	}
}

func TestDeckIsSmallAndRepeatable(t *testing.T) {
	for view, mostBytes := range map[render.View]int{render.Tree: 325_000, render.Code: 155_000} {
		opts := render.Options{Theme: render.Light, Show: render.AllLabels, Views: []render.View{render.Board, view}, Size: slideSize}
		c := moving(Tower(4, opts), clip.Timing{})
		data := Encoded(Encode, WithWorkers(c, 1))
		if len(data) > mostBytes {
			t.Errorf("with the %s, %d bytes", view, len(data))
		}
		if !bytes.Equal(data, Encoded(Encode, WithWorkers(c, 3))) {
			t.Errorf("with the %s, the bytes depend on the number of workers", view)
		}
	}
}
