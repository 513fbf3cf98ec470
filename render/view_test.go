package render

import (
	"errors"
	"image"
	"image/color"
	"os"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/BurntSushi/toml"

	"hanoi-render/render/internal/words"
	"hanoi-render/render/scene"
	"hanoi-render/solver"
)

func itemsNamed(items []scene.Item, name string) []scene.Item {
	return slices.DeleteFunc(slices.Clone(items), func(item scene.Item) bool { return item.Name != name })
}

func fillsOf(items []scene.Item) (fills []color.NRGBA) {
	for _, item := range items {
		for _, shape := range item.Sprite.Shapes() {
			fills = append(fills, shape.Fill)
		}
	}
	return fills
}

// Steps are drawn at the same time, so the race detector sees a view that is not safe.
func TestEachViewKeepsItsContract(t *testing.T) {
	for _, row := range views {
		for _, theme := range Themes() {
			for _, opts := range []Options{{}, {Depth: 1}, {Calls: true}} {
				opts.Theme, opts.Views, opts.Show = theme, []View{row.name}, AllLabels
				anim := must(Animate(classic(3), opts))
				var drawing sync.WaitGroup
				for k := range anim.Last + 1 {
					drawing.Go(func() { checkStep(t, anim, k) })
				}
				drawing.Wait()
				if len(itemsNamed(anim.Items(0), row.label)) == 0 {
					t.Errorf("the %s has no item of its name", row.name)
				}
			}
		}
	}
}

func checkStep(t *testing.T, anim scene.Animation, k uint64) {
	shown := anim.Scene(k)
	if !slices.Equal(shown.At(0.5).Stamps, anim.Scene(k).At(0.5).Stamps) {
		t.Errorf("step %d is not the same twice", k)
	}
	for i, item := range shown.Items {
		if item.Name == "" || !item.Bounds().In(anim.Extent) || !shown.At(0.5).Stamps[i].Bounds().In(anim.Extent) {
			t.Errorf("step %d: %q at %v has no name, or leaves %v", k, item.Name, item.Bounds(), anim.Extent)
		}
	}
	for _, fill := range fillsOf(shown.Items) {
		if !slices.Contains(anim.Colors, fill) {
			t.Errorf("step %d: %v is not declared", k, fill)
		}
	}
}

func TestLabelsKeepTheirPlaces(t *testing.T) {
	for _, names := range []solver.PegNames{nil, {"Start", "Hilfe", "Ziel"}} {
		anim := must(Animate(classic(12), Options{Show: AllLabels, PegNames: names}))
		first := anim.Items(1)
		for _, k := range []uint64{2, 9, 10, 256, 999, 1000, 4095} {
			for _, i := range []int{0, 2, 4} { // the fixed words
				if itemsNamed(anim.Items(k), "Caption")[i].Stamp != itemsNamed(first, "Caption")[i].Stamp {
					t.Errorf("the caption jitters at step %d", k)
				}
			}
			if itemsNamed(anim.Items(k), "Counter")[0].Stamp != itemsNamed(first, "Counter")[0].Stamp {
				t.Errorf("the counter jitters at step %d", k)
			}
		}
	}
}

func TestExplainingBringsTheLabelsThatItNeeds(t *testing.T) {
	for _, c := range []struct {
		opts           Options
		names, caption bool
	}{
		{Options{}, false, false},
		{Options{Views: []View{Board, Tree}}, true, false},
		{Options{Calls: true}, true, true},
		{Options{Depth: 1, Show: NoLabels}, false, false},
	} {
		items := must(Animate(classic(3), c.opts)).Items(1)
		if len(itemsNamed(items, "Peg names")) > 0 != c.names || len(itemsNamed(items, "Caption")) > 0 != c.caption {
			t.Errorf("%v, depth %d, calls %v: want names %v and caption %v", c.opts.Views, c.opts.Depth, c.opts.Calls, c.names, c.caption)
		}
	}
}

func TestCaptionHasNoGapsAmongManyDisks(t *testing.T) {
	spacing := func(disks int) int {
		caption := itemsNamed(must(Animate(classic(disks), Options{Show: Caption})).Items(1), "Caption")
		return caption[2].At.X - caption[0].At.X
	}
	if few, many := spacing(3), spacing(12); few != many {
		t.Errorf("the words are %d pixels apart with 3 disks, and %d with 12", few, many)
	}
}

func TestIllegalMoveMarksItsDisk(t *testing.T) {
	for moves, disk := range map[string]string{"2AC": "Disk 2", "AC AC": "Disk 2", "AA": "Disk 1", "AB 3AC": "Disk 3", "BC": ""} {
		anim := must(Animate(played(moves), Options{Theme: Light, Show: NoLabels}))
		items := anim.Items(anim.Last)
		for _, name := range []string{"Disk 1", "Disk 2", "Disk 3"} {
			if isRed := slices.Contains(fillsOf(itemsNamed(items, name)), Light.Alert); isRed != (name == disk) {
				t.Errorf("%s: %s is red: %v", moves, name, isRed)
			}
		}
		if len(itemsNamed(items, "Caption")) > 0 {
			t.Errorf("%s: there is a caption", moves)
		}
	}
}

