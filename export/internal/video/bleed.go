package video

import (
	"image"
	"slices"
)

// Some editors, such as those built on MLT, scale video without regard to alpha.
// Black under the clear pixels then shows as a grey fringe. So each clear pixel
// near an edge takes that edge's colour.
const (
	// bleedReach is in pixels, counted along rows and columns. It is enough for MLT down
	// to a quarter of the size. More would blot the text in a player that drops alpha.
	bleedReach = 3

	// leastSourceAlpha keeps the faintest pixels from spreading their colour, which rounding has spoiled.
	leastSourceAlpha = 32
)

// A source is the nearest pixel that has a colour to give.
type source struct {
	x, y     uint16
	distance uint8 // over bleedReach if there is none
}

func (s *source) takeIfNearer(neighbours source) {
	if neighbours.distance+1 < s.distance {
		*s = neighbours
		s.distance++
	}
}

// bleed colours the clear pixels of area, which must consist of whole blocks.
func (c *yuvCanvas) bleed(area image.Rectangle) {
	around := area.Inset(-bleedReach).Intersect(c.bounds)
	sources := c.findSources(around)
	for y := area.Min.Y; y < area.Max.Y; y++ {
		row := sources[(y-around.Min.Y)*around.Dx():]
		for x := area.Min.X; x < area.Max.X; x++ {
			if s := row[x-around.Min.X]; s.distance > 0 && s.distance <= bleedReach {
				c.copyColour(x, y, int(s.x), int(s.y))
			}
		}
	}
}

// findSources returns a source for each pixel of an area, row by row. One sweep
// carries the sources right and down, and another left and up.
func (c *yuvCanvas) findSources(area image.Rectangle) []source {
	width := area.Dx()
	sources := slices.Grow(c.sources[:0], width*area.Dy())[:width*area.Dy()]
	c.sources = sources
	for y, i := area.Min.Y, 0; y < area.Max.Y; y++ {
		for x := area.Min.X; x < area.Max.X; x, i = x+1, i+1 {
			sources[i] = source{x: uint16(x), y: uint16(y)}
			if *c.alpha.at(x, y) >= leastSourceAlpha {
				continue
			}
			sources[i].distance = bleedReach + 1
			if x > area.Min.X {
				sources[i].takeIfNearer(sources[i-1])
			}
			if y > area.Min.Y {
				sources[i].takeIfNearer(sources[i-width])
			}
		}
	}
	for y, i := area.Max.Y-1, len(sources)-1; y >= area.Min.Y; y-- {
		for x := area.Max.X - 1; x >= area.Min.X; x, i = x-1, i-1 {
			if x+1 < area.Max.X {
				sources[i].takeIfNearer(sources[i+1])
			}
			if y+1 < area.Max.Y {
				sources[i].takeIfNearer(sources[i+width])
			}
		}
	}
	return sources
}

// copyColour changes only what does not show: the luma of a clear pixel, and
// the chroma of a block that is all clear.
func (c *yuvCanvas) copyColour(x, y, fromX, fromY int) {
	if *c.alpha.at(x, y) != 0 {
		return
	}
	*c.y.at(x, y) = *c.y.at(fromX, fromY)

	beginsBlock := x%c.block == 0 && y%c.block == 0
	if beginsBlock && c.isClearBlock(x, y) {
		*c.u.at(x/c.block, y/c.block) = *c.u.at(fromX/c.block, fromY/c.block)
		*c.v.at(x/c.block, y/c.block) = *c.v.at(fromX/c.block, fromY/c.block)
	}
}

func (c *yuvCanvas) isClearBlock(left, top int) bool {
	right, bottom := left+c.block-1, top+c.block-1
	return *c.alpha.at(left, top)|*c.alpha.at(right, top)|*c.alpha.at(left, bottom)|*c.alpha.at(right, bottom) == 0
}
