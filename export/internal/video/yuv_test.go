package video

import (
	"image"
	"math"
	"testing"

	. "hanoi-render/export/internal/testkit"
	"hanoi-render/render"
)

// slowYUV converts every pixel by the definition of BT.709.
func slowYUV(img *image.RGBA, block int) []float64 {
	average := func(area image.Rectangle) (r, g, b, a float64) {
		for y := area.Min.Y; y < area.Max.Y; y++ {
			for x := area.Min.X; x < area.Max.X; x++ {
				p := img.RGBAAt(x, y)
				r, g, b, a = r+float64(p.R), g+float64(p.G), b+float64(p.B), a+float64(p.A)
			}
		}
		return r / max(1, a), g / max(1, a), b / max(1, a), a
	}
	var samples []float64
	for plane, side := range []int{1, block, block, 1} {
		for y := 0; y < img.Rect.Max.Y; y += side {
			for x := 0; x < img.Rect.Max.X; x += side {
				r, g, b, a := average(image.Rect(x, y, x+side, y+side))
				luma := 0.2126*r + 0.7152*g + 0.0722*b
				samples = append(samples, [...]float64{16 + 219*luma, 128 + 224*(b-luma)/1.8556, 128 + 224*(r-luma)/1.5748, a}[plane])
			}
		}
	}
	return samples
}

func TestChangedAreasGiveTheWholeFramesYUV(t *testing.T) {
	anim := Tower(3, render.Options{Theme: OnClear(render.Light), Show: render.AllLabels})
	for _, block := range []int{1, 2} {
		canvas := newYUVCanvas(anim.Size, block, true)
		for number := range uint64(15) {
			frame := anim.Scene(1 + number/5).At(float64(1+number%5) / 5)
			canvas.show(frame)
			for i, want := range slowYUV(frame.Image(), block) {
				if got := canvas.planes[i]; math.Abs(float64(got)-want) > 1.4 {
					t.Fatalf("block %d, frame %d: sample %d is %d, want %.1f", block, number, i, got, want)
				}
			}
		}
	}
}
