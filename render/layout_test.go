package render

import (
	"errors"
	"image"
	"image/color"
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"hanoi-render/internal/fault"
	. "hanoi-render/internal/testenv"
	"hanoi-render/render/internal/shade"
	"hanoi-render/render/scene"
	"hanoi-render/solver"
)

func TestNothingIsCutOffOrInTheWay(t *testing.T) {
	random := rand.New(rand.NewPCG(2, 2))
	for trial := range trials(250) {
		solution, opts := randomOptions(random)
		if trial%10 == 0 {
			opts.Size = image.Pt(3840, 2160)
		}
		anim := Must(Animate(solution, opts))
		shown := anim.Scene(1 + random.Uint64N(anim.Last))
		for at := 0.0; at <= 1; at += 1.0 / 32 {
			frame := shown.At(at)
			title := frame.Stamps[0].Bounds()
			for i, stamp := range frame.Stamps {
				if !stamp.Bounds().In(anim.Extent) || i > 0 && stamp.Bounds().Overlaps(title) {
					t.Fatalf("trial %d, %v: %s at %v leaves %v or meets the title", trial, anim.Size, shown.Items[i].Name, stamp.Bounds(), anim.Extent)
				}
			}
		}
	}
}

func TestWhatMovesNeverPassesThroughADisk(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 3))
	for trial := range trials(200) {
		solution, opts := randomOptions(random)
		opts.Views, opts.Show, opts.Calls = nil, NoLabels, false
		if solution.Illegal() != nil {
			continue
		}
		anim := Must(Animate(solution, opts))
		shown := anim.Scene(Pick(random, 1, anim.Last, 1+random.Uint64N(anim.Last)))
		start, end := shown.At(0).Stamps, shown.At(1).Stamps
		// Neighbours share an outline, and a block's own rests on what is beneath it.
		shared := func(a, b scene.Stamp) int { return a.Bounds().Intersect(b.Bounds()).Dy() }
		for at := 0.0; at <= 1; at += 1.0 / 64 {
			stamps := shown.At(at).Stamps
			for i, moving := range shown.Items {
				for j, other := range shown.Items {
					if moving.Track == nil || other.Track != nil || !strings.HasPrefix(other.Name, "Disk") {
						continue
					}
					allowed := 0
					if x := stamps[i].At.X; x == start[i].At.X || x == end[i].At.X {
						allowed = max(shared(start[i], stamps[j]), shared(end[i], stamps[j]))
					}
					if shared(stamps[i], stamps[j]) > allowed {
						t.Fatalf("trial %d, %v: at %v, %s runs into %s", trial, anim.Size, at, moving.Name, other.Name)
					}
				}
			}
		}
	}
}

func TestABlockIsLiftedOverThePegs(t *testing.T) {
	for _, theme := range Themes() {
		for _, c := range []struct {
			disks int
			opts  Options
		}{{3, Options{Depth: 1}}, {8, Options{Depth: 1}}, {64, Options{Depth: 2}}, {GeneralDisks, Options{General: true}}} {
			c.opts.Theme, c.opts.Add = theme, Highlight
			shown := Must(Animate(classic(c.disks), c.opts)).Scene(1)
			pegTop := shown.Items[1].Bounds().Min.Y
			for _, item := range shown.Items {
				if item.Track != nil && item.Bounds().Add(item.Track[1].Offset).Max.Y > pegTop {
					t.Errorf("%s, %d disks: %s slides through the pegs", theme.Name, c.disks, item.Name)
				}
			}
		}
	}
}

func TestTheDiskUnderALargeBlockCanBeRead(t *testing.T) {
	for _, theme := range Themes() {
		disk := itemsNamed(Must(Animate(classic(64), Options{Theme: theme, Depth: 1})).Items(0), "Disk 64")[0]
		shapes := disk.Sprite.Shapes()
		if number := shapes[len(shapes)-1].Path.Bounds().Size(); disk.Bounds().Dy() < 40 || number.Y < 15 || number.X > 2*number.Y {
			t.Errorf("%s: it is %v, with a number of %v", theme.Name, disk.Bounds(), number)
		}
	}
}

func TestWorksheetProportions(t *testing.T) {
	stamps := Must(Animate(classic(7), Options{Size: image.Pt(4000, 3000), NoTitle: true})).Scene(0).At(1).Stamps
	peg, base, largest := stamps[0].Bounds(), stamps[3].Bounds(), stamps[4].Bounds()
	x, y := float64(base.Dx())/4, float64(base.Dy())/0.5
	for name, c := range map[string][2]float64{
		"peg width": {float64(peg.Dx()) / x, 0.1}, "peg height": {float64(peg.Dy()) / y, 4}, "peg place": {float64(peg.Min.X-base.Min.X) / x, 0.95},
		"disk width": {float64(largest.Dx()) / x, 0.1 + 2.0/3}, "disk height": {float64(largest.Dy()) / y, 0.25},
	} {
		if c[0] < 0.96*c[1] || c[0] > 1.04*c[1] {
			t.Errorf("%s is %.3f, want %.3f", name, c[0], c[1])
		}
	}
}

