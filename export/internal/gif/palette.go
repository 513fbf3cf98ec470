package gif

import (
	"image/color"
	"slices"

	"hanoi-render/export/internal/clip"
)

const (
	paletteSize = 256
	clearIndex  = 0

	// blendError is how far, in levels of 255, an edge pixel may be from its true colour.
	// It leaves about 16 shades between black and white, which text needs;
	// more would only lengthen the codes.
	blendError = 9
)

// A palette is the colours of a GIF. All are opaque, except the entry at clearIndex.
type palette []color.NRGBA

// newPalette holds exactly, as far as there is room, each flat colour of the
// animation, and each translucent fill on any other fill. Only the blends at the
// edges of shapes come from a sample of the steps.
func newPalette(c *clip.Clip) palette {
	flats := flatColours(c.Background, c.Colors)
	sampled := sampledColours(c)
	p := palette{clearIndex: {}}
	if len(flats.list) >= paletteSize {
		// The first flat colours are the theme's own. The others share the remaining entries with the blends.
		p = p.withExact(flats.list[:paletteSize/2])
		return p.withNear(slices.Concat(flats.list, sampled.list), 0)
	}
	overlaps := overlapColours(c.Background, c.Colors).list
	seenOverlaps := slices.DeleteFunc(slices.Clone(overlaps), func(colour color.NRGBA) bool { return !sampled.has[colour] })
	p = p.withExact(flats.list)
	p = p.withExact(seenOverlaps)
	p = p.withNear(sampled.list, blendError)
	return p.withExact(overlaps)
}

// withExact adds colours while there is room.
func (p palette) withExact(colours []color.NRGBA) palette {
	for _, colour := range colours {
		if len(p) < paletteSize && !slices.Contains(p, colour) {
			p = append(p, colour)
		}
	}
	return p
}

// withNear keeps adding whichever of colours is furthest from the palette, until
// none is more than levels from an entry, or the palette is full.
func (p palette) withNear(colours []color.NRGBA, levels int) palette {
	gaps := make([]int, len(colours))
	for i, colour := range colours {
		gaps[i] = distance(colour, p[p.nearest(colour)])
	}
	for len(p) < paletteSize && len(gaps) > 0 {
		widest := slices.Max(gaps)
		if widest <= 3*levels*levels {
			break
		}
		added := colours[slices.Index(gaps, widest)]
		p = append(p, added)
		for i, colour := range colours {
			gaps[i] = min(gaps[i], distance(colour, added))
		}
	}
	return p
}
