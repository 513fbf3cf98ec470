package render

import (
	"fmt"
	"image/color"
	"maps"
	"math"
	"slices"
	"strings"

	"github.com/mazznoer/csscolorparser"

	"hanoi-render/internal/choice"
)

// ParseColor reads a CSS colour, such as "teal", "#1a2b3c" or "transparent".
func ParseColor(text string) (color.NRGBA, error) {
	text = strings.TrimSpace(text)
	c, err := csscolorparser.Parse(text)
	// The parser takes hex without its #, and so would read a typo such as "bad".
	shortBareHex := len(text) < 6 && strings.Trim(text, "0123456789abcdefABCDEF") == ""
	if err != nil || shortBareHex || math.IsNaN(c.R+c.G+c.B+c.A) {
		return color.NRGBA{}, fmt.Errorf("%q is not a CSS colour; write one like teal, '#1a2b3c', 'rgb(26,43,60)' or transparent", text)
	}
	r, g, b, a := c.Clamp().RGBA255()
	return color.NRGBA{r, g, b, a}, nil
}

// colors names each of a theme's single colours, as a theme file does.
func (t *Theme) colors() choice.Table[*color.NRGBA] {
	return choice.Table[*color.NRGBA]{
		{Name: backgroundKey, Value: &t.Background},
		{Name: "text", Value: &t.Text},
		{Name: "title", Value: &t.Title},
		{Name: "peg", Value: &t.Peg},
		{Name: "base", Value: &t.Base},
		{Name: "outline", Value: &t.Outline},
		{Name: "highlight", Value: &t.Highlight},
		{Name: "progress", Value: &t.Progress},
		{Name: "faint", Value: &t.Faint},
		{Name: "alert", Value: &t.Alert},
	}
}

const (
	backgroundKey = "background"
	disksKey      = "disks" // the only one that takes several colours
)

// withColors returns the theme with the colours that are written under [colors] in a theme file.
func (t Theme) withColors(written map[string]colorList) (Theme, error) {
	parsed := map[string][]color.NRGBA{}
	for _, key := range slices.Sorted(maps.Keys(written)) {
		colors, err := t.parseColors(key, written[key])
		if err != nil {
			return t, err
		}
		parsed[strings.ToLower(key)] = colors
	}
	if disks := parsed[disksKey]; disks != nil {
		t.Disks = Ramp(disks...)
	}
	// The background comes first, so that it shades only the colours that are not given.
	if ground := parsed[backgroundKey]; ground != nil {
		t = t.WithBackground(ground[0])
		delete(parsed, backgroundKey)
	}
	for _, field := range t.colors() {
		if given := parsed[field.Name]; given != nil {
			*field.Value = given[0]
		}
	}
	return t, t.check()
}

func (t Theme) parseColors(key string, texts []string) ([]color.NRGBA, error) {
	name := strings.ToLower(key)
	known := append(t.colors().Names(), disksKey)
	hasTooMany := len(texts) > 1 && name != disksKey
	switch {
	case !slices.Contains(known, name):
		return nil, fmt.Errorf("unknown key %q; use %s", key, strings.Join(known, ", "))
	case len(texts) == 0 || hasTooMany:
		return nil, fmt.Errorf("%s has %d colours; give one, or for %s one or more", key, len(texts), disksKey)
	}
	var colors []color.NRGBA
	for _, text := range texts {
		c, err := ParseColor(text)
		if err != nil {
			return nil, fmt.Errorf("%s: %w", key, err)
		}
		colors = append(colors, c)
	}
	return colors, nil
}
