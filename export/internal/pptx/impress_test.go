package pptx

import (
	"archive/zip"
	"bytes"
	"cmp"
	"fmt"
	"image"
	"image/color"
	"image/draw"
	"io"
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

// openInImpress opens some decks in one run, which is slow to start, and returns a way to see the first slide of each.
func openInImpress(t *testing.T, decks map[string][]byte) (firstSlide func(name string, size image.Point) *image.RGBA) {
	soffice := Need(t, "soffice")
	folder := t.TempDir()
	t.Chdir(folder)
	profile := "file:///" + strings.TrimPrefix(filepath.ToSlash(folder), "/")
	arguments := []string{"-env:UserInstallation=" + profile, "--convert-to", "pdf"}
	for name, deck := range decks {
		arguments = append(arguments, Saved(t, name+".pptx", deck))
	}
	if report, err := exec.Command(soffice, arguments...).CombinedOutput(); err != nil {
		t.Fatalf("%v: %s", err, report)
	}
	return func(name string, size image.Point) *image.RGBA {
		width, height := fmt.Sprint(size.X), fmt.Sprint(size.Y)
		page := Output(t, "pdftocairo", "-png", "-scale-to-x", width, "-scale-to-y", height, "-singlefile", name+".pdf", "-")
		return ToRGBA(DecodePNG(page))
	}
}

func TestDeckLooksLikeThePictureInImpress(t *testing.T) {
	samples := quickSamples()
	if InCI() {
		samples = append(samples, slowSamples()...)
	}
	decks := map[string][]byte{}
	for _, s := range samples {
		decks[s.name] = deckOf(s.anim)
	}
	firstSlide := openInImpress(t, decks)
	for _, s := range samples {
		s.check(t, firstSlide(s.name, s.anim.Size))
	}
}

// navyMaster has a band across the top 120 pixels, with white titles of 40 points that start 100 pixels in.
const navyMaster = `<p:sldMaster xmlns:a="http://schemas.openxmlformats.org/drawingml/2006/main"
  xmlns:r="http://schemas.openxmlformats.org/officeDocument/2006/relationships"
  xmlns:p="http://schemas.openxmlformats.org/presentationml/2006/main">
<p:cSld><p:spTree>
  <p:nvGrpSpPr><p:cNvPr id="1" name=""/><p:cNvGrpSpPr/><p:nvPr/></p:nvGrpSpPr><p:grpSpPr/>
  <p:sp>
    <p:nvSpPr><p:cNvPr id="2" name="Band"/><p:cNvSpPr/><p:nvPr/></p:nvSpPr>
    <p:spPr>
      <a:xfrm><a:off x="0" y="0"/><a:ext cx="12192000" cy="1143000"/></a:xfrm>
      <a:prstGeom prst="rect"/><a:solidFill><a:srgbClr val="14284B"/></a:solidFill>
    </p:spPr>
  </p:sp>
  <p:sp>
    <p:nvSpPr><p:cNvPr id="3" name="Title"/><p:cNvSpPr/><p:nvPr><p:ph type="title"/></p:nvPr></p:nvSpPr>
    <p:spPr><a:xfrm><a:off x="952500" y="0"/><a:ext cx="10287000" cy="1143000"/></a:xfrm></p:spPr>
    <p:txBody><a:bodyPr lIns="0" anchor="ctr"/><a:p/></p:txBody>
  </p:sp>
</p:spTree></p:cSld>
<p:clrMap bg1="lt1" tx1="dk1" bg2="lt2" tx2="dk2" hlink="hlink" folHlink="folHlink"
  accent1="accent1" accent2="accent2" accent3="accent3" accent4="accent4" accent5="accent5" accent6="accent6"/>
<p:sldLayoutIdLst><p:sldLayoutId id="2147483649" r:id="rId1"/></p:sldLayoutIdLst>
<p:txStyles><p:titleStyle>
  <a:lvl1pPr algn="l"><a:defRPr sz="4000"><a:solidFill><a:srgbClr val="FFFFFF"/></a:solidFill></a:defRPr></a:lvl1pPr>
</p:titleStyle></p:txStyles>
</p:sldMaster>`

// underMaster puts a deck's slides, unchanged, under another master.
func underMaster(t *testing.T, deck []byte, master string) []byte {
	var out bytes.Buffer
	archive := zip.NewWriter(&out)
	for _, file := range unzipped(deck).File {
		content := Must(io.ReadAll(Must(file.Open())))
		if file.Name == "ppt/slideMasters/slideMaster1.xml" {
			content = []byte(master)
		}
		Must(Must(archive.Create(file.Name)).Write(content))
	}
	if err := archive.Close(); err != nil {
		t.Fatal(err)
	}
	return out.Bytes()
}

func TestTitleTakesTheLookOfAnotherMasterInImpress(t *testing.T) {
	OnlyInCI(t)
	deck := deckOf(Tower(2, render.Options{Theme: OnClear(render.Light), Title: "HHH", Size: slideSize}))
	slide := openInImpress(t, map[string][]byte{"navy": underMaster(t, deck, navyMaster)})("navy", slideSize)

	band := image.Rect(2, 2, slideSize.X-2, 118)
	bareBand := image.NewRGBA(band)
	draw.Draw(bareBand, band, image.NewUniform(slide.At(band.Min.X, band.Min.Y)), image.Point{}, draw.Src)
	const capitalHeight = 37 // pixels, for Liberation Sans at 40 points
	title := inkIn(band, slide, bareBand)
	if title.Min.X < 100 || title.Min.X > 110 || title.Dy() < capitalHeight-2 || title.Dy() > capitalHeight+2 {
		t.Errorf("what stands out from the band covers %v", title)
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
	for _, items := range stretches(picture.Items, sameText) {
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
