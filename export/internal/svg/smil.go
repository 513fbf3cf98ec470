package svg

import (
	"fmt"
	"image"
	"io"
	"math"
	"slices"
	"strconv"
	"strings"

	"hanoi-render/export/internal/decimal"
	"hanoi-render/render/scene"
)

// Firefox parses all the values of a running element again for each frame, and
// Chromium keeps key times to only 32 bits. So an animation with many keys has
// each attribute's keys split among elements that run one after another.
const (
	maxUnsplitKeys    = 6000
	minKeysPerElement = 24 // enough to last some milliseconds at any frame rate
)

var easingSpline = strings.ReplaceAll(fmt.Sprint(scene.Easing, 0, 1-scene.Easing, 1), "0.", ".")

const linearSpline = "0 0 1 1"

// An animator writes the SMIL elements of one document.
type animator struct {
	schedule
	out     io.Writer
	split   bool
	share   int    // of maxUnsplitKeys, for each instance
	clockID string // of the element that starts each play of a split animation
}

func newAnimator(out io.Writer, s schedule, instances []*instance, idPrefix string) animator {
	keys := 0
	for _, in := range instances {
		keys += in.positions.count() - 1 + in.toggles.count
	}
	split := keys > maxUnsplitKeys
	if split {
		s.seconds = toMilliseconds(s.seconds)
	}
	share := maxUnsplitKeys / max(1, len(instances))
	return animator{schedule: s, out: out, split: split, share: share, clockID: idPrefix + "clock"}
}

// keysPerElement minimises Firefox's work for each frame. There, an element that
// is waiting costs about as much as two keys of the running element.
func (a animator) keysPerElement(keys int) int {
	return max(minKeysPerElement, a.share, int(math.Sqrt(2*float64(keys))))
}

// writeClock writes an element that runs for one play and then begins again.
// An element that lasts only a part of a play cannot repeat by itself.
func (a animator) writeClock() {
	if !a.split || a.plays == 1 {
		return
	}
	fmt.Fprintf(a.out, `<g><set id="%s" attributeName="opacity" to="1" dur="%ss" begin="0s`, a.clockID, number(a.seconds))
	if a.plays == 0 {
		fmt.Fprint(a.out, ";"+a.clockID+".end")
	}
	for n := 1; n < a.plays; n++ {
		fmt.Fprint(a.out, ";"+number(float64(n)*a.seconds)+"s")
	}
	fmt.Fprint(a.out, "\"/></g>\n")
}

// writeInstance writes a <use> of the definition named id, with its animations.
func (a animator) writeInstance(in *instance, id string) {
	use, place := `<use xlink:href="#`+id+`"`, ""
	if in.start != (image.Point{}) {
		place = fmt.Sprintf(` transform="translate(%d %d)"`, in.start.X, in.start.Y)
	}
	opening, between, closing := use+place+">", "", "</use>\n"
	moves, toggles := in.positions.count() > 1, in.toggles.count > 0
	if moves && toggles {
		// Firefox does not move an element that is not displayed, and would show
		// it in its old place for a frame. So a group does the moving.
		opening, between, closing = "<g"+place+">", use+">", "</use></g>\n"
	}
	fmt.Fprint(a.out, opening)
	if moves {
		a.writeMotion(in)
	}
	fmt.Fprint(a.out, between)
	if toggles {
		a.writeDisplay(in)
	}
	fmt.Fprint(a.out, closing)
}

// writeDisplay shows and hides an instance.
func (a animator) writeDisplay(in *instance) {
	values := [2]string{"inline;", "none;"}
	if in.startsHidden {
		values = [2]string{"none;", "inline;"}
	}
	times := slices.Concat([]float64{0}, in.toggles.unpack(), []float64{a.seconds})
	a.writeElements(times, func(data []byte, first, last int) []byte {
		data = append(data, `<animate attributeName="display" calcMode="discrete" values="`...)
		for i := first; i <= last; i++ {
			data = append(data, values[min(i, in.toggles.count)%2]...)
		}
		return endList(data)
	})
}

