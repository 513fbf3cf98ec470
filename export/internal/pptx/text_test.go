package pptx

import (
	"fmt"
	"image/color"
	"math"
	"regexp"
	"slices"
	"strings"
	"testing"

	"codeberg.org/go-fonts/liberation/liberationserifbolditalic"
	"codeberg.org/go-fonts/liberation/liberationserifregular"

	. "hanoi-render/export/internal/testkit"
	. "hanoi-render/internal/testenv"
	"hanoi-render/render"
	"hanoi-render/render/scene"
)

func serif() *render.Font { return Must(render.ParseFont(liberationserifregular.TTF)) }

// wordsOf returns what a shape says, with a line break between its lines.
func wordsOf(shape element) string {
	var lines []string
	for _, paragraph := range shape.all("p") {
		line := ""
		for _, child := range paragraph.Children {
			switch child.XMLName.Local {
			case "r":
				line += child.first("t").Text
			case "br":
				line += "\n"
			}
		}
		lines = append(lines, line)
	}
	return strings.Join(lines, "\n")
}

func textBoxesOf(slide element) []element {
	return slices.DeleteFunc(slide.all("sp"), func(shape element) bool { return shape.first("cNvSpPr").attr("txBox") != "1" })
}

func TestEachThingToEditIsOneTextBox(t *testing.T) {
	const code = "def f(n, a, b, c):\n  if n == 1: return g(n, a, b)\n  f(n-1, a, c, b)\n  g(n,  a,  b)\n  f(n-1, c, b, a)"
	marked := strings.Split(code, "\n")
	for i, mark := range []string{"@base=1", "@first", "@move", "@second"} {
		marked[i+1] += " # " + mark
	}
	listing := Must(render.ReadListing(strings.NewReader(strings.Join(slices.Insert(marked, 2, ""), "\n"))))
	anim := Tower(2, render.Options{Listing: listing, Show: render.Letters | render.Caption | render.Counter, Size: slideSize})
	slide := slideOf(partsOf(t, deckOf(anim)), 2)

	var got []string
	for _, box := range textBoxesOf(slide) {
		got = append(got, box.first("pPr").attr("algn")+" "+box.first("latin").attr("typeface")+": "+wordsOf(box))
		if box.first("bodyPr").attr("wrap") != "none" || len(box.all("decorative")) > 0 {
			t.Errorf("%q wraps, or is hidden from screen readers", wordsOf(box))
		}
	}
	want := []string{
		"ctr Arial: A", "ctr Arial: B", "ctr Arial: C",
		"l Courier New: " + strings.Replace(code, "b)\n", "b)\n \n", 1), // a space gives the empty line its size
		"l Arial: Call stack", "l Arial: hanoi(2, A→C via B)\nhanoi(1, A→B via C)",
		"ctr Arial: Move disk 1 from A to B", "r Arial: 1 / 3",
	}
	if !slices.Equal(got, want) {
		t.Errorf("the text boxes are\n%q, want\n%q", got, want)
	}
}

func TestListingKeepsItsColoursAndKeywords(t *testing.T) {
	look := render.Print
	look.Progress = color.NRGBA{B: 0x80, A: 0xff}
	opts := render.Options{Theme: look, Listing: Must(render.ListingNamed("python")), Views: []render.View{render.Code}, Size: slideSize}
	var got []string
	for _, run := range textBoxesOf(slideOf(partsOf(t, deckOf(Tower(1, opts))), 1))[0].first("p").all("r") {
		got = append(got, run.first("rPr").attr("b")+" "+run.first("srgbClr").attr("val")+" "+strings.TrimSpace(run.first("t").Text))
	}
	if want := []string{"1 000080 def", "0 000000 hanoi(n, source, target, spare):"}; !slices.Equal(got, want) {
		t.Errorf("the first line is %q, want %q", got, want)
	}
}

func TestUsersTextStaysText(t *testing.T) {
	const name, title = `<&"_x0041_`, Markup + " 𝐓\n_x000D__x000a_"
	anim := Tower(1, render.Options{PegNames: []string{name, "b", "c"}, Show: render.Letters, Size: slideSize})
	anim.Heading.Text = title
	parts := partsOf(t, deckOf(anim))
	slide := slideOf(parts, 1)
	if gotTitle, gotName := wordsOf(titleOf(slide)), wordsOf(textBoxesOf(slide)[0]); gotTitle != title || gotName != name {
		t.Errorf("the title is %q, and the peg %q", gotTitle, gotName)
	}
	readAsCode := regexp.MustCompile(`_x[0-9A-Fa-f]{4}_`)
	for part, root := range parts {
		for _, text := range root.all("t") {
			if readAsCode.MatchString(text.Text) {
				t.Errorf("%s: Office would decode %q", part, text.Text)
			}
		}
	}
}

