package export

import (
	"bytes"
	"image"
	"image/gif"
	"os"
	"testing"

	. "hanoi-render/export/internal/testkit"
	. "hanoi-render/internal/testenv"
	"hanoi-render/render"
)

func TestEveryFormatShowsTheSamePicture(t *testing.T) {
	t.Chdir(t.TempDir())
	tinted := render.Light
	tinted.Peg.A, tinted.Text.A = 0x80, 0xc0
	themes := []render.Theme{tinted}
	if InCI() {
		themes = append(themes, render.Themes()...)
	}
	for _, theme := range themes {
		anim := Tower(3, render.Options{Theme: theme, Show: render.AllLabels, Views: render.Views(), Size: image.Pt(1200, 600)})
		anim.First = 5
		want := anim.Scene(5).At(1).Image()
		for _, path := range []string{"%d.png", "%d.svg", "pages.pdf"} {
			Must(Save(t.Context(), path, anim, Options{Stills: true}))
		}
		Must(Save(t.Context(), "moving.svg", anim, Options{}))
		for format, got := range map[string]image.Image{
			"PNG":          DecodePNG(Must(os.ReadFile("5.png"))),
			"GIF":          Must(gif.Decode(bytes.NewReader(encoded(anim, Options{Format: GIF})))),
			"SVG":          DecodePNG(Output(t, "rsvg-convert", "5.svg")),
			"animated SVG": DecodePNG(Output(t, "rsvg-convert", "moving.svg")),
			"PDF":          DecodePNG(Output(t, "pdftocairo", "-png", "-r", "96", "-singlefile", "pages.pdf", "-")),
		} {
			CheckAlike(t, theme.Name+" "+format, got, want)
		}
		lastPage := Output(t, "pdftocairo", "-png", "-r", "96", "-f", "3", "-singlefile", "pages.pdf", "-")
		CheckAlike(t, "the last page", DecodePNG(lastPage), anim.Scene(7).At(1).Image())
	}
}

func TestTransparentVectors(t *testing.T) {
	t.Chdir(t.TempDir())
	anim := Tower(3, render.Options{Theme: OnClear(render.Dark)})
	anim.Last = 0
	Must(Save(t.Context(), "a.svg", anim, Options{Stills: true}))
	Must(Save(t.Context(), "a.pdf", anim, Options{Stills: true}))
	CheckAlike(t, "SVG", DecodePNG(Output(t, "rsvg-convert", "a.svg")), anim.Scene(0).At(1).Image())
	page := Output(t, "pdftocairo", "-png", "-transp", "-r", "96", "-singlefile", "a.pdf", "-")
	CheckAlike(t, "PDF", DecodePNG(page), anim.Scene(0).At(1).Image())
}
