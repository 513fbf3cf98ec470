package export

import (
	"fmt"
	"image"
	"image/color"
	"image/draw"
	"math/rand/v2"
	"slices"
	"time"

	. "hanoi-render/export/internal/testkit"
	. "hanoi-render/internal/testenv"
	"hanoi-render/render"
	"hanoi-render/render/scene"
	"hanoi-render/solver"
)

const barePage = `<!DOCTYPE html><body style="margin:0;overflow:hidden;line-height:0">`

func illegalMove(opts render.Options) scene.Animation {
	moves := []solver.Move{{To: solver.C}, {To: solver.C}}
	return Must(render.Animate(Must(solver.Replay(solver.Classic(3), slices.Values(moves))), opts))
}

// shuffledCards has overlapping squares, in a new order on each step. Some glide,
// some jump and some are missing.
func shuffledCards(steps uint64) scene.Animation {
	anim := Tower(1, render.Options{})
	anim.Last = steps
	anim.Describe = func(_, _ uint64) string { return "Cards" }
	var cards []*scene.Sprite
	for _, fill := range []color.NRGBA{{R: 255, A: 255}, {G: 255, A: 255}, {B: 255, A: 255}, {A: 255}} {
		cards = append(cards, scene.NewSprite(scene.Shape{Path: scene.Rounded(scene.Around(scene.Point{}, 40), 0), Fill: fill}))
	}
	cards = append(cards, cards[0])
	anim.Items = func(k uint64) (items []scene.Item) {
		random := rand.New(rand.NewPCG(k, 1))
		for _, card := range random.Perm(len(cards))[random.IntN(2):] {
			item := scene.Still(cards[card], image.Pt(80+30*card, Pick(random, 70, 70, 100)))
			if random.IntN(3) == 0 {
				item.Track = []scene.Key{{T: 0, Offset: image.Pt(Pick(random, -20, 25), 0)}, {T: 0.9}}
			}
			items = append(items, item)
		}
		return items
	}
	return anim
}

// openSVG inlines an animated SVG, and stops its clock.
func (b browser) openSVG(anim scene.Animation, opts Options) *job {
	opts.Format = SVG
	b.open("svg.html", barePage+string(encoded(anim, opts)), anim.Size)
	b.eval("document.querySelector('svg').pauseAnimations()")
	return Must(newJob("", anim, opts))
}

func (b browser) checkFrame(name string, j *job, clock, frame int) {
	b.Helper()
	b.eval("document.querySelector('svg').setCurrentTime(%v)", float64(clock)/j.Timeline.Rate.PerSecond())
	CheckAlike(b.T, fmt.Sprint(name, " at frame ", clock), b.screenshot(), expected(j, frame))
}

func svgPlaysLikeThePainter(b browser) {
	size := image.Pt(960, 480)
	everything := render.Options{Theme: render.Dark, Show: render.AllLabels, Views: render.Views(), Size: size}
	captioned := render.Options{Size: size, Show: render.Highlight | render.Caption}
	cases := []struct {
		name string
		anim scene.Animation
		opts Options
	}{
		{name: "restacking", anim: shuffledCards(40), opts: Options{Plays: 1}},
		{name: "smooth", anim: Tower(7, render.Options{Size: size})},
		{name: "everything", anim: Tower(4, everything), opts: Options{Plays: 1}},
		{name: "steps", anim: Tower(4, everything), opts: Options{Motion: Step, Hold: NoHold}},
		{name: "time-lapse", anim: Tower(64, captioned), opts: Options{Duration: 4 * time.Second}},
		{name: "ramp", anim: Tower(10, captioned), opts: Options{Duration: 20 * time.Second, Ramp: true}},
		{name: "blocks", anim: Tower(6, render.Options{Size: size, Theme: render.Light, Depth: 3})},
		{name: "calls", anim: Tower(3, render.Options{Size: size, Views: render.Views(), Calls: true})},
		{name: "illegal", anim: illegalMove(render.Options{Size: size})},
	}
	if !InCI() {
		cases = cases[:1]
	}
	for _, c := range cases {
		j := b.openSVG(c.anim, c.opts)
		frames, last := j.Frames(), j.Frames()-1
		for _, frame := range []int{0, 31, 37, 45, frames / 3, frames / 2, frames * 3 / 4, last - 34, last} {
			b.checkFrame(c.name, j, frame, frame)
		}
		b.checkFrame(c.name, j, frames+1, last*c.opts.Plays)
	}
}

