package html

import (
	"bytes"
	"compress/gzip"
	"context"
	"fmt"
	"math"
	"strings"
	"unicode/utf8"

	"hanoi-render/export/internal/clip"
	"hanoi-render/export/internal/svg"
	"hanoi-render/render/scene"
)

// playerData is the type Data of player.js. Its lists have an entry for the
// first step, and then one for each beat.
type playerData struct {
	Rate   float64 `json:"rate"`
	Frames int     `json:"frames"`
	Plays  int     `json:"plays"`
	Paused bool    `json:"paused"`
	Closes bool    `json:"closes"` // the last beat is the closing picture

	BeatsPerChapter int     `json:"beatsPerChapter"`
	SeekBegin       float64 `json:"seekBegin"`
	SeekEnd         float64 `json:"seekEnd"`

	Waits  []int `json:"waits"`  // frames at rest before the beat
	Glides []int `json:"glides"` // frames that the beat lasts; 0 if it simply appears
	Moving []int `json:"moving"` // how many of those frames have motion; a call has none

	Counters   []string `json:"counters"`
	CounterEnd string   `json:"counterEnd"` // the ending that is cut from every counter

	// Speech is a line for each step, for screen readers. It is gzipped, since
	// it would otherwise outweigh the picture.
	Speech []byte `json:"speech"`
}

// newPlayerData fills in every field but Moving, which is known once the pictures are drawn.
func newPlayerData(ctx context.Context, c *clip.Clip, beats []clip.Beat) (*playerData, error) {
	data := &playerData{
		Rate: c.Timeline.Rate.PerSecond(), Frames: c.Frames(), Plays: c.Plays, Paused: c.Paused,
		BeatsPerChapter: beatsPerChapter, SeekBegin: svg.SeekBegin, SeekEnd: svg.SeekEnd,
	}
	if c.Halts(c.Last) {
		data.Plays = 1
	}
	var speech bytes.Buffer
	compressor := gzip.NewWriter(&speech)
	add := func(first uint64, rest clip.Moment, wait, glide int) {
		data.Waits = append(data.Waits, wait)
		data.Glides = append(data.Glides, glide)
		data.Counters = append(data.Counters, c.Counter(rest.Step))
		line := strings.ReplaceAll(speechFor(c.AnimationAt(rest).Words, first, rest.Step), "\n", " ")
		fmt.Fprintln(compressor, line)
	}

	previous := clip.Beat{Step: c.First}
	add(c.First, previous.Rest(), 0, 0)
	for _, beat := range beats {
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		begin := beat.End
		if beat.Glides {
			begin = beat.Begin
		}
		add(previous.Step+min(1, beat.Step-previous.Step), beat.Rest(), begin-previous.End, beat.End-begin)
		previous = beat
	}
	data.Closes = previous.IsClosing
	_ = compressor.Close() // a buffer does not fail
	data.Speech = speech.Bytes()
	data.CounterEnd = cutCommonSuffix(data.Counters)
	return data, nil
}

// setMoving fills in Moving from landings, the share of each beat that has motion.
func (data *playerData) setMoving(landings []float64) {
	data.Moving = make([]int, len(data.Glides))
	for i, landing := range landings {
		data.Moving[i+1] = int(math.Ceil(landing * float64(data.Glides[i+1])))
	}
}

// speechFor tells a screen reader what the steps from first to last did, and the position after them.
func speechFor(words scene.Words, first, last uint64) string {
	if words.Halts(last) { // the picture shows the move that was tried, which leads to no position
		return words.Caption(last, last)
	}
	return strings.TrimSuffix(words.Caption(first, last), ".") + ". " + words.Position(last)
}

// cutCommonSuffix removes the ending that all texts share, and returns it.
func cutCommonSuffix(texts []string) string {
	suffix := texts[0]
	for _, text := range texts {
		for !strings.HasSuffix(text, suffix) {
			_, size := utf8.DecodeRuneInString(suffix)
			suffix = suffix[size:]
		}
	}
	for i, text := range texts {
		texts[i] = strings.TrimSuffix(text, suffix)
	}
	return suffix
}
