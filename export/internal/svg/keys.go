package svg

import (
	"encoding/binary"
	"image"
	"math"
)

// A long animation has millions of keys, and all are held until it is written.
// So each key is kept as a varint of its difference from the key before.

// ticksPerSecond is finer than any time that is written.
const ticksPerSecond = 1e6

// A timeList holds times in seconds.
type timeList struct {
	packed   []byte
	count    int
	lastTick int64
}

func (l *timeList) add(seconds float64) {
	tick := int64(math.Round(seconds * ticksPerSecond))
	l.packed = binary.AppendVarint(l.packed, tick-l.lastTick)
	l.lastTick = tick
	l.count++
}

func (l *timeList) unpack() []float64 {
	times := make([]float64, l.count)
	differences := varints(l.packed)
	var tick int64
	for i := range times {
		tick += differences.next()
		times[i] = float64(tick) / ticksPerSecond
	}
	return times
}

// A position is where an instance is at a given time.
type position struct {
	time   float64
	at     image.Point
	glides bool // from the position before; otherwise it jumps
}

// A positionList holds the places that an instance goes to.
type positionList struct {
	times  timeList
	packed []byte
	glides []bool
	last   position
}

func (l *positionList) add(p position) {
	l.times.add(p.time)
	leg := p.at.Sub(l.last.at)
	l.packed = binary.AppendVarint(l.packed, int64(leg.X))
	l.packed = binary.AppendVarint(l.packed, int64(leg.Y))
	l.glides = append(l.glides, p.glides)
	l.last = p
}

// unpackUntil returns the positions, with the last repeated at time end.
func (l *positionList) unpackUntil(end float64) []position {
	positions := make([]position, l.count()+1)
	legs := varints(l.packed)
	var at image.Point
	for i, time := range l.times.unpack() {
		at.X += int(legs.next())
		at.Y += int(legs.next())
		positions[i] = position{time: time, at: at, glides: l.glides[i]}
	}
	positions[l.count()] = position{time: end, at: at}
	return positions
}

func (l *positionList) count() int { return l.times.count }

func (l *positionList) bytes() int { return len(l.times.packed) + len(l.packed) + len(l.glides) }

// varints are packed numbers that are yet to be read.
type varints []byte

func (v *varints) next() int64 {
	number, size := binary.Varint(*v)
	*v = (*v)[size:]
	return number
}