// longSVGPlaysAndRepeats covers files whose keys are split among elements.
func longSVGPlaysAndRepeats(b browser) {
	for _, plays := range []int{0, 1, 2} {
		j := b.openSVG(shuffledCards(3000), Options{Plays: plays})
		for play := range 3 {
			for _, frame := range []int{3, 37, 20_011, j.Frames() - 40} {
				clock := play*j.Frames() + frame
				if plays > 0 && play >= plays {
					frame = j.Frames() - 1
				}
				b.checkFrame(fmt.Sprint(plays, " plays"), j, clock, frame)
			}
		}
	}

	anim := Tower(14, render.Options{Show: render.AllLabels, Size: image.Pt(640, 360)})
	j := b.openSVG(anim, Options{Rate: Rate{Frames: 60, Seconds: 1}, MoveTime: time.Second})
	for beat := range j.Timeline.Beats() {
		if beat.Step > 16_000 && beat.Step%19 == 0 {
			b.checkFrame("a million frames", j, beat.End, beat.End)
		}
	}
}

func svgAndGIFPlayInAnImageElement(b browser) {
	short := Options{Plays: 1, Hold: NoHold, MoveTime: 200 * time.Millisecond}
	crowded := Options{Plays: 2, Duration: 2 * time.Second, Hold: NoHold, Rate: Rate{Frames: 1000, Seconds: 1}}
	for name, c := range map[string]struct {
		anim scene.Animation
		opts Options
	}{
		"a.svg":     {anim: Tower(2, render.Options{Theme: render.Light, NoTitle: true}), opts: short},
		"a.gif":     {anim: Tower(2, render.Options{Theme: render.Light, NoTitle: true}), opts: short},
		"clear.gif": {anim: Tower(2, render.Options{Theme: OnClear(render.Maple), NoTitle: true}), opts: short},
		"split.svg": {anim: shuffledCards(2000), opts: crowded},
	} {
		c.opts.Format = FormatOf(name)
		b.put(name, encoded(c.anim, c.opts))
		b.open(name+".html", barePage+`<img src="`+name+`">`, Small)
		goal := on(color.White, c.anim.Scene(c.anim.Last).At(1).Image())
		b.eventually(name+" to show the goal", func() bool { return Unlike(b.screenshot(), goal, 64) <= 40 })
	}
}

// on lays a picture on a ground.
func on(ground color.Color, picture *image.RGBA) *image.RGBA {
	flat := image.NewRGBA(picture.Rect)
	draw.Draw(flat, flat.Rect, image.NewUniform(ground), image.Point{}, draw.Src)
	draw.Draw(flat, flat.Rect, picture, image.Point{}, draw.Over)
	return flat
}

// lightAndDark returns an animation with both themes, and one with only the dark.
func lightAndDark(disks int) (auto, dark scene.Animation) {
	auto = Tower(disks, render.Options{Theme: render.Auto, Show: render.AllLabels})
	dark = Tower(disks, render.Options{Theme: OnClear(render.Dark), Show: render.AllLabels})
	return auto, dark
}

// autoThemeFollowsThePage puts a still in an image and two animations inline,
// on a page whose own switch is set against the system's.
func autoThemeFollowsThePage(b browser) {
	three, darkThree := lightAndDark(3)
	four, darkFour := lightAndDark(4)
	b.put("still.svg", encoded(Must(three.Steps(2, 2)), Options{Format: SVG, Stills: true}))
	inline := string(encoded(three, Options{Format: SVG})) + string(encoded(four, Options{Format: SVG}))
	b.open("a.html", barePage+`<img src="still.svg">`+inline, image.Pt(Small.X, 3*Small.Y))
	b.eval("document.querySelectorAll('svg').forEach(svg => { svg.pauseAnimations(); svg.setCurrentTime(2) })")
	b.expect("getComputedStyle(document.documentElement).colorScheme", "normal")

	for _, c := range []struct {
		page, system string
		ground       color.Color
		rows         []scene.Animation
	}{
		{page: "dark", system: "light", ground: color.Black, rows: []scene.Animation{darkThree, darkThree, darkFour}},
		{page: "light", system: "dark", ground: color.White, rows: []scene.Animation{three, three, four}},
	} {
		b.prefer("color-scheme", c.system)
		b.eval("document.body.style.cssText += 'color-scheme: %s; background: light-dark(white, black)'", c.page)
		screen := b.screenshot()
		for row, anim := range c.rows {
			got := image.NewRGBA(image.Rectangle{Max: Small})
			draw.Draw(got, got.Rect, screen, image.Pt(0, row*Small.Y), draw.Src)
			CheckAlike(b.T, fmt.Sprint("picture ", row, " on a ", c.page, " page"), got, on(c.ground, anim.Scene(2).At(1).Image()))
		}
	}
}
