package export

import (
	"bytes"
	"cmp"
	"fmt"
	"image"
	"image/color"
	"maps"
	"math"
	"math/rand/v2"
	"os"
	"regexp"
	"testing"
	"time"

	. "hanoi-render/export/internal/testkit"
	. "hanoi-render/internal/testenv"
	"hanoi-render/render"
	"hanoi-render/render/scene"
	"hanoi-render/solver"
)

// checkPosition reads the disks off a picture by their colours, with no help
// from render, and compares them with the solver's position.
func checkPosition(t *testing.T, img image.Image, theme render.Theme, want solver.State) {
	t.Helper()
	pixels := ToRGBA(img)
	centres := make([]image.Point, want.Disks())
	for d := range centres {
		fill, count := theme.Disks.Of(d+1, len(centres)), 0
		for i := 0; i < len(pixels.Pix); i += 4 {
			if [4]byte(pixels.Pix[i:]) == [4]byte{fill.R, fill.G, fill.B, 0xff} {
				centres[d], count = centres[d].Add(image.Pt(i%pixels.Stride/4, i/pixels.Stride)), count+1
			}
		}
		if count == 0 {
			t.Fatalf("disk %d is missing", d+1)
		}
		centres[d] = centres[d].Div(count)
	}
	for a := range centres {
		for b := range a {
			pegA, _ := want.Place(solver.Disk(a + 1))
			pegB, _ := want.Place(solver.Disk(b + 1))
			apart := centres[a].Sub(centres[b])
			if pegA == pegB && (apart.X*apart.X > 4 || apart.Y <= 0) || pegA != pegB && apart.X*(int(pegA)-int(pegB)) < 5 {
				t.Fatalf("disks %d and %d are at %v and %v, which is not %v", a+1, b+1, centres[a], centres[b], want)
			}
		}
	}
}

// A trial is a random job, and what its file must show.
type trial struct {
	*job
	solution *solver.Solution
	theme    render.Theme
	anim     scene.Animation
	opts     Options
	asked    time.Duration
}

func (tr *trial) choosePicture(random *rand.Rand) {
	disks, pegs := 1+random.IntN(4), Pick(random, 3, 3, 4, 5)
	tr.solution = Must(solver.Solve(solver.Puzzle{
		Start: Must(solver.Random(disks, pegs, random)),
		Goal:  Must(solver.Random(disks, pegs, random)),
		Rule:  Pick(random, solver.Rules()...),
	}))
	var fills []color.NRGBA
	for _, name := range []string{"#fe0102", "#01fe02", "#0201fe", "#fe01fd"} {
		fills = append(fills, Must(render.ParseColor(name)))
	}
	tr.theme = Pick(random, render.Themes()...)
	tr.theme.Disks = render.Cycle(fills...)
	tr.anim = Must(render.Animate(tr.solution, render.Options{
		Theme: Pick(random, tr.theme, tr.theme, OnClear(tr.theme)),
		Size:  image.Pt(200+random.IntN(100), 150+random.IntN(60)),
		Show:  render.NoLabels | render.Labels(random.IntN(64))&^render.Highlight,
	}))
	tr.anim.First = Pick(random, 0, 0, tr.anim.Last/3)
}

func (tr *trial) chooseTiming(random *rand.Rand) {
	const unit = 110 * time.Millisecond // over a frame at each rate
	start, end := time.Duration(random.IntN(3))*unit, time.Duration(random.IntN(3))*unit
	tr.opts = Options{
		Format:  Pick(random, GIF, PNG, SVG),
		Motion:  Pick(random, Smooth, Smooth, Step),
		Rate:    Pick(random, Rate{Frames: 10}, Rate{Frames: 25}, Rate{Frames: 30000, Seconds: 1001}, Rate{Frames: 60}),
		Hold:    cmp.Or(start, NoHold),
		EndHold: cmp.Or(end, NoHold),
		Pauses:  map[uint64]time.Duration{},
	}
	moves := tr.anim.Last - tr.anim.First
	for range random.IntN(3) {
		tr.opts.Pauses[tr.anim.First+random.Uint64N(moves+1)] = Pick(random, unit, 2*unit)
	}
	moving := time.Duration(550+random.IntN(500)) * time.Millisecond
	tr.asked = start + moving + end
	for _, length := range tr.opts.Pauses {
		tr.asked += length
	}
	switch pace := Pick(random, "move time", "duration", "ramp"); {
	case pace == "move time" && moves > 0:
		tr.opts.MoveTime = moving / time.Duration(moves)
	case pace == "ramp":
		tr.opts.Duration, tr.opts.Ramp, tr.opts.MoveTime = tr.asked, true, 2*unit
	default:
		tr.opts.Duration = tr.asked
	}
}

