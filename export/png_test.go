package export

import (
	"bytes"
	"encoding/base64"
	"encoding/binary"
	"encoding/json"
	"fmt"
	"hash/crc32"
	"image"
	"image/color"
	"math"
	"math/rand/v2"
	"os"
	"slices"
	"testing"
	"time"

	. "hanoi-render/export/internal/testkit"
	. "hanoi-render/internal/testenv"
	"hanoi-render/render"
	"hanoi-render/render/scene"
)

type pngChunk struct {
	kind string
	data []byte
}

func (c pngChunk) number(i int) int { return int(binary.BigEndian.Uint32(c.data[4*i:])) }

const pngSignature = "\x89PNG\r\n\x1a\n"

func pngChunks(t *testing.T, file []byte) (chunks []pngChunk) {
	t.Helper()
	for rest := file[len(pngSignature):]; len(rest) > 0; {
		end := 8 + binary.BigEndian.Uint32(rest)
		if crc32.ChecksumIEEE(rest[4:end]) != binary.BigEndian.Uint32(rest[end:]) {
			t.Fatalf("chunk %d has a wrong checksum", len(chunks))
		}
		chunks = append(chunks, pngChunk{kind: string(rest[4:8]), data: rest[8:end]})
		rest = rest[end+4:]
	}
	return chunks
}

func pngOf(chunks ...pngChunk) []byte {
	file := []byte(pngSignature)
	for _, chunk := range chunks {
		body := append([]byte(chunk.kind), chunk.data...)
		file = binary.BigEndian.AppendUint32(file, uint32(len(chunk.data)))
		file = binary.BigEndian.AppendUint32(append(file, body...), crc32.ChecksumIEEE(body))
	}
	return file
}

// An apngImage is a frame of an animated PNG.
type apngImage struct {
	area       image.Rectangle
	begin, end float64      // in seconds
	shown      *image.NRGBA // the whole picture
}

// playAPNG plays a file by the rules of the format, and has image/png decode each of its images.
func playAPNG(t *testing.T, file []byte) (images []apngImage, plays int) {
	t.Helper()
	chunks := pngChunks(t, file)
	header := chunks[0]
	canvas := image.NewNRGBA(image.Rect(0, 0, header.number(0), header.number(1)))
	var control pngChunk
	count, sequence, now := 0, 0, 0.0
	for _, chunk := range chunks {
		if chunk.kind == "fcTL" || chunk.kind == "fdAT" {
			if chunk.number(0) != sequence {
				t.Fatalf("chunk number %d, want %d", chunk.number(0), sequence)
			}
			sequence++
		}
		switch chunk.kind {
		case "acTL":
			count, plays = chunk.number(0), chunk.number(1)
		case "fcTL":
			control = chunk
		case "fdAT":
			chunk.data = chunk.data[4:]
			fallthrough
		case "IDAT":
			sized := pngChunk{kind: "IHDR", data: slices.Concat(control.data[4:12], header.data[8:])}
			patch := DecodePNG(pngOf(sized, pngChunk{kind: "IDAT", data: chunk.data}, pngChunk{kind: "IEND"})).(*image.NRGBA)
			area := patch.Rect.Add(image.Pt(control.number(3), control.number(4)))
			canvas = &image.NRGBA{Pix: slices.Clone(canvas.Pix), Stride: canvas.Stride, Rect: canvas.Rect}
			blendAPNG(t, canvas, area, patch, control.data[25] == 1)
			delay := float64(control.number(5)>>16) / float64(control.number(5)&0xffff)
			images = append(images, apngImage{area: area, begin: now, end: now + delay, shown: canvas})
			now += delay
		}
	}
	if len(images) != count {
		t.Fatalf("%d images, and the file says %d", len(images), count)
	}
	return images, plays
}

func blendAPNG(t *testing.T, canvas *image.NRGBA, area image.Rectangle, patch *image.NRGBA, over bool) {
	t.Helper()
	if !area.In(canvas.Rect) {
		t.Fatalf("%v is outside the picture", area)
	}
	for y := range area.Dy() {
		for x := range area.Dx() {
			pixel := patch.NRGBAAt(x, y)
			if !over || pixel.A == 0xff {
				canvas.SetNRGBA(area.Min.X+x, area.Min.Y+y, pixel)
			} else if pixel.A != 0 {
				t.Fatal("decoders round differently when they blend a translucent pixel")
			}
		}
	}
}

