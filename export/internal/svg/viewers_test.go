package svg

import (
	"image"
	"image/color"
	"os"
	"os/exec"
	"path/filepath"
	"testing"
	"time"

	"hanoi-render/export/internal/clip"
	. "hanoi-render/export/internal/testkit"
	"hanoi-render/export/internal/testkit/browser"
	. "hanoi-render/internal/testenv"
	"hanoi-render/render"
	"hanoi-render/solver"
)

// A specimen is a file, and what it must show where nothing moves.
type specimen struct {
	name string
	file []byte
	want *image.RGBA
}

func specimens() []specimen {
	labelled := render.Options{Theme: render.Dark, Show: render.AllLabels, Size: image.Pt(640, 360)}
	tower, twoLooks := Tower(3, labelled), TwoLooks(3)
	clear := WithNoGround(twoLooks)
	sheet := Must(render.Sheet(Must(solver.Solve(solver.Classic(2))), []uint64{0, 1, 2, 3}, labelled))
	return []specimen{
		{name: "animation with two looks", file: animated(twoLooks), want: twoLooks.Scene(0).At(1).Image()},
		{name: "animation", file: animated(tower), want: tower.Scene(0).At(1).Image()},
		{name: "still", file: still(tower, 5), want: tower.Scene(5).At(1).Image()},
		{name: "still with two clear looks", file: still(clear, 5), want: clear.Scene(5).At(1).Image()},
		{name: "sheet", file: still(sheet, 0), want: sheet.Scene(sheet.First).At(1).Image()},
	}
}

func TestViewersWithNoSMILOrCSSShowTheLightStart(t *testing.T) {
	for _, viewer := range []struct {
		program string
		args    []string
		slow    bool
	}{
		{program: "rsvg-convert"},
		{program: "cairosvg", args: []string{"--format=png"}, slow: true},
		{program: "inkscape", args: []string{"--export-type=png", "--export-filename=-"}, slow: true},
	} {
		t.Run(viewer.program, func(t *testing.T) {
			if viewer.slow {
				OnlyInCI(t)
			}
			program := Need(t, viewer.program)
			for _, s := range specimens() {
				command := exec.Command(program, append(viewer.args, Saved(t, "a.svg", s.file))...)
				CheckAlike(t, s.name, DecodePNG(Must(command.Output())), s.want) // Inkscape warns of each SMIL element
			}
		})
	}
}

func TestDOMPurifyLeavesTheStart(t *testing.T) {
	folder := browser.NeedPackage(t, "dompurify", "DOMPURIFY")
	b := browser.NewTab(t)
	b.Put("purify.js", Must(os.ReadFile(filepath.Join(folder, "dist", "purify.js"))))
	b.Prefer("color-scheme", "light")
	for _, s := range specimens() {
		b.Open("wiki.html", browser.BarePage+`<script src="purify.js"></script>`, s.want.Rect.Size())
		b.Eval("document.body.innerHTML = DOMPurify.sanitize(%q)", s.file)
		CheckAlike(t, s.name, b.Screenshot(), OnPage(color.White, s.want))
	}
}

func TestSvgoChangesNothing(t *testing.T) {
	OnlyInCI(t)
	minified := func(file []byte) []byte { return Output(t, "svgo", Saved(t, "a.svg", file), "--output", "-") }
	for _, s := range specimens() {
		CheckAlike(t, s.name, DecodePNG(Output(t, "rsvg-convert", Saved(t, "a.svg", minified(s.file)))), s.want)
	}

	b := browser.NewTab(t)
	everything := render.Options{Show: render.AllLabels, Views: render.Views(), Size: image.Pt(960, 480)}
	for name, c := range map[string]*clip.Clip{
		"everything": playing(1, Clip(Tower(3, everything), held)),
		"split":      Clip(shuffledCards(3000), clip.Timing{EndHold: time.Second}),
	} {
		checkPlay(b, name, c, minified(Encoded(Encode, c)))
	}

	grounded, clear := TwoLooks(3), WithNoGround(TwoLooks(4))
	b.Put("still.svg", minified(still(grounded, 2)))
	checkLooks(b, `<img src="still.svg">`+string(minified(animated(grounded)))+string(minified(animated(clear))), grounded, grounded, clear)
}
