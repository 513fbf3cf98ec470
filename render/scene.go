package render

import (
	"image"
	"image/color"
)

// An Animation is a scene for each step from First to Last.
type Animation struct {
	Size        image.Point
	Background  color.NRGBA
	First, Last uint64

	// Scene shows the move that leads to step k, and ends on that step.
	// It is pure, and safe for concurrent use.
	Scene func(k uint64) Scene

	// Title and Describe are for screen readers. Describe puts the steps from
	// first to last into a sentence.
	Title    string
	Describe func(first, last uint64) string
}

// Moves returns the number of moves between First and Last.
func (a Animation) Moves() uint64 { return a.Last - a.First }

// A Scene is one move: everything in the picture, bottom first. From one scene
// to the next, sprites only appear, vanish or change place.
type Scene struct {
	Size       image.Point
	Background color.NRGBA
	Items      []Item
}

// An Item is a sprite in a scene.
type Item struct {
	Stamp       // where it ends
	Track []Key // how it gets there, in straight legs; nil if it stands still
}

// A Key is a corner of a track.
type Key struct {
	T      float64     // the time within the move, from 0 to 1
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

// offset returns where a track is at time t.
func offset(track []Key, t float64) image.Point {
	for i, to := range track {
		if t < to.T {
			if i == 0 {
				return to.Offset
			}
			from := track[i-1]
			along := ease((t - from.T) / (to.T - from.T))
			return from.Offset.Add(pointOf(to.Offset.Sub(from.Offset)).times(along).snapped())
		}
	}
	return image.Point{}
}

// At freezes the scene at a time from 0 to 1.
func (s Scene) At(t float64) Frame {
	stamps := make([]Stamp, len(s.Items))
	for i, item := range s.Items {
		stamps[i] = item.Stamp
		if item.Track != nil {
			stamps[i].At = item.At.Add(offset(item.Track, t))
		}
	}
	return Frame{s.Size, s.Background, stamps}
}

func still(sprite *Sprite, at image.Point) Item { return Item{Stamp: Stamp{sprite, at}} }
