package export

import (
	"bytes"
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
	"hanoi-render/solver"
)

func perSecond(frames int32) Rate { return Rate{Frames: frames, Seconds: 1} }

// playGIF plays a file by the rules of the format, and calls show with each
// picture and the hundredths of a second between which it is seen.
func playGIF(t *testing.T, data []byte, show func(canvas *image.RGBA, from, to int)) (length int) {
	t.Helper()
	file := Must(gif.DecodeAll(bytes.NewReader(data)))
	canvas := image.NewRGBA(image.Rect(0, 0, file.Config.Width, file.Config.Height))
	for i, patch := range file.Image {
		if file.Delay[i] < 2 {
			t.Fatalf("frame %d has a delay of %d, which browsers stretch", i, file.Delay[i])
		}
		draw.Draw(canvas, patch.Rect, patch, patch.Rect.Min, draw.Over)
		show(canvas, length, length+file.Delay[i])
		if length += file.Delay[i]; file.Disposal[i] == gif.DisposalBackground {
			draw.Draw(canvas, patch.Rect, image.Transparent, image.Point{}, draw.Src)
		}
	}
	return length
}

// checkGIF holds that at every instant the file shows the painter's frame, with
// each pixel mapped to the nearest colour in the palette, and flat colours exact.
func checkGIF(t *testing.T, j *job, data []byte) (length int) {
	t.Helper()
	colours := Must(gif.DecodeConfig(bytes.NewReader(data))).ColorModel.(color.Palette)
	nearest := map[color.RGBA]color.RGBA{}
	reference := func(frame int) []byte {
		img := expected(j, frame)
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
		for _, stamp := range j.NewPlayer().At(j.Timeline.At(frame)).Stamps {
			for _, shape := range stamp.Sprite.Shapes() {
				if shape.Fill.A == 0xff && !slices.Contains(colours[1:], color.Color(color.RGBA(shape.Fill))) {
					t.Fatalf("frame %d has the flat colour %v, and the palette does not", frame, shape.Fill)
				}
			}
		}
		return img.Pix
	}
	rate := j.opts.Rate.PerSecond()
	return playGIF(t, data, func(canvas *image.RGBA, from, to int) {
		for _, instant := range []int{from, to - 1} {
			frame := int((float64(instant) + 0.49999) / 100 * rate)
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
	longHold := Options{Hold: 1000 * time.Second, Rate: perSecond(2)}
	for name, c := range map[string]struct {
		anim   scene.Animation
		opts   Options
		length int
	}{
		"default":           {anim: Tower(3, render.Options{}), length: 548},
		"everything":        {anim: Tower(3, everything), opts: Options{Rate: perSecond(30)}, length: 550},
		"graph":             {anim: Tower(5, render.Options{Views: []render.View{render.Graph}}), length: 1748},
		"too fast":          {anim: Tower(2, render.Options{}), opts: Options{Rate: perSecond(60)}, length: 350},
		"time-lapse":        {anim: Tower(64, render.Options{Theme: render.Light}), opts: Options{Duration: 3 * time.Second}, length: 300},
		"long hold":         {anim: Tower(1, render.Options{}), opts: longHold, length: 200050},
		"transparent":       {anim: Tower(3, labelledOnClear), length: 548},
		"transparent, held": {anim: Tower(1, plainOnClear), opts: longHold, length: 200050},
		"transparent steps": {anim: Tower(3, plainOnClear), opts: Options{Rate: perSecond(50), Motion: Step}, length: 550},
	} {
		t.Run(name, func(t *testing.T) {
			c.opts.Format = GIF
			if got := checkGIF(t, Must(newJob("", c.anim, c.opts)), encoded(c.anim, c.opts)); got != c.length {
				t.Errorf("it lasts %d hundredths, want %d", got, c.length)
			}
		})
	}
}

func TestGIFEdgesStayClose(t *testing.T) {
	for _, theme := range render.Themes() {
		anim := Tower(30, render.Options{Theme: theme, Show: render.AllLabels, Size: image.Pt(1280, 720)})
		anim.Last = 1
		first := Must(gif.Decode(bytes.NewReader(encoded(anim, Options{Format: GIF}))))
		if n := Unlike(first, anim.Scene(0).At(1).Image(), 24); n > 0 {
			t.Errorf("%s: %d pixels are far from their colour", theme.Name, n)
		}
	}
}

func TestTransparentGIFHasNoFringe(t *testing.T) {
	anim := Tower(1, render.Options{Theme: OnClear(render.Maple)})
	file := Must(gif.DecodeAll(bytes.NewReader(encoded(anim, Options{Format: GIF}))))
	title := anim.Scene(0).Items[0].Bounds()
	for y := title.Min.Y; y < title.Max.Y; y++ {
		for x := title.Min.X; x < title.Max.X; x++ {
			if r, g, b, _ := file.Image[0].At(x, y).RGBA(); r+g+b != 0 {
				t.Fatalf("the black title has a pale pixel at %d,%d", x, y)
			}
		}
	}
}

func TestGIFPlaysAndMerging(t *testing.T) {
	for plays, loopCount := range map[int]int{0: 0, 1: -1, 3: 2, MaxPlays: 65535} {
		data := encoded(Tower(3, render.Options{}), Options{Format: GIF, Plays: plays, Motion: Step, Rate: perSecond(10)})
		file := Must(gif.DecodeAll(bytes.NewReader(data)))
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

// checkFlatColours holds that the GIF has the painter's very colour wherever a
// pixel is amid others like it.
func checkFlatColours(t *testing.T, anim scene.Animation, opts Options) {
	t.Helper()
	opts.Format = GIF
	j := Must(newJob("", anim, opts))
	playGIF(t, encoded(anim, opts), func(canvas *image.RGBA, from, _ int) {
		frame := int((float64(from) + 0.49999) / 100 * j.opts.Rate.PerSecond())
		want := expected(j, frame)
		isFlat := func(x, y int) bool {
			row := want.Pix[want.PixOffset(x-1, y):][:12]
			above, below := want.Pix[want.PixOffset(x-1, y-1):][:12], want.Pix[want.PixOffset(x-1, y+1):][:12]
			return bytes.Equal(row[:8], row[4:]) && bytes.Equal(row, above) && bytes.Equal(row, below)
		}
		for y := 1; y < anim.Size.Y-1; y++ {
			for x := 1; x < anim.Size.X-1; x++ {
				if canvas.RGBAAt(x, y) != want.RGBAAt(x, y) && isFlat(x, y) {
					t.Fatalf("steps %d to %d, frame %d: %d,%d is %v, want %v",
						anim.First, anim.Last, frame, x, y, canvas.RGBAAt(x, y), want.RGBAAt(x, y))
				}
			}
		}
	})
}

func TestEveryRangeOfStepsHasItsFlatColours(t *testing.T) {
	puzzle := solver.Classic(3)
	puzzle.Rule = solver.Adjacent
	look := render.Options{Theme: render.Light, Show: render.Highlight, Size: image.Pt(128, 72)}
	anim := Must(render.Animate(Must(solver.Solve(puzzle)), look))
	for first := range anim.Last {
		for last := first + 1; last <= anim.Last; last++ {
			checkFlatColours(t, Must(anim.Steps(first, last)), Options{Motion: Step, Rate: perSecond(2)})
		}
	}
}

// tile returns a stamp of squares, each inside the one before.
func tile(at image.Point, side float64, fills ...color.NRGBA) scene.Stamp {
	var shapes []scene.Shape
	for i, fill := range fills {
		box := scene.Box{Max: scene.Pt(side, side)}.Inset(float64(4 * i))
		shapes = append(shapes, scene.Shape{Path: scene.Rounded(box, 0), Fill: fill})
	}
	return scene.Stamp{Sprite: scene.NewSprite(shapes...), At: at}
}

func TestTranslucentColoursAreExactOnWhatTheyLieOn(t *testing.T) {
	theme := render.Light
	theme.Peg = Must(render.ParseColor("#80400090"))
	theme.Disks = render.Cycle(Must(render.ParseColor("#ff000080")), Must(render.ParseColor("#0040ff55")))
	look := render.Options{Theme: theme, Views: []render.View{render.Board, render.Graph}}
	checkFlatColours(t, Tower(3, look), Options{Rate: perSecond(8)})

	// A step that a palette has no reason to look at.
	glass, green := Must(render.ParseColor("#c8327b6b")), Must(render.ParseColor("#117733"))
	inStep := func(k uint64) bool { return k == 77 }
	anim := Tower(7, render.Options{Size: image.Pt(128, 72)})
	anim = anim.With(tile(image.Pt(0, 0), 20, green, glass), inStep)
	anim = anim.With(tile(image.Pt(30, 0), 70, glass), inStep)
	checkFlatColours(t, anim, Options{Motion: Step, Rate: perSecond(2)})
}

func TestMoreColoursThanEntriesAllStayNear(t *testing.T) {
	anim := Tower(1, render.Options{})
	theme := slices.Clone(anim.Colors)
	for i := range 512 {
		fill := color.NRGBA{R: uint8(i % 8 * 36), G: uint8(i / 8 % 8 * 36), B: uint8(i / 64 * 36), A: 0xff}
		anim = anim.With(tile(image.Pt(i%128*2, i/128*2), 2, fill), nil)
	}
	first := Must(gif.Decode(bytes.NewReader(encoded(anim, Options{Format: GIF})))).(*image.Paletted)
	if n := Unlike(first, anim.Scene(0).At(1).Image(), 72); n > 0 {
		t.Errorf("%d pixels are far from their colour", n)
	}
	for _, fill := range theme {
		if !slices.Contains(first.Palette, color.Color(color.RGBA(fill))) {
			t.Errorf("the theme's %v is not exact", fill)
		}
	}
}

// LibreOffice erases the whole picture after such a frame, and others only its rectangle.
func TestEachFrameOfATransparentGIFIsAWholePicture(t *testing.T) {
	anim := Tower(2, render.Options{Theme: OnClear(render.Light), Show: render.AllLabels})
	opts := Options{Format: GIF, Rate: perSecond(10)}
	j := Must(newJob("", anim, opts))
	file := Must(gif.DecodeAll(bytes.NewReader(encoded(anim, opts))))
	frame := 0
	for i, picture := range file.Image {
		alone := image.NewRGBA(image.Rectangle{Max: anim.Size})
		draw.Draw(alone, picture.Rect, picture, picture.Rect.Min, draw.Src)
		want := expected(j, frame)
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
	first := ToRGBA(Must(gif.Decode(bytes.NewReader(encoded(anim, Options{Format: GIF})))))
	for i := range 10 {
		if !slices.Contains(first.Pix[16*i:][:16], 0xff) {
			t.Errorf("a stroke %d tenths of a pixel off the grid has vanished", i)
		}
	}
}

func TestATranslucentBackgroundBecomesClearOrOpaque(t *testing.T) {
	for ground, want := range map[string]color.RGBA{"#2030407f": {}, "#20304080": {R: 0x20, G: 0x30, B: 0x40, A: 0xff}} {
		anim := Tower(1, render.Options{Theme: render.Dark.WithBackground(Must(render.ParseColor(ground)))})
		first := Must(gif.Decode(bytes.NewReader(encoded(anim, Options{Format: GIF}))))
		if got := first.At(0, 0); got != want {
			t.Errorf("%s is %v, want %v", ground, got, want)
		}
	}
}
