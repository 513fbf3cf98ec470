package scene_test

import (
	"bytes"
	"image"
	"image/draw"
	"math"
	"math/rand/v2"
	"strings"
	"testing"

	. "hanoi-render/internal/testenv"
	"hanoi-render/render"
	"hanoi-render/render/scene"
	"hanoi-render/solver"
)

// repaint is the slow, obvious painter.
func repaint(f scene.Frame) *image.RGBA {
	img := image.NewRGBA(f.Bounds())
	draw.Draw(img, img.Rect, image.NewUniform(f.Background), image.Point{}, draw.Src)
	for _, stamp := range f.Stamps {
		draw.Draw(img, stamp.Bounds(), scene.DrawSprite(stamp.Sprite), stamp.Sprite.Bounds().Min, draw.Over)
	}
	return img
}

func tower(disks int, opts render.Options) scene.Animation {
	return Must(render.Animate(Must(solver.Solve(solver.Classic(disks))), opts))
}

func randomAnimation(random *rand.Rand) scene.Animation {
	theme := Pick(random, render.Themes()...)
	ground := Must(render.ParseColor(Pick(random, "transparent", "#20304080", "black")))
	opts := render.Options{
		Theme: Pick(random, theme, theme, theme.WithBackground(ground)),
		Size:  image.Pt(160+random.IntN(700), 90+random.IntN(500)),
		Show:  Pick(random, 0, render.AllLabels),
	}
	if random.IntN(3) == 0 {
		opts.Views = []render.View{render.Board, render.Graph, render.Tree}
		return tower(1+random.IntN(6), opts)
	}
	return tower(Pick(random, 1, 3, 7, 17, 64), opts)
}

func TestPaintingTheChangesEqualsAFullRepaint(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	for trial := range 100 {
		anim := randomAnimation(random)
		k := uint64(0)
		before := anim.Scene(k).At(1)
		canvas := before.Image()
		for range 4 {
			k = min(anim.Last, Pick(random, k, k+1, random.Uint64N(anim.Last)))
			after := anim.Scene(k).At(Pick(random, 1, random.Float64()))
			for _, area := range scene.Changes(before, after) {
				after.Draw(canvas, area)
			}
			if !bytes.Equal(canvas.Pix, repaint(after).Pix) {
				t.Fatalf("trial %d: step %d differs", trial, k)
			}
			before = after
		}
	}
}

func TestEasingFollowsItsBezierCurve(t *testing.T) {
	for u := 0.0; u <= 1; u += 1.0 / 64 {
		bezier := func(a, b float64) float64 { return 3*(1-u)*(1-u)*u*a + 3*(1-u)*u*u*b + u*u*u }
		if got, want := scene.Ease(bezier(scene.Easing, 1-scene.Easing)), bezier(0, 1); math.Abs(got-want) > 1e-6 {
			t.Errorf("at %v: %v, want %v", u, got, want)
		}
	}
}

func BenchmarkImage(b *testing.B) {
	frame := tower(7, render.Options{Size: image.Pt(1280, 720), Theme: render.Dark, Show: render.AllLabels}).Scene(40).At(0.5)
	for b.Loop() {
		frame.Image()
	}
}

// BenchmarkLongTitle takes seconds if gg is given the letters from the left.
func BenchmarkLongTitle(b *testing.B) {
	look := render.Options{Size: image.Pt(16384, 4096), Title: strings.Repeat("W", 1000)}
	for b.Loop() {
		title := tower(1, look).Heading
		frame := scene.Frame{Size: look.Size, Stamps: []scene.Stamp{{Sprite: title.Sprite}}}
		frame.Draw(image.NewRGBA(title.Box), title.Box)
	}
}