// sequenceOf returns the files of a PNG sequence.
func sequenceOf(t *testing.T, anim scene.Animation, opts Options) (files [][]byte) {
	t.Helper()
	pattern := t.TempDir() + "/%d.png"
	opts.Format = PNG
	for frame := range Must(Save(t.Context(), pattern, anim, opts)).Frames {
		files = append(files, Must(os.ReadFile(fmt.Sprintf(pattern, frame))))
	}
	return files
}

// straightPixels decodes a PNG without passing through premultiplied alpha.
func straightPixels(file []byte) []byte {
	img := DecodePNG(file)
	if straight, ok := img.(*image.NRGBA); ok {
		return straight.Pix
	}
	return ToRGBA(img).Pix
}

func apngCases() map[string]scene.Animation {
	views := []render.View{render.Board, render.Graph}
	glass := render.Dark.WithBackground(Must(render.ParseColor("#20304080")))
	return map[string]scene.Animation{
		"opaque":      Tower(2, render.Options{Theme: render.Dark, Show: render.AllLabels, Views: views}),
		"transparent": Tower(2, render.Options{Theme: OnClear(render.Light), Show: render.AllLabels, Views: views}),
		"translucent": Tower(2, render.Options{Theme: glass}),
	}
}

var briefAPNG = Options{Format: APNG, Rate: Rate{Frames: 10, Seconds: 1}, Hold: 300 * time.Millisecond}

func TestAPNGHasTheSequencesPixelsInFFmpeg(t *testing.T) {
	for name, anim := range apngCases() {
		path := t.TempDir() + "/a.apng"
		Must(Save(t.Context(), path, anim, briefAPNG))
		var want []byte
		for _, file := range sequenceOf(t, anim, briefAPNG) {
			want = append(want, straightPixels(file)...)
		}
		got := Output(t, "ffmpeg", "-v", "error", "-i", path, "-vf", "fps=10", "-f", "rawvideo", "-pix_fmt", "rgba", "-")
		if !bytes.Equal(got, want) {
			t.Errorf("%s: ffmpeg's %d bytes are not the sequence's %d", name, len(got), len(want))
		}
	}
}

func apngDecodesToTheSequence(b browser) {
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
		files := []string{base64.StdEncoding.EncodeToString(encoded(anim, briefAPNG))}
		for _, file := range sequenceOf(b.T, anim, briefAPNG) {
			files = append(files, base64.StdEncoding.EncodeToString(file))
		}
		b.open(name+".html", fmt.Sprintf("<script>const files = %s;%s</script>", Must(json.Marshal(files)), compare), Small)
		b.await(`document.title != ""`, "true")
		b.expect("document.title", "same")
	}
}

func TestAPNGKeepsTimeAndMergesEqualFrames(t *testing.T) {
	anim := Tower(2, render.Options{})
	for _, c := range []struct {
		rate   Rate
		hold   time.Duration
		images int     // 0 if holds must be split
		slack  float64 // in seconds
	}{
		{rate: Rate{Frames: 30, Seconds: 1}, hold: time.Minute, images: 4},
		{rate: Rate{Frames: 30000, Seconds: 1001}, hold: 10 * time.Second},
		{rate: Rate{Frames: 50, Seconds: 1}, hold: 1500 * time.Second},
		{rate: Rate{Frames: 2912347, Seconds: 100000}, hold: 10 * time.Second, slack: 0.0001},
		{rate: Rate{Frames: 1001, Seconds: 100000}, hold: 1000 * time.Second, slack: 0.01},
	} {
		opts := Options{Format: APNG, Rate: c.rate, Hold: c.hold, Motion: Step, Plays: 3, MaxFrames: 1e6}
		j := Must(newJob("", anim, opts))
		images, plays := playAPNG(t, encoded(anim, opts))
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
				if !bytes.Equal(img.shown.Pix, expected(j, frame).Pix) {
					t.Fatalf("%v: frame %d is wrong", c.rate, frame)
				}
			}
		}
		if got := frameAt(images[len(images)-1].end); got != j.Frames() {
			t.Errorf("%v: it lasts %d frames, want %d", c.rate, got, j.Frames())
		}
	}
}

