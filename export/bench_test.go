package export

import (
	"image"
	"io"
	"testing"
	"time"

	. "hanoi-render/export/internal/testkit"
	. "hanoi-render/internal/testenv"
	"hanoi-render/render"
	"hanoi-render/render/scene"
	"hanoi-render/solver"
)

var hd, fullHD = image.Pt(1280, 720), image.Pt(1920, 1080)

// lecture is the picture that people make films of: labels, and some views.
func lecture(size image.Point, views ...render.View) render.Options {
	labels := render.Letters | render.Numbers | render.Counter | render.Caption | render.Highlight
	return render.Options{Size: size, Theme: render.Dark, Show: labels, Views: views}
}

func transparent(look render.Options) render.Options {
	look.Theme = OnClear(look.Theme)
	return look
}

type benchmark struct {
	name   string
	puzzle solver.Puzzle
	look   render.Options
	opts   Options
}

func (c benchmark) animation() scene.Animation {
	return Must(render.Animate(Must(solver.Solve(c.puzzle)), c.look))
}

func BenchmarkEncode(b *testing.B) {
	seven, tour := solver.Classic(7), solver.Classic(7)
	tour.Rule = solver.Adjacent
	board, tree, graph := render.Board, render.Tree, render.Graph
	const lapse = 30 * time.Second
	middle := map[uint64]time.Duration{1 << 63: 2 * time.Second}
	legend := render.Options{Theme: render.Dark, Add: render.Counter | render.Clock}
	trace := render.Options{Theme: render.Dark, Calls: true, Listing: Must(render.ListingNamed("python"))}
	for _, c := range []benchmark{
		{name: "gif", puzzle: seven, opts: Options{Format: GIF}},
		{name: "gif-steps", puzzle: solver.Classic(12), opts: Options{Format: GIF, Motion: Step}},
		{name: "gif-labelled", puzzle: seven, look: lecture(hd), opts: Options{Format: GIF}},
		{name: "gif-all-labels", puzzle: seven, look: render.Options{Theme: render.Dark, Show: render.AllLabels}, opts: Options{Format: GIF}},
		{name: "gif-tree", puzzle: seven, look: lecture(hd, board, tree), opts: Options{Format: GIF}},
		{name: "gif-trail", puzzle: tour, look: render.Options{Views: []render.View{graph}}, opts: Options{Format: GIF}},
		{name: "gif-transparent", puzzle: seven, look: transparent(lecture(hd)), opts: Options{Format: GIF}},
		{name: "gif-time-lapse", puzzle: solver.Classic(64), look: lecture(hd), opts: Options{Format: GIF, Duration: lapse}},
		{name: "gif-legend", puzzle: solver.Classic(64), look: legend, opts: Options{Format: GIF, Duration: lapse, Ramp: true, Pauses: middle}},
		{name: "gif-long-legend", puzzle: solver.Classic(64), look: legend, opts: Options{Format: GIF, Duration: 10 * lapse, Ramp: true, Pauses: middle}},
		{name: "pptx-trace", puzzle: solver.Classic(3), look: trace, opts: Options{Format: PPTX}},
		{name: "pptx-long-trace", puzzle: solver.Classic(6), look: trace, opts: Options{Format: PPTX}},
		{name: "apng", puzzle: seven, opts: Options{Format: APNG}},
		{name: "apng-graph", puzzle: seven, look: lecture(hd, board, graph), opts: Options{Format: APNG}},
		{name: "apng-transparent", puzzle: seven, look: transparent(lecture(hd, board, graph)), opts: Options{Format: APNG}},
		{name: "apng-time-lapse", puzzle: solver.Classic(64), look: lecture(hd), opts: Options{Format: APNG, Duration: lapse}},
		{name: "svg", puzzle: solver.Classic(12), opts: Options{Format: SVG}},
		{name: "pdf", puzzle: solver.Classic(12), look: lecture(hd), opts: Options{Format: PDF, Stills: true}},
		{name: "mp4", puzzle: solver.Classic(3), look: lecture(hd), opts: Options{Format: MP4}},
	} {
		b.Run(c.name, func(b *testing.B) {
			if c.opts.Format == MP4 {
				Need(b, "ffmpeg")
			}
			for b.Loop() {
				b.SetBytes(Must(Encode(b.Context(), io.Discard, c.animation(), c.opts)).Bytes)
			}
		})
	}
}

func BenchmarkSequence(b *testing.B) {
	five, smooth := solver.Classic(5), Options{Rate: Rate{Frames: 60, Seconds: 1}}
	for _, c := range []benchmark{
		{name: "plain", puzzle: five, look: render.Options{Size: fullHD}, opts: smooth},
		{name: "graph", puzzle: five, look: lecture(fullHD, render.Board, render.Graph), opts: smooth},
		{name: "tree", puzzle: five, look: lecture(fullHD, render.Board, render.Tree), opts: smooth},
		{name: "fast", puzzle: solver.Classic(8), look: lecture(fullHD), opts: Options{Rate: smooth.Rate, MoveTime: time.Second / 10}},
	} {
		b.Run(c.name, func(b *testing.B) {
			for b.Loop() {
				b.SetBytes(Must(Save(b.Context(), b.TempDir()+"/", c.animation(), c.opts)).Bytes)
			}
		})
	}
}
