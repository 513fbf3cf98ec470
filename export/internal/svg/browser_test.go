package svg

import (
	"fmt"
	"image"
	"image/color"
	"image/draw"
	"slices"
	"testing"
	"time"

	"hanoi-render/export/internal/clip"
	. "hanoi-render/export/internal/testkit"
	"hanoi-render/export/internal/testkit/browser"
	. "hanoi-render/internal/testenv"
	"hanoi-render/render"
	"hanoi-render/render/scene"
)

// openSVG inlines an animated SVG, and stops its clock.
func openSVG(b browser.Tab, file []byte, size image.Point) {
	b.Open("svg.html", browser.BarePage+string(file), size)
	b.Eval("document.querySelector('svg').pauseAnimations()")
}

// checkFrame sets the clock, which counts frames, and expects a frame of the clip.
func checkFrame(b browser.Tab, name string, c *clip.Clip, clock, frame int) {
	b.Helper()
	b.Eval("document.querySelector('svg').setCurrentTime(%v)", float64(clock)/c.Timeline.Rate.PerSecond())
	CheckAlike(b.T, fmt.Sprint(name, " at frame ", clock), b.Screenshot(), Painted(c, frame))
}

// checkPlay compares frames from all over a clip that plays once or for ever, and one after its end.
func checkPlay(b browser.Tab, name string, c *clip.Clip, file []byte) {
	b.Helper()
	openSVG(b, file, c.Size)
	frames, last := c.Frames(), c.Frames()-1
	for _, frame := range []int{0, 31, 37, 45, frames / 3, frames / 2, frames * 3 / 4, last - 34, last} {
		checkFrame(b, name, c, frame, frame)
	}
	afterEnd := 1
	if c.Plays == 1 {
		afterEnd = last
	}
	checkFrame(b, name, c, frames+1, afterEnd)
}

func TestRestacksLikeThePainter(t *testing.T) {
	c := playing(1, Clip(shuffledCards(40), held))
	checkPlay(browser.NewTab(t), "cards", c, Encoded(Encode, c))
}

func TestPlaysLikeThePainter(t *testing.T) {
	OnlyInCI(t)
	b := browser.NewTab(t)
	size := image.Pt(960, 480)
	everything := render.Options{Theme: render.Dark, Show: render.AllLabels, Views: render.Views(), Size: size}
	captioned := render.Options{Size: size, Show: render.Highlight | render.Caption}
	for name, c := range map[string]*clip.Clip{
		"smooth":     Clip(Tower(7, render.Options{Size: size}), held),
		"everything": playing(1, Clip(Tower(4, everything), held)),
		"steps":      Clip(Tower(4, everything), clip.Timing{Stepwise: true}),
		"time-lapse": Clip(Tower(64, captioned), clip.Timing{Duration: 4 * time.Second}),
		"ramp":       Clip(Tower(10, captioned), clip.Timing{Duration: 20 * time.Second, Ramp: true}),
		"blocks":     Clip(Tower(6, render.Options{Size: size, Theme: render.Light, Depth: 3}), held),
		"calls":      Clip(Tower(3, render.Options{Size: size, Views: render.Views(), Calls: true}), held),
		"illegal":    Clip(IllegalMove(render.Options{Size: size}), held),
	} {
		checkPlay(b, name, c, Encoded(Encode, c))
	}
}

func TestAVerdictWaitsForItsDisk(t *testing.T) {
	b, c := browser.NewTab(t), Clip(IllegalMove(render.Options{Size: image.Pt(640, 360)}), held)
	openSVG(b, Encoded(Encode, c), c.Size)
	beats := slices.Collect(c.Timeline.Beats())
	for frame := beats[1].End - 3; frame <= beats[1].End; frame++ {
		checkFrame(b, "verdict", c, frame, frame)
	}
}

func TestLoopJoinsWithNoCut(t *testing.T) {
	OnlyInCI(t)
	b := browser.NewTab(t)
	c := Clip(RoundTrip(render.Options{Show: render.AllLabels, Size: image.Pt(640, 360)}), clip.Timing{})
	openSVG(b, Encoded(Encode, c), c.Size)
	for _, frame := range []int{c.Frames() - 1, c.Frames() + 4} {
		checkFrame(b, "loop", c, frame, frame%c.Frames())
	}
	b.Eval("document.querySelector('svg').setCurrentTime(3.001)") // six moves of half a second
	CheckAlike(t, "just after the join", b.Screenshot(), c.Scene(1).At(0).Image())
}

func TestPauseInATimeLapsePlaysItsMove(t *testing.T) {
	OnlyInCI(t)
	b := browser.NewTab(t)
	timing := clip.Timing{Duration: 3 * time.Second, Pauses: map[uint64]time.Duration{512: time.Second / 2}}
	c := Clip(Tower(10, render.Options{Show: render.AllLabels, Size: image.Pt(640, 360)}), timing)
	openSVG(b, Encoded(Encode, c), c.Size)
	for frame := 0; frame < c.Frames(); frame += 3 {
		checkFrame(b, "pause", c, frame, frame)
	}
}

