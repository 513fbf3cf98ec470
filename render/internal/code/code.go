package code

import (
	"image"
	"math"

	"hanoi-render/render/internal/listing"
	"hanoi-render/render/internal/shade"
	"hanoi-render/render/internal/stage"
	"hanoi-render/render/internal/typeset"
	"hanoi-render/render/internal/words"
	"hanoi-render/render/scene"
	"hanoi-render/render/story"
)

// Measures of the code view, in ems.
const (
	codeLeading  = 1.32
	codePadding  = 0.6 // beside the text of a marked line, or of a call
	stackLeading = 1.5
	stackGap     = 0.7 // between the listing and the stack
)

// maxStackRows leaves a deeper stack only its innermost calls.
const maxStackRows = 7

// A codeView is the listing and the call stack, shaped and measured in ems.
type codeView struct {
	stage.Stage
	source       *listing.Listing
	lines        [][]styledSpan
	listingSize  scene.Point
	stackSize    scene.Point
	stackRows    int
	stackHeading string
}

type styledSpan struct {
	typeset.Span
	style listing.Style
}

func Check(st stage.Stage) error {
	return st.Story.CheckTextbook()
}

func About(st stage.Stage) string { return st.Narrator.Language.Text(words.AboutCode, nil) }

func newCodeView(st stage.Stage) *codeView {
	source := st.Listing
	c := &codeView{Stage: st, source: source, stackHeading: st.Narrator.Language.Text(words.CallStack, nil)}
	for _, line := range source.Lines {
		tokens := source.Tokens(line)
		parts := make([]string, len(tokens))
		for i, token := range tokens {
			parts[i] = token.Text
		}
		var spans []styledSpan
		width := 2 * codePadding
		for _, span := range st.Code(parts) {
			spans = append(spans, styledSpan{Span: span, style: tokens[span.Part].Style})
			width += span.Width
		}
		c.lines = append(c.lines, spans)
		c.listingSize.X = max(c.listingSize.X, width)
	}
	c.listingSize.Y = codeLeading * float64(len(c.lines))
	c.stackRows = min(st.Story.Levels(), maxStackRows)
	c.stackSize.X = max(st.SignatureWidth(st.Narrator.PegNames), st.Line(c.stackHeading).Width) + 2*codePadding
	c.stackSize.Y = stackLeading * float64(c.stackRows+1)
	return c
}

// layOut returns the largest size of text that fits a panel, the size of the
// whole in ems, and where the stack begins: under the listing, or beside it.
func (c *codeView) layOut(panel scene.Point) (size float64, whole, stackAt scene.Point) {
	under := scene.Pt(max(c.listingSize.X, c.stackSize.X), c.listingSize.Y+stackGap+c.stackSize.Y)
	beside := scene.Pt(c.listingSize.X+2*stackGap+c.stackSize.X, max(c.listingSize.Y, c.stackSize.Y))
	fit := func(whole scene.Point) float64 { return min(1.15*c.Em, panel.X/whole.X, panel.Y/whole.Y) }
	if fit(beside) > fit(under) {
		return fit(beside), beside, scene.Pt(beside.X-c.stackSize.X, 0)
	}
	return fit(under), under, scene.Pt(0, under.Y-c.stackSize.Y)
}

// leastSize is where a listing gets too long to read. It cannot be left out as
// a label can, so among many views it may be smaller than one.
func (c *codeView) leastSize() float64 {
	switch {
	case c.InSheet:
		return 0.8 * c.Smallest
	case c.ViewCount > 2:
		return 0.6 * c.BackRow
	}
	return c.BackRow
}

func Scale(st stage.Stage) stage.Scale {
	c := newCodeView(st)
	return func(panel scene.Point) float64 {
		size, _, _ := c.layOut(panel)
		if size < c.leastSize() {
			return size / 100 // any arrangement in which it can be read is better
		}
		return size
	}
}

func Draw(st stage.Stage, panel image.Rectangle) stage.Layer {
	c := newCodeView(st)
	size, whole, stackAt := c.layOut(scene.PointOf(panel.Size()))
	area := stage.CentredIn(panel, image.Pt(int(whole.X*size), int(whole.Y*size)))
	stack := c.stackLayer(area.Min.Add(stackAt.Mul(size).Round()), size)
	all := stage.Join(c.currentLine(area.Min, size).Named("Current line"), c.text(area.Min, size), stack.Named("Call stack"))
	all.Extent = all.Extent.Union(area.Inset(-2)) // each rounding may add a pixel
	return all
}

