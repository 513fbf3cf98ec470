package html

import (
	"fmt"
	"image"
	"image/color"
	"testing"
	"time"

	"github.com/chromedp/chromedp/kb"

	"hanoi-render/export/internal/clip"
	"hanoi-render/export/internal/svg"
	. "hanoi-render/export/internal/testkit"
	"hanoi-render/export/internal/testkit/browser"
	. "hanoi-render/internal/testenv"
	"hanoi-render/render"
	"hanoi-render/render/scene"
)

// Expressions that read the player.
const (
	readout  = "document.getElementById('step').textContent"
	spoken   = "document.querySelector('[role=status]').textContent"
	playName = "document.getElementById('play').ariaLabel"
	looping  = "document.getElementById('loop').checked"
	disabled = "[...document.querySelectorAll('[aria-disabled=true]')].map(button => button.id)"
)

// barHeight is what the controls take from a wide window.
const barHeight = 48

func TestMain(m *testing.M) {
	defer browser.Quit()
	m.Run()
}

// held rests for a second at each end.
var held = clip.Timing{StartHold: time.Second, EndHold: time.Second}

// paused returns a clip whose player waits for a key.
func paused(anim scene.Animation, timing clip.Timing) *clip.Clip {
	c := Clip(anim, timing)
	c.Paused = true
	return c
}

func TestWordsDoNotSwampALongPage(t *testing.T) {
	c := Clip(Tower(11, render.Options{}), held)
	page, picture := len(Encoded(Encode, c)), len(Encoded(svg.Encode, c))
	if page > picture*4/3 {
		t.Errorf("the page takes %d bytes, and its picture %d", page, picture)
	}
}

// openPlayer opens a page on which the picture has its own size.
func openPlayer(b browser.Tab, c *clip.Clip) {
	b.Open("player.html", string(Encoded(Encode, c)), c.Size.Add(image.Pt(0, barHeight)))
}

// useOwnClock makes the player wait for advance, which runs it for some seconds.
func useOwnClock(b browser.Tab) (advance func(seconds float64)) {
	b.Eval(`(() => {
		let now = 0, waiting;
		performance.now = () => now;
		requestAnimationFrame = (tick) => (waiting = tick, 1);
		cancelAnimationFrame = () => (waiting = undefined);
		advance = (ticks) => { while (ticks-- > 0) { const tick = waiting; waiting = undefined; now += 10; tick?.(now) } };
	})()`)
	return func(seconds float64) { b.Eval("advance(%d)", int(seconds*100+0.5)) }
}

func TestTakesKeysAndClicks(t *testing.T) {
	b := browser.NewTab(t)
	anim := Tower(3, render.Options{Title: Markup, Show: render.AllLabels, Size: image.Pt(640, 360)})
	anim.Controls.Back = Markup
	anim.Position = func(k uint64) string { return fmt.Sprint(Markup, k) }
	openPlayer(b, paused(anim, held))
	advance := useOwnClock(b)
	b.Expect("[document.title, document.getElementById('back').ariaLabel]", Markup+","+Markup)
	b.Expect("[document.scripts.length, performance.getEntriesByType('resource').length]", "2,0")
	b.Expect("["+playName+","+disabled+"]", "Play,back")

	b.Press(kb.PageDown)
	advance(0.2)
	CheckAlike(b.T, "a move under way", b.Corner(anim.Size), anim.Scene(1).At(0.4).Image())
	advance(2)
	CheckAlike(b.T, "one move later", b.Corner(anim.Size), anim.Scene(1).At(1).Image())
	b.Await(spoken, anim.Caption(1, 1)+". "+anim.Position(1))

	b.Click("scrubber")
	b.Expect("/^[34] /.test("+readout+")", "true")
	for _, c := range []struct {
		keys string
		step uint64
	}{
		{keys: kb.Home + kb.ArrowLeft, step: 0},
		{keys: kb.PageDown + kb.ArrowRight + kb.ArrowDown, step: 3},
		{keys: kb.PageUp + kb.ArrowUp, step: 1},
		{keys: kb.End + kb.PageDown, step: 7},
	} {
		b.Press(c.keys)
		b.Expect(readout, anim.Counter(c.step))
	}
	b.Expect(disabled, "forward")

	b.Click("back")
	b.Press(" ")
	b.Expect("["+playName+","+readout+"]", "Pause,"+anim.Counter(6))
	b.Click("loop")
	b.Press(" ")
	b.Expect("["+playName+","+looping+"]", "Play,false")
	b.Press("l++-")
	b.Expect("["+looping+", document.getElementById('speed').value]", "true,2")
	b.Press(kb.Tab + " ") // the next control is for full screen
	b.Await("document.fullscreenElement !== null", "true")
	b.Press("f")
	b.Await("document.fullscreenElement !== null", "false")
}

