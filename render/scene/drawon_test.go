package scene_test

import (
	"image"
	"image/color"
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/fogleman/gg"

	. "hanoi-render/internal/testenv"
	"hanoi-render/render"
	"hanoi-render/render/scene"
)

// edgeLevels is how far the shade of an edge may move when a shape's coordinates
// are rounded, in another place, to the 64ths of a pixel that gg works in.
const edgeLevels = 16

func contextOn(ground color.Color, size image.Point) *gg.Context {
	dc := gg.NewContext(size.X, size.Y)
	dc.SetColor(ground)
	dc.Clear()
	return dc
}

func TestDrawOnMatchesThePainterOverAnyGround(t *testing.T) {
	random := rand.New(rand.NewPCG(2, 2))
	for trial := range 8 {
		anim := randomAnimation(random)
		frame := anim.Scene(random.Uint64N(anim.Last)).At(random.Float64())
		ground := Pick(random, red, white, color.NRGBA{})
		dc := contextOn(ground, frame.Size)
		frame.DrawOn(dc)
		frame.Background = ground
		if n := Unlike(dc.Image(), frame.Image(), edgeLevels); n > 0 {
			t.Errorf("trial %d: %d pixels differ", trial, n)
		}
	}
}

func TestDrawOnFollowsTheTransform(t *testing.T) {
	frame := tower(3, render.Options{Theme: render.Dark, Show: render.AllLabels, Size: image.Pt(320, 180)}).Scene(3).At(0.5)
	whole := frame.Image()
	for name, c := range map[string]struct {
		transform func(*gg.Context)
		source    func(x, y int) (int, int)
	}{
		"across the top and left edges": {
			transform: func(dc *gg.Context) { dc.Translate(-50, -125) },
			source:    func(x, y int) (int, int) { return x + 50, y + 125 },
		},
		"mirrored": {
			transform: func(dc *gg.Context) { dc.ScaleAbout(-1, -1, 100, 80) },
			source:    func(x, y int) (int, int) { return 199 - x, 159 - y },
		},
		"turned": {
			transform: func(dc *gg.Context) { dc.RotateAbout(math.Pi/2, 80, 80) },
			source:    func(x, y int) (int, int) { return y, 159 - x },
		},
	} {
		dc := contextOn(frame.Background, image.Pt(150, 50))
		c.transform(dc)
		frame.DrawOn(dc)
		want := image.NewRGBA(dc.Image().Bounds())
		for y := range dc.Height() {
			for x := range dc.Width() {
				want.Set(x, y, whole.At(c.source(x, y)))
			}
		}
		if n := Unlike(dc.Image(), want, edgeLevels); n > 0 {
			t.Errorf("%s: %d pixels differ", name, n)
		}
	}
}

// redFrame has one shape, whose contours may overlap.
func redFrame(contours ...scene.Path) scene.Frame {
	var path scene.Path
	for _, contour := range contours {
		path = append(path, contour...)
	}
	return scene.Frame{Size: image.Pt(40, 30), Stamps: []scene.Stamp{{}, {Sprite: scene.NewSprite(scene.Shape{Path: path, Fill: red})}}}
}

func TestDrawOnScalesShapesAndNotPixels(t *testing.T) {
	dc := gg.NewContext(40, 30)
	dc.Scale(4, 2)
	redFrame(rectangle(1.25, 2.5, 5, 10)).DrawOn(dc)
	if n := Unlike(dc.Image(), redFrame(rectangle(5, 5, 20, 20)).Image(), 0); n > 0 {
		t.Errorf("%d pixels differ", n)
	}
}

func TestDrawOnKeepsToTheClipAndLeavesTheContextAsItWas(t *testing.T) {
	blue := color.NRGBA{B: 0xff, A: 0xff}
	dc := gg.NewContext(40, 30)
	dc.DrawRectangle(0, 0, 30, 30)
	dc.Clip()
	dc.Translate(0, 2)
	dc.SetColor(blue)
	dc.SetFillRuleEvenOdd()
	dc.DrawRectangle(0, 18, 10, 5)
	dc.DrawRectangle(5, 18, 10, 5)

	redFrame(rectangle(0, 0, 20, 10), rectangle(10, 0, 40, 10)).DrawOn(dc)
	dc.DrawRectangle(20, 18, 20, 5)
	dc.Fill()

	want := redFrame(rectangle(0, 2, 30, 12))
	for _, left := range []float64{0, 10, 20, 25} {
		square := scene.Shape{Path: rectangle(left, 20, left+5, 25), Fill: blue}
		want.Stamps = append(want.Stamps, scene.Stamp{Sprite: scene.NewSprite(square)})
	}
	if n := Unlike(dc.Image(), want.Image(), 0); n > 0 {
		t.Errorf("%d pixels differ", n)
	}
}

func BenchmarkDrawOn(b *testing.B) {
	frame := tower(7, render.Options{Size: image.Pt(1280, 720), Theme: render.Dark, Show: render.AllLabels}).Scene(40).At(0.5)
	dc := gg.NewContext(1280, 720)
	for b.Loop() {
		frame.DrawOn(dc)
	}
}

func TestADiskIsFoundByItsNameInAnyLanguage(t *testing.T) {
	step := tower(3, render.Options{Language: "de", Theme: render.Dark, Show: render.AllLabels}).Scene(4)
	frame := step.At(1)
	var widths []int
	for _, name := range []string{"Disk 1", "Disk 2", "Disk 3"} {
		for i, item := range step.Items {
			if item.Name == name {
				widths = append(widths, frame.Stamps[i].Bounds().Dx())
			}
		}
	}
	if len(widths) != 3 || !slices.IsSorted(widths) {
		t.Errorf("the stamps of disks 1 to 3 have widths %v", widths)
	}
}