// These files have their keys split among elements.
func TestLongAnimationPlaysAndRepeats(t *testing.T) {
	OnlyInCI(t)
	b := browser.NewTab(t)
	for _, plays := range []int{0, 1, 2} {
		c := playing(plays, Clip(shuffledCards(3000), held))
		openSVG(b, Encoded(Encode, c), c.Size)
		for play := range 3 {
			for _, frame := range []int{3, 37, 20_011, c.Frames() - 40} {
				clock := play*c.Frames() + frame
				if plays > 0 && play >= plays {
					frame = c.Frames() - 1
				}
				checkFrame(b, fmt.Sprint(plays, " plays"), c, clock, frame)
			}
		}
	}

	anim := Tower(14, render.Options{Show: render.AllLabels, Size: image.Pt(640, 360)})
	c := Clip(anim, clip.Timing{Rate: PerSecond(60), MoveTime: time.Second, EndHold: time.Second})
	openSVG(b, Encoded(Encode, c), c.Size)
	for beat := range c.Timeline.Beats() {
		if beat.Step > 16_000 && beat.Step%19 == 0 {
			checkFrame(b, "a million frames", c, beat.End, beat.End)
		}
	}
}

func TestPlaysInAnImageElement(t *testing.T) {
	OnlyInCI(t)
	b := browser.NewTab(t)
	for name, c := range map[string]*clip.Clip{
		"short.svg": playing(1, Clip(Tower(2, render.Options{Theme: render.Light}), clip.Timing{MoveTime: 200 * time.Millisecond})),
		"split.svg": playing(2, Clip(shuffledCards(2000), clip.Timing{Duration: 2 * time.Second, Rate: PerSecond(1000)})),
	} {
		b.Put(name, Encoded(Encode, c))
		b.Open(name+".html", browser.BarePage+`<img src="`+name+`">`, Small)
		goal := OnPage(color.White, c.Scene(c.Last).At(1).Image())
		b.Eventually(name+" to show the goal", func() bool { return Unlike(b.Screenshot(), goal, 64) <= 100 })
	}
}

// checkLooks expects a column of pictures at step 2 to follow the page's own
// switch, which is set against the system's.
func checkLooks(b browser.Tab, column string, rows ...scene.Animation) {
	b.Helper()
	b.Open("looks.html", browser.BarePage+column, image.Pt(Small.X, len(rows)*Small.Y))
	b.Eval("document.querySelectorAll('svg').forEach(svg => { svg.pauseAnimations(); svg.setCurrentTime(2) })")
	b.Expect("getComputedStyle(document.documentElement).colorScheme", "normal")
	for page, system := range map[string]string{"dark": "light", "light": "dark"} {
		b.Prefer("color-scheme", system)
		b.Eval("document.body.style.cssText += 'color-scheme: %s; background: gray'", page)
		screen := b.Screenshot()
		for row, anim := range rows {
			if page == "dark" {
				anim = DarkLook(anim)
			}
			got := image.NewRGBA(image.Rectangle{Max: Small})
			draw.Draw(got, got.Rect, screen, image.Pt(0, row*Small.Y), draw.Src)
			want := OnPage(color.Gray{Y: 128}, anim.Scene(2).At(1).Image())
			CheckAlike(b.T, fmt.Sprint("picture ", row, " on a ", page, " page"), got, want)
		}
	}
}

func TestTwoLooksFollowThePage(t *testing.T) {
	b := browser.NewTab(t)
	grounded, clear := TwoLooks(3), WithNoGround(TwoLooks(4))
	b.Put("still.svg", still(grounded, 2))
	checkLooks(b, `<img src="still.svg">`+string(animated(grounded))+string(animated(clear)), grounded, grounded, clear)
}

func TestEndsOnTheClosingPictureInBothLooks(t *testing.T) {
	timing := held
	timing.Closes = true
	b, anim := browser.NewTab(t), Tower(2, render.Options{Theme: render.Auto, Show: render.AllLabels, Size: image.Pt(640, 360)})
	file := Encoded(Encode, Clip(anim, timing))
	for scheme, look := range map[string]scene.Animation{"light": anim, "dark": DarkLook(anim)} {
		c := Clip(look, timing)
		openSVG(b, file, c.Size)
		b.Eval("document.body.style.colorScheme = %q", scheme)
		for _, frame := range []int{c.Timeline.ClosesOn() - 1, c.Timeline.ClosesOn(), c.Frames() - 1, c.Frames()} {
			checkFrame(b, scheme, c, frame, frame%c.Frames())
		}
	}
}
