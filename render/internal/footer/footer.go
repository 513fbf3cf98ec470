package footer

import (
	"image"
	"slices"
	"strings"

	"hanoi-render/render/internal/stage"
	"hanoi-render/render/internal/story"
	"hanoi-render/render/scene"
)

// Measures of the footer, in ems.
const (
	rowGap   = 0.45 // above each row
	fieldGap = 1    // between two fields of a row
)

// A Footer holds the changing labels, in rows.
type Footer struct {
	Height int

	width      float64
	em         float64
	rows       []row
	shortfalls []stage.Shortfall
}

// A row has a place for a field at its left, in its middle and at its right.
type row []fitted

// A fitted field has a size at which it is no wider than the footer.
type fitted struct {
	label
	field
	room measure
	size float64
}

// New lays out the labels for steps, which are a sheet's cells or [Samples]. The
// labels shrink to fit room, and any that would then be too small to read is a shortfall.
func New(st stage.Stage, steps []story.Step, room image.Point) Footer {
	return layOut(stepLabels, st, steps, room)
}

// Result is like [New] for the line that the whole picture leads to, if it has
// one. The line is drawn in the last step.
func Result(st stage.Stage, room image.Point) Footer {
	return layOut([]label{resultLabel}, st, []story.Step{{Number: st.Story.Last()}}, room)
}

func layOut(labels []label, st stage.Stage, steps []story.Step, room image.Point) Footer {
	var wanted []fitted
	for _, l := range labels {
		if field := l.field(st, steps); field != nil {
			wanted = append(wanted, fitted{label: l, field: field})
		}
	}
	const shrinking = 0.9
	var dropped []stage.Shortfall
	em := st.Em
	for {
		f := arrange(wanted, float64(room.X), em, st.Smallest)
		switch {
		case f.Height <= room.Y || len(wanted) == 0:
			f.shortfalls = append(f.shortfalls, dropped...)
			return f
		case em > st.Smallest:
			em = max(shrinking*em, st.Smallest)
		default:
			dropped = append(dropped, wanted[len(wanted)-1].leftOut())
			wanted = wanted[:len(wanted)-1]
		}
	}
}

func (l label) leftOut() stage.Shortfall {
	subject := strings.ToLower(l.name)
	return stage.Shortfall{Subject: subject, Problem: "The " + subject + " label is left out"}
}

// arrange adds each field to the last row if the row takes it, and otherwise starts a new row.
func arrange(wanted []fitted, width, em, smallest float64) Footer {
	f := Footer{width: width, em: em}
	for _, field := range wanted {
		if !field.fit(width, em, smallest) {
			f.shortfalls = append(f.shortfalls, field.leftOut())
			continue
		}
		last := len(f.rows) - 1
		if last >= 0 && f.rows[last].takes(field, width, fieldGap*em) {
			f.rows[last] = append(f.rows[last], field)
		} else {
			f.rows = append(f.rows, row{field})
		}
	}
	for _, r := range f.rows {
		above, below := r.heights(em)
		f.Height += above + below
	}
	return f
}

// fit chooses the field's size and lines, and reports whether the field can be
// read. A field shrinks a little before it takes another line.
func (f *fitted) fit(width, em, smallest float64) bool {
	const (
		mostLines  = 4
		reluctance = 0.8 // it shrinks further before each further line
	)
	least := f.wrapsBelow * em
	for lines := 1; lines <= mostLines; lines++ {
		f.room = f.measure(lines)
		f.size = min(em, width/f.room.width)
		if f.size >= max(least, smallest) {
			break
		}
		least *= reluctance
	}
	return f.size >= smallest
}

func (f fitted) width() float64 { return f.room.width * f.size }

// leading keeps the ink of one line clear of the next.
func (f fitted) leading() float64 {
	const clearance = 0.1
	return float64(stage.Round(max(stage.UsualLeading, f.room.ascent+f.room.descent+clearance) * f.size))
}

// takes reports whether the row has field's place free, and room for it with the middle field still centred.
func (r row) takes(field fitted, width, gap float64) bool {
	var middle, side float64
	for _, f := range append(slices.Clip(r), field) {
		if f.align == scene.Centre {
			middle = f.width() + gap
		} else {
			side = max(side, f.width())
		}
	}
	isFree := !slices.ContainsFunc(r, func(f fitted) bool { return f.align == field.align })
	return isFree && middle+2*side+gap <= width
}

// heights returns the pixels that a row takes above its first baseline, and below.
func (r row) heights(em float64) (above, below int) {
	for _, f := range r {
		above = max(above, stage.Round(rowGap*em+f.room.ascent*f.size)+1)
		below = max(below, stage.Round(float64(f.room.lines-1)*f.leading()+f.room.descent*f.size)+1)
	}
	return above, below
}

// At returns the footer as a layer, from its top left corner.
func (f Footer) At(corner image.Point) stage.Layer {
	var layers []stage.Layer
	top := corner.Y
	for _, r := range f.rows {
		above, below := r.heights(f.em)
		for _, field := range r {
			if len(r) == 1 {
				field.align = scene.Centre
			}
			left := corner.X + int(float64(field.align)*(f.width-field.width()))
			box := stage.TextBox{Size: field.size, Leading: field.leading(), Width: field.width(), Align: field.align}
			l := field.layer(field.room, box).Moved(image.Pt(left, top+above))
			l.Extent = image.Rect(left-1, top+int(rowGap*f.em), left+int(field.width())+2, top+above+below)
			layers = append(layers, l.Named(field.name))
		}
		top += above + below
	}
	all := stage.Join(layers...)
	all.Shortfalls = f.shortfalls
	return all
}