func TestBadOptionsAreErrors(t *testing.T) {
	for _, c := range []struct {
		solution *solver.Solution
		opts     Options
		want     error
	}{
		{nil, Options{}, nil},
		{new(solver.Solution), Options{}, nil},
		{classic(3), Options{Theme: Theme{Disks: Cycle([]color.NRGBA{}...)}}, nil},
		{classic(3), Options{Views: []View{"cube"}}, nil},
		{classic(3), Options{Title: strings.Repeat("a", 1001)}, nil},
		{classic(3), Options{Size: image.Pt(-5, 0)}, fault.Size},
		{classic(3), Options{Size: image.Pt(0, 100)}, fault.Size},
		{classic(3), Options{Size: image.Pt(1<<31-1, 0)}, fault.Size},
		{classic(3), Options{Size: image.Pt(10000, 10000)}, fault.Size},
		{classic(3), Options{Language: "tlh"}, nil},
		{classic(3), Options{TextScale: math.NaN()}, nil},
		{classic(3), Options{DPI: -1}, nil},
		{classic(3), Options{Depth: -1}, nil},
		{classic(3), Options{PegNames: solver.PegNames{"a", "b"}}, nil},
		{classic(3), Options{Theme: Auto.WithBackground(shade.Black)}, nil},
		{classic(3), Options{Paper: Paper{Width: math.Inf(1)}}, fault.Size},
		{classic(3), Options{Size: image.Pt(640, 360), Margins: EqualMargins(180)}, fault.Margins},
		{classic(64), Options{Calls: true}, fault.TooManyCalls},
		{played("AB"), Options{Depth: 1}, fault.NotTextbook},
		{classic(8), Options{Views: []View{Graph}}, fault.View},
		{played("AB"), Options{Views: []View{Tree}}, fault.View},
		{played("AB"), Options{Views: []View{Tree}}, fault.NotTextbook},
		{solved("2/1/", "//2,1", solver.Free), Options{Views: []View{Tree}}, fault.View},
		{classic(3), Options{Title: "\U0010FFF0"}, fault.MissingGlyph},
	} {
		_, animateErr := Animate(c.solution, c.opts)
		_, sheetErr := Sheet(c.solution, []uint64{0}, c.opts)
		for _, err := range []error{animateErr, sheetErr} {
			if err == nil || c.want != nil && !errors.Is(err, c.want) {
				t.Errorf("%+v: got %v, want %v", c.opts.Size, err, c.want)
			}
		}
	}
	for _, steps := range [][]uint64{nil, {8}, make([]uint64, 257)} {
		if _, err := Sheet(classic(3), steps, Options{}); err == nil {
			t.Errorf("a sheet of %v was accepted", steps)
		}
	}
}

func TestAbsurdSizesStillDraw(t *testing.T) {
	random := rand.New(rand.NewPCG(4, 4))
	for range trials(200) {
		solution, opts := randomOptions(random)
		opts.Size = image.Pt(Pick(random, 16, 17, 40, 2000), Pick(random, 16, 17, 40, 2000))
		anim := Must(Animate(solution, opts))
		if page, err := Sheet(solution, []uint64{0, 1}, opts); err == nil && random.IntN(2) == 0 {
			anim = page
		}
		frame := anim.Scene(anim.Last).At(0.5)
		for i, stamp := range frame.Stamps {
			if !stamp.Bounds().In(frame.Bounds().Inset(-4)) {
				t.Fatalf("%v, %v: %s is at %v", opts.Size, opts.Views, anim.Items(anim.Last)[i].Name, stamp.Bounds())
			}
		}
		frame.Draw(image.NewRGBA(image.Rect(0, 0, 40, 40)), frame.Bounds())
	}
}

func TestEveryTowerHasInk(t *testing.T) {
	random := rand.New(rand.NewPCG(8, 8))
	for trial := range trials(300) {
		ground := Must(ParseColor(Pick(random, "white", "black", "#0f172a", "maroon", "#f2dc4b", "gray", "transparent")))
		theme := Pick(random, Themes()...).WithBackground(ground)
		theme.Disks = Pick(random, theme.Disks, theme.Disks, Cycle(theme.Background))
		opts := Options{Theme: theme, Show: NoLabels, Size: image.Pt(60+random.IntN(500), 60+random.IntN(300)), Depth: random.IntN(2)}
		solution := classic(Pick(random, 2, 8, 20, 40, 64))
		anim := Must(Animate(solution, opts))
		if sheet, err := Sheet(solution, stepsUpTo(2), opts); trial%2 == 0 && err == nil {
			anim = sheet
		}
		shown := anim.Scene(0)
		shown.Background = shade.Opaque(shown.Background)
		for _, item := range shown.Items {
			fills := fillsOf([]scene.Item{item})
			if len(fills) == 0 || slices.Contains([]color.NRGBA{theme.Text, theme.Peg, theme.Base}, fills[0]) {
				continue
			}
			if contrast := strongestContrast(item, shown.Background); contrast < 1.25 {
				t.Fatalf("trial %d, %s on %v at %v: %s has a contrast of %.2f, in %v", trial, theme.Name, ground, anim.Size, item.Name, contrast, fills)
			}
		}
	}
}

// strongestContrast paints item alone, and returns the contrast of its boldest pixel.
func strongestContrast(item scene.Item, ground color.NRGBA) (strongest float64) {
	alone := scene.Stamp{Sprite: item.Sprite, At: item.Sprite.Bounds().Min.Mul(-1)}
	pixels := scene.Frame{Size: item.Bounds().Size(), Background: ground, Stamps: []scene.Stamp{alone}}.Image().Pix
	for pixel := range slices.Chunk(pixels, 4) {
		strongest = max(strongest, shade.Contrast(color.NRGBA{pixel[0], pixel[1], pixel[2], 0xff}, ground))
	}
	return strongest
}
