package svg

import (
	"bytes"
	"encoding/xml"
	"image"
	"regexp"
	"strings"
	"testing"

	. "hanoi-render/export/internal/testkit"
	"hanoi-render/render"
	"hanoi-render/render/scene"
)

func TestIsPlainAndKeepsMarkupAsText(t *testing.T) {
	data := animated(Tower(7, render.Options{Title: Markup}))
	var doc struct {
		Title string `xml:"title"`
		Desc  string `xml:"desc"`
	}
	if err := xml.Unmarshal(data, &doc); err != nil || doc.Title != Markup || !strings.Contains(doc.Desc, "127 moves") {
		t.Errorf("%v; title %q, description %q", err, doc.Title, doc.Desc)
	}
	if uses := bytes.Count(data, []byte("<use")); uses != 1+3+1+7 {
		t.Errorf("%d uses for a title, 3 pegs, a base and 7 disks", uses)
	}
	if found := regexp.MustCompile(`<(script|style|text|image)|href="[^#]`).Find(data); found != nil {
		t.Errorf("it has %s", found)
	}
	id := regexp.MustCompile(`id="\w+`)
	if bytes.Equal(id.Find(data), id.Find(animated(Tower(7, render.Options{})))) {
		t.Error("two pictures share their ids")
	}
}

func TestAnimationIsSmall(t *testing.T) {
	for disks, limit := range map[int]int{7: 28_000, 12: 512_000} {
		if size := len(animated(Tower(disks, render.Options{Size: image.Pt(1920, 1080)}))); size > limit {
			t.Errorf("%d disks take %d bytes", disks, size)
		}
	}
}

func TestRestackingDoesNotGrowWithLength(t *testing.T) {
	uses := func(steps uint64) int {
		return bytes.Count(animated(shuffledCards(steps)), []byte("<use"))
	}
	if short, long := uses(300), uses(3000); long > short+5 {
		t.Errorf("5 cards take %d uses in 300 steps, and %d in 3,000", short, long)
	}
}

func TestHasItsPaperSizeAndLanguage(t *testing.T) {
	anim := Tower(1, render.Options{})
	anim.Paper, anim.Language = scene.Pt(85, 47.8125), "de"
	var doc struct {
		Width    string `xml:"width,attr"`
		Height   string `xml:"height,attr"`
		Language string `xml:"http://www.w3.org/XML/1998/namespace lang,attr"`
	}
	err := xml.Unmarshal(animated(anim), &doc)
	if err != nil || doc.Width != "85mm" || doc.Height != "47.8125mm" || doc.Language != "de" {
		t.Errorf("%+v, %v", doc, err)
	}
}

func TestAutoThemeWritesItsMotionOnce(t *testing.T) {
	size := func(theme render.Theme) int {
		return len(animated(Tower(9, render.Options{Theme: theme})))
	}
	if auto, light := size(render.Auto), size(render.Light); auto > light*5/4 {
		t.Errorf("auto takes %d bytes, and light %d", auto, light)
	}
}
