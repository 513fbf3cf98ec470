package gif

import (
	"image"
	"slices"

	"hanoi-render/export/internal/clip"
	"hanoi-render/export/internal/gif/lzw"
	"hanoi-render/export/internal/paint"
	"hanoi-render/internal/raster"
	"hanoi-render/render/scene"
)

// A patch is one image of a GIF.
type patch struct {
	area     image.Rectangle
	pixels   []byte // compressed, and in blocks
	hasClear bool
}

func (p patch) Size() int { return len(p.pixels) }

// A patcher encodes patches. Each worker has its own.
type patcher struct {
	comparer
	known  *clip.Cache[patch]
	key    []byte
	canvas canvas
	runs   []lzw.Run
	lzw    lzw.Encoder
}

func newPatcher(colours palette, known *clip.Cache[patch]) *patcher {
	p := &patcher{known: known}
	p.palette = colours
	return p
}

// cached returns the patch for p.key, and calls encode if the patch is new. The key
// counts places from origin, so a patch that was encoded elsewhere serves here too.
func (p *patcher) cached(origin image.Point, encode func() patch) patch {
	found := p.known.Get(p.key, func() patch {
		made := encode()
		made.area = made.area.Sub(origin)
		return made
	})
	found.area = found.area.Add(origin)
	return found
}

// whole returns an area of a frame, whatever the frame before it showed.
func (p *patcher) whole(frame scene.Frame, area image.Rectangle) patch {
	p.key = paint.AppendKey(p.key[:0], frame, area)
	return p.cached(area.Min, func() patch {
		p.canvas.show(frame, &p.indexer)
		p.runs = p.canvas.appendRuns(p.runs[:0], area)
		return p.encode(area)
	})
}

// difference returns a patch that turns one frame into another, or the zero
// patch if the frames look the same.
func (p *patcher) difference(change clip.Change) patch {
	before, after := change.Before, change.After
	areas := joinedIfClose(change.Areas)
	origin := areas[0].Min
	p.key = p.key[:0]
	for _, area := range areas {
		p.key = appendPoint(p.key, area.Min.Sub(origin))
		p.key = paint.AppendKey(p.key, before, area)
		p.key = paint.AppendKey(p.key, after, area)
	}
	return p.cached(origin, func() patch {
		changed := p.compare(before, after, areas)
		if changed.Empty() {
			return patch{}
		}
		p.flatten(changed)
		return p.encode(changed)
	})
}

// joinedIfClose returns fewer and larger areas that cover changes. Knowing the
// pixels between two changes lets runs of background go on, which saves a few
// percent. But those pixels must be painted, and be the same for a patch to be reused.
func joinedIfClose(changes []image.Rectangle) []image.Rectangle {
	const (
		near       = 32 // pixels; this makes one area of a line of digits, or of a pile of disks
		few        = 3  // areas, such as a disk's two places or three piles; more are mostly labels, which are slow to paint
		mostGrowth = 3
	)
	var areas []image.Rectangle
	for _, change := range changes {
		areas = raster.Cover(areas, change, near)
	}
	all, covered := paint.Union(areas), 0
	for _, area := range areas {
		covered += area.Dx() * area.Dy()
	}
	if len(areas) <= few && all.Dx()*all.Dy() < mostGrowth*covered {
		return append(areas[:0], all)
	}
	return areas
}

// flatten turns the spans inside area into p.runs. A stretch of unchanged pixels
// becomes clear, unless painting it again takes at most one change of colour.
// Trying other rules for each frame as well gained under 1%.
func (p *patcher) flatten(area image.Rectangle) {
	runs := p.runs[:0]
	last := uint8(clearIndex)
	var unchanged struct {
		first, changes int // where it begins in runs, and how often its colour changes
		length         int32
	}
	for _, s := range p.stripes {
		for range min(s.bottom, area.Max.Y) - max(s.top, area.Min.Y) {
			x := int32(area.Min.X)
			for _, span := range p.spans[s.first:s.end] {
				r := lzw.Run{Length: min(span.end, int32(area.Max.X)) - x, Symbol: span.index}
				if r.Length <= 0 {
					continue
				}
				x += r.Length
				if span.changed {
					unchanged.first, unchanged.changes, unchanged.length = len(runs)+1, 0, 0
				} else {
					if span.index != last {
						unchanged.changes++
					}
					unchanged.length += r.Length
					if unchanged.changes > 1 {
						runs = runs[:unchanged.first]
						r = lzw.Run{Length: unchanged.length, Symbol: clearIndex}
					}
				}
				last = span.index
				runs = append(runs, r)
			}
		}
	}
	p.runs = runs
}

// encode compresses the runs of an area.
func (p *patcher) encode(area image.Rectangle) patch {
	hasClear := slices.ContainsFunc(p.runs, func(r lzw.Run) bool { return r.Symbol == clearIndex })
	codes, depth := p.lzw.Encode(p.runs)

	const blockSize = 255
	pixels := make([]byte, 0, len(codes)+len(codes)/blockSize+3)
	pixels = append(pixels, byte(depth))
	for block := range slices.Chunk(codes, blockSize) {
		pixels = append(pixels, byte(len(block)))
		pixels = append(pixels, block...)
	}
	return patch{area: area, pixels: append(pixels, 0), hasClear: hasClear}
}
