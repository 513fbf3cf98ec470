package export

import (
	"fmt"
	"image"
	"image/color"
	"net/http"
	"net/http/httptest"
	"os"
	"testing"
	"time"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	. "hanoi-render/export/internal/testkit"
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

func TestWordsDoNotSwampALongPage(t *testing.T) {
	anim := Tower(11, render.Options{})
	page, picture := len(encoded(anim, Options{Format: HTML})), len(encoded(anim, Options{Format: SVG}))
	if page > picture*4/3 {
		t.Errorf("the page takes %d bytes, and its picture %d", page, picture)
	}
}

// openPlayer opens a page on which the picture has its own size.
func (b browser) openPlayer(anim scene.Animation, opts Options) {
	opts.Format = HTML
	b.open("player.html", string(encoded(anim, opts)), anim.Size.Add(image.Pt(0, barHeight)))
}

// useOwnClock makes the player wait for advance, which runs it for some seconds.
func (b browser) useOwnClock() (advance func(seconds float64)) {
	b.eval(`(() => {
		let now = 0, waiting;
		performance.now = () => now;
		requestAnimationFrame = (tick) => (waiting = tick, 1);
		cancelAnimationFrame = () => (waiting = undefined);
		advance = (ticks) => { while (ticks-- > 0) { const tick = waiting; waiting = undefined; now += 50; tick?.(now) } };
	})()`)
	return func(seconds float64) { b.eval("advance(%d)", int(seconds*20+0.5)) }
}

func playerTakesKeysAndClicks(b browser) {
	anim := Tower(3, render.Options{Title: hostileTitle, Show: render.AllLabels, Size: image.Pt(640, 360)})
	anim.Controls.Back = hostileTitle
	anim.Position = func(k uint64) string { return fmt.Sprint(hostileTitle, k) }
	b.openPlayer(anim, Options{Paused: true})
	advance := b.useOwnClock()
	b.expect("[document.title, document.getElementById('back').ariaLabel]", hostileTitle+","+hostileTitle)
	b.expect("[document.scripts.length, performance.getEntriesByType('resource').length]", "2,0")
	b.expect("["+playName+","+disabled+"]", "Play,back")

	b.press(kb.PageDown)
	advance(0.2)
	CheckAlike(b.T, "a move under way", b.corner(anim.Size), anim.Scene(1).At(0.4).Image())
	advance(2)
	CheckAlike(b.T, "one move later", b.corner(anim.Size), anim.Scene(1).At(1).Image())
	b.await(spoken, anim.Caption(1, 1)+". "+anim.Position(1))

	b.click("scrubber")
	b.expect("/^[34] /.test("+readout+")", "true")
	for _, c := range []struct {
		keys string
		step uint64
	}{
		{keys: kb.Home + kb.ArrowLeft, step: 0},
		{keys: kb.PageDown + kb.ArrowRight + kb.ArrowDown, step: 3},
		{keys: kb.PageUp + kb.ArrowUp, step: 1},
		{keys: kb.End + kb.PageDown, step: 7},
	} {
		b.press(c.keys)
		b.expect(readout, anim.Counter(c.step))
	}
	b.expect(disabled, "forward")

	b.click("back")
	b.press(" ")
	b.expect("["+playName+","+readout+"]", "Pause,"+anim.Counter(6))
	b.click("loop")
	b.press(" ")
	b.expect("["+playName+","+looping+"]", "Play,false")
	b.press("l++-")
	b.expect("["+looping+", document.getElementById('speed').value]", "true,2")
	b.press(kb.Tab + " ") // the next control is for full screen
	b.await("document.fullscreenElement !== null", "true")
	b.press("f")
	b.await("document.fullscreenElement !== null", "false")
}

func playerAgreesWithItsPicture(b browser) {
	anim := Must(Tower(4, render.Options{Show: render.AllLabels, Size: image.Pt(640, 360)}).Steps(5, 10))
	for _, opts := range []Options{{}, {Motion: Step}, {Pauses: map[uint64]time.Duration{6: time.Second}}} {
		opts.Paused, opts.Format = true, HTML
		b.openPlayer(anim, opts)
		advance, j := b.useOwnClock(), Must(newJob("", anim, opts))
		b.press(" ")
		for frame := 21; frame < j.Frames(); frame += 21 {
			advance(0.7)
			b.expect(readout, anim.Counter(j.Timeline.At(frame).Step))
			CheckAlike(b.T, fmt.Sprint("frame ", frame), b.corner(anim.Size), expected(j, frame))
		}
	}
}

func playerCountsItsPlays(b browser) {
	anim := Tower(2, render.Options{}) // 3.5 seconds long
	b.openPlayer(anim, Options{Plays: 3, Paused: true})
	advance := b.useOwnClock()
	b.press(" ")
	advance(0.2)
	for _, want := range []string{"Pause,true,0 / 3", "Pause,true,0 / 3", "Pause,false,0 / 3", "Play,false,3 / 3"} {
		b.expect("["+playName+","+looping+","+readout+"]", want)
		advance(3.6)
	}

	illegal := illegalMove(render.Options{})
	b.openPlayer(illegal, Options{})
	b.await("["+playName+","+looping+","+readout+"]", "Play,false,"+illegal.Counter(illegal.Last))

	b.openPlayer(anim, Options{})
	b.expect("["+playName+","+looping+"]", "Pause,true")
	b.prefer("reduced-motion", "reduce")
	b.openPlayer(anim, Options{})
	b.expect(playName, "Play")
}

func playerFitsSmallFrames(b browser) {
	anim := Tower(64, render.Options{})
	page := string(encoded(anim, Options{Format: HTML, Duration: 3 * time.Second, Paused: true}))
	for _, size := range []image.Point{{X: 320, Y: 240}, {X: 360, Y: 640}, {X: 541, Y: 240}} {
		b.open("a.html", page, size)
		b.press(kb.End)
		b.expect(readout, "18,446,744,073,709,551,615 / 18,446,744,073,709,551,615")
		b.expect("[document.documentElement.scrollWidth, document.documentElement.scrollHeight]", fmt.Sprint(size.X, ",", size.Y))
		b.expect("document.querySelector('main').offsetHeight >= 0.7 * innerHeight", "true")
		b.expect("(step => step.scrollWidth <= step.clientWidth)(document.getElementById('step'))", "true")
		b.expect("[...document.querySelectorAll('button, input, select')].filter(c => c.offsetWidth < 24 || c.offsetHeight < 24)", "")
	}
}

func playerPaintsItsGroundOnce(b browser) {
	halfYellow := render.Light.WithBackground(color.NRGBA{R: 255, G: 255, A: 128})
	auto := Tower(2, render.Options{Theme: render.Auto})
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
		"clear dark": {anim: Tower(2, render.Options{Theme: OnClear(render.Dark)}), scheme: "light", alone: navy, framed: red},
		"auto light": {anim: auto, scheme: "light", alone: white, framed: red},
		"auto dark":  {anim: auto, scheme: "dark", alone: navy, framed: red},
	} {
		b.prefer("color-scheme", c.scheme)
		b.openPlayer(c.anim, Options{Paused: true})
		if got := b.screenshot().RGBAAt(1, Small.Y/2); got != c.alone {
			b.Errorf("%s: the ground is %v, want %v", name, got, c.alone)
		}
		frame := `<iframe src="player.html" style="border:0;background:red;color-scheme:` + c.scheme + `"></iframe>`
		b.open("outer.html", barePage+frame, Small)
		if got := b.screenshot().RGBAAt(1, 1); got != c.framed {
			b.Errorf("%s: in a red frame the ground is %v, want %v", name, got, c.framed)
		}
	}
}

