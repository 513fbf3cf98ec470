package footer

import (
	"image"
	"image/color"
	"math"
	"math/bits"
	"strconv"

	"hanoi-render/render/internal/shade"
	"hanoi-render/render/internal/stage"
	"hanoi-render/render/internal/story"
	"hanoi-render/render/scene"
	"hanoi-render/solver"
)

// Measures of the binary label, in ems.
const (
	tileMargin    = 0.2  // from a digit to the edge of its tile
	tileGap       = 0.22 // between two tiles, which leaves room for a halo
	haloWidth     = 0.13
	tileRounding  = 0.2
	subscriptSize = 0.6
)

// A binaryField shows the number of moves, with a digit on each tile and the base
// below. Where the digits belong to disks, a tile looks like its disk, and the
// lowest digit that is not 0 is that of the disk which moved.
type binaryField struct {
	stage.Stage
	radix    uint64
	digits   int
	hasDisks bool
}

func binary(st stage.Stage, _ []story.Step) field {
	if !st.Show.Binary {
		return nil
	}
	if radix := st.Story.Radix(); radix != 0 {
		return binaryField{Stage: st, radix: radix, digits: st.Story.Disks(), hasDisks: true}
	}
	return binaryField{Stage: st, radix: 2, digits: max(1, bits.Len64(st.Story.Moves()))}
}

func (f binaryField) pitch() float64 { return f.DigitWidth() + 2*tileMargin + tileGap }

func (f binaryField) perLine(lines int) int { return (f.digits + lines - 1) / lines }

func (f binaryField) measure(mostLines int) measure {
	const shortestLine = 16 // digits; a shorter number would be hard to read in parts
	lines := min(mostLines, max(1, f.digits/shortestLine))
	width := float64(f.perLine(lines))*f.pitch() + subscriptSize*f.DigitWidth() + tileGap/2
	return measure{width: width, lines: lines, ascent: stage.CapHeight + tileMargin + haloWidth, descent: tileMargin + haloWidth}
}

// A digitLook holds the sprites of one place, for each of its values.
type digitLook struct {
	at           image.Point
	plain, moved []*scene.Sprite
}

func (f binaryField) layer(m measure, box stage.TextBox) stage.Layer {
	size := box.Size
	perLine := f.perLine(m.lines)
	tileAt := func(i int) image.Point {
		x := (float64(i%perLine)*f.pitch() + tileGap/2) * size
		return scene.Pt(x, float64(i/perLine)*box.Leading).Round()
	}
	tile := image.Rectangle{
		Min: scene.Pt(0, -stage.CapHeight-tileMargin).Mul(size).Round(),
		Max: scene.Pt(f.pitch()-tileGap, tileMargin).Mul(size).Round(),
	}
	looks := make([]digitLook, f.digits) // from the lowest
	for i := range looks {
		looks[i] = f.lookOf(i+1, tile, size)
		looks[i].at = tileAt(f.digits - 1 - i)
	}
	afterLast := scene.PointOf(looks[0].at.Add(tile.Max)).Add(scene.Pt(tileGap*size*3/4, 0))
	base := f.Line(strconv.FormatUint(f.radix, 10)).Path.Placed(subscriptSize*size, afterLast)

	return stage.Join(f.Backdrop(stage.Filled(base, f.Theme.Text)), stage.Layer{Draw: func(items []scene.Item, s *story.Step) []scene.Item {
		rest := s.Moves
		for i, look := range looks {
			sprites := look.plain
			if s.Kind == story.MoveStep && s.Move.Disk == solver.Disk(i+1) {
				sprites = look.moved
			}
			items = append(items, scene.Still(sprites[rest%f.radix], look.at))
			rest /= f.radix
		}
		return items
	}})
}

func (f binaryField) lookOf(disk int, tile image.Rectangle, size float64) digitLook {
	box := scene.BoxOf(tile)
	radius := tileRounding * size
	if f.Theme.Worksheet {
		radius = 0
	}
	face := func(value uint64, fill color.NRGBA) []scene.Shape {
		digit := f.Line(strconv.FormatUint(value, 10)).Centred(size, box.Centre())
		if !f.hasDisks {
			return []scene.Shape{stage.Filled(digit, f.Theme.Text)}
		}
		shapes := []scene.Shape{stage.Filled(scene.Rounded(box, radius), fill)}
		if f.Theme.Outline.A > 0 {
			shapes = append(shapes, stage.Filled(scene.Ring(box, radius, 1), shade.Over(f.Theme.Outline, fill)))
		}
		return append(shapes, stage.Filled(digit, shade.InkOn(fill)))
	}
	fill := f.Theme.DiskColor(disk, f.digits)
	reach := max(1, math.Floor(haloWidth*size))
	halo := stage.Filled(scene.Rounded(box.Inset(-reach), radius+reach), f.Theme.Highlight)

	var look digitLook
	for value := range f.radix {
		plain := f.Sprite(face(value, fill)...)
		moved := plain
		switch {
		case !f.hasDisks:
		case f.Theme.Worksheet:
			moved = f.Sprite(face(value, f.Theme.Highlight)...)
		default:
			moved = f.Sprite(append([]scene.Shape{halo}, plain.Shapes()...)...)
		}
		look.plain = append(look.plain, plain)
		look.moved = append(look.moved, moved)
	}
	return look
}
