package render

import (
	"bytes"
	"image"
	"image/color"
	"maps"
	"os"
	"path/filepath"
	"reflect"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/BurntSushi/toml"
	"golang.org/x/text/encoding/unicode"

	. "hanoi-render/internal/testenv"
	"hanoi-render/render/internal/shade"
	"hanoi-render/render/scene"
)

func TestAutoIsLightAndDark(t *testing.T) {
	opts := Options{Theme: Auto, Show: AllLabels, Views: Views(), Size: image.Pt(640, 360)}
	auto := Must(Animate(classic(3), opts))
	dark := auto
	dark.Items, dark.Background = auto.DarkItems, auto.DarkBackground
	for theme, got := range map[*Theme]scene.Animation{&Light: auto, &Dark: dark} {
		opts.Theme = *theme
		want := Must(Animate(classic(3), opts))
		if !bytes.Equal(got.Scene(5).At(1).Image().Pix, want.Scene(5).At(1).Image().Pix) {
			t.Errorf("it is not %s", theme.Name)
		}
	}
	clear := Must(Animate(classic(3), Options{Theme: Auto.WithBackground(color.NRGBA{})}))
	if clear.Background.A != 0 || clear.DarkBackground.A != 0 {
		t.Errorf("on no background, its grounds are %v and %v", clear.Background, clear.DarkBackground)
	}
}

func themeFileWith(t *testing.T, text string) string {
	path := filepath.Join(t.TempDir(), "course.toml")
	if err := os.WriteFile(path, []byte(text), 0o666); err != nil {
		t.Fatal(err)
	}
	return path
}

func TestTheManualsThemeFileReachesEveryColour(t *testing.T) {
	page := string(Must(os.ReadFile("../docs/themes.md")))
	example := regexp.MustCompile("(?s)```toml\n(.*?)```").FindStringSubmatch(page)[1]
	var written struct{ Colors map[string]toml.Primitive }
	Must(toml.Decode(example, &written))
	var fields []string
	for field := range reflect.TypeFor[Theme]().Fields() {
		if field.Type == reflect.TypeFor[color.NRGBA]() || field.Type == reflect.TypeFor[DiskColors]() {
			fields = append(fields, strings.ToLower(field.Name))
		}
	}
	slices.Sort(fields)
	if keys := slices.Sorted(maps.Keys(written.Colors)); !slices.Equal(keys, fields) {
		t.Errorf("the example has %v, and a theme %v", keys, fields)
	}
	for _, field := range fields {
		theme := Must(ReadTheme(themeFileWith(t, "[colors]\n"+field+" = '#123456'"))).Theme
		got := reflect.ValueOf(theme).FieldByNameFunc(func(name string) bool { return strings.EqualFold(name, field) }).Interface()
		if disks, isDisks := got.(DiskColors); isDisks {
			got = disks.Of(1, 1)
		}
		if got != shade.RGB(0x123456) {
			t.Errorf("%s became %v", field, got)
		}
	}

	want := Must(ReadTheme(themeFileWith(t, example)))
	notepad := "\ufeff" + strings.ReplaceAll(example, "\n", "\r\n")
	utf16 := Must(unicode.UTF16(unicode.LittleEndian, unicode.IgnoreBOM).NewEncoder().String(notepad))
	for _, text := range []string{notepad, utf16} {
		if got := Must(ReadTheme(themeFileWith(t, text))); !reflect.DeepEqual(got, want) || got.Language != "de" {
			t.Errorf("got %+v, want %+v", got, want)
		}
	}
}

