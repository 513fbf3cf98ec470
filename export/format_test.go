package export

import (
	"bytes"
	"errors"
	"fmt"
	"image"
	"image/color"
	"io"
	"math"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"
	"unicode/utf8"

	"hanoi-render/export/internal/mark"
	. "hanoi-render/export/internal/testkit"
	"hanoi-render/internal/fault"
	. "hanoi-render/internal/testenv"
	"hanoi-render/render"
	"hanoi-render/render/scene"
	"hanoi-render/solver"
)

// tiny is the smallest animation that still shows each move.
func tiny(disks int) scene.Animation { return Tower(disks, render.Options{Size: image.Pt(96, 54)}) }

func checkAll(t *testing.T, errs ...error) {
	t.Helper()
	if err := errors.Join(errs...); err != nil {
		t.Fatal(err)
	}
}

// needToolsOf skips a format whose program is missing, and reports whether it
// needs one. Outside CI, MP4 stands for all video.
func needToolsOf(t *testing.T, f format) (needsFFmpeg bool) {
	path := os.Getenv("PATH")
	t.Setenv("PATH", "")
	needsFFmpeg = errors.Is(Check("", tiny(1), Options{Format: f.name}), ErrNoFFmpeg)
	t.Setenv("PATH", path)
	if needsFFmpeg && f.name != MP4 && !InCI() {
		t.Skip("only in CI")
	}
	if needsFFmpeg {
		Need(t, "ffmpeg")
	}
	return needsFFmpeg
}

// A use is one way to make a single file of a format.
type use struct {
	anim scene.Animation
	opts Options
}

func usesOf(f format) []use {
	var uses []use
	stills := Options{Format: f.name, Stills: true}
	if f.encode != nil && f.holdsMotion() {
		uses = append(uses, use{anim: tiny(2), opts: Options{Format: f.name, Rate: Rate{Frames: 8, Seconds: 1}, Hold: NoHold}})
	}
	if !f.kind.IsTimed() {
		uses = append(uses, use{anim: tiny(2), opts: stills})
	}
	if f.holdsStills() {
		uses = append(uses, use{anim: Must(tiny(2).Steps(1, 1)), opts: stills})
	}
	return uses
}

func TestEachFormatKeepsTheContract(t *testing.T) {
	manual := string(Must(os.ReadFile("../docs/output.md")))
	for _, f := range formats {
		t.Run(string(f.name), func(t *testing.T) {
			checkRow(t, f)
			if !regexp.MustCompile(`(?im)^\|[^|]*\b` + string(f.name) + `\b`).MatchString(manual) {
				t.Error("docs/output.md has no row for it")
			}
			needToolsOf(t, f)
			for _, u := range usesOf(f) {
				checkUse(t, f, u)
			}
			if f.picture != nil {
				checkOwnership(t, f)
			}
		})
	}
}

func checkRow(t *testing.T, f format) {
	var parsed Format
	if err := parsed.UnmarshalText([]byte("." + strings.ToUpper(string(f.name)))); err != nil || parsed != f.name {
		t.Errorf("its name reads back as %q, %v", parsed, err)
	}
	for fault, isSo := range map[string]bool{
		"another row has its name":           len(formatsWhere(func(other format) bool { return other.name == f.name })) > 1,
		"it has no encoder":                  len(usesOf(f)) == 0,
		"its frames could not be told apart": f.filmsAsSequence() && (f.picture == nil || f.mark == nil),
		"its pictures have no mark":          f.picture != nil && f.kind.Draws() && f.mark == nil,
		"it has pages, but not one alone":    !f.kind.IsTimed() && (f.encode == nil || f.picture == nil),
	} {
		if isSo {
			t.Error(fault)
		}
	}
}

func checkUse(t *testing.T, f format, u use) {
	path := t.TempDir() + "/a." + string(f.name)
	u.opts.Workers = 1
	report := Must(Save(t.Context(), path, u.anim, u.opts))
	file := Must(os.ReadFile(path))
	if len(file) == 0 || report.Bytes != int64(len(file)) {
		t.Errorf("the file has %d bytes, and the report says %d", len(file), report.Bytes)
	}
	u.opts.Workers = 3
	if !bytes.Equal(file, encoded(u.anim, u.opts)) {
		t.Error("Encode, with more workers, gives other bytes than Save")
	}
	if isText := utf8.Valid(file) && !bytes.Contains(file, []byte{0}); isText != f.kind.IsText {
		t.Errorf("the file is text: %v", isText)
	}

	u.anim.DarkItems = Tower(2, render.Options{Size: u.anim.Size, Theme: render.Dark}).Items
	var both bytes.Buffer
	_, err := Encode(t.Context(), &both, u.anim, u.opts)
	isRefused := f.kind.Draws() && !f.followsPage
	if errors.Is(err, fault.FollowsPage) != isRefused || !isRefused && bytes.Equal(both.Bytes(), file) == f.followsPage {
		t.Errorf("with dark items: %d bytes, and %v", both.Len(), err)
	}
}

// checkOwnership holds that a sequence replaces its format's own pictures, and nothing else.
func checkOwnership(t *testing.T, f format) {
	t.Chdir(t.TempDir())
	path := "%d." + string(f.name)
	name := fmt.Sprintf(path, 1)
	save := func() (Report, error) { return stills(t, path, 0, 2) }
	Must(stills(t, name, 1, 1))
	Must(save())
	Must(save())
	checkAll(t, SaveStep(t.Context(), name, tiny(3), 1))
	edited, foreign := errOtherContent, errOtherContent
	if f.mark != nil {
		Must(save())
		edited, foreign = mark.ErrEdited, mark.ErrMissing
	}
	edit(t, name)
	checkRefused(t, edited, name, save)
	write(t, name, "")
	checkRefused(t, foreign, name, save)
}

