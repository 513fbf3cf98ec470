package pptx

import (
	"archive/zip"
	"bytes"
	"encoding/xml"
	"fmt"
	"image"
	"image/color"
	"io"
	"strconv"
	"testing"

	"hanoi-render/export/internal/clip"
	. "hanoi-render/export/internal/testkit"
	. "hanoi-render/internal/testenv"
	"hanoi-render/render/scene"
)

var (
	slideSize = image.Pt(1280, 720)
	red       = color.NRGBA{R: 0xff, A: 0xff}
)

// moving returns a clip with a slide for each step, whose moves play.
func moving(anim scene.Animation, timing clip.Timing) *clip.Clip {
	timing.Stills = true
	c := Clip(anim, timing)
	c.Stills = false
	return c
}

func deckOf(anim scene.Animation) []byte { return Encoded(Encode, moving(anim, clip.Timing{})) }

// An element is any node of a part, as encoding/xml reads it.
type element struct {
	XMLName    xml.Name
	Attributes []xml.Attr `xml:",any,attr"`
	Children   []element  `xml:",any"`
	Text       string     `xml:",chardata"`
}

func (e element) attr(name string) string {
	for _, a := range e.Attributes {
		if a.Name == (xml.Name{Local: name}) {
			return a.Value
		}
	}
	return ""
}

// all returns the elements with a name, from e down, in the file's order.
func (e element) all(name string) (found []element) {
	if e.XMLName.Local == name {
		found = append(found, e)
	}
	for _, child := range e.Children {
		found = append(found, child.all(name)...)
	}
	return found
}

func (e element) first(name string) element { return e.all(name)[0] }

func unzipped(data []byte) *zip.Reader {
	return Must(zip.NewReader(bytes.NewReader(data), int64(len(data))))
}

func partsOf(t *testing.T, data []byte) map[string]element {
	t.Helper()
	parts := map[string]element{}
	for _, file := range unzipped(data).File {
		if _, twice := parts[file.Name]; twice {
			t.Errorf("%s is there twice", file.Name)
		}
		var root element
		if err := xml.Unmarshal(Must(io.ReadAll(Must(file.Open()))), &root); err != nil {
			t.Fatalf("%s: %v", file.Name, err)
		}
		parts[file.Name] = root
	}
	return parts
}

func slideOf(parts map[string]element, number int) element {
	return parts[fmt.Sprintf("ppt/slides/slide%d.xml", number)]
}

// objectsOf returns a slide's shapes and groups, without their members.
func objectsOf(slide element) []element { return slide.first("spTree").Children[2:] }

func nameOf(object element) string { return object.first("cNvPr").attr("name") }

func (e element) number(attribute string) float64 {
	return Must(strconv.ParseFloat(e.attr(attribute), 64))
}