func TestThemeFileMistakesNameTheKeyAndTheChoices(t *testing.T) {
	for text, want := range map[string]string{
		`bse = "light"`:                           `unknown key "bse"; use base, lang`,
		"[colours]\ntext = 'red'":                 `unknown key "colours"`,
		`colours.text = "red"`:                    `unknown key "colours"`,
		`base = "neon"`:                           `base: unknown theme "neon"; the choices are maple, light`,
		`lang = "xx"`:                             "lang: ",
		`font = "none.ttf"`:                       `font = "none.ttf": `,
		`peg-names = ["a", "A", "b"]`:             "peg-names: two pegs",
		`peg-names = ["a", "b"]`:                  "peg-names: ",
		"[colors]\nhilite = 'red'":                `unknown key "hilite"; use background, text`,
		"[colors]\npeg = 'redd'":                  `peg: "redd" is not a CSS colour`,
		"[colors]\npeg = 12":                      "a colour is text in quotes",
		"[colors]\ndisks = []":                    "disks has 0 colours",
		"[words]\nmove = '{disc}'":                "[words]: move: there is no {disc}; use {disk}",
		"[words]\nlang = 'de'":                    `no sentence "lang"`,
		`title-band = "tall"`:                     "title-band",
		`title-band = 18`:                         `such as "18%"`,
		`margin = "1,2,3,4,5"`:                    "one to four lengths",
		`colors = "red"`:                          "colors must be a table",
		"[[colors]]\ntext = 'red'":                "colors must be a table",
		"[[Words]]\nmove = 'x'":                   "ords",
		"base = 'light'\nBase = 'dark'":           "base and Base are the same key",
		"[colors]\npeg = 'red'\nPEG = 'blue'":     "colors.peg and colors.PEG are the same key",
		"colors.peg = 'red'\nColors.text = 'red'": "colors and Colors are the same key",
		"[words]\ntitle = 'D\xe9placer'":          "line 2: this is not UTF-8",
		"base = 'light'\nbase = 'dark'":           "line 2",
	} {
		if _, err := ReadTheme(themeFileWith(t, text)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %s", text, err, want)
		}
	}
}

func TestATemplatesBandHoldsTheTitleAndNothingElse(t *testing.T) {
	const template = "base = 'light'\ntitle-band = '18%'\nmargin = '2%,4%,9%'\n[colors]\nbackground = 'transparent'\ntitle = 'white'"
	for _, size := range []image.Point{{1280, 720}, {400, 700}, {900, 0}} {
		opts := Must(ReadTheme(themeFileWith(t, template)))
		opts.Size, opts.General, opts.Add = size, true, Counter
		for _, anim := range []scene.Animation{Must(Animate(classic(5), opts)), Must(Sheet(classic(5), stepsUpTo(3), opts))} {
			share := func(x, y float64) image.Point {
				return scene.Pt(x*float64(anim.Size.X), y*float64(anim.Size.Y)).Round()
			}
			items := anim.Items(anim.Last)
			title, rest := items[0], boundsOf(items[1:])
			body := image.Rectangle{Min: share(0.04, 0.20), Max: share(0.96, 0.91)}
			if box := anim.Heading.Box; box.Min.Y != 0 || box.Max.Y != share(0, 0.18).Y || !title.Bounds().In(box) {
				t.Errorf("%v: the title is at %v, in %v", anim.Size, title.Bounds(), box)
			}
			if !rest.In(body) || fillsOf(items)[0] != shade.White || anim.Heading.Color != shade.White || len(anim.Remarks) > 0 {
				t.Errorf("%v: the rest is at %v, the title is %v, and the remarks are %v", anim.Size, rest, anim.Heading.Color, anim.Remarks)
			}
		}
	}
	onWhite := Must(Animate(classic(3), Must(ReadTheme(themeFileWith(t, "colors.title = 'white'")))))
	if _, isAnnounced := remarkOn(onWhite, "title"); !isAnnounced {
		t.Error("a title that cannot be seen has no remark")
	}
}

func TestAThemeFromScratchDrawsEverything(t *testing.T) {
	for _, ground := range []color.NRGBA{white, black, {}} {
		anim := Must(Animate(classic(3), Options{Theme: Theme{Background: ground, Disks: Cycle(rgb(0xff0000))}, Show: AllLabels}))
		for _, name := range []string{"Title", "Board", "Disk 2", "Arrow", "Caption"} {
			fills := fillsOf(itemsNamed(anim.Items(1), name))
			if len(fills) == 0 || !shade.CanBeSeen(fills[0], shade.Opaque(anim.Background)) || anim.Background.A != ground.A {
				t.Errorf("on %v, the %s has %v", ground, name, fills)
			}
		}
	}
	noPegs := Light
	noPegs.Peg = color.NRGBA{}
	if fills := fillsOf(itemsNamed(Must(Animate(classic(3), Options{Theme: noPegs})).Items(0), "Board")); len(fills) != 1 {
		t.Errorf("a copy with transparent pegs has %v", fills)
	}
}
