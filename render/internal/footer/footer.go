package footer

import (
	"image"
	"slices"

	"hanoi-render/render/internal/stage"
	"hanoi-render/render/scene"
	"hanoi-render/render/story"
	"hanoi-render/render/theme"
)

// A field is a line of changing text. Its width is fixed, so that nothing jitters.
type field struct {
	name  string
	ink   scene.Box // of all that it can show, in ems, from the start of its baseline
	width float64   // in ems

	// set returns what draws the field at a size, from the start of its baseline.
	set func(size float64) fieldDrawer

	size  float64
	align float64 // when it shares a row: 0 for left, 0.5 for the middle, 1 for right
}

type fieldDrawer func(items []scene.Item, baseline image.Point, s *story.Step) []scene.Item

// A footer holds the changing labels, in rows.
type Footer struct {
	area    image.Rectangle
	rows    [][]field
	leading int
	Height  int
}

// New puts the fields in as few rows as the area's width allows.
func New(st stage.Stage, area image.Rectangle, show theme.Labels) Footer {
	var middle, sides []field
	// The reason for an illegal move is given unless no labels at all are wanted.
	if show.Has(theme.Caption) || st.Story.Solution().Illegal() != nil && show != theme.NoLabels && !st.InSheet {
		middle = append(middle, captionField(st))
	}
	if show.Has(theme.Binary) {
		sides = append(sides, binaryField(st))
	}
	if show.Has(theme.Counter) {
		sides = append(sides, counterField(st))
	}

	width := float64(area.Dx())
	size := min(st.Em, float64(area.Dy())/10)
	middle, sides = shrunk(st, middle, size, width), shrunk(st, sides, size, width)
	pixels := func(fields []field) (widest float64) {
		for _, f := range fields {
			widest = max(widest, f.width*f.size)
		}
		return widest
	}
	f := Footer{area: area, leading: stage.Round(1.5 * size)}
	switch {
	case pixels(middle)+2*(pixels(sides)+size) <= width:
		f.rows = [][]field{slices.Concat(middle, sides)}
	case 2*pixels(sides)+size <= width:
		f.rows = [][]field{middle, sides}
	default:
		f.rows = slices.Collect(slices.Chunk(slices.Concat(middle, sides), 1))
	}
	f.rows = slices.DeleteFunc(f.rows, func(row []field) bool { return len(row) == 0 })
	if len(f.rows) > 0 {
		descent := 0.25
		for _, last := range f.rows[len(f.rows)-1] {
			descent = max(descent, last.ink.Max.Y)
		}
		f.Height = len(f.rows)*f.leading + int(descent*size) + 1
	}
	return f
}

// shrunk gives each field the size at which it fits, and drops any that is then too small.
func shrunk(st stage.Stage, fields []field, size, width float64) []field {
	for i, f := range fields {
		overhang := max(-f.ink.Min.X, f.ink.Max.X-f.width, 0)
		fields[i].size = min(size, (width-2)/(f.width+2*overhang))
	}
	return slices.DeleteFunc(fields, func(f field) bool { return f.size < st.Smallest })
}

// at returns the footer as a layer that begins at some height.
func (f Footer) At(top int) stage.Layer {
	var layers []stage.Layer
	for i, row := range f.rows {
		for _, field := range row {
			if len(row) == 1 {
				field.align = 0.5
			}
			spare := float64(f.area.Dx()-2) - field.width*field.size
			baseline := image.Pt(f.area.Min.X+1+int(spare*field.align), top+(i+1)*f.leading)
			ink := scene.Box{Min: field.ink.Min.Mul(field.size), Max: field.ink.Max.Mul(field.size)}
			draw := field.set(field.size)
			layers = append(layers, stage.Layer{
				Extent: ink.Inset(-1).Pixels().Add(baseline),
				Draw:   func(items []scene.Item, s *story.Step) []scene.Item { return draw(items, baseline, s) },
			}.Named(field.name))
		}
	}
	return stage.Join(layers...)
}
