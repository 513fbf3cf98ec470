package svg

import (
	"bytes"
	"encoding/xml"
	"fmt"
	"hash/fnv"
	"image"
	"io"
	"math"
	"strconv"

	"hanoi-render/export/internal/clip"
	"hanoi-render/render/scene"
)

// A document shows its first step as plain paths in the light colours, which is
// all that a sanitiser keeps, and all that a viewer with no SMIL or CSS shows.
// An animation then hides those paths, and uses a definition of each sprite instead.
type document struct {
	clip        *clip.Clip
	description string
	start       []item
	instances   []*instance // nil for a still
	schedule    schedule
	pathsOf     func(spritePair) []path // it may remember the paths of earlier stills
}

// These swap the start for the animation wherever SMIL plays. Nothing is hidden
// by display="none", because svgo deletes such elements and CairoSVG draws them.
// The animation is scaled to pixels, in which its motion takes fewer digits.
const (
	hiddenBySMIL = `<g><set attributeName="display" to="none"/>` + "\n"
	shownBySMIL  = `<g transform="scale(0)">` +
		`<animateTransform attributeName="transform" type="scale" values="%[1]d;%[1]d" dur="%[2]ss" fill="freeze"/>` + "\n"
)

func (d document) write(out io.Writer) {
	ground := fillPair{light: d.clip.Background, dark: d.clip.Background}
	if d.clip.DarkItems != nil {
		ground.dark = d.clip.DarkBackground
	}
	defs := &definitions{numbers: map[spritePair]int{}, pathsOf: d.pathsOf}
	defs.addFill(ground)
	for _, it := range d.start {
		defs.addSprite(it.sprites)
	}
	for _, in := range d.instances {
		defs.addSprite(in.sprites)
	}
	defs.prefix = d.idPrefix(defs)

	d.writeHead(out)
	if d.clip.DarkItems != nil {
		defs.writeStyle(out)
	}
	if ground.light.A > 0 || ground.dark.A > 0 {
		fmt.Fprintf(out, "<rect width=\"%d\" height=\"%d\"%s/>\n", d.units().X, d.units().Y, defs.paint(ground))
	}
	if d.instances == nil {
		d.writeStart(out, defs)
	} else {
		d.writeAnimation(out, defs)
	}
	fmt.Fprint(out, "</svg>\n")
}

// units returns the size of the viewBox.
func (d document) units() image.Point { return d.clip.Size.Mul(unitsPerPixel) }

// writeStart groups the paths of each sprite, so that an editor moves a disk as one thing.
func (d document) writeStart(out io.Writer, defs *definitions) {
	for _, it := range d.start {
		format := "%s\n"
		if len(d.pathsOf(it.sprites)) > 1 {
			format = "<g>%s</g>\n"
		}
		fmt.Fprintf(out, format, defs.pathElements(it.sprites, it.at))
	}
}

func (d document) writeAnimation(out io.Writer, defs *definitions) {
	fmt.Fprint(out, hiddenBySMIL)
	d.writeStart(out, defs)
	fmt.Fprint(out, "</g>\n")

	defs.write(out)
	fmt.Fprintf(out, shownBySMIL, unitsPerPixel, number(d.schedule.seconds))
	smil := newAnimator(out, d.schedule, d.instances, defs.prefix)
	smil.writeClock()
	for _, in := range d.instances {
		smil.writeInstance(in, defs.id(in.sprites))
	}
	fmt.Fprint(out, "</g>\n")
}

// idPrefix comes from the content, so that pictures inlined in one page do not
// share ids or classes. SMIL would read a hyphen in an id as a minus sign.
func (d document) idPrefix(defs *definitions) string {
	hash := fnv.New32a()
	fmt.Fprint(hash, d.description, d.schedule.seconds, d.schedule.plays, defs.classes)
	for _, sprites := range defs.sprites {
		for _, p := range d.pathsOf(sprites) {
			fmt.Fprintf(hash, "%v%s%v", p.start, p.data, p.fill)
		}
	}
	return "h" + strconv.FormatUint(uint64(hash.Sum32()), 36) + "_"
}

func (d document) writeHead(out io.Writer) {
	c := d.clip
	width, height := strconv.Itoa(c.Size.X), strconv.Itoa(c.Size.Y)
	if c.Paper != (scene.Point{}) {
		width, height = number(c.Paper.X)+"mm", number(c.Paper.Y)+"mm"
	}
	fmt.Fprint(out, `<svg xmlns="http://www.w3.org/2000/svg"`)
	if d.instances != nil {
		fmt.Fprint(out, ` xmlns:xlink="http://www.w3.org/1999/xlink"`)
	}
	fmt.Fprintf(out, ` width="%s" height="%s" viewBox="0 0 %d %d"`, width, height, d.units().X, d.units().Y)
	fmt.Fprintf(out, " role=\"img\" xml:lang=\"%s\">\n", escapeXML(c.Language))
	fmt.Fprintf(out, "<title>%s</title>\n<desc>%s</desc>\n", escapeXML(c.Title), escapeXML(d.description))
}

func escapeXML(text string) []byte {
	var escaped bytes.Buffer
	_ = xml.EscapeText(&escaped, []byte(text)) // a bytes.Buffer does not fail
	return escaped.Bytes()
}

// number writes up to six decimals, and no exponent.
func number(x float64) string { return strconv.FormatFloat(math.Round(x*1e6)/1e6, 'f', -1, 64) }
