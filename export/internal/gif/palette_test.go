package gif

import (
	"bytes"
	"image"
	"image/color"
	"slices"
	"testing"

	"hanoi-render/export/internal/clip"
	. "hanoi-render/export/internal/testkit"
	. "hanoi-render/internal/testenv"
	"hanoi-render/render"
	"hanoi-render/render/scene"
	"hanoi-render/solver"
)

func TestGIFEdgesStayClose(t *testing.T) {
	for _, theme := range render.Themes() {
		anim := Tower(30, render.Options{Theme: theme, Show: render.AllLabels, Size: image.Pt(1280, 720)})
		anim.Last = 1
		first := firstPicture(anim)
		if n := Unlike(first, anim.Scene(0).At(1).Image(), 24); n > 0 {
			t.Errorf("%s: %d pixels are far from their colour", theme.Name, n)
		}
	}
}

// checkFlatColours holds that the GIF has the painter's very colour wherever a
// pixel is amid others like it.
func checkFlatColours(t *testing.T, anim scene.Animation, timing clip.Timing) {
	t.Helper()
	film := Clip(anim, timing)
	PlayGIF(t, Encoded(Encode, film), func(canvas *image.RGBA, from, _ int) {
		frame := FrameInGIF(film, from)
		want := Painted(film, frame)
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

func TestEveryShortRangeOfStepsHasItsFlatColours(t *testing.T) {
	puzzle := solver.Classic(3)
	puzzle.Rule = solver.Adjacent
	look := render.Options{Theme: render.Light, Show: render.Highlight, Size: image.Pt(128, 72)}
	anim := Must(render.Animate(Must(solver.Solve(puzzle)), look))
	for first := range anim.Last {
		for last := first + 1; last <= min(anim.Last, first+6); last++ {
			checkFlatColours(t, Must(anim.Steps(first, last)), clip.Timing{Stepwise: true, Rate: PerSecond(2)})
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
	checkFlatColours(t, Tower(3, look), clip.Timing{Rate: PerSecond(8)})

	// A step that a palette has no reason to look at.
	glass, green := Must(render.ParseColor("#c8327b6b")), Must(render.ParseColor("#117733"))
	inStep := func(k uint64) bool { return k == 77 }
	anim := Tower(7, render.Options{Size: image.Pt(128, 72)})
	anim = anim.With(tile(image.Pt(0, 0), 20, green, glass), inStep)
	anim = anim.With(tile(image.Pt(30, 0), 70, glass), inStep)
	checkFlatColours(t, anim, clip.Timing{Stepwise: true, Rate: PerSecond(2)})
}

func TestMoreColoursThanEntriesAllStayNear(t *testing.T) {
	anim := Tower(1, render.Options{})
	theme := slices.Clone(anim.Colors)
	for i := range 512 {
		fill := color.NRGBA{R: uint8(i % 8 * 36), G: uint8(i / 8 % 8 * 36), B: uint8(i / 64 * 36), A: 0xff}
		anim = anim.With(tile(image.Pt(i%128*2, i/128*2), 2, fill), nil)
	}
	first := firstPicture(anim)
	if n := Unlike(first, anim.Scene(0).At(1).Image(), 72); n > 0 {
		t.Errorf("%d pixels are far from their colour", n)
	}
	for _, fill := range theme {
		if !slices.Contains(first.Palette, color.Color(color.RGBA(fill))) {
			t.Errorf("the theme's %v is not exact", fill)
		}
	}
}