func TestUnknownFormatText(t *testing.T) {
	format := GIF
	if err := format.UnmarshalText([]byte("jpg")); !errors.Is(err, errFormat) || format != GIF {
		t.Errorf("got %q and %v", format, err)
	}
	if err := format.UnmarshalText(nil); err != nil || format != "" {
		t.Errorf("got %q and %v", format, err)
	}
}

func TestUnusableAnimationsAreRefused(t *testing.T) {
	for name, spoil := range map[string]func(*scene.Animation){
		"zero":          func(a *scene.Animation) { *a = scene.Animation{} },
		"no items":      func(a *scene.Animation) { a.Items = nil },
		"no size":       func(a *scene.Animation) { a.Size = image.Point{} },
		"negative size": func(a *scene.Animation) { a.Size.Y = -2 },
		"too wide":      func(a *scene.Animation) { a.Size.X = 1 << 16 },
		"too large":     func(a *scene.Animation) { a.Size = image.Pt(60000, 60000) },
		"backward":      func(a *scene.Animation) { a.First = a.Last + 1 },
		"no DPI":        func(a *scene.Animation) { a.DPI = math.NaN() },
		"half a paper":  func(a *scene.Animation) { a.Paper.X = 100 },
	} {
		for _, f := range formats {
			for _, u := range usesOf(f) {
				spoil(&u.anim)
				_, err := Encode(t.Context(), io.Discard, u.anim, u.opts)
				if err == nil || !strings.Contains(err.Error(), "animation") {
					t.Errorf("%s as %s: got %v", name, f.name, err)
				}
			}
		}
	}
}

// An animation made by hand may have nothing but a size and items, and those
// may lie partly or wholly outside of it.
func TestBareAndCutAnimationsGiveValidFiles(t *testing.T) {
	for _, f := range formats {
		t.Run(string(f.name), func(t *testing.T) {
			needToolsOf(t, f)
			for _, u := range usesOf(f) {
				cut := scene.Animation{Size: image.Pt(40, 36), Background: u.anim.Background, Items: u.anim.Items}
				cut.First, cut.Last = u.anim.First, u.anim.Last
				cut = Must(cut.Pick(slices.Compact([]uint64{cut.First, cut.Last})))
				file := encoded(cut, u.opts)
				got, _, err := image.Decode(bytes.NewReader(file))
				if errors.Is(err, image.ErrFormat) {
					continue // the standard library does not read it
				}
				checkAll(t, err)
				CheckAlike(t, string(f.name), got, cut.Scene(0).At(1).Image())
			}
		})
	}
}

func TestDescriptionHasNoLimitOnSteps(t *testing.T) {
	anim := tiny(64)
	for _, stills := range []bool{false, true} {
		if got := string(encoded(anim, Options{Format: TXT, Stills: stills})); got != anim.Describe(0, math.MaxUint64)+"\n" {
			t.Errorf("got %q", got)
		}
	}
}

func TestImagesAreTheFramesOfASequence(t *testing.T) {
	folder := t.TempDir()
	anim := tiny(2)
	anim.Background = color.NRGBA{R: 200, A: 255}
	opts := Options{Frames: &Range{First: 28, Last: 50}}
	report := Must(Save(t.Context(), folder+"/%d.png", anim, opts))
	kept := map[int]*image.RGBA{}
	for number, img := range Must(Images(anim, opts)) {
		kept[number] = img
	}
	for number, img := range kept {
		if n := Unlike(DecodePNG(Must(os.ReadFile(fmt.Sprintf("%s/%d.png", folder, number)))), img, 0); n > 0 {
			t.Errorf("frame %d: %d pixels differ", number, n)
		}
	}
	if len(kept) != report.Frames {
		t.Errorf("%d images, and %d files", len(kept), report.Frames)
	}
}

func TestASheetIsStillsWithoutBeingTold(t *testing.T) {
	sheet := Must(render.Sheet(Must(solver.Solve(solver.Classic(2))), []uint64{0, 1, 2, 3}, render.Options{Size: Small}))
	for _, format := range Formats(true) {
		if !bytes.Equal(encoded(sheet, Options{Format: format}), encoded(sheet, Options{Format: format, Stills: true})) {
			t.Errorf("%s is not a still", format)
		}
	}
	for number := range Must(Images(sheet, Options{})) {
		if number > 0 {
			t.Fatal("one page gives several images")
		}
	}
}

func TestAZeroStampShowsNothing(t *testing.T) {
	for _, f := range formats {
		t.Run(string(f.name), func(t *testing.T) {
			needToolsOf(t, f)
			for _, u := range usesOf(f) {
				with := func(stamp scene.Stamp) []byte {
					anim := u.anim
					anim.Items = func(k uint64) []scene.Item { return append(slices.Clip(u.anim.Items(k)), scene.Item{Stamp: stamp}) }
					return encoded(anim, u.opts)
				}
				if !bytes.Equal(with(scene.Stamp{}), with(scene.Stamp{Sprite: scene.NewSprite()})) {
					t.Error("it is not the same as a sprite with no shapes")
				}
			}
		})
	}
}
