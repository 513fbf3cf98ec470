package render

import (
	"errors"
	"os"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/BurntSushi/toml"

	"hanoi-render/internal/fault"
	. "hanoi-render/internal/testenv"
	"hanoi-render/render/internal/words"
	"hanoi-render/render/scene"
)

// Steps are drawn at the same time, so the race detector sees a view that is not safe.
func TestEachViewKeepsItsContract(t *testing.T) {
	for _, row := range views {
		for _, theme := range Themes() {
			for _, opts := range []Options{{}, {Depth: 1}, {Calls: true}} {
				opts.Theme, opts.Views, opts.Show = theme, []View{row.name}, AllLabels
				anim := Must(Animate(classic(3), opts))
				var drawing sync.WaitGroup
				for k := range anim.Last + 1 {
					drawing.Go(func() { checkStep(t, anim, k) })
				}
				drawing.Wait()
				if len(itemsNamed(anim.Items(0), row.itemName)) == 0 {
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

func TestCaptionHasNoGapsAmongManyDisks(t *testing.T) {
	spacing := func(disks int) int {
		caption := itemsNamed(Must(Animate(classic(disks), Options{Show: Caption})).Items(1), "Caption")
		return caption[2].At.X - caption[0].At.X
	}
	if few, many := spacing(3), spacing(12); few != many {
		t.Errorf("the words are %d pixels apart with 3 disks, and %d with 12", few, many)
	}
}

func TestIllegalMoveMarksItsDisk(t *testing.T) {
	for moves, disk := range map[string]string{"2AC": "Disk 2", "AC AC": "Disk 2", "AA": "Disk 1", "AB 3AC": "Disk 3", "BC": ""} {
		anim := Must(Animate(played(moves), Options{Theme: Light, Show: NoLabels}))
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

func TestEveryLanguageDrawsEverySentence(t *testing.T) {
	for _, code := range Languages() {
		t.Run(code, func(t *testing.T) {
			opts := Options{Language: code, Show: AllLabels, Views: Views(), Depth: 1, Calls: true, Add: Clock}
			st := Must(newPicture(classic(3), opts, false)).stage
			var templates words.Templates
			Must(toml.DecodeFile("internal/words/languages/"+code+".toml", &templates))
			for _, template := range templates {
				st.Line(strings.ReplaceAll(template, "\n", " "))
			}
			_, err := st.Result()
			if errors.Is(err, fault.MissingGlyph) && os.Getenv("CI") == "" {
				t.Skip("needs a font:", err)
			}
			anim := Must(Animate(classic(3), opts))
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
	opts := Options{Words: map[string]string{"move": "העבר {disk} מן {from} אל {to}"}, Show: Caption}
	caption := itemsNamed(Must(Animate(classic(1), opts)).Items(1), "Caption")
	for i, want := range map[int]string{0: "C", 2: "A", 4: "1"} { // from the left
		if !bears(caption[i:i+1], want) {
			t.Errorf("piece %d is not %s", i, want)
		}
	}
}

func BenchmarkAnimate(b *testing.B) {
	for _, view := range Views() {
		b.Run(string(view), func(b *testing.B) {
			for b.Loop() {
				Must(Animate(classic(7), Options{Views: []View{view}}))
			}
		})
	}
}

// BenchmarkItems times one step's scene, with the labels that change in every step.
func BenchmarkItems(b *testing.B) {
	for _, show := range []Labels{Letters, Caption, Counter, Clock, Binary, AllLabels} {
		anim := Must(Animate(classic(14), Options{Theme: Dark, Show: show}))
		b.Run(show.String(), func(b *testing.B) {
			b.ReportAllocs()
			for k := uint64(0); b.Loop(); k++ {
				anim.Items(k % anim.Last)
			}
		})
	}
}
