package render

import (
	"bytes"
	"image"
	"image/draw"
	"math"
	"math/rand/v2"
	"testing"
)

// repaint is the slow, obvious painter.
func repaint(f Frame) *image.RGBA {
	img := image.NewRGBA(f.Bounds())
	draw.Draw(img, img.Rect, image.NewUniform(f.Background), image.Point{}, draw.Src)
	for _, stamp := range f.Stamps {
		draw.Draw(img, stamp.Bounds(), stamp.Sprite.draw(), stamp.Sprite.Bounds().Min, draw.Over)
	}
	return img
}

func TestPaintingTheChangesEqualsAFullRepaint(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	for trial := range 100 {
		anim := must(Animate(randomOptions(random)))
		k := uint64(0)
		before := anim.Scene(k).At(1)
		canvas := before.Image()
		for range 4 {
			k = min(anim.Last, pick(random, k, k+1, random.Uint64N(anim.Last)))
			after := anim.Scene(k).At(pick(random, 1, random.Float64()))
			for _, area := range Changes(before, after) {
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
		if got, want := ease(bezier(Easing, 1-Easing)), bezier(0, 1); math.Abs(got-want) > 1e-6 {
			t.Errorf("at %v: %v, want %v", u, got, want)
		}
	}
}

func BenchmarkImage(b *testing.B) {
	frame := must(Animate(classic(7), Options{Theme: Dark, Show: AllLabels})).Scene(40).At(0.5)
	for b.Loop() {
		frame.Image()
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
