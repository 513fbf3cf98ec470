package render

import (
	"image/color"
	"slices"

	"hanoi-render/render/internal/shade"
)

// DiskColors gives each disk a colour. It cannot be changed, so copies of a
// theme do not affect each other.
type DiskColors struct {
	colors []color.NRGBA
	spread bool
}

// Ramp spreads colors over all the disks, from the smallest to the largest.
func Ramp(colors ...color.NRGBA) DiskColors {
	return DiskColors{colors: slices.Clone(colors), spread: true}
}

// Cycle repeats colors, from the smallest disk up.
func Cycle(colors ...color.NRGBA) DiskColors { return DiskColors{colors: slices.Clone(colors)} }

// Of returns the colour of disk, counted from 1, in a puzzle with that many disks.
func (d DiskColors) Of(disk, disks int) color.NRGBA {
	last := len(d.colors) - 1
	switch {
	case last < 0 || disk < 1 || disk > disks:
		return color.NRGBA{}
	case !d.spread || last == 0:
		return d.colors[(disk-1)%len(d.colors)]
	}
	along := float64(last) / 2
	if disks > 1 {
		along = float64(last*(disk-1)) / float64(disks-1)
	}
	stop := min(int(along), last-1)
	return shade.Mix(d.colors[stop], d.colors[stop+1], along-float64(stop))
}
