package export

import (
	"bytes"
	"errors"
	"fmt"
	"image"
	"image/color"
	"image/draw"
	"os/exec"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	. "hanoi-render/export/internal/testkit"
	. "hanoi-render/internal/testenv"
	"hanoi-render/render"
	"hanoi-render/render/scene"
)

var slideSize = image.Pt(1280, 720)

func slideOf(parts map[string]element, number int) element {
	return parts[fmt.Sprintf("ppt/slides/slide%d.xml", number)]
}

// objectsOf returns a slide's shapes and groups, without their members.
func objectsOf(slide element) []element { return slide.first("spTree").Children[2:] }

func nameOf(object element) string { return object.first("cNvPr").attr("name") }

func (e element) number(attribute string) float64 {
	return Must(strconv.ParseFloat(e.attr(attribute), 64))
}

func TestDeckLooksLikeThePictureInLibreOffice(t *testing.T) {
	soffice := Need(t, "soffice")
	folder := t.TempDir()
	t.Chdir(folder)
	tinted := render.Light
	tinted.Background = color.NRGBA{R: 0xff, G: 0xd0, A: 0x80}
	tinted.Peg.A = 0x80
	views := []render.View{render.Board, render.Graph, render.Tree}
	red := color.NRGBA{R: 0xff, A: 0xff}
	cross := slices.Concat(scene.Line(scene.Pt(0, 0), scene.Pt(90, 90), 30), scene.Line(scene.Pt(90, 0), scene.Pt(0, 90), 30))
	overlapping := scene.Stamp{Sprite: scene.NewSprite(scene.Shape{Path: cross, Fill: red}), At: image.Pt(30, 30)}
	decks := map[string]scene.Animation{
		"views":  Tower(2, render.Options{Theme: render.Dark, Show: render.AllLabels, Views: views, Size: slideSize}),
		"tinted": Tower(2, render.Options{Theme: tinted, NoTitle: true, Size: slideSize}).With(overlapping, nil),
	}
	profile := "file:///" + strings.TrimPrefix(filepath.ToSlash(folder), "/")
	arguments := []string{"-env:UserInstallation=" + profile, "--convert-to", "pdf"}
	for name, anim := range decks {
		Must(Save(t.Context(), name+".pptx", anim, Options{}))
		arguments = append(arguments, name+".pptx")
	}
	if report, err := exec.Command(soffice, arguments...).CombinedOutput(); err != nil {
		t.Fatalf("%v: %s", err, report)
	}
	for name, anim := range decks {
		page := Output(t, "pdftocairo", "-png", "-scale-to-x", "1280", "-scale-to-y", "720", "-f", "3", "-singlefile", name+".pdf", "-")
		got := ToRGBA(DecodePNG(page))
		want := image.NewRGBA(got.Rect)
		draw.Draw(want, want.Rect, image.White, image.Point{}, draw.Src)
		draw.Draw(want, want.Rect, anim.Scene(2).At(1).Image(), image.Point{}, draw.Over)

		// The title is set in whatever font the machine has, so only its place is compared.
		title := anim.Heading.Box
		gotInk, wantInk := inkIn(got, title), inkIn(want, title)
		const slack = 8
		if !gotInk.In(wantInk.Inset(-slack)) || !wantInk.In(gotInk.Inset(-slack)) {
			t.Errorf("%s: the title covers %v, want %v", name, gotInk, wantInk)
		}
		draw.Draw(got, title, want, title.Min, draw.Src)
		CheckAlike(t, name, got, want)
	}
}

// inkIn bounds the pixels of an area that differ from its corner.
func inkIn(img *image.RGBA, area image.Rectangle) (ink image.Rectangle) {
	for y := area.Min.Y; y < area.Max.Y; y++ {
		for x := area.Min.X; x < area.Max.X; x++ {
			if img.RGBAAt(x, y) != img.RGBAAt(area.Min.X, area.Min.Y) {
				ink = ink.Union(image.Rect(x, y, x+1, y+1))
			}
		}
	}
	return ink
}

