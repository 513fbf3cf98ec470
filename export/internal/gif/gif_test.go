package gif

import (
	"bytes"
	"fmt"
	"image"
	"image/color"
	"image/draw"
	"image/gif"
	"slices"
	"testing"
	"time"

	"hanoi-render/export/internal/clip"
	. "hanoi-render/export/internal/testkit"
	. "hanoi-render/internal/testenv"
	"hanoi-render/render"
	"hanoi-render/render/scene"
)

// checkGIF holds that at every instant the file shows the painter's frame, with
// each pixel mapped to the nearest colour in the palette, and flat colours exact.
func checkGIF(t *testing.T, film *clip.Clip) (length int) {
	t.Helper()
	data := Encoded(Encode, film)
	colours := Must(gif.DecodeConfig(bytes.NewReader(data))).ColorModel.(color.Palette)
	nearest := map[color.RGBA]color.RGBA{}
	reference := func(frame int) []byte {
		img := Painted(film, frame)
		var last, mapped color.RGBA
		for i := 0; i < len(img.Pix); i += 4 {
			if c := (color.RGBA{img.Pix[i], img.Pix[i+1], img.Pix[i+2], img.Pix[i+3]}); c != last {
				if _, known := nearest[c]; !known {
					nearest[c] = nearestIn(colours, c)
				}
				last, mapped = c, nearest[c]
			}
			copy(img.Pix[i:], []byte{mapped.R, mapped.G, mapped.B, mapped.A})
		}
		for _, stamp := range film.NewPlayer().Frame(frame).Stamps {
			for _, shape := range stamp.Sprite.Shapes() {
				if shape.Fill.A == 0xff && !slices.Contains(colours[1:], color.Color(color.RGBA(shape.Fill))) {
					t.Fatalf("frame %d has the flat colour %v, and the palette does not", frame, shape.Fill)
				}
			}
		}
		return img.Pix
	}
	return PlayGIF(t, data, func(canvas *image.RGBA, from, to int) {
		for _, instant := range []int{from, to - 1} {
			frame := FrameInGIF(film, instant)
			if !bytes.Equal(canvas.Pix, reference(frame)) {
				t.Fatalf("at %d hundredths the GIF is not frame %d", instant, frame)
			}
		}
	})
}

func TestGIFMatchesThePainter(t *testing.T) {
	everything := render.Options{Theme: render.Dark, Show: render.AllLabels, Views: render.Views()}
	labelledOnClear := render.Options{Theme: OnClear(render.Dark), Show: render.AllLabels}
	plainOnClear := render.Options{Theme: OnClear(render.Maple)}
	usual := clip.Timing{Rate: PerSecond(25)}
	longHold := clip.Timing{Rate: PerSecond(2), StartHold: 1000 * time.Second, EndHold: 1000 * time.Second}
	for name, c := range map[string]struct {
		anim   scene.Animation
		timing clip.Timing
		length int
	}{
		"plain":             {anim: Tower(3, render.Options{}), timing: usual, length: 352},
		"everything":        {anim: Tower(3, everything), length: 353},
		"graph":             {anim: Tower(4, render.Options{Views: []render.View{render.Graph}}), timing: usual, length: 752},
		"time-lapse":        {anim: Tower(64, render.Options{Theme: render.Light}), timing: clip.Timing{Duration: time.Second}, length: 100},
		"long hold":         {anim: Tower(1, render.Options{}), timing: longHold, length: 200050},
		"transparent":       {anim: Tower(3, labelledOnClear), timing: usual, length: 352},
		"transparent, held": {anim: Tower(1, plainOnClear), timing: longHold, length: 200050},
		"transparent steps": {anim: Tower(3, plainOnClear), timing: clip.Timing{Rate: PerSecond(50), Stepwise: true}, length: 352},
	} {
		t.Run(name, func(t *testing.T) {
			if got := checkGIF(t, Clip(c.anim, c.timing)); got != c.length {
				t.Errorf("it lasts %d hundredths, want %d", got, c.length)
			}
		})
	}
}

func TestScatteredShapesSurviveAnyWorkers(t *testing.T) {
	for seed := range uint64(25) {
		t.Run(fmt.Sprint("seed ", seed), func(t *testing.T) {
			anim := Scattered(seed)
			checkGIF(t, Clip(anim, clip.Timing{Rate: PerSecond(10)}))
			severalBatches := Clip(anim, clip.Timing{Rate: PerSecond(10), MoveTime: 10 * time.Second})
			if !bytes.Equal(Encoded(Encode, WithWorkers(severalBatches, 1)), Encoded(Encode, WithWorkers(severalBatches, 3))) {
				t.Error("the bytes depend on the number of workers")
			}
		})
	}
}