func TestBinaryIsMarkedOnlyInTheTextbookSolution(t *testing.T) {
	cyclic := solved("3,2,1//", "//3,2,1", solver.Cyclic)
	binary := func(s *solver.Solution, show Labels) []scene.Item {
		return itemsNamed(must(Animate(s, Options{Show: show})).Items(2), "Binary")
	}
	if !slices.Contains(fillsOf(binary(classic(3), AllLabels)), Maple.Highlight) || len(binary(cyclic, AllLabels)) > 0 {
		t.Error("all has the binary label for the wrong puzzle")
	}
	if asked := binary(cyclic, Binary); len(asked) == 0 || slices.Contains(fillsOf(asked), Maple.Highlight) {
		t.Error("asked for by name, it is missing or has a mark")
	}
}

func TestEveryLanguageDrawsEverySentence(t *testing.T) {
	for _, code := range Languages() {
		t.Run(code, func(t *testing.T) {
			opts := Options{Language: code, Show: AllLabels, Views: Views(), Depth: 1, Calls: true}
			st := must(newPicture(classic(3), opts)).stage
			var templates words.Templates
			must(toml.DecodeFile("internal/words/languages/"+code+".toml", &templates))
			for _, template := range templates {
				st.Line(strings.ReplaceAll(template, "\n", " "))
			}
			_, err := st.Result()
			if errors.Is(err, ErrMissingGlyph) && os.Getenv("CI") == "" {
				t.Skip("needs a font:", err)
			}
			anim := must(Animate(classic(3), opts))
			for k := range anim.Last + 1 {
				checkStep(t, anim, k)
				if text := anim.Describe(k, k); err != nil || strings.ContainsAny(text, "{}") {
					t.Errorf("%v: %s", err, text)
				}
			}
		})
	}
}

func TestRightToLeftCaptionBeginsAtTheRight(t *testing.T) {
	hebrew := map[string]string{"move": "העבר {disk} מן {from} אל {to}"}
	st := must(newPicture(classic(3), Options{Words: hebrew})).stage
	var order []string
	for _, piece := range st.Phrase(st.Narrator.Say(MoveStep, solver.Move{Disk: 1, To: solver.C})).Pieces {
		if piece.Placeholder != "" {
			order = append(order, piece.Placeholder)
		}
	}
	if !slices.Equal(order, []string{"to", "from", "disk"}) {
		t.Errorf("from the left: %v", order)
	}
}

// inkOf returns the bounds of the pixels that are not the background.
func inkOf(img *image.RGBA) (ink image.Rectangle) {
	for y := range img.Rect.Dy() {
		for x := range img.Rect.Dx() {
			if img.RGBAAt(x, y).A > 0 {
				ink = ink.Union(image.Rect(x, y, x+1, y+1))
			}
		}
	}
	return ink
}

func TestCropLeavesJustTheMargins(t *testing.T) {
	opts := Options{Theme: Light.WithBackground(color.NRGBA{}), NoTitle: true, Size: image.Pt(400, 300), Show: AllLabels &^ Arrow}
	var margins Margins
	if err := margins.UnmarshalText([]byte("3, 10px,7")); err != nil {
		t.Fatal(err)
	}
	for _, atRest := range []bool{true, false} {
		anim := must(Crop(must(Animate(classic(2), opts)), CropOptions{Margins: &margins, AtRest: atRest}))
		var ink image.Rectangle
		for k := range anim.Last + 1 {
			ink = ink.Union(inkOf(anim.Scene(k).At(1).Image()))
			if !atRest {
				ink = ink.Union(inkOf(anim.Scene(k).At(0.45).Image()))
			}
		}
		if want := image.Rect(10, 3, anim.Size.X-10, anim.Size.Y-7); !ink.In(want) || !want.Inset(1).In(ink) {
			t.Errorf("at rest %v: the ink is at %v, want %v", atRest, ink, want)
		}
	}
}

func TestASheetOnPaperRunsOn(t *testing.T) {
	for disks, pages := range map[int]uint64{3: 1, 5: 3} {
		var steps []uint64
		for k := range uint64(1) << disks {
			steps = append(steps, k)
		}
		sheet := must(Sheet(classic(disks), steps, Options{Paper: A4(), DPI: 300}))
		names := map[string]bool{}
		for page := range sheet.Last + 1 {
			for _, item := range sheet.Items(page)[1:] { // after the title
				names[item.Name] = true
			}
		}
		cells := len(names)
		if sheet.Last+1 != pages || cells != len(steps) || sheet.Size != image.Pt(2480, 3508) || sheet.Paper != scene.Pt(210, 297) {
			t.Errorf("%d disks: %d cells on %d pages of %v, %v mm", disks, cells, sheet.Last+1, sheet.Size, sheet.Paper)
		}
	}
}

func BenchmarkAnimate(b *testing.B) {
	for _, view := range Views() {
		b.Run(string(view), func(b *testing.B) {
			for b.Loop() {
				must(Animate(classic(7), Options{Views: []View{view}}))
			}
		})
	}
}
