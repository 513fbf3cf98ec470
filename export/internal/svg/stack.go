package svg

import (
	"image"
	"slices"
)

// An instance is one <use> of a sprite, through a whole animation.
type instance struct {
	sprites      spritePair
	start        image.Point
	positions    positionList // the first is start, at time 0
	startsHidden bool
	toggles      timeList // when it appears or vanishes

	level  int  // its index in the stack
	raised bool // it was added because the sprite's other instances lay too low
	taken  bool // by an item of the step that is being added
}

func newInstance(sprites spritePair, start image.Point) *instance {
	in := &instance{sprites: sprites, start: start}
	in.positions.add(position{at: start})
	return in
}

// shown reports whether the instance is displayed after its last toggle.
func (in *instance) shown() bool { return in.startsHidden == (in.toggles.count%2 == 1) }

// A stack follows steps one after another, and shows each with as few instances
// as it can. SMIL cannot reorder elements, so a sprite that must pass over
// another gets a second instance, higher up.
type stack struct {
	instances []*instance // bottom first
	bySprites map[spritePair][]*instance
	shown     []*instance // one for each item of the latest step
}

func newStack(first []item) *stack {
	s := &stack{bySprites: map[spritePair][]*instance{}}
	for level, it := range first {
		s.insert(newInstance(it.sprites, it.at), level)
	}
	s.shown = slices.Clone(s.instances)
	return s
}

// show adds the next step.
func (s *stack) show(items []item, when cue) {
	if !when.glides {
		for i := range items {
			items[i].track = nil
		}
	}
	chosen := s.choose(items)
	for _, in := range s.shown {
		if !in.taken {
			in.toggles.add(when.appears)
		}
	}
	for i, in := range chosen {
		in.follow(&items[i], when)
		in.taken = false
	}
	s.shown = chosen
}

// choose takes an instance for each item, so that items that overlap are drawn
// in their order. The order of items that lie apart cannot be seen.
func (s *stack) choose(items []item) []*instance {
	chosen := make([]*instance, len(items))
	for i := range items {
		chosen[i] = s.takeInPlace(&items[i])
	}
	top := -1 // the index of the item with the highest instance so far
	for i := range items {
		if chosen[i] == nil || top >= 0 && chosen[i].level < chosen[top].level {
			chosen[i] = s.takeAbove(items[:i+1], chosen[:i+1])
		}
		if top < 0 || chosen[i].level > chosen[top].level {
			top = i
		}
	}
	return chosen
}

// takeInPlace takes an instance that is already where the item starts, or returns
// nil. It skips raised instances: reusing them would force ever higher ones.
func (s *stack) takeInPlace(it *item) *instance {
	start := it.start()
	for _, in := range s.bySprites[it.sprites] {
		if !in.taken && !in.raised && in.positions.last.at == start {
			in.taken = true
			return in
		}
	}
	return nil
}

// takeAbove takes an instance for the last of items, above every earlier item that
// it overlaps. It keeps that item's instance in chosen, if that lies high enough.
func (s *stack) takeAbove(items []item, chosen []*instance) *instance {
	n := len(items) - 1
	lowest := 0
	extent := items[n].extent()
	for i, below := range chosen[:n] {
		if below.level >= lowest && items[i].extent().Overlaps(extent) {
			lowest = below.level + 1
		}
	}
	if in := chosen[n]; in != nil {
		if in.level >= lowest {
			return in
		}
		in.taken = false
	}

	var best *instance
	anyTooLow := false
	for _, in := range s.bySprites[items[n].sprites] {
		switch {
		case in.taken:
		case in.level < lowest:
			anyTooLow = true
		case best == nil || in.isBetterThan(best):
			best = in
		}
	}
	if best == nil {
		if n > 0 {
			lowest = max(lowest, chosen[n-1].level+1)
		}
		best = newInstance(items[n].sprites, items[n].start())
		best.startsHidden = true
		best.raised = anyTooLow
		s.insert(best, lowest)
	}
	best.taken = true
	return best
}

// isBetterThan prefers an instance that is not raised, then the lower of two raised
// instances, and then an instance that is already shown.
func (in *instance) isBetterThan(other *instance) bool {
	switch {
	case in.raised != other.raised:
		return other.raised
	case in.raised:
		return in.level < other.level
	}
	return in.shown() && !other.shown()
}

func (s *stack) insert(added *instance, level int) {
	s.bySprites[added.sprites] = append(s.bySprites[added.sprites], added)
	s.instances = slices.Insert(s.instances, level, added)
	for i := level; i < len(s.instances); i++ {
		s.instances[i].level = i
	}
}

// keyBytes returns the memory that the instances' keys take.
func (s *stack) keyBytes() int {
	bytes := 0
	for _, in := range s.instances {
		bytes += in.positions.bytes() + len(in.toggles.packed)
	}
	return bytes
}

// follow shows the instance, and takes it along an item's track.
func (in *instance) follow(it *item, when cue) {
	jump, appears := when.appears, when.appears
	if len(it.track) > 0 && it.track[0].T > 0 {
		appears = max(appears, when.at(it.track[0]))
	}
	if in.shown() && appears > when.appears {
		in.toggles.add(when.appears)
	}
	if !in.shown() {
		in.toggles.add(appears)
		if when.glides {
			jump = min(jump, when.begin) // the jump is unseen, so the motion need not wait for it
		}
	}
	if in.positions.last.at != it.start() {
		in.positions.add(position{time: jump, at: it.start()})
	}
	for i, key := range it.track {
		time := max(when.at(key), in.positions.last.time)
		in.positions.add(position{time: time, at: it.at.Add(key.Offset), glides: i > 0})
	}
}
