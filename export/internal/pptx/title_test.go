package pptx

import (
	"slices"
	"testing"

	. "hanoi-render/export/internal/testkit"
	"hanoi-render/render"
)

func titleOf(slide element) element {
	shapes := slide.all("sp")
	return shapes[slices.IndexFunc(shapes, func(shape element) bool { return len(shape.all("ph")) > 0 })]
}

// formatIn lists the properties by which a title would override its template.
func formatIn(e element) (properties []string) {
	for _, a := range e.Attributes {
		if a.Name.Local != "lang" {
			properties = append(properties, a.Name.Local+"="+a.Value)
		}
	}
	for _, child := range e.Children {
		if child.XMLName.Local != "nvSpPr" {
			properties = append(properties, formatIn(child)...)
		}
	}
	return properties
}

func TestTitleFollowsTheTemplateThatShowsThrough(t *testing.T) {
	for alpha, follows := range map[uint8]bool{0: true, 0x20: true, 0xe0: false, 0xff: false} {
		look := render.Light
		look.Background.A, look.Text = alpha, red
		parts := partsOf(t, deckOf(Tower(1, render.Options{Theme: look, Title: "Two\nlines"})))
		slide := slideOf(parts, 1)
		own := formatIn(titleOf(slide))
		if follows && len(own) > 0 || !follows && !slices.Contains(own, "val=FF0000") {
			t.Errorf("with an alpha of %d, the title's own format is %q", alpha, own)
		}
		if master := formatIn(parts["ppt/slideMasters/slideMaster1.xml"].first("titleStyle")); !slices.Contains(master, "val=FF0000") {
			t.Errorf("with an alpha of %d, the master's titles have %q", alpha, master)
		}
		if isTinted := alpha != 0 && alpha != 0xff; isTinted && nameOf(objectsOf(slide)[0]) != "Background" {
			t.Errorf("with an alpha of %d, the tint covers the title", alpha)
		}
	}
}

func TestTitleRunsAsItsFirstLetterDoes(t *testing.T) {
	for title, want := range map[string]string{"3 מגדלים!": "1", "3 towers, מגדלים": ""} {
		heading := titleOf(slideOf(partsOf(t, deckOf(Tower(1, render.Options{Title: title}))), 1))
		if got := heading.first("pPr").attr("rtl"); got != want {
			t.Errorf("%q has rtl=%q", title, got)
		}
	}
}

func TestSlideWithNoTitleHasOneOutOfSight(t *testing.T) {
	anim := Tower(2, render.Options{Theme: OnClear(render.Light), NoTitle: true})
	heading := titleOf(slideOf(partsOf(t, deckOf(anim)), 2))
	bottom := heading.first("off").number("y") + heading.first("ext").number("cy")
	if text := wordsOf(heading); text != anim.Caption(1, 1) || bottom >= 0 || heading.first("bodyPr").attr("anchor") != "b" {
		t.Errorf("the title %q reaches down to %v, or may grow further", text, bottom)
	}
}
