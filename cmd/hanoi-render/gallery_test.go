package main

import (
	"fmt"
	"image"
	"image/draw"
	"image/gif"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	. "hanoi-render/internal/testenv"
)

const largestGalleryPicture = 150_000

func checkGalleryPicture(t *testing.T, name, fresh string) {
	if *update {
		write(t, fresh, root, "docs/gallery", name)
	}
	if len(fresh) > largestGalleryPicture {
		t.Errorf("docs/gallery/%s has %d bytes", name, len(fresh))
	}
	if difference := compare(name, read(root, "docs/gallery", name), fresh); difference != "" {
		t.Errorf("docs/gallery/%s is stale (%s); run go test ./cmd/hanoi-render -run Docs -update", name, difference)
	}
}

// compare says how two files differ to the eye, if they do. Another processor or
// Go release may round or compress differently.
func compare(name, stored, fresh string) string {
	switch {
	case stored == fresh:
		return ""
	case filepath.Ext(name) == ".png":
		return comparePixels(DecodePNG([]byte(stored)), ToRGBA(DecodePNG([]byte(fresh))))
	case filepath.Ext(name) == ".gif":
		return compareGIFs(Must(gif.DecodeAll(strings.NewReader(stored))), Must(gif.DecodeAll(strings.NewReader(fresh))))
	}
	return "the markup differs"
}

func comparePixels(stored image.Image, fresh *image.RGBA) string {
	const levels, strayPixels = 8, 4
	if count := Unlike(stored, fresh, levels); count > strayPixels {
		return fmt.Sprintf("%d pixels differ", count)
	}
	return ""
}

func compareGIFs(stored, fresh *gif.GIF) string {
	playAlike := slices.Equal(stored.Delay, fresh.Delay) && slices.Equal(stored.Disposal, fresh.Disposal)
	if !playAlike || stored.LoopCount != fresh.LoopCount {
		return "the timing differs"
	}
	storedScreen := image.NewRGBA(image.Rect(0, 0, stored.Config.Width, stored.Config.Height))
	freshScreen := image.NewRGBA(image.Rect(0, 0, fresh.Config.Width, fresh.Config.Height))
	for i := range stored.Image {
		draw.Draw(storedScreen, stored.Image[i].Rect, stored.Image[i], stored.Image[i].Rect.Min, draw.Over)
		draw.Draw(freshScreen, fresh.Image[i].Rect, fresh.Image[i], fresh.Image[i].Rect.Min, draw.Over)
		if difference := comparePixels(storedScreen, freshScreen); difference != "" {
			return fmt.Sprintf("in frame %d, %s", i, difference)
		}
	}
	return ""
}

func TestComparisonSeesOneChangedDigit(t *testing.T) {
	for _, call := range []string{"still --format png", "still --format svg", "animate --format gif"} {
		picture := func(title string) string {
			return runIn(t, ".", programName, strings.Fields(call+" -n 1 --size 320 -q -o - --title "+title)...)
		}
		name := "a." + call[len(call)-3:]
		if compare(name, picture("3"), picture("8")) == "" {
			t.Errorf("%s: no difference is seen", name)
		}
	}
}
