package svg

import (
	"fmt"
	"image"
	"image/color"
	"io"
	"slices"
	"strconv"
)

// definitions are the sprites of a document, and the fills that need a class
// because they differ between light and dark.
type definitions struct {
	prefix  string // of every id and class
	sprites []spritePair
	numbers map[spritePair]int // their places in sprites
	classes []fillPair
	pathsOf func(spritePair) []path
}

func (defs *definitions) addSprite(sprites spritePair) {
	if _, known := defs.numbers[sprites]; known {
		return
	}
	defs.numbers[sprites] = len(defs.sprites)
	defs.sprites = append(defs.sprites, sprites)
	for _, p := range defs.pathsOf(sprites) {
		defs.addFill(p.fill)
	}
}

func (defs *definitions) addFill(fill fillPair) {
	if fill.light != fill.dark && !slices.Contains(defs.classes, fill) {
		defs.classes = append(defs.classes, fill)
	}
}

func (defs *definitions) id(sprites spritePair) string {
	return defs.prefix + strconv.Itoa(defs.numbers[sprites])
}

// paint returns the attributes that give a shape its fill.
func (defs *definitions) paint(fill fillPair) string {
	class := slices.Index(defs.classes, fill)
	if class < 0 {
		return fillAttributes(fill.light)
	}
	return fmt.Sprintf(`%s class="%s%d"`, fillAttributes(fill.light), defs.prefix, class)
}

// writeStyle makes the picture follow the page. Inline, light-dark() reads the
// color-scheme that the picture inherits. In an <img>, the picture is the root of
// its own document, and gets the page's scheme as a preference. Viewers that are
// not browsers skip the whole of @supports.
func (defs *definitions) writeStyle(out io.Writer) {
	fmt.Fprint(out, "<style>@supports (fill:light-dark(red,red)){\nsvg:root{color-scheme:light dark}\n")
	for class, fill := range defs.classes {
		fmt.Fprintf(out, ".%s%d{fill:light-dark(%s,%s);fill-opacity:1}\n", defs.prefix, class, CSSColor(fill.light), CSSColor(fill.dark))
	}
	fmt.Fprint(out, "}</style>\n")
}

// write defines each sprite, scaled to pixels.
func (defs *definitions) write(out io.Writer) {
	fmt.Fprint(out, "<defs>\n")
	for _, sprites := range defs.sprites {
		elements := defs.pathElements(sprites, image.Point{})
		fmt.Fprintf(out, "<g id=\"%s\" transform=\"scale(%v)\">%s</g>\n", defs.id(sprites), 1.0/unitsPerPixel, elements)
	}
	fmt.Fprint(out, "</defs>\n")
}

// pathElements draws a sprite with its origin at the given pixel.
func (defs *definitions) pathElements(sprites spritePair, origin image.Point) (elements []byte) {
	for _, p := range defs.pathsOf(sprites) {
		start := p.start.Add(origin.Mul(unitsPerPixel))
		elements = fmt.Appendf(elements, `<path%s d="m%d %d%s"/>`, defs.paint(p.fill), start.X, start.Y, p.data)
	}
	return elements
}

// CSSColor writes a colour in hexadecimal, with its alpha unless it is opaque.
func CSSColor(c color.NRGBA) string {
	if c.A == 0xff {
		return fmt.Sprintf("#%02x%02x%02x", c.R, c.G, c.B)
	}
	return fmt.Sprintf("#%02x%02x%02x%02x", c.R, c.G, c.B, c.A)
}

// fillAttributes keeps to SVG 1.1, whose colours have no alpha.
func fillAttributes(c color.NRGBA) string {
	switch c.A {
	case 0:
		return ` fill="none"`
	case 0xff:
		return ` fill="` + CSSColor(c) + `"`
	}
	return fmt.Sprintf(` fill="#%02x%02x%02x" fill-opacity="%.3f"`, c.R, c.G, c.B, float64(c.A)/0xff)
}