func TestAgreesWithItsPicture(t *testing.T) {
	OnlyInCI(t)
	b := browser.NewTab(t)
	labelled := render.Options{Show: render.AllLabels, Size: image.Pt(640, 360)}
	part := Must(Tower(4, labelled).Steps(5, 10))
	rate := PerSecond(100) // a frame for each tick
	for _, c := range []*clip.Clip{
		paused(part, clip.Timing{Rate: rate, StartHold: time.Second, EndHold: time.Second}),
		paused(part, clip.Timing{Rate: rate, Stepwise: true}),
		paused(part, clip.Timing{Rate: rate, Pauses: map[uint64]time.Duration{6: time.Second}}),
		paused(Tower(10, labelled), clip.Timing{Rate: rate, Duration: 4 * time.Second, Pauses: map[uint64]time.Duration{512: time.Second}}),
	} {
		openPlayer(b, c)
		advance := useOwnClock(b)
		b.Press(" ")
		for frame := 40; frame < c.Frames(); frame += 40 {
			advance(0.4)
			b.Expect(readout, c.Counter(c.Timeline.At(frame).Step))
			CheckAlike(t, fmt.Sprint("frame ", frame), b.Corner(c.Size), Painted(c, frame))
		}
	}
}

func TestLoopJoinsWithNoCut(t *testing.T) {
	OnlyInCI(t)
	b := browser.NewTab(t)
	anim := RoundTrip(render.Options{Size: Small})
	openPlayer(b, paused(anim, clip.Timing{}))
	advance := useOwnClock(b)
	b.Press("+++ ") // at eight times the speed, a play takes 37.5 ticks
	advance(0.37)
	b.Expect(readout, anim.Counter(6))
	advance(0.01)
	b.Expect(readout, anim.Counter(1))
	advance(3.36) // nine plays more, but for a tick
	b.Expect(readout, anim.Counter(6))
	advance(0.02)
	b.Expect(readout, anim.Counter(1))
}

func TestForwardAfterAPauseAlwaysChangesThePicture(t *testing.T) {
	OnlyInCI(t)
	b := browser.NewTab(t)
	anim := Tower(2, render.Options{Calls: true})
	openPlayer(b, paused(anim, clip.Timing{}))
	advance := useOwnClock(b)
	const midway, landed = 0.25, 0.48 // seconds into a step
	for _, c := range []struct {
		name    string
		seconds float64
		want    uint64
	}{
		{name: "in a call", seconds: midway, want: 2},
		{name: "with a disk in the air", seconds: 1 + midway, want: 3},
		{name: "with the disk down", seconds: 1 + landed, want: 4},
	} {
		b.Press(kb.Home + " ")
		advance(c.seconds)
		b.Press(" " + kb.PageDown)
		advance(1)
		if got := b.Eval("scrubber.value"); got != fmt.Sprint(c.want) {
			t.Errorf("paused %s, it went on to step %s, want %d", c.name, got, c.want)
		}
	}
}

