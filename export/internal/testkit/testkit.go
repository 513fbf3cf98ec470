// Package testkit holds what the tests of the formats share. Only tests import it.
package testkit

import (
	"image"
	"image/color"
	"testing"

	"hanoi-render/internal/testenv"
	"hanoi-render/render"
	"hanoi-render/render/scene"
	"hanoi-render/solver"
)

// Small is a size that keeps tests quick.
var Small = image.Pt(320, 180)

// Tower draws the classic puzzle, at the size Small unless opts give another.
func Tower(disks int, opts render.Options) scene.Animation {
	if opts.Size.X == 0 {
		opts.Size = Small
	}
	return testenv.Must(render.Animate(testenv.Must(solver.Solve(solver.Classic(disks))), opts))
}

// OnClear returns a theme with a transparent background.
func OnClear(theme render.Theme) render.Theme { return theme.WithBackground(color.NRGBA{}) }

// CheckAlike compares the work of another rasteriser. It may shade an edge
// differently, so each pixel need only lie among the colours around it.
func CheckAlike(t *testing.T, what string, got image.Image, want *image.RGBA) {
	t.Helper()
	if got.Bounds() != want.Rect {
		t.Fatalf("%s: size %v, want %v", what, got.Bounds(), want.Rect)
	}
	const slack = 48
	pixels, wrong := testenv.ToRGBA(got), 0
	for i, level := range pixels.Pix {
		low, high := 255, 0
		for _, dy := range []int{-want.Stride, 0, want.Stride} {
			for _, dx := range []int{-4, 0, 4} {
				near := int(want.Pix[(i+dy+dx+len(want.Pix))%len(want.Pix)])
				low, high = min(low, near), max(high, near)
			}
		}
		if int(level) < low-slack || int(level) > high+slack {
			wrong++
		}
	}
	if shaded := testenv.Unlike(got, want, 4); wrong > 40 || shaded > len(want.Pix)/4/12 {
		t.Errorf("%s: %d values are wrong, and %d pixels are shaded differently", what, wrong, shaded)
	}
}
