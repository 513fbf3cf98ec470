package scene

import (
	"image"
	"image/color"
)

// A Scene is one step: everything in the picture, bottom first. From one scene
// to the next, sprites only appear, vanish or change place.
type Scene struct {
	Size       image.Point
	Background color.NRGBA
	Items      []Item
}

// An Item is a sprite in a scene.
type Item struct {
	Stamp // where it ends

	// Track is how the item gets there, in straight legs, or nil if it stands still.
	// The item appears at the time of the first key.
	Track []Key

	// Name says what the item is a part of, such as "Disk 3" or "Caption", for
	// formats whose shapes people edit. Neighbouring items with the same name are one
	// thing. In an animation from package render, disk k is the item named "Disk k"
	// in every language.
	Name string

	// Text holds the words that the item draws all or part of. It is nil for other items.
	Text *Text
}

// Still returns an item that does not move.
func Still(sprite *Sprite, at image.Point) Item {
	return Item{Stamp: Stamp{Sprite: sprite, At: at}}
}

// Swept returns all that a rectangle covers as it follows track and stops at end.
func Swept(end image.Rectangle, track []Key) image.Rectangle {
	swept := end
	for _, key := range track {
		swept = swept.Union(end.Add(key.Offset))
	}
	return swept
}

// A Key is a corner of a track.
type Key struct {
	T      float64     // the time within the step, from 0 to 1
	Offset image.Point // from where the item ends
}

// Easing shapes the speed along each leg of a track. It is the cubic Bézier
// curve with the control points (Easing, 0) and (1-Easing, 1).
const Easing = 0.4

func ease(t float64) float64 {
	const a, b, c = 6*Easing - 2, 3 - 9*Easing, 3 * Easing
	u := t
	for range 3 { // Newton's method; the curve is close to a straight line in t
		u -= (((a*u+b)*u+c)*u - t) / ((3*a*u+2*b)*u + c)
	}
	return u * u * (3 - 2*u)
}

// offset returns where a track is at time t, which is not before its first key.
func offset(track []Key, t float64) image.Point {
	for i, to := range track {
		if t >= to.T {
			continue
		}
		from := track[i-1]
		along := ease((t - from.T) / (to.T - from.T))
		leg := PointOf(to.Offset.Sub(from.Offset))
		return from.Offset.Add(leg.Mul(along).Round())
	}
	return image.Point{}
}

// At freezes the scene at a time from 0 to 1. The frame has a stamp for each item,
// in the same order; an item that has yet to appear has the zero stamp.
func (s Scene) At(t float64) Frame {
	stamps := make([]Stamp, len(s.Items))
	for i, item := range s.Items {
		if len(item.Track) == 0 {
			stamps[i] = item.Stamp
		} else if t >= item.Track[0].T {
			stamps[i] = Stamp{Sprite: item.Sprite, At: item.At.Add(offset(item.Track, t))}
		}
	}
	return Frame{Size: s.Size, Background: s.Background, Stamps: stamps}
}
