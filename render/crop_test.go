package render

import (
	"image"
	"image/color"
	"testing"

	. "hanoi-render/internal/testenv"
	"hanoi-render/render/scene"
)

// inkOf returns the bounds of the pixels that are not clear.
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

func TestCropKeepsAllThatTheWholeCanvasShowsAndJustTheMargins(t *testing.T) {
	opts := Options{Theme: Light.WithBackground(color.NRGBA{}), NoTitle: true, Size: image.Pt(400, 300), Show: AllLabels &^ Arrow}
	var margins Margins
	if err := margins.UnmarshalText([]byte("3, 10px,7")); err != nil {
		t.Fatal(err)
	}
	whole := Must(Animate(classic(2), opts))
	for atRest, times := range map[bool][]float64{true: {1}, false: {0.45, 1}} {
		cropped := Must(Crop(whole, CropOptions{Margins: &margins, AtRest: atRest}))
		var wholeInk, ink image.Rectangle
		for k := range whole.Last + 1 {
			for _, at := range times {
				wholeInk = wholeInk.Union(inkOf(whole.Scene(k).At(at).Image()))
				ink = ink.Union(inkOf(cropped.Scene(k).At(at).Image()))
			}
		}
		want := image.Rect(10, 3, cropped.Size.X-10, cropped.Size.Y-7)
		if ink.Size() != wholeInk.Size() || !ink.In(want) || !want.Inset(1).In(ink) {
			t.Errorf("at rest %v: the ink is at %v, want %v, of the size %v", atRest, ink, want, wholeInk.Size())
		}
	}
}

func TestCropMovesEveryLookAndGivesAGroundALinesMargin(t *testing.T) {
	for theme, want := range map[*Theme]int{&Light: 2, &Dark: 36, &Auto: 36, new(Auto.WithBackground(color.NRGBA{})): 2} {
		whole := Must(Animate(classic(2), Options{Theme: *theme, Show: Letters | Caption, Margins: EqualMargins(50)}))
		before := boundsOf(whole.Closing.Items(3))
		cropped := Must(Crop(whole, CropOptions{AtRest: true}))
		for _, items := range []func(uint64) []scene.Item{cropped.Items, cropped.DarkItems, cropped.Closing.Items, cropped.Closing.DarkItems} {
			if items != nil && boundsOf(items(3)).Min != image.Pt(want, want) {
				t.Errorf("%s: a look begins at %v, want %d", theme.Name, boundsOf(items(3)).Min, want)
			}
		}
		if boundsOf(whole.Closing.Items(3)) != before {
			t.Errorf("%s: the original has changed", theme.Name)
		}
	}
}

func TestCropDoesNotEnlarge(t *testing.T) {
	whole := Must(Animate(classic(3), Options{Theme: Dark, Show: AllLabels}))
	if size := Must(Crop(whole, CropOptions{})).Size; size.X > whole.Size.X || size.Y > whole.Size.Y {
		t.Errorf("%v became %v", whole.Size, size)
	}
}
