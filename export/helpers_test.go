package export

import (
	"bytes"
	"context"
	"image"
	"image/color"
	"image/draw"
	"image/png"
	"os"
	"os/exec"
	"testing"

	"hanoi-render/render"
	"hanoi-render/solver"
)

func must[T any](v T, err error) T {
	if err != nil {
		panic(err)
	}
	return v
}

// need skips a test when a program is missing, but never in CI.
func need(t testing.TB, program string) string {
	t.Helper()
	path, err := exec.LookPath(program)
	if err != nil && os.Getenv("CI") != "" {
		t.Fatal(err)
	} else if err != nil {
		t.Skipf("needs %s on PATH", program)
	}
	return path
}

func output(t *testing.T, program string, args ...string) []byte {
	t.Helper()
	command := exec.Command(need(t, program), args...)
	var complaints bytes.Buffer
	command.Stderr = &complaints
	out, err := command.Output()
	if err != nil || complaints.Len() > 0 {
		t.Fatalf("%s: %v: %s", program, err, &complaints)
	}
	return out
}

var small = image.Pt(320, 180)

func tower(disks int, opts render.Options) render.Animation {
	if opts.Size.X == 0 {
		opts.Size = small
	}
	return must(render.Animate(must(solver.Solve(solver.Classic(disks))), opts))
}

func onClear(theme render.Theme) render.Theme { return theme.WithBackground(color.NRGBA{}) }

func encoded(anim render.Animation, opts Options) []byte {
	var data bytes.Buffer
	must(Encode(context.Background(), &data, anim, opts))
	return data.Bytes()
}

// expected paints a frame of a job.
func expected(j *job, frame int) *image.RGBA {
	return j.newPlayer().frame(j.timeline.at(frame)).Image()
}

func decodePNG(data []byte) image.Image { return must(png.Decode(bytes.NewReader(data))) }

func toRGBA(img image.Image) *image.RGBA {
	rgba := image.NewRGBA(img.Bounds())
	draw.Draw(rgba, rgba.Rect, img, image.Point{}, draw.Src)
	return rgba
}

// unlike counts the pixels in which a channel differs by more than some levels.
func unlike(got image.Image, want *image.RGBA, levels int) (count int) {
	if got.Bounds() != want.Rect {
		return len(want.Pix)
	}
	pixels := toRGBA(got).Pix
	for i := 0; i < len(pixels); i += 4 {
		for c := i; c < i+4; c++ {
			if gap := int(pixels[c]) - int(want.Pix[c]); gap > levels || -gap > levels {
				count++
				break
			}
		}
	}
	return count
}

// checkAlike compares the work of another rasteriser. It may shade an edge
// differently, so each pixel need only lie among the colours around it.
func checkAlike(t *testing.T, what string, got image.Image, want *image.RGBA) {
	t.Helper()
	if got.Bounds() != want.Rect {
		t.Fatalf("%s: size %v, want %v", what, got.Bounds(), want.Rect)
	}
	const slack = 48
	pixels, wrong := toRGBA(got), 0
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
	if shaded := unlike(got, want, 4); wrong > 40 || shaded > len(want.Pix)/4/12 {
		t.Errorf("%s: %d values are wrong, and %d pixels are shaded differently", what, wrong, shaded)
	}
}