// playedOffset is how far a slide's effects have moved an object at some time,
// by SMIL's rule for acceleration. It is in fractions of the slide.
func playedOffset(slide, object element, milliseconds float64) (offset scene.Point) {
	for _, effect := range slide.all("cTn") {
		if effect.attr("presetClass") != "path" || effect.first("spTgt").attr("spid") != object.first("cNvPr").attr("id") {
			continue
		}
		motion := effect.first("animMotion")
		t := min(1, (milliseconds-effect.first("cond").number("delay"))/motion.first("cTn").number("dur"))
		if t < 0 {
			continue
		}
		accel, decel := effect.number("accel")/100_000, effect.number("decel")/100_000
		along := t - accel/2
		if t < accel {
			along = t * t / (2 * accel)
		} else if braking := t - (1 - decel); braking > 0 {
			along -= braking * braking / (2 * decel)
		}
		var from, to scene.Point
		Must(fmt.Sscanf(motion.attr("path"), "M %g %g L %g %g E", &from.X, &from.Y, &to.X, &to.Y))
		offset = from.Add(to.Sub(from).Mul(along / (1 - accel/2 - decel/2)))
	}
	return offset
}

func TestSlidesPlayTheTracks(t *testing.T) {
	anim := Tower(3, render.Options{Size: slideSize})
	anim.First = 2
	tower := anim.Items
	dot := scene.NewSprite(scene.Shape{Path: scene.Circle(scene.Point{}, 9), Fill: color.NRGBA{A: 0xff}})
	late := []scene.Key{
		{T: 0.3, Offset: image.Pt(-90, 40)},
		{T: 0.5, Offset: image.Pt(0, 40)},
		{T: 0.7, Offset: image.Pt(0, 40)},
		{T: 1},
	}
	anim.Items = func(k uint64) []scene.Item {
		return append(tower(k), scene.Item{Stamp: scene.Stamp{Sprite: dot, At: image.Pt(200, 100)}, Track: late, Name: "Dot"})
	}
	parts := partsOf(t, encoded(anim, Options{Format: PPTX, MoveTime: 2 * time.Second}))
	if len(slideOf(parts, 1).all("timing")) > 0 {
		t.Error("the first slide moves")
	}
	for step := anim.First + 1; step <= anim.Last; step++ {
		slide, picture := slideOf(parts, int(step-anim.First)+1), anim.Scene(step)
		objects := objectsOf(slide)
		for i, item := range picture.Items {
			if item.Track == nil {
				continue
			}
			object := objects[slices.IndexFunc(objects, func(o element) bool { return nameOf(o) == item.Name })]
			for share := 0.0; share <= 1; share += 1.0 / 32 {
				played := playedOffset(slide, object, 2000*share)
				got := scene.Pt(played.X*float64(slideSize.X), played.Y*float64(slideSize.Y))
				want := scene.PointOf(picture.At(share).Stamps[i].At.Sub(item.At))
				if got.Sub(want).Length() > 8 {
					t.Errorf("step %d at %.2f: %s is off by %.0f, want %v", step, share, item.Name, got, want)
				}
			}
		}
	}
	for name, opts := range map[string]Options{"steps": {Format: PPTX, Motion: Step}, "stills": {Format: PPTX, Stills: true}} {
		if slide := slideOf(partsOf(t, encoded(anim, opts)), 6); len(slide.all("sp")) == 0 || len(slide.all("timing")) > 0 {
			t.Errorf("the last of the %s is missing, or moves", name)
		}
	}
}

func TestBlockOfDisksMovesAsOneGroup(t *testing.T) {
	slide := slideOf(partsOf(t, encoded(Tower(5, render.Options{Depth: 1}), Options{Format: PPTX})), 2)
	var moved []string
	for _, object := range objectsOf(slide) {
		if playedOffset(slide, object, 0) == (scene.Point{}) {
			continue
		}
		for _, member := range object.Children[2:] {
			moved = append(moved, nameOf(member))
		}
	}
	want := []string{"Disk 4", "Disk 3", "Disk 2", "Disk 1", "Block"}
	if effects := len(slide.all("animMotion")); effects != 3 || !slices.Equal(moved, want) {
		t.Errorf("%d effects move %q", effects, moved)
	}
}

