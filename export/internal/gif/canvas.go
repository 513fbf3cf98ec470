package gif

import (
	"image"

	"hanoi-render/export/internal/gif/lzw"
	"hanoi-render/export/internal/paint"
	"hanoi-render/internal/raster"
	"hanoi-render/render/scene"
)

// A canvas holds a whole picture as spans. Showing the next picture repaints
// only the rows that change.
type canvas struct {
	shown   scene.Frame
	rows    [][]span
	stale   []bool // for each row
	painter paint.Painter
}

func (c *canvas) show(frame scene.Frame, colours *indexer) {
	changes := []image.Rectangle{frame.Bounds()}
	if c.rows == nil {
		c.rows = make([][]span, frame.Size.Y)
		c.stale = make([]bool, frame.Size.Y)
	} else {
		changes = scene.Changes(c.shown, frame)
	}
	c.shown = frame
	for _, area := range changes {
		for y := area.Min.Y; y < area.Max.Y; y++ {
			c.stale[y] = true
		}
	}

	c.painter.Reset(frame, frame.Bounds())
	var row []span
	until := 0
	for y, stale := range c.stale {
		if !stale {
			continue
		}
		if y < until {
			row = append(c.rows[y][:0], row...)
		} else {
			var painted []raster.Run
			painted, until = c.painter.Row(y)
			row = colours.spansOf(painted, c.rows[y])
		}
		c.rows[y] = row
	}
	clear(c.stale)
}

// appendRuns appends the rows of area, end to end.
func (c *canvas) appendRuns(runs []lzw.Run, area image.Rectangle) []lzw.Run {
	for _, row := range c.rows[area.Min.Y:area.Max.Y] {
		x := int32(area.Min.X)
		for _, s := range row {
			if end := min(s.end, int32(area.Max.X)); end > x {
				runs = append(runs, lzw.Run{Length: end - x, Symbol: s.index})
				x = end
			}
		}
	}
	return runs
}