// checkAtRest compares a decoded frame with the solver, unless a disk is on its way.
func (tr *trial) checkAtRest(t *testing.T, frame int, img image.Image) {
	t.Helper()
	if now := tr.Timeline.At(frame); now.T == 1 {
		checkPosition(t, img, tr.theme, tr.solution.State(now.Step))
	}
}

func (tr *trial) playGIF(t *testing.T) (seconds float64) {
	hundredths := PlayGIF(t, encoded(tr.anim, tr.opts), func(canvas *image.RGBA, from, _ int) {
		tr.checkAtRest(t, FrameInGIF(tr.Clip, from), canvas)
	})
	return float64(hundredths) / 100
}

func (tr *trial) playPNG(t *testing.T, random *rand.Rand) (seconds float64) {
	whole, parts := t.TempDir()+"/%d.png", t.TempDir()+"/%d.png"
	frames := Must(Save(t.Context(), whole, tr.anim, tr.opts)).Frames
	split := 1 + random.IntN(frames-1)
	for _, part := range []Range{{First: split, Last: frames + 5}, {First: 0, Last: split - 1}} {
		opts := tr.opts
		opts.Frames = &part
		Must(Save(t.Context(), parts, tr.anim, opts))
	}
	for frame := range frames {
		data := Must(os.ReadFile(fmt.Sprintf(whole, frame)))
		tr.checkAtRest(t, frame, DecodePNG(data))
		if !bytes.Equal(data, Must(os.ReadFile(fmt.Sprintf(parts, frame)))) {
			t.Fatalf("frame %d differs when made in parts", frame)
		}
	}
	return float64(frames) / tr.Timeline.Rate.PerSecond()
}

func (tr *trial) playSVG(t *testing.T) (seconds float64) {
	path := t.TempDir() + "/a.svg"
	Must(Save(t.Context(), path, tr.anim, tr.opts))
	tr.checkAtRest(t, 0, DecodePNG(Output(t, "rsvg-convert", path)))
	if tr.anim.First == tr.anim.Last {
		return tr.asked.Seconds() // nothing moves, so the file has no length
	}
	length := regexp.MustCompile(`dur="(.*?)"`).FindSubmatch(Must(os.ReadFile(path)))[1]
	return Must(time.ParseDuration(string(length))).Seconds()
}

// checkRests holds that the holds and the pauses are there, each to within two frames.
func (tr *trial) checkRests(t *testing.T) {
	rests := maps.Clone(tr.opts.Pauses)
	rests[tr.anim.First] += max(0, tr.opts.Hold)
	rests[tr.anim.Last] += max(0, tr.opts.EndHold)
	for step, length := range rests {
		frames := 0.0
		for frame := range int(tr.Timeline.Frames) {
			if now := tr.Timeline.At(frame); now.Step == step && now.T == 1 {
				frames++
			}
		}
		if frames < max(1, length.Seconds()*tr.Timeline.Rate.PerSecond()-2) {
			t.Errorf("step %d rests for %v frames, and %v was asked", step, frames, length)
		}
	}
}

func TestRandomJobsShowTheSolutionAndLastAsAsked(t *testing.T) {
	seeds := uint64(24)
	if InCI() {
		seeds = 200
	}
	for seed := range seeds {
		t.Run(fmt.Sprint("seed ", seed), func(t *testing.T) {
			t.Parallel()
			random := rand.New(rand.NewPCG(seed, 0))
			var tr trial
			tr.choosePicture(random)
			tr.chooseTiming(random)
			tr.job = Must(newJob("%d.png", tr.anim, tr.opts))
			tr.checkRests(t)

			var seconds float64
			switch tr.opts.Format {
			case GIF:
				seconds = tr.playGIF(t)
			case PNG:
				seconds = tr.playPNG(t, random)
			default:
				seconds = tr.playSVG(t)
			}
			slack := 1 / tr.Timeline.Rate.PerSecond()
			if tr.opts.Duration != 0 {
				slack /= 2
			}
			const gifRounding = 0.0051
			if math.Abs(seconds-tr.asked.Seconds()) > slack+gifRounding {
				t.Errorf("%s lasts %v s, and %v was asked", tr.opts.Format, seconds, tr.asked)
			}
		})
	}
}