func TestScreenReaderHearsWhatIsShown(t *testing.T) {
	OnlyInCI(t)
	b := browser.NewTab(t)
	anim := IllegalMove(render.Options{})
	openPlayer(b, paused(anim, held))
	advance := useOwnClock(b)
	b.Press(kb.PageDown)
	b.Await(spoken, anim.Caption(1, 1)+". "+anim.Position(1))
	b.Press(kb.End)
	b.Await(spoken, anim.Caption(2, 2))
	b.Press(" ")
	b.Await(spoken, "")
	advance(0.2)
	b.Press(" ")
	b.Await(spoken, anim.Caption(0, 0)+". "+anim.Position(0))
}

func TestLetterKeysWorkInAnyLayout(t *testing.T) {
	OnlyInCI(t)
	b := browser.NewTab(t)
	openPlayer(b, paused(Tower(1, render.Options{}), held))
	for _, c := range []struct{ layout, key, code, loops string }{
		{layout: "Russian", key: "д", code: "KeyL", loops: "false"},
		{layout: "Dvorak", key: "l", code: "KeyP", loops: "true"},
		{layout: "Dvorak", key: "n", code: "KeyL", loops: "true"},
	} {
		b.Eval("document.body.dispatchEvent(new KeyboardEvent('keydown', { key: %q, code: %q, bubbles: true }))", c.key, c.code)
		if got := b.Eval("%s", looping); got != c.loops {
			t.Errorf("after %s on a %s keyboard, looping is %s", c.key, c.layout, got)
		}
	}
}

func TestCountsItsPlays(t *testing.T) {
	OnlyInCI(t)
	b := browser.NewTab(t)
	anim := Tower(2, render.Options{}) // 3.5 seconds long
	thrice := paused(anim, held)
	thrice.Plays = 3
	openPlayer(b, thrice)
	advance := useOwnClock(b)
	b.Press(" ")
	advance(0.2)
	for _, want := range []string{"Pause,true,0 / 3", "Pause,true,0 / 3", "Pause,false,0 / 3", "Play,false,3 / 3"} {
		b.Expect("["+playName+","+looping+","+readout+"]", want)
		advance(3.6)
	}

	illegal := IllegalMove(render.Options{})
	openPlayer(b, Clip(illegal, held))
	b.Await("["+playName+","+looping+","+readout+"]", "Play,false,"+illegal.Counter(illegal.Last))

	openPlayer(b, Clip(anim, held))
	b.Expect("["+playName+","+looping+"]", "Pause,true")
	b.Prefer("reduced-motion", "reduce")
	openPlayer(b, Clip(anim, held))
	b.Expect(playName, "Play")
}

func TestFitsSmallFrames(t *testing.T) {
	OnlyInCI(t)
	b := browser.NewTab(t)
	anim := Tower(64, render.Options{})
	page := string(Encoded(Encode, paused(anim, clip.Timing{Duration: time.Second})))
	for _, size := range []image.Point{{X: 320, Y: 240}, {X: 360, Y: 640}, {X: 541, Y: 240}} {
		b.Open("a.html", page, size)
		b.Press(kb.End)
		b.Expect(readout, "18,446,744,073,709,551,615 / 18,446,744,073,709,551,615")
		b.Expect("[document.documentElement.scrollWidth, document.documentElement.scrollHeight]", fmt.Sprint(size.X, ",", size.Y))
		b.Expect("document.querySelector('main').offsetHeight >= 0.7 * innerHeight", "true")
		b.Expect("(step => step.scrollWidth <= step.clientWidth)(document.getElementById('step'))", "true")
		b.Expect("[...document.querySelectorAll('button, input, select')].filter(c => c.offsetWidth < 24 || c.offsetHeight < 24)", "")
	}
}