func TestOnlyCodeRunsLeftToRightInArabic(t *testing.T) {
	saying := func(words string, rightToLeft bool) scene.Item {
		text := &scene.Text{Lines: []scene.TextLine{{{Text: words}}}, Size: 10, RightToLeft: rightToLeft}
		return scene.Item{Stamp: scene.Stamp{Sprite: scene.NewSprite()}, Text: text}
	}
	anim := Tower(1, render.Options{})
	anim.Language, anim.RightToLeft = "ar", true
	anim.Items = func(uint64) []scene.Item { return []scene.Item{saying("f(n)", false), saying("البداية", true)} }
	var got []string
	for _, box := range textBoxesOf(slideOf(partsOf(t, deckOf(anim)), 1)) {
		got = append(got, box.first("pPr").attr("rtl")+" "+box.first("rPr").attr("lang"))
	}
	if want := []string{"0 en-US", "1 ar-EG"}; !slices.Equal(got, want) {
		t.Errorf("directions and languages: %q", got)
	}
}

func TestLongListingKeepsItsPlaceInWholePoints(t *testing.T) {
	const pointsPerPixel = 0.75
	for _, leading := range []float64{14.4, 15, 16.2, 17.8} {
		text := &scene.Text{Lines: make([]scene.TextLine, 60), Size: 12, Leading: leading}
		anim := Tower(1, render.Options{Size: slideSize})
		anim.Items = func(uint64) []scene.Item {
			return []scene.Item{{Stamp: scene.Stamp{Sprite: scene.NewSprite()}, Text: text}}
		}
		paragraphs := textBoxesOf(slideOf(partsOf(t, deckOf(anim)), 1))[0].all("p")
		bottom := 0.0 // in points, as PowerPoint sets the lines
		for row := range text.Lines {
			bottom += 1.2*paragraphs[row].first("rPr").number("sz")/100 + math.Round(paragraphs[row].first("spcPts").number("val")/100)
			if want := float64(row+1) * leading * pointsPerPixel; math.Abs(bottom-want) > 0.51 {
				t.Fatalf("with a leading of %v, row %d ends at %.2f points, want %.2f", leading, row, bottom, want)
			}
		}
	}
}

func TestMarksStandInForIsolates(t *testing.T) {
	spelt := strings.NewReplacer("[", "\u2066", "{", "\u2067", "?", "\u2068", "]", "\u2069", ">", "\u200e", "<", "\u200f")
	for text, want := range map[string]string{
		"أ [f(1)] ب [2–3]": "أ <>f(1)>< ب <>2–3><",
		"a {ב!] 3":         "a ><ב!<> 3",
		"أ [f(1,":          "أ <>f(1,><", // a line that wraps within an isolate
		"2)] ب":            "2) ب",
		"?pasted]":         "pasted",
	} {
		if got := withoutIsolates(spelt.Replace(text)); got != spelt.Replace(want) {
			t.Errorf("%+q became %+q", text, got)
		}
	}

	anim := Tower(2, render.Options{Language: "ar", Calls: true, Show: render.Caption, WordsOnly: true})
	if !strings.Contains(anim.Describe(1, 1), "\u2066") {
		t.Fatal("the sample has no isolate")
	}
	for name, root := range partsOf(t, deckOf(anim)) {
		if strings.ContainsAny(fmt.Sprint(root), "\u2066\u2067\u2068\u2069") {
			t.Errorf("%s has an isolate", name)
		}
	}
}

func TestChosenFontServesEveryScript(t *testing.T) {
	parts := partsOf(t, deckOf(Tower(1, render.Options{Font: serif(), Show: render.Letters})))
	slide := slideOf(parts, 1)
	for name, holder := range map[string]element{
		"the theme": parts["ppt/theme/theme1.xml"].first("majorFont"),
		"the title": titleOf(slide),
		"a name":    textBoxesOf(slide)[0],
	} {
		for _, script := range []string{"latin", "ea", "cs"} {
			if got := holder.first(script).attr("typeface"); got != "Liberation Serif" || len(holder.all("font")) > 0 {
				t.Errorf("%s has the %s font %q, or one for each language", name, script, got)
			}
		}
	}
}

func TestChosenFontKeepsItsFace(t *testing.T) {
	boldItalic := Must(render.ParseFont(liberationserifbolditalic.TTF))
	opts := render.Options{Font: boldItalic, Listing: Must(render.ListingNamed("python")), Show: render.Letters, Size: slideSize}
	parts := partsOf(t, deckOf(Tower(1, opts)))
	slide := slideOf(parts, 1)
	var got []string
	for _, format := range []element{
		parts["ppt/slideMasters/slideMaster1.xml"].first("titleStyle").first("defRPr"),
		titleOf(slide).first("rPr"),
		textBoxesOf(slide)[0].first("rPr"),
		textBoxesOf(slide)[3].all("rPr")[1], // code, after its first keyword
	} {
		got = append(got, format.first("latin").attr("typeface")+" b"+format.attr("b")+" i"+format.attr("i"))
	}
	if want := []string{"+mj-lt b1 i1", "Liberation Serif b1 i1", "Liberation Serif b1 i1", "Courier New b0 i0"}; !slices.Equal(got, want) {
		t.Errorf("the faces are %q, want %q", got, want)
	}
}
