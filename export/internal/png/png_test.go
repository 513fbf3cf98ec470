package png

import (
	"bytes"
	"fmt"
	"image"
	"image/png"
	"io"
	"math"
	"slices"
	"testing"
	"time"

	"hanoi-render/export/internal/clip"
	. "hanoi-render/export/internal/testkit"
	. "hanoi-render/internal/testenv"
	"hanoi-render/render"
	"hanoi-render/render/scene"
)

func brief(anim scene.Animation) *clip.Clip {
	const hold = 300 * time.Millisecond
	return Clip(anim, clip.Timing{Rate: PerSecond(10), StartHold: hold, EndHold: hold})
}

// sequenceOf returns a file for each frame.
func sequenceOf(film *clip.Clip) (files [][]byte) {
	encode := Pictures(film)()
	for frame := range film.Frames() {
		files = append(files, EncodedFrame(encode, frame))
	}
	return files
}

// checkPNG holds that a file is the painter's frame, in the clip's pixel format.
func checkPNG(t *testing.T, film *clip.Clip, frame int, data []byte) {
	t.Helper()
	colourType, rounding := byte(2), 0
	if film.HasAlpha() {
		colourType, rounding = 6, 1 // from straight alpha back to premultiplied
	}
	if n := Unlike(DecodePNG(data), Painted(film, frame), rounding); n > 0 || data[24] != 8 || data[25] != colourType {
		t.Fatalf("frame %d: %d pixels differ; depth %d, colour type %d", frame, n, data[24], data[25])
	}
}

func TestLargeStillsMatchThePainter(t *testing.T) {
	for _, opts := range []render.Options{
		{Size: image.Pt(3840, 2160)},
		{Size: image.Pt(1001, 777), Theme: OnClear(render.Dark), Views: render.Views()},
	} {
		anim := Tower(6, opts)
		anim.First = anim.Last
		still := Stills(anim)
		checkPNG(t, still, 0, sequenceOf(still)[0])
	}
}

func TestPNGRecordsItsDPI(t *testing.T) {
	anim := Must(Tower(1, render.Options{}).Steps(0, 0))
	for dpi, perMetre := range map[float64]int{0: 3780, 72: 2835, 300: 11811} {
		anim.DPI = dpi
		for format, file := range map[string][]byte{"PNG": sequenceOf(Stills(anim))[0], "APNG": Encoded(EncodeAnimation, brief(anim))} {
			chunks := pngChunks(t, file)
			i := slices.IndexFunc(chunks, func(c pngChunk) bool { return c.kind == "pHYs" || c.kind == "IDAT" })
			if c := chunks[i]; c.kind != "pHYs" || c.number(0) != perMetre || c.number(1) != perMetre || c.data[8] != 1 {
				t.Errorf("%s at %v dpi has %s %v", format, dpi, c.kind, c.data[:9])
			}
		}
	}
}

func TestScatteredShapesSurviveAnyOrderAndWorkers(t *testing.T) {
	for seed := range uint64(25) {
		t.Run(fmt.Sprint("seed ", seed), func(t *testing.T) {
			film := brief(Scattered(seed))
			files := sequenceOf(film)
			backward := Pictures(film)()
			for frame, file := range slices.Backward(files) {
				checkPNG(t, film, frame, file)
				if !bytes.Equal(file, EncodedFrame(backward, frame)) {
					t.Fatalf("frame %d depends on those that were made before it", frame)
				}
			}
			animated := Encoded(EncodeAnimation, WithWorkers(film, 1))
			images, _ := playAPNG(t, animated)
			for _, img := range images {
				for frame := int(math.Round(10 * img.begin)); frame < int(math.Round(10*img.end)); frame++ {
					if !bytes.Equal(img.shown.Pix, straightPixels(files[frame])) {
						t.Fatalf("frame %d of the APNG is not that of the sequence", frame)
					}
				}
			}
			if !bytes.Equal(animated, Encoded(EncodeAnimation, WithWorkers(film, 3))) {
				t.Error("the bytes depend on the number of workers")
			}
		})
	}
}

// BenchmarkPNG times one frame of a sequence, on one processor.
func BenchmarkPNG(b *testing.B) {
	views := []render.View{render.Board, render.Graph}
	film := Clip(Tower(5, render.Options{Size: image.Pt(1920, 1080), Theme: render.Dark, Show: render.AllLabels, Views: views}), clip.Timing{})
	b.Run("tiles", func(b *testing.B) {
		var encode clip.PictureEncoder
		var file bytes.Buffer
		for frame := 0; b.Loop(); frame = (frame + 1) % film.Frames() {
			if frame == 0 {
				encode = Pictures(film)()
			}
			file.Reset()
			encode(&file, frame)
		}
	})
	b.Run("standard", func(b *testing.B) {
		for img := Painted(film, 100); b.Loop(); {
			if err := png.Encode(io.Discard, img); err != nil {
				b.Fatal(err)
			}
		}
	})
}
