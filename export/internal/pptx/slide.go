package pptx

import (
	"slices"

	"hanoi-render/render/scene"
)

// A slide is what the templates need to write one step.
type slide struct {
	*deck
	Number      int // from 1
	Description string
	Tint        []object // under the title
	Title       title
	Objects     []object
	Motions     []motion

	nodeID int // the last id given out
}

// The ids up to these are written in the templates.
const (
	fixedShapeIDs = 2
	fixedNodeIDs  = 4
)

// newSlide lays out the slide that shows frame.
func (d *deck) newSlide(frame int, outlines outliner) *slide {
	now := d.clip.Timeline.At(frame)
	anim, step := d.clip.AnimationAt(now), now.Step
	objects := objectMaker{deck: d, outlines: outlines, lastID: fixedShapeIDs}
	s := &slide{
		deck:        d,
		Number:      frame - d.frames.First + 1,
		Description: anim.Describe(step, step),
		Tint:        objects.of(d.tint),
		nodeID:      fixedNodeIDs,
	}
	items := anim.Items(step)
	if i := slices.IndexFunc(items, d.isHeading); i >= 0 {
		s.Title = d.drawnTitle()
		items = slices.Concat(items[:i], items[i+1:])
	} else {
		s.Title = d.hiddenTitle(anim.Caption(step, step))
	}
	plays := s.Number > 1 && !d.clip.Stills && !d.clip.Timeline.Stepwise
	for _, together := range stretches(items, sameTrack) {
		made, track := objects.of(together), together[0].Track
		if plays && len(track) > 0 && len(made) > 0 {
			mover := objects.group(made[len(made)-1].Name, made) // so that a block of disks needs one set of effects
			s.Motions = append(s.Motions, d.motionOf(mover, track))
			made = []object{mover}
		}
		s.Objects = append(s.Objects, made...)
	}
	if len(s.Objects) > 0 {
		s.Objects[0].Description = s.Description
	}
	markDecorative(s.Tint)
	markDecorative(s.Objects)
	return s
}

func (d *deck) isHeading(item scene.Item) bool { return item.Sprite == d.clip.Heading.Sprite }

// NewNodeID numbers a node of the slide's timing.
func (s *slide) NewNodeID() int {
	s.nodeID++
	return s.nodeID
}
