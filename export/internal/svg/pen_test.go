package svg

import (
	"image"
	"testing"

	. "hanoi-render/export/internal/testkit"
	. "hanoi-render/internal/testenv"
	"hanoi-render/render"
	"hanoi-render/render/scene"
	"hanoi-render/solver"
)

func TestPathDataLeavesOutWhatIsImplied(t *testing.T) {
	move, line := scene.MoveTo, scene.LineTo
	segment := func(op scene.Op, x, y float64) scene.Segment {
		return scene.Segment{Op: op, Args: [3]scene.Point{{X: x, Y: y}}}
	}
	curve := func(controlX, controlY, x, y float64) scene.Segment {
		return scene.Segment{Op: scene.QuadTo, Args: [3]scene.Point{{X: controlX, Y: controlY}, {X: x, Y: y}}}
	}
	for want, outline := range map[string]scene.Path{
		" 16 32-8-16":               {segment(move, 1, 1), segment(line, 2, 3), segment(line, 1.5, 2)},
		"h16v16m16 0 16 16":         {segment(move, 0, 0), segment(line, 1, 0), segment(line, 1, 1), segment(move, 2, 1), segment(line, 3, 2)},
		"h16v16":                    {segment(move, 0, 0), segment(line, 1, 0), segment(line, 1, 0), segment(line, 1, 1), segment(line, 0, 0)},
		"q16 0 16 16t16 16":         {segment(move, 0, 0), curve(1, 0, 1, 1), curve(1.05, 2, 2, 2)},
		"q16 0 16 16 2 16 16 16":    {segment(move, 0, 0), curve(1, 0, 1, 1), curve(1.125, 2, 2, 2)},
		"q16 0 16 16v16q0 32 16 32": {segment(move, 0, 0), curve(1, 0, 1, 1), segment(line, 1, 2), curve(1, 4, 2, 4)},
	} {
		if got := string(pathData(outline)); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestStillsAreSmall(t *testing.T) {
	labelled := render.Options{Theme: render.Light, Show: render.AllLabels, Size: wide}
	sheet := Must(render.Sheet(Must(solver.Solve(solver.Classic(2))), []uint64{0, 1, 2, 3}, labelled))
	for limit, file := range map[int][]byte{
		3_000:  still(Tower(3, render.Options{Size: wide}), 0),
		11_500: still(Tower(4, labelled), 5),
		26_000: still(sheet, 0),
	} {
		if len(file) > limit {
			t.Errorf("%d bytes, want at most %d", len(file), limit)
		}
	}
}

// The truth is the painter's picture of the exact outlines, made larger.
func TestOutlinesHoldAtFourTimesTheSize(t *testing.T) {
	const zoom = 4
	anim := Tower(4, render.Options{Theme: render.Print, Show: render.AllLabels, Size: image.Pt(320, 180)})
	frame := anim.Scene(5).At(1)
	frame.Size = frame.Size.Mul(zoom)
	for i, stamp := range frame.Stamps {
		var shapes []scene.Shape
		for _, shape := range stamp.Sprite.Shapes() {
			shapes = append(shapes, scene.Shape{Path: shape.Path.Placed(zoom, scene.Point{}), Fill: shape.Fill})
		}
		frame.Stamps[i] = scene.Stamp{Sprite: scene.NewSprite(shapes...), At: stamp.At.Mul(zoom)}
	}
	got := DecodePNG(Output(t, "rsvg-convert", "--zoom=4", Saved(t, "a.svg", still(anim, 5))))
	if wrong := Unlike(got, frame.Image(), 90); wrong > 0 {
		t.Errorf("%d pixels are off by over a third of their range", wrong)
	}
}