func TestPaintsItsGroundOnce(t *testing.T) {
	OnlyInCI(t)
	b := browser.NewTab(t)
	halfYellow := render.Light.WithBackground(color.NRGBA{R: 255, G: 255, A: 128})
	grounded, clear := TwoLooks(2), WithNoGround(TwoLooks(2))
	grounded.Background, grounded.DarkBackground = color.NRGBA{G: 255, A: 255}, color.NRGBA{B: 255, A: 255}
	green, blue := color.RGBA(grounded.Background), color.RGBA(grounded.DarkBackground)
	white, navy, red := color.RGBA{R: 255, G: 255, B: 255, A: 255}, color.RGBA(render.Dark.Background), color.RGBA{R: 255, A: 255}
	for name, c := range map[string]struct {
		anim          scene.Animation
		scheme        string
		alone, framed color.RGBA
	}{
		"half": {
			anim: Tower(2, render.Options{Theme: halfYellow}), scheme: "light",
			alone: color.RGBA{R: 255, G: 255, B: 127, A: 255}, framed: color.RGBA{R: 255, G: 128, A: 255},
		},
		"clear dark":       {anim: Tower(2, render.Options{Theme: OnClear(render.Dark)}), scheme: "light", alone: navy, framed: red},
		"light look":       {anim: grounded, scheme: "light", alone: green, framed: green},
		"dark look":        {anim: grounded, scheme: "dark", alone: blue, framed: blue},
		"clear light look": {anim: clear, scheme: "light", alone: white, framed: red},
		"clear dark look":  {anim: clear, scheme: "dark", alone: navy, framed: red},
	} {
		b.Prefer("color-scheme", c.scheme)
		openPlayer(b, paused(c.anim, held))
		if got := b.Screenshot().RGBAAt(1, Small.Y/2); got != c.alone {
			b.Errorf("%s: the ground is %v, want %v", name, got, c.alone)
		}
		frame := `<iframe src="player.html" style="border:0;background:red;color-scheme:` + c.scheme + `"></iframe>`
		b.Open("outer.html", browser.BarePage+frame, Small)
		if got := b.Screenshot().RGBAAt(1, 1); got != c.framed {
			b.Errorf("%s: in a red frame the ground is %v, want %v", name, got, c.framed)
		}
	}
}

func TestLongestPageShowsTheRightStep(t *testing.T) {
	OnlyInCI(t)
	b := browser.NewTab(t)
	anim := Tower(16, render.Options{Show: render.AllLabels, Size: image.Pt(640, 360)})
	openPlayer(b, paused(anim, held))
	for _, from := range []uint64{anim.Last, 40_963, 4099} { // the last two are just past the start of a chapter
		b.Eval("scrubber.value = %d, scrubber.dispatchEvent(new Event('input'))", from)
		for step := from; step > from-5; step-- {
			b.Await(spoken, anim.Caption(step, step)+". "+anim.Position(step))
			b.Expect(readout, anim.Counter(step))
			CheckAlike(b.T, fmt.Sprint("step ", step), b.Corner(anim.Size), anim.Scene(step).At(1).Image())
			b.Press(kb.PageUp)
		}
	}
}

func TestEndsOnTheClosingPictureWhichTheReadoutIgnores(t *testing.T) {
	timing := held
	timing.Closes = true
	b, anim := browser.NewTab(t), Captioned(2)
	openPlayer(b, paused(anim, timing))
	advance := useOwnClock(b)
	lastStep, closing := anim.Scene(3).At(1).Image(), ClosingPicture(anim)
	for _, c := range []struct {
		keys string
		want *image.RGBA
	}{
		{keys: kb.PageDown + kb.PageDown + kb.PageDown, want: lastStep},
		{keys: kb.PageDown, want: closing},
		{keys: kb.PageUp, want: lastStep},
		{keys: kb.Home + "l ", want: closing},
	} {
		b.Press(c.keys)
		advance(5)
		CheckAlike(t, fmt.Sprintf("after %q", c.keys), b.Corner(anim.Size), c.want)
		b.Expect("["+readout+", scrubber.value, scrubber.max]", "3 / 3,3,3")
	}
	b.Await(spoken, "Goal, after 3 moves. "+anim.Position(3))
}
