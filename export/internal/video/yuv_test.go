package video

import (
	"bytes"
	"image"
	"image/color"
	"math"
	"testing"

	. "hanoi-render/export/internal/testkit"
	"hanoi-render/render"
	"hanoi-render/render/scene"
)

// slowYUV converts every pixel by the definition of BT.709. A colour that does not show is NaN.
func slowYUV(img *image.RGBA, block int) []float64 {
	average := func(area image.Rectangle) (r, g, b, a float64) {
		for y := area.Min.Y; y < area.Max.Y; y++ {
			for x := area.Min.X; x < area.Max.X; x++ {
				p := img.RGBAAt(x, y)
				r, g, b, a = r+float64(p.R), g+float64(p.G), b+float64(p.B), a+float64(p.A)
			}
		}
		return r / a, g / a, b / a, a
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
			fresh := newYUVCanvas(anim.Size, block, true)
			fresh.show(frame)
			if !bytes.Equal(canvas.planes, fresh.planes) {
				t.Fatalf("block %d: frame %d depends on the one before", block, number)
			}
			for i, want := range slowYUV(frame.Image(), block) {
				if got := canvas.planes[i]; math.Abs(float64(got)-want) > 1.4 {
					t.Fatalf("block %d, frame %d: sample %d is %d, want %.1f", block, number, i, got, want)
				}
			}
		}
	}
}

// Then a program that scales without regard to alpha mixes the edge only with itself.
func TestClearPixelsBesideAnEdgeHaveItsColour(t *testing.T) {
	const radius, reach = 10.3, 1.5
	centre := image.Pt(21, 20)
	sprite := scene.NewSprite(scene.Shape{Path: scene.Circle(scene.Point{}, radius), Fill: color.NRGBA{R: 0xf0, G: 0xe0, B: 0x40, A: 0xff}})
	for _, block := range []int{1, 2} {
		canvas := newYUVCanvas(image.Pt(40, 40), block, true)
		canvas.show(scene.Frame{Size: canvas.bounds.Max, Stamps: []scene.Stamp{{Sprite: sprite, At: centre}}})
		for _, p := range []*plane{&canvas.y, &canvas.u, &canvas.v} {
			want := int(*p.at(centre.X/p.scale, centre.Y/p.scale))
			for i := range 40 * 40 {
				x, y := i%40, i/40
				isNear := math.Hypot(float64(x-centre.X)+0.5, float64(y-centre.Y)+0.5) < radius+reach
				isClear := canvas.isClearBlock(x/block*block, y/block*block)
				if got := int(*p.at(x/p.scale, y/p.scale)); isNear && isClear && max(got-want, want-got) > 8 {
					t.Errorf("block %d: at %d,%d a sample is %d, want %d", block, x, y, got, want)
				}
			}
		}
	}
}
