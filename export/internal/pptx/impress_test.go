package pptx

import (
	"image"
	"image/color"
	"image/draw"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	. "hanoi-render/export/internal/testkit"
	. "hanoi-render/internal/testenv"
	"hanoi-render/render"
	"hanoi-render/render/scene"
)

func TestDeckLooksLikeThePictureInLibreOffice(t *testing.T) {
	soffice := Need(t, "soffice")
	folder := t.TempDir()
	t.Chdir(folder)
	tinted := render.Light
	tinted.Background = color.NRGBA{R: 0xff, G: 0xd0, A: 0x80}
	tinted.Peg.A = 0x80
	views := []render.View{render.Board, render.Graph, render.Tree}
	red := color.NRGBA{R: 0xff, A: 0xff}
	cross := slices.Concat(scene.Line(scene.Pt(0, 0), scene.Pt(90, 90), 30), scene.Line(scene.Pt(90, 0), scene.Pt(0, 90), 30))
	overlapping := scene.Stamp{Sprite: scene.NewSprite(scene.Shape{Path: cross, Fill: red}), At: image.Pt(30, 30)}
	decks := map[string]scene.Animation{
		"views":  Tower(2, render.Options{Theme: render.Dark, Show: render.AllLabels, Views: views, Size: slideSize}),
		"tinted": Tower(2, render.Options{Theme: tinted, NoTitle: true, Size: slideSize}).With(overlapping, nil),
	}
	profile := "file:///" + strings.TrimPrefix(filepath.ToSlash(folder), "/")
	arguments := []string{"-env:UserInstallation=" + profile, "--convert-to", "pdf"}
	for name, anim := range decks {
		arguments = append(arguments, Saved(t, name+".pptx", deckOf(anim)))
	}
	if report, err := exec.Command(soffice, arguments...).CombinedOutput(); err != nil {
		t.Fatalf("%v: %s", err, report)
	}
	for name, anim := range decks {
		page := Output(t, "pdftocairo", "-png", "-scale-to-x", "1280", "-scale-to-y", "720", "-f", "3", "-singlefile", name+".pdf", "-")
		got := ToRGBA(DecodePNG(page))
		want := image.NewRGBA(got.Rect)
		draw.Draw(want, want.Rect, image.White, image.Point{}, draw.Src)
		draw.Draw(want, want.Rect, anim.Scene(2).At(1).Image(), image.Point{}, draw.Over)

		// The title is set in whatever font the machine has, so only its place is compared.
		title := anim.Heading.Box
		gotInk, wantInk := inkIn(got, title), inkIn(want, title)
		const slack = 8
		if !gotInk.In(wantInk.Inset(-slack)) || !wantInk.In(gotInk.Inset(-slack)) {
			t.Errorf("%s: the title covers %v, want %v", name, gotInk, wantInk)
		}
		draw.Draw(got, title, want, title.Min, draw.Src)
		CheckAlike(t, name, got, want)
	}
}

// inkIn bounds the pixels of an area that differ from its corner.
func inkIn(img *image.RGBA, area image.Rectangle) (ink image.Rectangle) {
	for y := area.Min.Y; y < area.Max.Y; y++ {
		for x := area.Min.X; x < area.Max.X; x++ {
			if img.RGBAAt(x, y) != img.RGBAAt(area.Min.X, area.Min.Y) {
				ink = ink.Union(image.Rect(x, y, x+1, y+1))
			}
		}
	}
	return ink
}

