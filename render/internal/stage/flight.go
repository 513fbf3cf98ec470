package stage

import (
	"image"
	"math"

	"hanoi-render/render/scene"
)

// arrival is when a flight ends, as a share of its step.
const arrival = 0.92

// OnArrival holds items back until what flies in their step has landed.
func OnArrival(items []scene.Item) {
	const justAfter = arrival + 0.001 // which is on no frame, so every format agrees
	track := []scene.Key{{T: justAfter}}
	for i := range items {
		items[i].Track = track
	}
}

// Flight returns a track through corners. A leg's time grows with the root
// of its length, as under a steady force, and the move ends in a short rest.
func Flight(corners ...image.Point) []scene.Key {
	end := corners[len(corners)-1]
	track := make([]scene.Key, len(corners))
	elapsed := 0.0
	for i, corner := range corners {
		if i > 0 {
			elapsed += math.Sqrt(1 + scene.PointOf(corner.Sub(corners[i-1])).Length())
		}
		track[i] = scene.Key{T: elapsed, Offset: corner.Sub(end)}
	}
	for i := range track {
		track[i].T *= arrival / elapsed
	}
	return track
}

// Gliding returns an item that follows a track to its end.
func Gliding(sprite *scene.Sprite, end image.Point, track []scene.Key) scene.Item {
	item := scene.Still(sprite, end)
	item.Track = track
	return item
}
