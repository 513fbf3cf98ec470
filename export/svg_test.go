package export

import (
	"bytes"
	"encoding/xml"
	"image"
	"os/exec"
	"regexp"
	"strings"
	"testing"

	. "hanoi-render/export/internal/testkit"
	. "hanoi-render/internal/testenv"
	"hanoi-render/render"
	"hanoi-render/render/scene"
)

func TestSVGIsPlainAndKeepsMarkupAsText(t *testing.T) {
	data := encoded(Tower(7, render.Options{Title: hostileTitle}), Options{Format: SVG})
	var doc struct {
		Title string     `xml:"title"`
		Desc  string     `xml:"desc"`
		Uses  []struct{} `xml:"use"`
	}
	if err := xml.Unmarshal(data, &doc); err != nil || doc.Title != hostileTitle || !strings.Contains(doc.Desc, "127 moves") {
		t.Errorf("%v; title %q, description %q", err, doc.Title, doc.Desc)
	}
	if len(doc.Uses) != 1+3+1+7 {
		t.Errorf("%d uses for a title, 3 pegs, a base and 7 disks", len(doc.Uses))
	}
	if found := regexp.MustCompile(`<(script|style|text|image)|href="[^#]`).Find(data); found != nil {
		t.Errorf("it has %s", found)
	}
	id := regexp.MustCompile(`id="\w+`)
	if bytes.Equal(id.Find(data), id.Find(encoded(Tower(7, render.Options{}), Options{Format: SVG}))) {
		t.Error("two pictures share their ids")
	}
}

func TestAnimatedSVGIsSmall(t *testing.T) {
	for disks, limit := range map[int]int{7: 24_000, 12: 512_000} {
		if size := len(encoded(Tower(disks, render.Options{Size: image.Pt(1920, 1080)}), Options{Format: SVG})); size > limit {
			t.Errorf("%d disks take %d bytes", disks, size)
		}
	}
}

func TestRestackingDoesNotGrowWithLength(t *testing.T) {
	uses := func(steps uint64) int {
		return bytes.Count(encoded(shuffledCards(steps), Options{Format: SVG}), []byte("<use"))
	}
	if short, long := uses(300), uses(3000); long > short+5 {
		t.Errorf("5 cards take %d uses in 300 steps, and %d in 3,000", short, long)
	}
}

func TestSVGHasItsPaperSizeAndLanguage(t *testing.T) {
	anim := Tower(1, render.Options{})
	anim.Paper, anim.Language = scene.Pt(85, 47.8125), "de"
	var doc struct {
		Width    string `xml:"width,attr"`
		Height   string `xml:"height,attr"`
		Language string `xml:"http://www.w3.org/XML/1998/namespace lang,attr"`
	}
	err := xml.Unmarshal(encoded(anim, Options{Format: SVG}), &doc)
	if err != nil || doc.Width != "85mm" || doc.Height != "47.8125mm" || doc.Language != "de" {
		t.Errorf("%+v, %v", doc, err)
	}
}

func TestViewersWithNoSMILOrCSSShowTheLightStart(t *testing.T) {
	t.Chdir(t.TempDir())
	opts := render.Options{Theme: OnClear(render.Light), Show: render.AllLabels, Size: image.Pt(640, 360)}
	want := Tower(3, opts).Scene(0).At(1).Image()
	opts.Theme = render.Auto
	Must(Save(t.Context(), "a.svg", Tower(3, opts), Options{}))
	CheckAlike(t, "rsvg", DecodePNG(Output(t, "rsvg-convert", "a.svg")), want)

	if InCI() {
		inkscape := exec.Command(Need(t, "inkscape"), "a.svg", "--export-type=png", "--export-filename=-")
		CheckAlike(t, "Inkscape", DecodePNG(Must(inkscape.Output())), want) // it warns of each SMIL element
	}
}

func TestAutoThemeWritesItsMotionOnce(t *testing.T) {
	size := func(theme render.Theme) int {
		return len(encoded(Tower(9, render.Options{Theme: theme}), Options{Format: SVG}))
	}
	if auto, light := size(render.Auto), size(render.Light); auto > light*5/4 {
		t.Errorf("auto takes %d bytes, and light %d", auto, light)
	}
}