func decoded(film *clip.Clip) *gif.GIF {
	return Must(gif.DecodeAll(bytes.NewReader(Encoded(Encode, film))))
}

func firstPicture(anim scene.Animation) *image.Paletted {
	return Must(gif.Decode(bytes.NewReader(Encoded(Encode, Clip(anim, clip.Timing{Stepwise: true}))))).(*image.Paletted)
}

func TestTransparentGIFHasNoFringe(t *testing.T) {
	anim := Tower(1, render.Options{Theme: OnClear(render.Maple)})
	first := firstPicture(anim)
	title := anim.Heading.Box
	for y := title.Min.Y; y < title.Max.Y; y++ {
		for x := title.Min.X; x < title.Max.X; x++ {
			if r, g, b, _ := first.At(x, y).RGBA(); r+g+b != 0 {
				t.Fatalf("the black title has a pale pixel at %d,%d", x, y)
			}
		}
	}
}

func TestGIFPlaysAndMerging(t *testing.T) {
	for plays, loopCount := range map[int]int{0: 0, 1: -1, 3: 2, 65536: 65535} {
		film := Clip(Tower(3, render.Options{}), clip.Timing{Stepwise: true, Rate: PerSecond(10), StartHold: time.Second, EndHold: time.Second})
		film.Plays = plays
		file := decoded(film)
		if file.LoopCount != loopCount || !slices.Equal(file.Delay, []int{150, 50, 50, 50, 50, 50, 50, 100}) {
			t.Errorf("%d plays: loop count %d, delays %v", plays, file.LoopCount, file.Delay)
		}
	}
}

// nearestIn maps a pixel to a palette whose first entry is clear.
func nearestIn(colours color.Palette, c color.RGBA) color.RGBA {
	if c.A < 0x50 {
		return color.RGBA{}
	}
	solid := clip.Straight(c)
	best, least := color.RGBA{}, 1<<30
	for _, entry := range colours[1:] {
		e := entry.(color.RGBA)
		r, g, b := int(e.R)-int(solid.R), int(e.G)-int(solid.G), int(e.B)-int(solid.B)
		if distance := r*r + g*g + b*b; distance < least {
			best, least = e, distance
		}
	}
	return best
}

// LibreOffice erases the whole picture after such a frame, and others only its rectangle.
func TestEachFrameOfATransparentGIFIsAWholePicture(t *testing.T) {
	anim := Tower(2, render.Options{Theme: OnClear(render.Light), Show: render.AllLabels})
	film := Clip(anim, clip.Timing{Rate: PerSecond(10)})
	file := decoded(film)
	frame := 0
	for i, picture := range file.Image {
		alone := image.NewRGBA(image.Rectangle{Max: anim.Size})
		draw.Draw(alone, picture.Rect, picture, picture.Rect.Min, draw.Src)
		want := Painted(film, frame)
		for alpha := 3; alpha < len(want.Pix); alpha += 4 {
			if want.Pix[alpha] == 0xff && alone.Pix[alpha] == 0 || want.Pix[alpha] == 0 && alone.Pix[alpha] != 0 {
				t.Fatalf("picture %d is not all of frame %d", i, frame)
			}
		}
		if file.Disposal[i] != gif.DisposalBackground || file.Delay[i]%10 != 0 {
			t.Fatalf("picture %d has disposal %d and delay %d", i, file.Disposal[i], file.Delay[i])
		}
		frame += file.Delay[i] / 10
	}
}

func TestThinStrokesSurviveOnAClearBackground(t *testing.T) {
	const stem = 0.65 // of the smallest text
	anim := Tower(1, render.Options{Theme: OnClear(render.Maple), NoTitle: true})
	for i := range 10 {
		x := float64(4*i+2) + float64(i)/10
		stroke := scene.Shape{Path: scene.Line(scene.Pt(x, 0), scene.Pt(x, 2), stem), Fill: render.Maple.Text}
		anim = anim.With(scene.Stamp{Sprite: scene.NewSprite(stroke)}, nil)
	}
	first := ToRGBA(firstPicture(anim))
	for i := range 10 {
		if !slices.Contains(first.Pix[16*i:][:16], 0xff) {
			t.Errorf("a stroke %d tenths of a pixel off the grid has vanished", i)
		}
	}
}

func TestATranslucentBackgroundBecomesClearOrOpaque(t *testing.T) {
	for ground, want := range map[string]color.RGBA{"#2030407f": {}, "#20304080": {R: 0x20, G: 0x30, B: 0x40, A: 0xff}} {
		anim := Tower(1, render.Options{Theme: render.Dark.WithBackground(Must(render.ParseColor(ground)))})
		first := firstPicture(anim)
		if got := first.At(0, 0); got != want {
			t.Errorf("%s is %v, want %v", ground, got, want)
		}
	}
}