// writeMotion moves an instance.
func (a animator) writeMotion(in *instance) {
	keys := in.positions.unpackUntil(a.seconds)
	glides := slices.ContainsFunc(keys, func(p position) bool { return p.glides })
	if glides {
		keys = withJumpsAsLegs(keys)
	}
	times := make([]float64, len(keys))
	for i, key := range keys {
		times[i] = key.time
	}
	a.writeElements(times, func(data []byte, first, last int) []byte {
		data = append(data, `<animateTransform attributeName="transform" type="translate" `...)
		if glides {
			data = appendSplines(append(data, `calcMode="spline" keySplines="`...), keys[first+1:last+1])
		} else {
			data = append(data, `calcMode="discrete"`...)
		}
		data = append(data, ` values="`...)
		for _, key := range keys[first : last+1] {
			data = append(strconv.AppendInt(data, int64(key.at.X), 10), ' ')
			data = append(strconv.AppendInt(data, int64(key.at.Y), 10), ';')
		}
		return endList(data)
	})
}

func appendSplines(data []byte, legs []position) []byte {
	for _, leg := range legs {
		spline := linearSpline
		if leg.glides {
			spline = easingSpline
		}
		data = append(append(data, spline...), ';')
	}
	return endList(data)
}

// withJumpsAsLegs turns each jump into a wait and a leg that takes no time.
func withJumpsAsLegs(keys []position) []position {
	legs := make([]position, 0, len(keys))
	for i, key := range keys {
		if isJump := i > 0 && !key.glides && key.at != keys[i-1].at; isJump {
			legs = append(legs, position{time: key.time, at: keys[i-1].at})
		}
		legs = append(legs, key)
	}
	return legs
}

// writeElements animates one attribute, whose keys have times from 0 to the end
// of a play. The function open appends the start of an element, with the values
// of the keys from first to last.
func (a animator) writeElements(times []float64, open func(data []byte, first, last int) []byte) {
	final := len(times) - 1
	elements := final / a.keysPerElement(final)
	if !a.split || elements < 2 {
		fmt.Fprintf(a.out, "%s%s/>", a.appendKeyTimes(open(nil, 0, final), times, 0, a.seconds), a.repetition())
		return
	}
	var data []byte
	for n := range elements {
		first, last := n*final/elements, (n+1)*final/elements
		begin, end := toMilliseconds(times[first]), toMilliseconds(times[last])
		data = a.appendKeyTimes(open(data[:0], first, last), times[first:last+1], begin, end)
		data = append(data, ` begin="`...)
		if a.plays != 1 {
			data = append(data, a.clockID+".begin+"...)
		}
		data = append(data, number(begin)+`s"`...)
		if last == final {
			data = append(data, ` fill="freeze"`...)
		}
		fmt.Fprintf(a.out, "%s/>", data)
	}
}

func (a animator) repetition() string {
	if a.plays == 0 {
		return ` repeatCount="indefinite"`
	}
	return fmt.Sprintf(` repeatCount="%d" fill="freeze"`, a.plays)
}

// appendKeyTimes writes times as fractions of the stretch from begin to end, and then that stretch's duration.
func (a animator) appendKeyTimes(data []byte, times []float64, begin, end float64) []byte {
	decimals := max(1, int(math.Ceil(math.Log10((end-begin)/a.precision))))
	data = append(data, ` keyTimes="0;`...)
	for _, time := range times[1 : len(times)-1] {
		fraction := min(max(0, (time-begin)/(end-begin)), 1)
		data = append(decimal.Append(data, fraction, decimals), ';')
	}
	return append(data, `1" dur="`+number(end-begin)+`s"`...)
}

// toMilliseconds rounds a time as Firefox does, so that one element ends just
// as the next begins.
func toMilliseconds(seconds float64) float64 { return math.Round(seconds*1000) / 1000 }

// endList replaces the last semicolon with the closing quote.
func endList(data []byte) []byte { return append(data[:len(data)-1], '"') }
