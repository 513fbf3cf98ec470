package main

import (
	"errors"
	"image"
	"image/color"
	"io"
	"os"
	"slices"
	"strconv"
	"strings"

	"hanoi-render/render"
)

var (
	labels = []choice[render.Labels]{
		{"letters", render.Letters}, {"numbers", render.Numbers}, {"counter", render.Counter}, {"caption", render.Caption},
		{"highlight", render.Highlight}, {"binary", render.Binary}, {"all", render.AllLabels}, {"none", render.NoLabels},
	}
	namedSizes = []choice[image.Point]{{"720p", image.Pt(1280, 720)}, {"1080p", image.Pt(1920, 1080)}, {"4k", image.Pt(3840, 2160)}}
)

func (c *call) picture() render.Options {
	opts := render.Options{
		Theme:   c.theme(),
		Size:    get(c, "size", image.Point{}, parseSize),
		Title:   c.String("title"),
		NoTitle: c.IsSet("title") && strings.TrimSpace(c.String("title")) == "",
		Font:    getExact(c, "font", nil, readFont),
		Columns: get(c, "columns", 0, between(1, render.MaxSheetSteps)),
	}
	for _, view := range getAll(c, "view", commaList(oneOf(views))) {
		if !slices.Contains(opts.Views, view) {
			opts.Views = append(opts.Views, view)
		}
	}
	for _, label := range getAll(c, "show", commaList(oneOf(labels))) {
		opts.Show |= label
	}
	return opts
}

func (c *call) theme() render.Theme {
	theme := get(c, "theme", render.Maple, oneOf(themes))
	if c.IsSet("background") {
		theme = theme.WithBackground(get(c, "background", theme.Background, render.ParseColor))
	}
	if c.IsSet("disk-color") {
		theme.Ramp, theme.Disks = false, getAll(c, "disk-color", func(text string) ([]color.NRGBA, error) {
			fill, err := render.ParseColor(text)
			return []color.NRGBA{fill}, err
		})
	}
	theme.Peg = get(c, "peg-color", theme.Peg, render.ParseColor)
	theme.Base = get(c, "base-color", theme.Base, render.ParseColor)
	theme.Text = get(c, "text-color", theme.Text, render.ParseColor)
	return theme
}

func parseSize(text string) (image.Point, error) {
	if size, err := oneOf(namedSizes)(text); err == nil {
		return size, nil
	}
	var sides [2]int
	for i, side := range strings.SplitN(strings.NewReplacer("X", "x", "×", "x").Replace(text), "x", 2) {
		pixels, err := strconv.ParseInt(strings.TrimSpace(side), 10, 32)
		if err != nil || pixels < 1 {
			return image.Point{}, errors.New("give WxH such as 800x600, a width alone, " + listOf(namedSizes) + "; a side has 16 to 16,384 pixels")
		}
		sides[i] = int(pixels)
	}
	return image.Pt(sides[0], sides[1]), nil
}

func readFont(path string) (*render.Font, error) {
	const largestFont = 256 << 20
	file, err := os.Open(path)
	if err != nil {
		return nil, withoutPath(err)
	}
	defer file.Close()
	data, err := io.ReadAll(io.LimitReader(file, largestFont))
	if err != nil {
		return nil, withoutPath(err)
	}
	return render.ParseFont(data)
}
