package stage

import (
	"cmp"
	"image"
	"slices"

	"hanoi-render/render/internal/story"
	"hanoi-render/render/scene"
)

// A Layer is a part of the picture.
type Layer struct {
	// Extent contains all that the layer draws in any step, at rest or in motion.
	Extent image.Rectangle

	// Draw adds the layer's items. It is pure, and is called concurrently.
	Draw func(items []scene.Item, s *story.Step) []scene.Item

	// Shortfalls lists what the layer had too little room for.
	Shortfalls []Shortfall
}

// A Shortfall is something that was asked for, and that cannot be read at this size.
type Shortfall struct {
	Subject string // as in [scene.Remark]
	Problem string // "The caption is left out"
}

// LeftOut returns the layer of something that had no room.
func LeftOut(subject, problem string) Layer {
	l := Nothing
	l.Shortfalls = []Shortfall{{Subject: subject, Problem: problem}}
	return l
}

// Nothing is the layer that draws nothing.
var Nothing = Fixed()

// Join puts layers together, bottom first.
func Join(layers ...Layer) Layer {
	var all Layer
	for _, l := range layers {
		all.Extent = all.Extent.Union(l.Extent)
		all.Shortfalls = append(all.Shortfalls, l.Shortfalls...)
	}
	all.Draw = func(items []scene.Item, s *story.Step) []scene.Item {
		for _, l := range layers {
			items = l.Draw(items, s)
		}
		return items
	}
	return all
}

// Fixed returns a layer that is the same in every step.
func Fixed(group ...scene.Item) Layer {
	l := Layer{Draw: func(items []scene.Item, _ *story.Step) []scene.Item { return append(items, group...) }}
	for _, item := range group {
		l.Extent = l.Extent.Union(item.Bounds())
	}
	return l
}

// Backdrop returns a fixed layer of shapes.
func (t *Toolkit) Backdrop(shapes ...scene.Shape) Layer {
	return Fixed(scene.Still(t.Sprite(shapes...), image.Point{}))
}

// In returns the layer as one that draws only in steps of the given kinds.
func (l Layer) In(kinds ...story.StepKind) Layer {
	draw := l.Draw
	l.Draw = func(items []scene.Item, s *story.Step) []scene.Item {
		if !slices.Contains(kinds, s.Kind) {
			return items
		}
		return draw(items, s)
	}
	return l
}

// Named gives a name to the layer's items that have none.
func (l Layer) Named(name string) Layer {
	draw := l.Draw
	l.Draw = func(items []scene.Item, s *story.Step) []scene.Item {
		first := len(items)
		items = draw(items, s)
		for i := first; i < len(items); i++ {
			items[i].Name = cmp.Or(items[i].Name, name)
		}
		return items
	}
	return l
}

// Moved returns the layer in another place.
func (l Layer) Moved(by image.Point) Layer {
	draw := l.Draw
	l.Extent = l.Extent.Add(by)
	l.Draw = func(items []scene.Item, s *story.Step) []scene.Item {
		first := len(items)
		items = draw(items, s)
		for i := first; i < len(items); i++ {
			items[i].At = items[i].At.Add(by)
		}
		return items
	}
	return l
}

// Place adds group to items, shifted by an offset.
func Place(items, group []scene.Item, by image.Point) []scene.Item {
	for _, item := range group {
		item.At = item.At.Add(by)
		items = append(items, item)
	}
	return items
}
