package main

import (
	"errors"
	"image/color"
	"io/fs"
	"path/filepath"
	"slices"
	"strings"

	"hanoi-render/cmd/hanoi-render/internal/flags"
	"hanoi-render/internal/choice"
	"hanoi-render/internal/english"
	"hanoi-render/render"
)

var (
	themeFlag = declare(flags.InputFile(readTheme, themeNames...), flags.Spec{
		Name: "theme", Verbs: drawingVerbs, Topic: looksTopic, Default: render.Maple.Name,
		Usage: "draw in this `THEME`: maple (as in a worksheet), light, dark, print (black and white), auto (light " +
			"or dark with the page), or a .toml file",
	})
	langFlag = declare(flags.ParsedBy(parseLanguage, render.Languages()...), flags.Spec{
		Name: "lang", Verbs: drawingVerbs, Topic: looksTopic, Default: render.DefaultLanguage,
		Usage: "write pictures, descriptions and the player in the language with this `CODE`: {values}",
	})
	titleFlag = declare(flags.Verbatim(), flags.Spec{
		Name: "title", Verbs: drawingVerbs, Topic: looksTopic, DefaultNote: "the puzzle's name",
		Usage: "put this `TEXT` at the top; --title= leaves it out",
	})
	altFlag = declare(flags.Verbatim(), flags.Spec{
		Name: "alt", Verbs: drawingVerbs, Topic: looksTopic, DefaultNote: "generated",
		Usage: "describe the picture with this `TEXT`, for those who cannot see it",
	})
	backgroundFlag = declareColor("background", "put this `COLOR` behind everything: transparent, or any in CSS, such as navy or #fdf6e3")
	diskColorFlag  = declare(flags.ParsedBy(render.ParseColor), flags.Spec{
		Name: "disk-color", Verbs: drawingVerbs, Topic: looksTopic, Repeats: true,
		Usage: "give the disks this `COLOR`; may repeat, from the smallest disk up",
	})
	pegColorFlag  = declareColor("peg-color", "give the pegs this `COLOR`")
	baseColorFlag = declareColor("base-color", "give the base this `COLOR`")
	textColorFlag = declareColor("text-color", "give the labels this `COLOR`, and the title too unless a theme file colours it")
	fontFlag      = declare(flags.InputFile(render.ReadFont), flags.Spec{
		Name: "font", Verbs: drawingVerbs, Topic: looksTopic, DefaultNote: "Liberation Sans",
		Usage: "set all text but code in the font of this .ttf, .otf or .ttc `FILE`",
	})
)

var themeNames = choice.By(append(render.Themes(), render.Auto), func(t render.Theme) string { return t.Name }).Names()

func declareColor(name, usage string) flags.Flag[color.NRGBA] {
	return declare(flags.ParsedBy(render.ParseColor), flags.Spec{Name: name, Verbs: drawingVerbs, Topic: looksTopic, Usage: usage})
}

// looks returns the theme's options, with the flags that override them.
func (c *call) looks() render.Options {
	opts := c.theme
	langFlag.Override(c, &opts.Language)
	fontFlag.Override(c, &opts.Font)
	opts.Title = titleFlag.Get(c)
	opts.NoTitle = titleFlag.IsSet(c) && strings.TrimSpace(opts.Title) == ""
	opts.Alt = altFlag.Get(c)
	opts.PegNames = c.pegNames()

	if backgroundFlag.IsSet(c) {
		opts.Theme = opts.Theme.WithBackground(backgroundFlag.Get(c))
	}
	if diskColorFlag.IsSet(c) {
		opts.Theme.Disks = render.Cycle(diskColorFlag.All(c)...)
	}
	pegColorFlag.Override(c, &opts.Theme.Peg)
	baseColorFlag.Override(c, &opts.Theme.Base)
	textColorFlag.Override(c, &opts.Theme.Text)
	return opts
}

func readTheme(nameOrPath string) (render.Options, error) {
	if theme, err := render.ThemeNamed(nameOrPath); err == nil {
		return render.Options{Theme: theme}, nil
	}
	opts, err := render.ReadTheme(nameOrPath)
	if isMistypedName(nameOrPath, err) {
		return opts, errors.New("use " + english.Or(append(slices.Clip(themeNames), "a .toml file")))
	}
	return opts, err
}

// isMistypedName tells a bare word that names nothing from a file that is missing.
func isMistypedName(text string, err error) bool {
	return errors.Is(err, fs.ErrNotExist) && filepath.Ext(text) == "" && filepath.Dir(text) == "."
}

// parseLanguage leaves the code for render to judge, since a theme file may
// bring a language of its own.
func parseLanguage(code string) (string, error) {
	if code == "" {
		return "", errors.New("use " + english.Or(render.Languages()))
	}
	return code, nil
}
