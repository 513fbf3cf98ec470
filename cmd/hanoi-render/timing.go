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
	"hanoi-render/internal/media"
)

var (
	motionFlag = declare(flags.OneOf([]export.Motion{export.Smooth, export.Step}), flags.Spec{
		Name: "motion", Verbs: animateVerb, Topic: timeTopic, Default: string(export.Smooth),
		Usage: "show this `KIND` of motion: smooth carries each disk along its way, and step shows only the positions",
	})
	moveTimeFlag = declare(flags.ParsedBy(parsePositiveTime), flags.Spec{
		Name: "move-time", Verbs: animateVerb, Topic: timeTopic, Default: media.DefaultMoveTime.String(),
		Usage: "give each move this much `TIME`, such as 250ms or 2s; a bare number is seconds",
	})
	durationFlag = declare(flags.ParsedBy(parsePositiveTime), flags.Spec{
		Name: "duration", Verbs: animateVerb, Topic: timeTopic,
		Usage: "make the whole animation last this `TIME`; with more moves than frames, it is a time-lapse",
	})
	rampFlag = declare(flags.OnOff(), flags.Spec{
		Name: "ramp", Verbs: animateVerb, Topic: timeTopic,
		Usage: "speed up from --move-time to end within --duration, and slow down for each pause and for the last move",
	})
	pauseFlag = declare(flags.CommaList(flags.ParsedBy(parsePause)), flags.Spec{
		Name: "pause", Verbs: animateVerb, Topic: timeTopic, Repeats: true,
		Usage: "play a step at --move-time and rest on it, given as `STEP=TIME` such as 512=2s or middle=2s; " +
			"it counts toward --duration, and may repeat",
	})
	holdFlag = declare(flags.CommaList(flags.ParsedBy(parseTime)), flags.Spec{
		Name: "hold", Verbs: animateVerb, Topic: timeTopic, Default: media.DefaultHold.String(),
		Usage: "rest this much `TIME` on the first step and on the last, or give one for each, such as 0s,3s",
	})
	fpsFlag = declare(flags.ParsedBy(media.ParseRate), flags.Spec{
		Name: "fps", Verbs: animateVerb, Topic: timeTopic, DefaultNote: defaultRates(),
		Usage: "make frames at this `RATE` a second, such as 60, 29.97 or 30000/1001; a GIF stops at 50",
	})
	playsFlag = declare(flags.Between(0, media.MaxPlays), flags.Spec{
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
	if len(holds) > 2 {
		holdFlag.Refuse(c, errors.New("give one time, or two for the start and the end, such as 0s,3s"))
	}
	opts := export.Options{
		Duration: durationFlag.Get(c),
		Ramp:     rampFlag.Get(c),
		Hold:     cmp.Or(holds[0], export.NoHold),
		EndHold:  cmp.Or(holds[len(holds)-1], export.NoHold),
		Paused:   pausedFlag.Get(c),
		Rate:     export.Rate(fpsFlag.Get(c)),
		Plays:    playsFlag.Get(c),
		Frames:   framesFlag.Get(c),
	}
	motionFlag.Override(c, &opts.Motion)
	moveTimeFlag.Override(c, &opts.MoveTime)
	return opts
}

// remarkOnIdleTiming names each flag about time that the call gives, and none of its outputs has a use for.
func (c *call) remarkOnIdleTiming(outputs []output) {
	isTimed := func(out output) bool { return out.kind().IsTimed() }
	moves := func(out output) bool { return isTimed(out) || out.kind().Content == media.Slides }
	repeats := func(out output) bool { return out.kind().Repeats }
	isPlayer := func(out output) bool { return out.format() == export.HTML }
	for _, use := range []struct {
		flags     []*flags.Spec
		appliesTo func(output) bool
		where     string
	}{
		{[]*flags.Spec{motionFlag.Spec, moveTimeFlag.Spec}, moves, "films, cues and decks"},
		{[]*flags.Spec{durationFlag.Spec, rampFlag.Spec, pauseFlag.Spec, holdFlag.Spec, fpsFlag.Spec}, isTimed, "films and cues"},
		{[]*flags.Spec{playsFlag.Spec}, repeats, "a GIF, APNG, SVG or HTML page"},
		{[]*flags.Spec{pausedFlag.Spec}, isPlayer, "an HTML page"},
	} {
		for _, f := range use.flags {
			if f.IsSet(c) && !slices.ContainsFunc(outputs, use.appliesTo) {
				c.remark(fmt.Sprintf("No output has a use for %v, which is for %s.", f, use.where))
			}
		}
	}
}

// readPauses reads --pause for the steps shown, of a solution that ends on step last.
// The word "last" is the last step shown, but "middle" is the solution's, as in --steps.
func (c *call) readPauses(shown interval, last uint64) map[uint64]time.Duration {
	lengths := map[uint64]time.Duration{}
	for _, p := range slices.Concat(pauseFlag.All(c)...) {
		step := p.step.upTo(last)
		if p.step.isLast {
			step = shown.last
		}
		if _, repeated := lengths[step]; repeated {
			pauseFlag.Refuse(c, fmt.Errorf("step %d has two pauses; give one", step))
		}
		lengths[step] = p.length
	}
	return lengths
}

// defaultRates is such as "25 for GIF, else 30".
func defaultRates() string {
	usual := media.KindOf(export.PNG).RateFor(media.Rate{})
	var text strings.Builder
	for _, format := range export.Formats(false) {
		if rate := media.KindOf(format).RateFor(media.Rate{}); rate != usual {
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

type pause struct {
	step   bound
	length time.Duration
}

func parsePause(text string) (pause, error) {
	stepText, timeText, found := strings.Cut(text, "=")
	step, err := parseStep(strings.ToLower(strings.TrimSpace(stepText)))
	if !found || err != nil {
		return pause{}, errors.New("give a step and a time, such as 512=2s or middle=2s")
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