func TestAPNGStoresOnlyTheChangedRectangle(t *testing.T) {
	images, _ := playAPNG(t, encoded(Tower(3, render.Options{Theme: OnClear(render.Maple)}), briefAPNG))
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

func TestPNGRecordsItsDPI(t *testing.T) {
	anim := Must(Tower(1, render.Options{}).Steps(0, 0))
	for dpi, perMetre := range map[float64]int{0: 3780, 72: 2835, 300: 11811} {
		anim.DPI = dpi
		for _, opts := range []Options{{Format: PNG, Stills: true}, {Format: APNG}} {
			chunks := pngChunks(t, encoded(anim, opts))
			i := slices.IndexFunc(chunks, func(c pngChunk) bool { return c.kind == "pHYs" || c.kind == "IDAT" })
			if c := chunks[i]; c.kind != "pHYs" || c.number(0) != perMetre || c.number(1) != perMetre || c.data[8] != 1 {
				t.Errorf("%s at %v dpi has %s %v", opts.Format, dpi, c.kind, c.data[:9])
			}
		}
	}
}

// scattered returns an animation of shapes that lie and move anywhere, over the edges too.
func scattered(random *rand.Rand) scene.Animation {
	anim := Tower(2, render.Options{})
	anim.Size = image.Pt(1+random.IntN(400), 1+random.IntN(70))
	anim.Background.A = Pick[uint8](random, 0xff, 0xff, 0)
	anim.Extent = image.Rectangle{Max: anim.Size}
	place := func() image.Point { return image.Pt(random.IntN(anim.Size.X+20)-20, random.IntN(anim.Size.Y+20)-20) }
	anim.Colors = []color.NRGBA{{A: 0xff}, {R: 0xff, G: 0xff, B: 0xff, A: 0xff}, {R: 0xff, A: 0x90}, {B: 0xcc, A: 0xff}}
	var items []scene.Item
	for range 12 {
		box := scene.Box{Max: scene.Pt(float64(1+random.IntN(Pick(random, 4, 30, 300))), float64(1+random.IntN(30)))}
		shape := scene.Shape{Path: scene.Rounded(box, Pick(random, 0, 0, 6.0)), Fill: Pick(random, anim.Colors...)}
		sprite := scene.NewSprite(shape)
		items = append(items, scene.Still(sprite, place()), scene.Still(sprite, place()))
	}
	steps := make([][]scene.Item, anim.Last+1)
	for k := range steps {
		steps[k] = slices.DeleteFunc(slices.Clone(items), func(scene.Item) bool { return random.IntN(10) == 0 })
		for range random.IntN(3) {
			slowness := Pick(random, 4, 20)
			track := []scene.Key{{T: 0, Offset: place().Div(slowness)}, {T: 0.5, Offset: place().Div(slowness)}, {T: 1}}
			steps[k][random.IntN(len(steps[k]))].Track = track
		}
	}
	anim.Items = func(k uint64) []scene.Item { return steps[k] }
	return anim
}

func TestScatteredShapesSurviveEachRasterFormatAndAnyWorkers(t *testing.T) {
	for seed := range uint64(25) {
		t.Run(fmt.Sprint("seed ", seed), func(t *testing.T) {
			anim := scattered(rand.New(rand.NewPCG(seed, 2)))
			opts, crowded := briefAPNG, briefAPNG
			opts.Workers, crowded.Workers = 1, 3
			j := Must(newJob("", anim, opts))

			files := sequenceOf(t, anim, opts)
			for frame, file := range files {
				checkPNG(t, j, frame, file)
			}
			animated := encoded(anim, opts)
			images, _ := playAPNG(t, animated)
			for _, img := range images {
				for frame := int(math.Round(10 * img.begin)); frame < int(math.Round(10*img.end)); frame++ {
					if !bytes.Equal(img.shown.Pix, straightPixels(files[frame])) {
						t.Fatalf("frame %d of the APNG is not that of the sequence", frame)
					}
				}
			}
			if !slices.EqualFunc(files, sequenceOf(t, anim, crowded), bytes.Equal) || !bytes.Equal(animated, encoded(anim, crowded)) {
				t.Error("the bytes depend on the number of workers")
			}

			opts.Format, crowded.Format = GIF, GIF
			checkGIF(t, j, encoded(anim, opts))
			opts.MoveTime, crowded.MoveTime = 10*time.Second, 10*time.Second // enough for several batches
			if !bytes.Equal(encoded(anim, opts), encoded(anim, crowded)) {
				t.Error("the GIF depends on the number of workers")
			}
		})
	}
}