func TestSlideWords(t *testing.T) {
	const title = `</a:t> & "𝔗" {{.}}`
	anim := Tower(2, render.Options{})
	anim.Title, anim.Language, anim.RightToLeft = title, "ar", true
	anim.Describe = func(first, last uint64) string { return fmt.Sprintf(`<"%d & %d">`, first, last) }
	parts := partsOf(t, encoded(anim, Options{Format: PPTX}))
	slide := slideOf(parts, 3)
	heading := objectsOf(slide)[0]
	if heading.first("ph").attr("type") != "title" || heading.first("t").Text != title {
		t.Errorf("the title is %v", heading)
	}
	if heading.first("pPr").attr("rtl") != "1" || heading.first("rPr").attr("lang") != "ar-EG" {
		t.Errorf("the title is not Arabic: %v", heading)
	}
	var altTexts []string
	for _, object := range objectsOf(slide)[1:] {
		if len(object.all("decorative")) == 0 {
			altTexts = append(altTexts, object.first("cNvPr").attr("descr"))
		}
	}
	notes := parts["ppt/notesSlides/notesSlide3.xml"].first("t").Text
	if want := `<"2 & 2">`; notes != want || !slices.Equal(altTexts, []string{want}) {
		t.Errorf("notes %q and alt texts %q, want %q", notes, altTexts, want)
	}
}

func TestSlideWithNoTitleHasOneOutOfSight(t *testing.T) {
	anim := Tower(2, render.Options{NoTitle: true})
	heading := objectsOf(slideOf(partsOf(t, encoded(anim, Options{Format: PPTX})), 2))[0]
	bottom := heading.first("off").number("y") + heading.first("ext").number("cy")
	if text := heading.first("t").Text; text != anim.Caption(1, 1) || bottom >= 0 {
		t.Errorf("the title %q reaches down to %v", text, bottom)
	}
}

func TestTransparentDeckShowsATemplateThatSuitsIt(t *testing.T) {
	for master, theme := range map[string]render.Theme{"FFFFFF": render.Light, "1A1A1A": render.Dark} {
		for _, noTitle := range []bool{false, true} {
			parts := partsOf(t, encoded(Tower(1, render.Options{Theme: OnClear(theme), NoTitle: noTitle}), Options{Format: PPTX}))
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
	red, blue := color.NRGBA{R: 0xff, A: 0xff}, color.NRGBA{B: 0xff, A: 0xff}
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
	for _, object := range objectsOf(slideOf(partsOf(t, encoded(anim, Options{Format: PPTX})), 2))[1:] {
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
		size := partsOf(t, encoded(anim, Options{Format: PPTX}))["ppt/presentation.xml"].first("sldSz")
		if got := scene.Pt(size.number("cx"), size.number("cy")).Round(); got != test.want.Mul(914_400).Round() {
			t.Errorf("%v inches give %v EMU, want %v inches", test.inches, got, test.want)
		}
	}
}

func TestDeckCountsStepsNotFrames(t *testing.T) {
	if err := Check("", Tower(10, render.Options{}), Options{Format: PPTX, MoveTime: time.Minute}); err != nil {
		t.Errorf("1,024 slow slides: %v", err)
	}
	oneMore := Must(Tower(11, render.Options{}).Steps(0, 1024))
	for _, anim := range []scene.Animation{oneMore, Tower(64, render.Options{})} {
		for _, opts := range []Options{{Format: PPTX}, {Format: PPTX, Stills: true}, {Format: PPTX, Duration: time.Minute}} {
			if err := Check("", anim, opts); !errors.Is(err, ErrTooManySlides) {
				t.Errorf("%d moves, %+v: %v", anim.Last, opts, err)
			}
		}
	}
	anim := Tower(2, render.Options{})
	if !bytes.Equal(encoded(anim, Options{Format: PPTX}), encoded(anim, Options{Format: PPTX, Duration: time.Minute})) {
		t.Error("a duration changes a deck")
	}
}

func TestDeckIsSmallAndRepeatable(t *testing.T) {
	views := []render.View{render.Board, render.Tree}
	anim := Tower(4, render.Options{Theme: render.Light, Show: render.AllLabels, Views: views, Size: slideSize})
	data := encoded(anim, Options{Format: PPTX, Workers: 1})
	if len(data) > 550_000 {
		t.Errorf("%d bytes", len(data))
	}
	if !bytes.Equal(data, encoded(anim, Options{Format: PPTX, Workers: 3})) {
		t.Error("the bytes depend on the number of workers")
	}
}