func longestPageShowsTheRightStep(b browser) {
	anim := Tower(16, render.Options{Show: render.AllLabels, Size: image.Pt(640, 360)})
	b.openPlayer(anim, Options{Paused: true})
	for _, from := range []uint64{anim.Last, 40_963, 4099} { // the last two are just past the start of a chapter
		b.eval("scrubber.value = %d, scrubber.dispatchEvent(new Event('input'))", from)
		for step := from; step > from-5; step-- {
			b.await(spoken, anim.Caption(step, step)+". "+anim.Position(step))
			b.expect(readout, anim.Counter(step))
			CheckAlike(b.T, fmt.Sprint("step ", step), b.corner(anim.Size), anim.Scene(step).At(1).Image())
			b.press(kb.PageUp)
		}
	}
}

// revealFolder returns the folder of the npm package reveal.js.
func revealFolder(t *testing.T) string {
	folder := os.Getenv("REVEAL_JS")
	const advice = "set REVEAL_JS to the folder of the npm package reveal.js"
	if folder == "" && InCI() {
		t.Fatal(advice)
	} else if folder == "" {
		t.Skip(advice)
	}
	return folder
}

const revealDeck = `<!DOCTYPE html>
<link rel="stylesheet" href="reveal/dist/reveal.css">
<div class="reveal"><div class="slides">
<section>Before</section>
<section><iframe data-src="%s/player.html" width="900" height="560" allow="fullscreen" %s></iframe></section>
<section>After</section>
</div></div>
<script src="reveal/dist/reveal.js"></script>
<script>
Reveal.initialize({ transition: "none" });
addEventListener("message", (event) => (window.readout = event.data.readout));
</script>`

