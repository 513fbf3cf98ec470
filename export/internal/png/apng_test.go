package png

import (
	"bytes"
	"encoding/base64"
	"encoding/json"
	"fmt"
	"image"
	"math"
	"testing"
	"time"

	"hanoi-render/export/internal/clip"
	. "hanoi-render/export/internal/testkit"
	"hanoi-render/export/internal/testkit/browser"
	. "hanoi-render/internal/testenv"
	"hanoi-render/render"
	"hanoi-render/render/scene"
)

func apngCases() map[string]scene.Animation {
	views := []render.View{render.Board, render.Graph}
	glass := render.Dark.WithBackground(Must(render.ParseColor("#20304080")))
	return map[string]scene.Animation{
		"opaque":      Tower(2, render.Options{Theme: render.Dark, Show: render.AllLabels, Views: views}),
		"transparent": Tower(2, render.Options{Theme: OnClear(render.Light), Show: render.AllLabels, Views: views}),
		"translucent": Tower(2, render.Options{Theme: glass}),
	}
}

func TestMain(m *testing.M) {
	defer browser.Quit()
	m.Run()
}

func TestAPNGHasTheSequencesPixelsInFFmpeg(t *testing.T) {
	for name, anim := range apngCases() {
		path := Saved(t, "a.apng", Encoded(EncodeAnimation, brief(anim)))
		var want []byte
		for _, file := range sequenceOf(brief(anim)) {
			want = append(want, straightPixels(file)...)
		}
		got := Output(t, "ffmpeg", "-v", "error", "-i", path, "-vf", "fps=10", "-f", "rawvideo", "-pix_fmt", "rgba", "-")
		if !bytes.Equal(got, want) {
			t.Errorf("%s: ffmpeg's %d bytes are not the sequence's %d", name, len(got), len(want))
		}
	}
}

func TestAPNGHasTheSequencesPixelsInChromium(t *testing.T) {
	OnlyInCI(t)
	b := browser.NewTab(t)
	const compare = `
		/** @type {(text: string) => ImageDecoder} */
		const decoder = text => new ImageDecoder({type: "image/png", data: Uint8Array.from(atob(text), c => c.charCodeAt(0))});
		/** @type {(image: VideoFrame) => string} */
		const pixels = image => {
			const context = new OffscreenCanvas(image.displayWidth, image.displayHeight).getContext("2d");
			context.drawImage(image, 0, 0);
			return new Uint32Array(context.getImageData(0, 0, image.displayWidth, image.displayHeight).data.buffer).join();
		};
		(async () => {
			const [animation, ...stills] = files.map(decoder);
			for (let frameIndex = 0, frame = 0; frame < stills.length; frameIndex++) {
				const {image} = await animation.decode({frameIndex});
				for (const end = frame + Math.round(image.duration / 1e5); frame < end; frame++) {
					if (pixels(image) != pixels((await stills[frame].decode()).image)) return "frame " + frame + " differs";
				}
			}
			return "same";
		})().catch(String).then(result => document.title = result);`
	for name, anim := range apngCases() {
		files := []string{base64.StdEncoding.EncodeToString(Encoded(EncodeAnimation, brief(anim)))}
		for _, file := range sequenceOf(brief(anim)) {
			files = append(files, base64.StdEncoding.EncodeToString(file))
		}
		b.Open(name+".html", fmt.Sprintf("<script>const files = %s;%s</script>", Must(json.Marshal(files)), compare), Small)
		b.Await(`document.title != ""`, "true")
		b.Expect("document.title", "same")
	}
}

func TestAPNGKeepsTimeAndMergesEqualFrames(t *testing.T) {
	anim := Tower(2, render.Options{})
	for _, c := range []struct {
		rate   clip.Rate
		hold   time.Duration
		images int     // 0 if holds must be split
		slack  float64 // in seconds
	}{
		{rate: clip.Rate{Frames: 30, Seconds: 1}, hold: time.Minute, images: 4},
		{rate: clip.Rate{Frames: 30000, Seconds: 1001}, hold: 10 * time.Second},
		{rate: clip.Rate{Frames: 50, Seconds: 1}, hold: 1500 * time.Second},
		{rate: clip.Rate{Frames: 2912347, Seconds: 100000}, hold: 10 * time.Second, slack: 0.0001},
		{rate: clip.Rate{Frames: 1001, Seconds: 100000}, hold: 1000 * time.Second, slack: 0.01},
	} {
		film := Clip(anim, clip.Timing{Rate: c.rate, StartHold: c.hold, EndHold: c.hold, Stepwise: true})
		film.Plays = 3
		images, plays := playAPNG(t, Encoded(EncodeAnimation, film))
		if plays != 3 || c.images != 0 && len(images) != c.images {
			t.Errorf("%v: %d plays of %d images", c.rate, plays, len(images))
		}
		frameAt := func(seconds float64) int {
			frame := math.Round(seconds * c.rate.PerSecond())
			if math.Abs(frame/c.rate.PerSecond()-seconds) > c.slack+1e-9 {
				t.Fatalf("%v: %v s is not the time of a frame", c.rate, seconds)
			}
			return int(frame)
		}
		for _, img := range images {
			for _, frame := range []int{frameAt(img.begin), frameAt(img.end) - 1} {
				if !bytes.Equal(img.shown.Pix, Painted(film, frame).Pix) {
					t.Fatalf("%v: frame %d is wrong", c.rate, frame)
				}
			}
		}
		if got := frameAt(images[len(images)-1].end); got != film.Frames() {
			t.Errorf("%v: it lasts %d frames, want %d", c.rate, got, film.Frames())
		}
	}
}

func TestAPNGStoresOnlyTheChangedRectangle(t *testing.T) {
	images, _ := playAPNG(t, Encoded(EncodeAnimation, brief(Tower(3, render.Options{Theme: OnClear(render.Maple)}))))
	for i := 1; i < len(images); i++ {
		var changed image.Rectangle
		for y := range Small.Y {
			for x := range Small.X {
				if images[i].shown.NRGBAAt(x, y) != images[i-1].shown.NRGBAAt(x, y) {
					changed = changed.Union(image.Rect(x, y, x+1, y+1))
				}
			}
		}
		if changed.Empty() || !images[i].area.In(changed.Inset(-1)) {
			t.Errorf("image %d holds %v, and %v changed", i, images[i].area, changed)
		}
	}
}
