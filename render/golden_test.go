package render

import (
	"bytes"
	"flag"
	"image"
	"image/color"
	"image/png"
	"os"
	"path/filepath"
	"testing"

	. "hanoi-render/internal/testenv"
	"hanoi-render/render/scene"
	"hanoi-render/solver"
)

var update = flag.Bool("update", false, "rewrite the golden images")

// Other processors round differently, which moves an edge pixel by a few levels.
const goldenTolerance = 12

func TestGolden(t *testing.T) {
	small, large := image.Pt(480, 270), image.Pt(800, 450)
	frame := func(s *solver.Solution, k uint64, at float64, opts Options) scene.Frame {
		if opts.Size.X == 0 {
			opts.Size = small
		}
		return Must(Animate(s, opts)).Scene(k).At(at)
	}
	sheet := func(s *solver.Solution, opts Options, steps ...uint64) scene.Frame {
		return Must(Sheet(s, steps, opts)).Scene(0).At(1)
	}
	cases := map[string]scene.Frame{
		"maple":        frame(classic(7), 0, 1, Options{}),
		"maple-flight": frame(classic(5), 8, 0.45, Options{Show: AllLabels}),
		"maple-64":     frame(classic(64), 1<<63, 1, Options{}),
		"maple-tiny":   frame(classic(5), 9, 1, Options{Size: image.Pt(160, 0)}),
		"maple-tall":   frame(classic(1), 1, 1, Options{Size: image.Pt(180, 270)}),
		"light":        frame(classic(3), 3, 1, Options{Theme: Light, Title: "Tháp Hà Nội"}),
		"light-30":     frame(classic(30), 12345678, 1, Options{Theme: Light}),
		"dark":         frame(classic(5), 12, 0.45, Options{Theme: Dark, Show: AllLabels}),
		"print":        frame(classic(4), 6, 1, Options{Theme: Print, Show: AllLabels}),
		"five-pegs":    frame(solved("6,5,4,3,2,1////", "////6,5,4,3,2,1", solver.Free), 7, 1, Options{Theme: Dark}),
		"illegal":      frame(played("AC AC"), 2, 1, Options{Theme: Light}),
		"graph-named":  frame(classic(2), 2, 1, Options{Theme: Light, Views: []View{Graph}}),
		"graph":        frame(solved("4,3,2,1//", "//4,3,2,1", solver.Adjacent), 33, 1, Options{Theme: Dark, Views: []View{Board, Graph}}),
		"tree":         frame(classic(3), 5, 1, Options{Views: []View{Tree}}),
		"sheet":        sheet(classic(3), Options{Size: image.Pt(800, 0)}, 0, 1, 2, 3, 4, 5, 6, 7),
		"block":        frame(classic(5), 1, 1, Options{Theme: Light, Depth: 1, Show: AllLabels}),
		"block-64":     frame(classic(64), 3, 0.5, Options{Theme: Dark, Depth: 2, Show: AllLabels &^ Binary, Views: []View{Board, Tree}, Size: large}),
		"general":      sheet(classic(GeneralDisks), Options{Theme: Print, General: true, Size: image.Pt(800, 0), NoTitle: true}, 0, 1, 2, 3),
		"code":         frame(classic(3), 8, 1, Options{Theme: Dark, Calls: true, Listing: Must(ListingNamed("python")), Show: AllLabels, Size: large}),
		"three-views":  frame(classic(3), 3, 1, Options{Theme: Light, Views: []View{Board, Graph, Tree}, Show: AllLabels, Size: large}),
		"tall":         frame(classic(4), 6, 1, Options{Theme: Dark, Show: AllLabels, Size: image.Pt(270, 480)}),
		"buried":       frame(played("2AC"), 1, 1, Options{Theme: Light}),
		"german":       frame(classic(10), 512, 1, Options{Theme: Light, Language: "de", Show: AllLabels, PegNames: solver.PegNames{"Start", "Hilfe", "Ziel"}, Size: large}),
		"exercise":     sheet(classic(2), Options{Theme: Print, Blank: true, Size: image.Pt(640, 0)}, 0, 1, 2, 3),
		"recurrence":   sheet(classic(GeneralDisks), Options{Theme: Print, General: true, Add: Counter, NoTitle: true, Paper: Paper{Width: 85}, DPI: 144}, 0, 1, 2, 3),
		"legend":       frame(classic(64), 1<<64-1, 1, Options{Theme: Dark, Add: Counter | Clock, Remove: Numbers, Size: large}),
		"own-program":  frame(classic(3), 4, 1, Options{Theme: Light, Calls: true, Listing: ownProgram(), Views: []View{Board, Tree, Code}, Size: large}),
		"not-solved":   frame(played("AB AC BC AB CA CB AB"), 7, 1, Options{Theme: Light, Add: Counter}),
		"ternary":      frame(solved("3,2,1//", "//3,2,1", solver.Adjacent), 15, 1, Options{Theme: Light, Show: AllLabels, Title: "Lecture 3\nOnly to a neighbour"}),
		"start-goal":   sheet(solved("3,1/5/6,4,2", "6/5,4/3,2,1", solver.Free), Options{Theme: Print, Size: image.Pt(640, 0), NoTitle: true}, 0, 19),
	}
	for name, frame := range cases {
		t.Run(name, func(t *testing.T) { compareWithGolden(t, name, frame.Image()) })
	}
}

func compareWithGolden(t *testing.T, name string, got *image.RGBA) {
	path := filepath.Join("../testdata/golden", name+".png")
	if *update {
		savePNG(t, path, got)
	}
	want := Must(png.Decode(bytes.NewReader(Must(os.ReadFile(path)))))
	diff, wrong := image.NewRGBA(got.Rect), 0
	for y := range got.Rect.Dy() {
		for x := range got.Rect.Dx() {
			a, b := got.RGBAAt(x, y), color.RGBAModel.Convert(want.At(x, y)).(color.RGBA)
			gap := func(a, b uint8) uint8 { return max(a, b) - min(a, b) }
			diff.Set(x, y, color.Gray{192 + a.G/4})
			if max(gap(a.R, b.R), gap(a.G, b.G), gap(a.B, b.B), gap(a.A, b.A)) > goldenTolerance {
				diff.Set(x, y, color.RGBA{R: 0xff, A: 0xff})
				wrong++
			}
		}
	}
	if wrong > 0 || got.Rect != want.Bounds() {
		failed := filepath.Join("../testdata/failed", name)
		savePNG(t, failed+".png", got)
		savePNG(t, failed+"-diff.png", diff)
		t.Errorf("%d pixels differ; see %s-diff.png. If the new picture is right, run go test ./render -update", wrong, failed)
	}
}

func savePNG(t *testing.T, path string, img image.Image) {
	var data bytes.Buffer
	for _, err := range []error{png.Encode(&data, img), os.MkdirAll(filepath.Dir(path), 0o777), os.WriteFile(path, data.Bytes(), 0o666)} {
		if err != nil {
			t.Fatal(err)
		}
	}
}
