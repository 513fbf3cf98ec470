// Package testenv holds what tests on every floor share: outside programs, long
// cases, and the comparing of images. Only tests import it, and it imports
// nothing else from this module.
package testenv

import (
	"bytes"
	"image"
	"image/draw"
	"image/png"
	"math/rand/v2"
	"os"
	"os/exec"
	"testing"
)

// Must panics on an error.
func Must[T any](v T, err error) T {
	if err != nil {
		panic(err)
	}
	return v
}

// InCI reports whether the long cases are wanted.
func InCI() bool { return os.Getenv("CI") != "" }

// OnlyInCI skips a long test, unless CI is set.
func OnlyInCI(t *testing.T) {
	t.Helper()
	if !InCI() {
		t.Skip("slow; set CI=1 to run it")
	}
}

// Need skips a test when a program is missing, but never in CI.
func Need(t testing.TB, program string) string {
	t.Helper()
	path, err := exec.LookPath(program)
	if err != nil && InCI() {
		t.Fatal(err)
	} else if err != nil {
		t.Skipf("needs %s on PATH", program)
	}
	return path
}

// Output runs a program, and fails the test if it complains.
func Output(t *testing.T, program string, args ...string) []byte {
	t.Helper()
	command := exec.Command(Need(t, program), args...)
	var complaints bytes.Buffer
	command.Stderr = &complaints
	out, err := command.Output()
	if err != nil || complaints.Len() > 0 {
		t.Fatalf("%s: %v: %s", program, err, &complaints)
	}
	return out
}

// DecodePNG decodes with the standard library.
func DecodePNG(data []byte) image.Image { return Must(png.Decode(bytes.NewReader(data))) }

// ToRGBA copies an image.
func ToRGBA(img image.Image) *image.RGBA {
	rgba := image.NewRGBA(img.Bounds())
	draw.Draw(rgba, rgba.Rect, img, image.Point{}, draw.Src)
	return rgba
}

// Unlike counts the pixels in which a channel differs by more than the tolerance.
func Unlike(got image.Image, want *image.RGBA, levels int) (count int) {
	if got.Bounds() != want.Rect {
		return len(want.Pix)
	}
	pixels := ToRGBA(got).Pix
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

// Pick returns one of values.
func Pick[T any](random *rand.Rand, from ...T) T { return from[random.IntN(len(from))] }