func playerInARevealDeck(b browser) {
	pages := http.NewServeMux()
	pages.Handle("/reveal/", http.StripPrefix("/reveal", http.FileServer(http.Dir(revealFolder(b.T)))))
	pages.Handle("/", http.FileServer(http.Dir(b.folder)))
	server := httptest.NewServer(pages)
	defer server.Close()
	otherOrigin := httptest.NewServer(pages) // as a page and its frame are when both are files
	defer otherOrigin.Close()

	// The player tells the deck's page what it shows, which could not look across origins.
	const reporter = `<script>setInterval(() => parent.postMessage({ readout: ` + readout + ` }, "*"), 20)</script>`
	b.put("player.html", append(encoded(Tower(2, render.Options{}), Options{Format: HTML, Paused: true}), reporter...))
	// The slide, and the readout if the player has the keys.
	const place = "Reveal.getIndices().h + ':' + (document.activeElement.tagName == 'IFRAME' ? window.readout : '')"
	walk := func(key string, places ...string) {
		b.Helper()
		for _, want := range places {
			b.press(key)
			b.await(place, want)
		}
	}
	enter := func(key, want string) {
		b.Helper()
		walk(key, want)
		time.Sleep(1200 * time.Millisecond) // in which the deck takes the focus away
		b.await(place, want)
	}
	open := func(name, origin, attribute, slide string) {
		b.put(name, fmt.Appendf(nil, revealDeck, origin, attribute))
		b.do(chromedp.EmulateViewport(1000, 700), chromedp.Navigate(server.URL+"/"+name+"#/"+slide))
		b.await("Reveal.isReady() && Reveal.getIndices().h", slide)
	}

	for name, attribute := range map[string]string{"lazy.html": "", "preloaded.html": "data-preload"} {
		open(name, otherOrigin.URL, attribute, "0")
		enter(kb.PageDown, "1:0 / 3")
		walk(kb.PageDown, "1:1 / 3", "1:2 / 3", "1:3 / 3", "2:")
		enter(kb.PageUp, "1:3 / 3")
		b.press(".") // a clicker's third button
		b.await("Reveal.isPaused()", "true")
		b.press(".")
		b.await("Reveal.isPaused()", "false")
		walk(kb.PageUp, "1:2 / 3", "1:1 / 3", "1:0 / 3", "0:")
		walk(kb.PageDown, "1:0 / 3")
	}
	open("from-the-end.html", server.URL, "", "2")
	enter(kb.PageUp, "1:3 / 3")
}
