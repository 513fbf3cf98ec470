package pdf

import (
	"bytes"
	"fmt"
	"image"
	"math"
	"os"
	"regexp"
	"strconv"
	"strings"
	"testing"

	. "hanoi-render/export/internal/testkit"
	. "hanoi-render/internal/testenv"
	"hanoi-render/render"
	"hanoi-render/render/scene"
)

func TestPDFOfManyPages(t *testing.T) {
	anim := Tower(8, render.Options{Theme: render.Dark, Show: render.AllLabels, Size: image.Pt(640, 360)})
	file := Encoded(Encode, WithWorkers(Stills(anim), 1))
	if !bytes.Equal(file, Encoded(Encode, WithWorkers(Stills(anim), 3))) {
		t.Error("the bytes depend on the number of workers")
	}
	path := Saved(t, "a.pdf", file)
	Output(t, "qpdf", "--check", path)
	checkPDFInfo(t, path, "Pages: 256")
	for _, step := range []uint64{0, 63, 64, 200, 255} {
		page := Output(t, "pdftocairo", "-png", "-r", "96", "-f", fmt.Sprint(step+1), "-singlefile", path, "-")
		CheckAlike(t, fmt.Sprint("step ", step), DecodePNG(page), anim.Scene(step).At(1).Image())
	}
}

func TestPDFMetadata(t *testing.T) {
	anim := Tower(2, render.Options{})
	anim.Title = `𝔗háp 𠀋 (a\) >>`
	anim.Language = "pt-BR"
	anim.Describe = func(first, last uint64) string { return fmt.Sprintf("🗼 %d to %d.", first, last) }
	all := Saved(t, "all.pdf", Encoded(Encode, Stills(anim)))
	single := Saved(t, "2.pdf", EncodedFrame(Pictures(Stills(anim))(), 2))
	checkPDFInfo(t, all, "Title: "+anim.Title, "Subject: 🗼 0 to 3.", "JavaScript: no", "Page size: 240 x 135 pts")
	checkPDFInfo(t, single, "Subject: 🗼 2 to 2.", "Pages: 1")
	Output(t, "qpdf", "--check", single)
	if objects := Output(t, "qpdf", "--json", all); !regexp.MustCompile(`"/Lang": "(u:)?pt-BR"`).Match(objects) {
		t.Errorf("no language in %s", objects)
	}
}

func checkPDFInfo(t *testing.T, path string, lines ...string) {
	t.Helper()
	info := regexp.MustCompile(` +`).ReplaceAllString(string(Output(t, "pdfinfo", "-enc", "UTF-8", path)), " ")
	for _, line := range lines {
		if !strings.Contains(info, line+"\n") {
			t.Errorf("%s: no %q in\n%s", path, line, info)
		}
	}
}

func TestPDFKeepsItsSizeInLaTeX(t *testing.T) {
	t.Chdir(t.TempDir())
	screen := Tower(2, render.Options{Size: image.Pt(384, 192)})
	dense, paper := screen, screen
	dense.DPI = 300
	paper.Paper = scene.Pt(85, 42.6)
	source := `\documentclass{article}\usepackage{graphicx}\begin{document}`
	for i, anim := range []scene.Animation{screen, dense, paper} {
		if err := os.WriteFile(fmt.Sprintf("figure%d.pdf", i), Encoded(Encode, Stills(anim)), 0o666); err != nil {
			t.Fatal(err)
		}
		source += fmt.Sprintf(`\sbox0{\includegraphics[page=3]{figure%d.pdf}}\typeout{size \the\wd0 \the\ht0}\usebox0\par`, i)
	}
	if err := os.WriteFile("paper.tex", []byte(source+`\end{document}`), 0o666); err != nil {
		t.Fatal(err)
	}
	log := string(Output(t, "pdflatex", "-halt-on-error", "paper.tex"))
	sizes := regexp.MustCompile(`size ([\d.]+)pt([\d.]+)pt`).FindAllStringSubmatch(log, -1)
	if len(sizes) != 3 || strings.Contains(log, "warning") {
		t.Fatal(log)
	}
	const pointsPerInch = 72.27 // TeX's
	for i, inches := range [][2]float64{{4, 2}, {1.28, 0.64}, {85 / 25.4, 42.6 / 25.4}} {
		for side, want := range inches {
			if got := Must(strconv.ParseFloat(sizes[i][side+1], 64)) / pointsPerInch; math.Abs(got-want) > 0.001 {
				t.Errorf("figure %d has a side of %.4f inches, want %.4f", i, got, want)
			}
		}
	}
}
