package clip

import (
	"image"
	"math"

	"hanoi-render/render/scene"
)

// A Player turns moments into frames, and keeps the latest scene for the next
// call. Each worker has its own player.
type Player struct {
	clip *Clip
	last *loadedStep
}

// NewPlayer returns a player of the clip.
func (c *Clip) NewPlayer() *Player { return &Player{clip: c} }

// Frame returns the picture with a given number. The caller must not change its stamps.
func (p *Player) Frame(number int) scene.Frame {
	now := p.clip.Timeline.At(number)
	return p.load(now).at(now.T)
}

// A Change leads from one picture to another. Before and After leave out
// most of what stands still, so they are right only within Areas.
type Change struct {
	Before, After scene.Frame
	Areas         []image.Rectangle // as from [scene.Changes]
}

// Change compares the picture with a given number, which is above 0, and the picture before it.
func (p *Player) Change(number int) Change {
	from, to := p.clip.Timeline.At(number-1), p.clip.Timeline.At(number)
	if from == to {
		return Change{}
	}
	old := p.load(from)
	now := p.load(to)
	var before, after scene.Frame
	if old == now {
		before, after = now.moving().At(from.T), now.moving().At(to.T)
	} else {
		before, after = old.at(from.T), now.at(to.T)
	}
	return Change{Before: before, After: after, Areas: scene.Changes(before, after)}
}

func (p *Player) load(m Moment) *loadedStep {
	m.T = 1
	if p.last == nil || p.last.rest != m {
		p.last = &loadedStep{rest: m, scene: p.clip.AnimationAt(m).Scene(m.Step)}
	}
	return p.last
}

// A loadedStep is a scene, and what has been worked out about it.
type loadedStep struct {
	rest  Moment // that the scene ends on
	scene scene.Scene

	// These have no Size until they are needed.
	narrowed scene.Scene
	atRest   scene.Frame
}

func (s *loadedStep) at(t float64) scene.Frame {
	if t < 1 {
		return s.scene.At(t)
	}
	if s.atRest.Size.X == 0 {
		s.atRest = s.scene.At(1)
	}
	return s.atRest
}

// moving returns the scene with only the items that move, and those that they pass
// over. That saves up to a twelfth of the time of a GIF with many disks or views.
func (s *loadedStep) moving() scene.Scene {
	if s.narrowed.Size.X > 0 {
		return s.narrowed
	}
	var swept image.Rectangle
	for _, item := range s.scene.Items {
		if item.Track != nil {
			swept = swept.Union(scene.Swept(item.Bounds(), item.Track))
		}
	}
	s.narrowed = s.scene
	s.narrowed.Items = nil
	for _, item := range s.scene.Items {
		if item.Track != nil || item.Bounds().Overlaps(swept) {
			s.narrowed.Items = append(s.narrowed.Items, item)
		}
	}
	return s.narrowed
}

// Spread returns where to take sample i of a clip, from 0 up to 1. The samples
// lie apart, and out of step with any pattern in the moves.
func Spread(i int) float64 {
	_, fraction := math.Modf(float64(float64(i) * math.Phi)) // not fused, so every processor agrees
	return fraction
}
