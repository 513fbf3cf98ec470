package svg

import (
	"image"
	"slices"

	"hanoi-render/export/internal/clip"
	"hanoi-render/render/scene"
)

// A spritePair is how one thing looks on a light page and on a dark one. In
// most files the two are the same.
type spritePair struct{ light, dark *scene.Sprite }

// blank is the other half of the pair for a sprite that only one look has.
var blank = scene.NewSprite()

func (p spritePair) isBlank() bool { return len(p.light.Shapes())+len(p.dark.Shapes()) == 0 }

// An item is a [scene.Item] of the light picture and the dark one at once.
type item struct {
	sprites spritePair
	at      image.Point
	track   []scene.Key
}

// itemsAt returns the items of the step that m shows, bottom first. A light and a dark item
// in the same place are merged, so that their motion is written once.
func itemsAt(c *clip.Clip, m clip.Moment) []item {
	anim := c.AnimationAt(m)
	light := anim.Items(m.Step)
	dark := light
	if anim.DarkItems != nil {
		dark = anim.DarkItems(m.Step)
	}
	items := make([]item, 0, len(light))
	add := func(place *scene.Item, sprites spritePair) {
		if !sprites.isBlank() {
			items = append(items, item{sprites: sprites, at: place.At, track: place.Track})
		}
	}
	for i := range max(len(light), len(dark)) {
		inLight, inDark := i < len(light), i < len(dark)
		if inLight && inDark && light[i].At == dark[i].At && slices.Equal(light[i].Track, dark[i].Track) {
			add(&light[i], spritePair{light: light[i].Sprite, dark: dark[i].Sprite})
			continue
		}
		if inLight {
			add(&light[i], spritePair{light: light[i].Sprite, dark: blank})
		}
		if inDark {
			add(&dark[i], spritePair{light: blank, dark: dark[i].Sprite})
		}
	}
	return items
}

// start returns where the item is when its step appears.
func (it *item) start() image.Point {
	if len(it.track) == 0 {
		return it.at
	}
	return it.at.Add(it.track[0].Offset)
}

// extent contains all that the item covers on its way.
func (it *item) extent() image.Rectangle {
	end := it.sprites.light.Bounds().Union(it.sprites.dark.Bounds()).Add(it.at)
	return scene.Swept(end, it.track)
}

// landing returns the time within a step, from 0 to 1, after which none of items moves.
func landing(items []item) float64 {
	var latest float64
	for i := range items {
		for _, key := range items[i].track {
			latest = max(latest, key.T)
		}
	}
	return latest
}
