package main

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"

	"hanoi-render/cmd/hanoi-render/internal/flags"
	"hanoi-render/export"
	"hanoi-render/export/frames"
)

var (
	motionFlag = declare(flags.OneOf(export.Motions()), flags.Spec{
		Name: "motion", Verbs: animateVerb, Topic: timeTopic, Default: export.Smooth.String(),
		Usage: "show this `KIND` of motion: smooth carries each disk along its way, and step shows only the positions",
	})
	moveTimeFlag = declare(flags.ParsedBy(parsePositiveTime), flags.Spec{
		Name: "move-time", Verbs: animateVerb, Topic: timeTopic, Default: export.DefaultMoveTime.String(),
		Usage: "give each move this much `TIME`, such as 250ms or 2s; a bare number is seconds",
	})
	durationFlag = declare(flags.ParsedBy(parsePositiveTime), flags.Spec{
		Name: "duration", Verbs: animateVerb, Topic: timeTopic,
		Usage: "make the whole animation last this `TIME`; with more moves than frames, it is a time-lapse",
	})
	rampFlag = declare(flags.OnOff(), flags.Spec{
		Name: "ramp", Verbs: animateVerb, Topic: timeTopic,
		Usage: "start at --move-time and speed up steadily, to end within --duration",
	})
	pauseFlag = declare(flags.CommaList(flags.ParsedBy(parsePause)), flags.Spec{
		Name: "pause", Verbs: animateVerb, Topic: timeTopic, Repeats: true,
		Usage: "play a step at --move-time and rest on it, given as `STEP=TIME` such as 512=2s; " +
			"it counts toward --duration, and may repeat",
	})
	holdFlag = declare(flags.ParsedBy(parseHolds), flags.Spec{
		Name: "hold", Verbs: animateVerb, Topic: timeTopic, Default: export.DefaultHold.String(),
		Usage: "rest this much `TIME` on the first step and on the last, or give one for each, such as 0s,3s",
	})
	fpsFlag = declare(flags.ParsedBy(frames.ParseRate), flags.Spec{
		Name: "fps", Verbs: animateVerb, Topic: timeTopic, DefaultNote: defaultRates(),
		Usage: "make frames at this `RATE` a second, such as 60, 29.97 or 30000/1001; a GIF stops at 50",
	})
	playsFlag = declare(flags.Between(0, export.MaxPlays), flags.Spec{
		Name: "plays", Verbs: animateVerb, Topic: timeTopic, DefaultNote: "0, for ever",
		Usage: "play a GIF, APNG, SVG or HTML page `N` times in all",
	})
	pausedFlag = declare(flags.OnOff(), flags.Spec{
		Name: "paused", Verbs: animateVerb, Topic: timeTopic,
		Usage: "make the HTML player wait on the first step",
	})
	framesFlag = declare(flags.ParsedBy(parseFrames), flags.Spec{
		Name: "frames", Verbs: animateVerb, Topic: timeTopic, Default: "all",
		Usage: "write only frames `A..B` of a PNG sequence",
	})
)

func (c *call) timing() export.Options {
	holds := holdFlag.Get(c)
	opts := export.Options{
		Motion:   motionFlag.Get(c),
		Duration: durationFlag.Get(c),
		Ramp:     rampFlag.Get(c),
		Hold:     cmp.Or(holds.start, export.NoHold),
		EndHold:  cmp.Or(holds.end, export.NoHold),
		Paused:   pausedFlag.Get(c),
		Rate:     fpsFlag.Get(c),
		Plays:    playsFlag.Get(c),
		Frames:   framesFlag.Get(c),
	}
	moveTimeFlag.Override(c, &opts.MoveTime)
	return opts
}

// pauses reads --pause for an animation whose last step is given.
func (c *call) pauses(last uint64) map[uint64]time.Duration {
	lengths := map[uint64]time.Duration{}
	for _, p := range slices.Concat(pauseFlag.All(c)...) {
		step := p.step.upTo(last)
		if _, repeated := lengths[step]; repeated {
			pauseFlag.Refuse(c, fmt.Errorf("step %d has two pauses; give one", step))
		}
		lengths[step] = p.length
	}
	return lengths
}

// defaultRates is such as "25 for GIF, else 30".
func defaultRates() string {
	usual := export.PNG.RateFor(export.Rate{})
	var text strings.Builder
	for _, format := range export.Formats(false) {
		if rate := format.RateFor(export.Rate{}); rate != usual {
			fmt.Fprintf(&text, "%g for %s, ", rate.PerSecond(), strings.ToUpper(string(format)))
		}
	}
	return fmt.Sprintf("%selse %g", text.String(), usual.PerSecond())
}

func parseTime(text string) (time.Duration, error) {
	if _, err := strconv.ParseFloat(text, 64); err == nil {
		text += "s"
	}
	d, err := time.ParseDuration(text)
	if err != nil || d < 0 {
		return 0, errors.New("give a time such as 0.5s, 250ms or 2m, or bare seconds")
	}
	return d, nil
}

func parsePositiveTime(text string) (time.Duration, error) {
	d, err := parseTime(text)
	if err == nil && d == 0 {
		return 0, errors.New("give a time above zero")
	}
	return d, err
}

type holds struct{ start, end time.Duration }

func parseHolds(text string) (holds, error) {
	times := strings.Split(text, ",")
	if len(times) > 2 {
		return holds{}, errors.New("give one time, or two for the start and the end, such as 0s,3s")
	}
	start, startErr := parseTime(strings.TrimSpace(times[0]))
	end, endErr := parseTime(strings.TrimSpace(times[len(times)-1]))
	return holds{start: start, end: end}, cmp.Or(startErr, endErr)
}

type pause struct {
	step   bound
	length time.Duration
}

func parsePause(text string) (pause, error) {
	stepText, timeText, found := strings.Cut(text, "=")
	step, err := parseBound(strings.ToLower(strings.TrimSpace(stepText)))
	if !found || err != nil {
		return pause{}, errors.New("give a step and a time, such as 512=2s")
	}
	length, err := parseTime(strings.TrimSpace(timeText))
	return pause{step: step, length: length}, err
}

// parseFrames returns nil for all frames.
func parseFrames(text string) (*export.Range, error) {
	written, err := parseSpan(text)
	if err != nil {
		return nil, err
	}
	part, err := written.upTo(largestCount)
	if err != nil || part == (interval{last: largestCount}) {
		return nil, err
	}
	return &export.Range{First: int(part.first), Last: int(part.last)}, nil
}
