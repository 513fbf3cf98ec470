package pptx

import (
	"math"

	"hanoi-render/render/scene"
)

// A motion is the effects on one object. The object rests where its track ends,
// so that a slide which is not played shows the finished step. Until its entrance
// the object is hidden, or a transition would show the end of the move first.
type motion struct {
	Target   object
	Entrance int64 // in milliseconds
	Legs     []leg
}

// A leg is a straight motion path.
type leg struct {
	Number          int         // among the effects on its object, whose entrance is 0
	From, To        scene.Point // from where the object rests, as fractions of the slide
	Delay, Duration int64       // in milliseconds
}

// Smoothing is the share of the leg spent speeding up, and again slowing down, in
// thousandths of a percent. This share gives the top speed of the scene's curve.
func (leg) Smoothing() int { return scene.Easing * 100_000 }

// motionOf makes an effect of each leg of track, since an effect eases only at its own ends.
func (d *deck) motionOf(target object, track []scene.Key) motion {
	milliseconds := func(key scene.Key) int64 {
		return int64(min(math.Round(key.T*d.clip.Timeline.MoveTime.Seconds()*1000), math.MaxInt32))
	}
	from := track[0]
	m := motion{Target: target, Entrance: milliseconds(from)}
	for i, to := range track[1:] {
		// Before its first path an object is where it rests, so a wait at the start needs a path too.
		if to.Offset != from.Offset || i == 0 {
			m.Legs = append(m.Legs, leg{
				Number:   1 + len(m.Legs),
				From:     d.canvas.share(from.Offset),
				To:       d.canvas.share(to.Offset),
				Delay:    milliseconds(from),
				Duration: max(1, milliseconds(to)-milliseconds(from)),
			})
		}
		from = to
	}
	return m
}

// A build names an effect on a shape.
type build struct{ ShapeID, Number int }

// Builds lists the slide's effects as PowerPoint does, which leaves out those on groups.
func (s *slide) Builds() (builds []build) {
	for _, m := range s.Motions {
		if m.Target.Members == nil {
			for number := range 1 + len(m.Legs) {
				builds = append(builds, build{ShapeID: m.Target.ID, Number: number})
			}
		}
	}
	return builds
}