// text draws the listing. Keywords are struck twice, which makes them bold, and
// comments are paler, so that both are told apart without colour too.
func (c *codeView) text(corner image.Point, size float64) stage.Layer {
	var paths [listing.Comment + 1]scene.Path
	for row, line := range c.lines {
		middle := (float64(row) + 0.5) * codeLeading * size
		pen := scene.PointOf(corner).Add(scene.Pt(codePadding*size, math.Round(middle+0.29*size)))
		for _, span := range line {
			paths[span.style] = append(paths[span.style], span.Path.Placed(size, pen)...)
			pen.X += span.Width * size
		}
	}
	ground := c.Theme.Background
	keywordInk := shade.Legible(c.Theme.Progress, ground, shade.TextContrast)
	return c.Backdrop(
		stage.Filled(paths[listing.Plain], c.Theme.Text),
		stage.Filled(paths[listing.Keyword], keywordInk),
		stage.Filled(paths[listing.Keyword].Placed(1, scene.Pt(0.05*size, 0)), keywordInk),
		stage.Filled(paths[listing.Comment], shade.Legible(shade.Mix(c.Theme.Text, shade.Opaque(ground), 0.42), ground, shade.TextContrast)),
	)
}

// tile is a tinted strip with a bold left edge, which marks a line or a call.
func (c *codeView) tile(ems scene.Point, size float64) *scene.Sprite {
	box := scene.BoxOf(image.Rectangle{Max: ems.Mul(size).Round()})
	edge := box
	edge.Max.X = max(1, math.Round(0.22*size))
	tint := shade.Mix(shade.Opaque(c.Theme.Background), shade.Opaque(c.Theme.Highlight), 0.18)
	return c.Sprite(stage.Filled(scene.Rounded(box, 0), tint), stage.Filled(scene.Rounded(edge, 0), c.Theme.Highlight))
}

func (c *codeView) currentLine(corner image.Point, size float64) stage.Layer {
	tile := c.tile(scene.Pt(c.listingSize.X, codeLeading), size)
	return stage.Layer{Draw: func(items []scene.Item, s *story.Step) []scene.Item {
		row := c.source.LineOf(s.Line)
		if row < 0 {
			return items
		}
		return append(items, scene.Still(tile, corner.Add(image.Pt(0, stage.Round(float64(row)*codeLeading*size)))))
	}}
}

// stackLayer lists the open calls under a heading, outermost first.
func (c *codeView) stackLayer(corner image.Point, size float64) stage.Layer {
	rowAt := func(row int) image.Point { return corner.Add(image.Pt(0, stage.Round(float64(row)*stackLeading*size))) }
	textAt := func(row int) image.Point {
		return rowAt(row).Add(scene.Pt(codePadding*size, (stackLeading+stage.CapHeight)/2*size).Round())
	}
	ink := c.Theme.Text
	rule := image.Rect(0, -max(1, stage.Round(size/14)), stage.Round(c.stackSize.X*size), 0).Add(rowAt(1))
	heading := c.Backdrop(
		stage.Filled(c.Line(c.stackHeading).Path.Placed(size, scene.PointOf(textAt(0))), ink),
		stage.Filled(scene.Rounded(scene.BoxOf(rule), 0), c.Theme.Faint))
	tile := c.tile(scene.Pt(c.stackSize.X, stackLeading), size)
	ellipsis := c.Set(c.Phrase(stage.WordByWord("…")), size, ink)
	signature := c.Signatures(c.Narrator.PegNames, size, ink)

	return stage.Join(heading, stage.Layer{Draw: func(items []scene.Item, s *story.Step) []scene.Item {
		shown := s.Stack[max(0, len(s.Stack)-c.stackRows):]
		if len(shown) > 0 {
			items = append(items, scene.Still(tile, rowAt(len(shown))))
		}
		for i, call := range shown {
			text := signature(call)
			if i == 0 && len(shown) < len(s.Stack) {
				text = ellipsis
			}
			items = stage.Place(items, text, textAt(i+1))
		}
		return items
	}})
}
