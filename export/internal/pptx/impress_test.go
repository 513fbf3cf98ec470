package pptx

import (
	"cmp"
	"fmt"
	"image"
	"image/color"
	"image/draw"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	. "hanoi-render/export/internal/testkit"
	. "hanoi-render/internal/testenv"
	"hanoi-render/render"
	"hanoi-render/render/scene"
	"hanoi-render/solver"
)

// sampleListing has a tab, an empty line, markup, and a line that must wrap.
const sampleListing = `def move(n, here, there, other):  # <b> & "_x0041_"
	if n == 1: return print(n, here, there)  # @base=1

	move(n - 1, here, other, there)  # @first
	print("the largest of the disks that are still here", n, "goes from", here, "to", there)  # @move
	move(n - 1, other, there, here)  # @second
`

// A sample is a slide to compare with its picture.
type sample struct {
	name string
	anim scene.Animation

	// isEastAsian excuses where its lines end. Impress adds a gap beside each Latin word.
	isEastAsian bool
}

func quickSamples() []sample {
	views := render.Options{Theme: render.Dark, Show: render.AllLabels, Calls: true, Views: render.Views(), Size: slideSize}
	tinted := render.Options{Theme: render.Light, Title: "Two\nlines", Listing: Must(render.ReadListing(strings.NewReader(sampleListing)))}
	tinted.Size = slideSize
	tinted.Theme.Background = color.NRGBA{R: 0xff, G: 0xd0, A: 0x60}
	tinted.Theme.Peg.A = 0x80
	cross := slices.Concat(scene.Line(scene.Pt(0, 0), scene.Pt(90, 90), 30), scene.Line(scene.Pt(90, 0), scene.Pt(0, 90), 30))
	overlapping := scene.Stamp{Sprite: scene.NewSprite(scene.Shape{Path: cross, Fill: red}), At: image.Pt(30, 30)}
	return []sample{
		{name: "views", anim: Must(Tower(2, views).Steps(3, 3))},
		{name: "tinted", anim: Must(Tower(2, tinted).With(overlapping, nil).Steps(2, 2))},
	}
}

func slowSamples() []sample {
	step := func(opts render.Options) scene.Animation {
		opts.Show, opts.Size = render.AllLabels, cmp.Or(opts.Size, slideSize)
		return Must(Tower(3, opts).Steps(3, 3))
	}
	longTitle := "How to move a tower of three disks from one peg to another without ever failing"
	narrow := render.Options{Language: "de", PegNames: []string{"Ausgangsstab", "Hilfsstab", "Zielstab"}, Depth: 1, Size: image.Pt(360, 640)}
	sheet := render.Options{Theme: render.Print, Show: render.AllLabels, Size: slideSize}
	return []sample{
		{name: "serif", anim: step(render.Options{Font: serif(), Calls: true, Views: []render.View{render.Tree}})},
		{name: "narrow", anim: step(narrow)},
		{name: "cropped", anim: Must(render.Crop(step(render.Options{Theme: OnClear(render.Light), Title: longTitle}), render.CropOptions{}))},
		{name: "hebrew", anim: step(render.Options{Title: "מגדלי האנוי (3)!"})},
		{name: "chinese", anim: step(render.Options{Language: "zh", Views: []render.View{render.Code}}), isEastAsian: true},
		{name: "sheet", anim: Must(render.Sheet(Must(solver.Solve(solver.Classic(2))), []uint64{0, 1, 2, 3}, sheet))},
	}
}

func TestDeckLooksLikeThePictureInImpress(t *testing.T) {
	soffice := Need(t, "soffice")
	folder := t.TempDir()
	t.Chdir(folder)
	samples := quickSamples()
	if InCI() {
		samples = append(samples, slowSamples()...)
	}
	profile := "file:///" + strings.TrimPrefix(filepath.ToSlash(folder), "/")
	arguments := []string{"-env:UserInstallation=" + profile, "--convert-to", "pdf"}
	for _, s := range samples {
		arguments = append(arguments, Saved(t, s.name+".pptx", deckOf(s.anim)))
	}
	if report, err := exec.Command(soffice, arguments...).CombinedOutput(); err != nil {
		t.Fatalf("%v: %s", err, report)
	}
	for _, s := range samples {
		width, height := fmt.Sprint(s.anim.Size.X), fmt.Sprint(s.anim.Size.Y)
		page := Output(t, "pdftocairo", "-png", "-scale-to-x", width, "-scale-to-y", height, "-singlefile", s.name+".pdf", "-")
		s.check(t, ToRGBA(DecodePNG(page)))
	}
}

// check compares the place of each line of text, and all else pixel by pixel.
func (s sample) check(t *testing.T, got *image.RGBA) {
	picture := s.anim.Scene(s.anim.First)
	want := OnPage(color.White, picture.At(1).Image())
	heading := s.anim.Heading
	lines := append(linesIn(picture), textLine{text: heading.Text, size: heading.Size, area: heading.Box.Inset(-4)})
	picture.Items = slices.DeleteFunc(picture.Items, func(item scene.Item) bool {
		return item.Text != nil || item.Sprite == heading.Sprite
	})
	wordless := OnPage(color.White, picture.At(1).Image())
	for _, line := range lines {
		gotInk, wantInk := inkIn(line.area, got, wordless), inkIn(line.area, want, wordless)
		slack := 2 + int(line.size/8)
		if s.isEastAsian {
			gotInk.Max.X = wantInk.Max.X
			slack += int(line.size / 2)
		}
		if !gotInk.In(wantInk.Inset(-slack)) || !wantInk.In(gotInk.Inset(-slack)) {
			t.Errorf("%s: %q covers %v, want %v", s.name, line.text, gotInk, wantInk)
		}
	}
	if s.isEastAsian {
		return
	}
	for _, line := range lines {
		draw.Draw(got, line.area, want, line.area.Min, draw.Src)
	}
	CheckAlike(t, s.name, got, want)
}

// A textLine is some words, and the area of a picture that they have to themselves.
type textLine struct {
	text string
	size float64
	area image.Rectangle
}

func linesIn(picture scene.Scene) (lines []textLine) {
	const above, below, beside = 0.95, 0.3, 0.3 // ems
	for items := range stretches(picture.Items, sameText) {
		text := items[0].Text
		if text == nil {
			continue
		}
		start := scene.PointOf(items[0].At).Add(text.Origin)
		for words := range strings.SplitSeq(text.String(), "\n") {
			area := scene.Box{
				Min: start.Sub(scene.Pt(beside, above).Mul(text.Size)),
				Max: start.Add(scene.Pt(text.Width+beside*text.Size, below*text.Size)),
			}
			lines = append(lines, textLine{text: words, size: text.Size, area: area.Pixels()})
			start.Y += text.Leading
		}
	}
	return lines
}

// inkIn bounds the pixels of an area that stand out from a ground.
func inkIn(area image.Rectangle, img, ground *image.RGBA) (ink image.Rectangle) {
	const contrast = 70
	area = area.Intersect(img.Rect)
	for y := area.Min.Y; y < area.Max.Y; y++ {
		for x := area.Min.X; x < area.Max.X; x++ {
			if gap := int(img.RGBAAt(x, y).G) - int(ground.RGBAAt(x, y).G); max(gap, -gap) > contrast {
				ink = ink.Union(image.Rect(x, y, x+1, y+1))
			}
		}
	}
	return ink
}
