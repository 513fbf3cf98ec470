package html

import (
	"fmt"
	"image"
	"net/http"
	"net/http/httptest"
	"os"
	"regexp"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	. "hanoi-render/export/internal/testkit"
	"hanoi-render/export/internal/testkit/browser"
	. "hanoi-render/internal/testenv"
	"hanoi-render/render"
)

const deckPage = `<!DOCTYPE html>
<link rel="stylesheet" href="reveal/dist/reveal.css">
<div class="reveal"><div class="slides">%s</div></div>
<script src="reveal/dist/reveal.js"></script>
<script>
Reveal.initialize({ transition: "none", history: true });
addEventListener("message", ({ data }) => data.readout && Object.assign(window, data));
</script>`

const otherSlide = "<section>Another slide</section>"

// reporter has the player tell the deck's page what it shows, which could not look across origins.
const reporter = `<script>
setInterval(() => parent.postMessage({ readout: ` + readout + `, spoken: ` + spoken + ` }, "*"), 20);
</script>`

// place is the slide, and the readout if the player has the keys.
const place = "Reveal.getIndices().h + ':' + (document.activeElement.tagName == 'IFRAME' ? window.readout : '')"

// A deck is reveal.js in a tab, with a player of three moves to put in it.
type deck struct {
	browser.Tab
	origin      string
	otherOrigin string // as a page and its frame are when both are files
}

func newDeck(t *testing.T) deck {
	reveal := browser.NeedPackage(t, "reveal.js", "REVEAL_JS")
	b := browser.NewTab(t)
	player := b.Folder + "/player.html"
	b.Put("player.html", append(Encoded(Encode, paused(Tower(2, render.Options{}), held)), reporter...))

	pages := http.NewServeMux()
	pages.Handle("/reveal/", http.StripPrefix("/reveal", http.FileServer(http.Dir(reveal))))
	pages.Handle("/", http.FileServer(http.Dir(b.Folder)))
	pages.HandleFunc("/slow.html", func(w http.ResponseWriter, r *http.Request) {
		time.Sleep(2500 * time.Millisecond) // until the deck has long finished starting its slide
		http.ServeFile(w, r, player)
	})
	serve := func() string {
		server := httptest.NewServer(pages)
		t.Cleanup(server.Close)
		return server.URL
	}
	return deck{Tab: b, origin: serve(), otherOrigin: serve()}
}

func frameSlide(address, attribute string) string {
	return fmt.Sprintf(`<section><iframe data-src="%s" width="900" height="560" %s></iframe></section>`, address, attribute)
}

// recipeScript is what the manual gives a deck, to answer a player that cannot see the deck, and to keep its thumbnail from taking clicks.
func recipeScript() string {
	recipes := Must(os.ReadFile("../../../docs/recipes.md"))
	return string(regexp.MustCompile(`(?s)<style.*?</script>`).Find(recipes))
}

// A setting is a slide with the player, and the script that its deck needs to tell it everything.
type setting struct{ slide, script string }

func (d deck) settings() []setting {
	return []setting{
		{slide: frameSlide("player.html", "data-preload")},
		{slide: frameSlide(d.otherOrigin+"/player.html", "data-preload"), script: recipeScript()},
		{slide: frameSlide(d.otherOrigin+"/player.html", ""), script: recipeScript()},
	}
}

// open shows slides, starting at index.
func (d deck) open(slides string, index int) {
	d.Put("deck.html", fmt.Appendf(nil, deckPage, slides))
	d.Visit(fmt.Sprint(d.origin, "/deck.html?", time.Now().UnixNano(), "#/", index), image.Pt(1000, 700))
	d.Await("Reveal.isReady() && Reveal.getIndices().h", fmt.Sprint(index))
}

// walk presses a key once for each place.
func (d deck) walk(key string, places ...string) {
	d.Helper()
	for _, want := range places {
		d.Press(key)
		d.Await(place, want)
	}
}

// settle waits for the player to have the keys, and to keep them.
func (d deck) settle(want string) {
	d.Helper()
	d.Await(place, want)
	time.Sleep(300 * time.Millisecond) // in which the deck takes the focus away
	d.Await(place, want)
}

func (d deck) enter(key, want string) {
	d.Helper()
	d.Press(key)
	d.settle(want)
}

// toggle presses a key, and waits for the deck to be in state.
func (d deck) toggle(key, state string) {
	d.Helper()
	d.Press(key)
	d.Await(state, "true")
}

// clickInFrame clicks the place in the player's frame that is x of the way across and y of the way down.
func (d deck) clickInFrame(x, y float64) {
	var left, top, width, height float64
	box := d.Eval("(({ x, y, width, height }) => [x, y, width, height])(document.querySelector('iframe').getBoundingClientRect())")
	Must(fmt.Sscanf(box, "%g,%g,%g,%g", &left, &top, &width, &height))
	d.Do(chromedp.MouseClickXY(left+x*width, top+y*height))
}

func TestClickerWalksThroughADeck(t *testing.T) {
	d := newDeck(t)
	walkThereAndBack := func(slide string) {
		d.open(otherSlide+slide+otherSlide, 0)
		d.enter(kb.PageDown, "1:0 / 3")
		d.walk(kb.PageDown, "1:1 / 3", "1:2 / 3", "1:3 / 3", "2:")
		d.enter(kb.PageUp, "1:3 / 3")
		d.walk(kb.PageUp, "1:2 / 3", "1:1 / 3", "1:0 / 3", "0:")
		d.enter(kb.PageDown, "1:0 / 3")
		d.walk(kb.PageDown, "1:1 / 3")
		d.walk("n", "2:")
	}
	walkThereAndBack(frameSlide(d.otherOrigin+"/player.html", "") + recipeScript())
	d.enter(kb.PageUp, "1:3 / 3")

	walkThereAndBack(frameSlide(d.otherOrigin+"/player.html", "data-preload"))
	d.enter(kb.PageUp, "1:0 / 3") // with no answer from the deck, only a finished player shows its last step
	d.Await("spoken.startsWith('Start')", "true")
}

func TestOnlyTheNextSlideLeadsToTheLastStep(t *testing.T) {
	OnlyInCI(t)
	d := newDeck(t)
	for _, s := range d.settings() {
		// A deck with history, as Quarto's are, goes to a named slide twice, and so forgets its previous one.
		named := strings.Replace(s.slide, "<section>", `<section id="player">`, 1)
		d.open(otherSlide+named+otherSlide+s.script, 2)
		d.enter(kb.PageUp, "1:3 / 3")
		d.walk(kb.PageDown, "2:")
		d.walk(kb.Home, "0:")
		d.enter(kb.PageDown, "1:0 / 3")
	}
}

func TestUncountedSlidesCountForThePlayer(t *testing.T) {
	OnlyInCI(t)
	d := newDeck(t)
	uncounted := strings.NewReplacer("<section>", `<section data-visibility="uncounted">`).Replace
	for _, s := range d.settings() {
		d.open(otherSlide+uncounted(s.slide+otherSlide)+s.script, 0)
		d.enter(kb.PageDown, "1:0 / 3")
		d.walk("n", "2:")
		d.enter(kb.PageUp, "1:3 / 3")
	}
}

func TestClickOnAThumbnailOpensItsSlide(t *testing.T) {
	OnlyInCI(t)
	d := newDeck(t)
	for _, s := range d.settings() {
		d.open(otherSlide+s.slide+otherSlide+recipeScript(), 0)
		for step := range 2 { // from another slide, and then from the player's own
			d.toggle(kb.Escape, "Reveal.isOverview()")
			d.clickInFrame(0.5, 0.5)
			d.Await("Reveal.isOverview()", "false")
			d.settle(fmt.Sprintf("1:%d / 3", step))
			d.walk(kb.PageDown, fmt.Sprintf("1:%d / 3", step+1))
		}
		d.toggle(kb.Escape, "Reveal.isOverview()")
		d.clickInFrame(1.7, 0.5) // beyond the frame, on the next slide's thumbnail
		d.settle("2:")
		d.enter(kb.PageUp, "1:3 / 3")
	}
}

func TestBlackoutEndsThePlayersOwnFullScreen(t *testing.T) {
	OnlyInCI(t)
	d := newDeck(t)
	const inFullScreen = "document.fullscreenElement?.tagName == 'IFRAME'"
	for _, origin := range []string{d.origin, d.otherOrigin} {
		d.open(otherSlide+frameSlide(origin+"/player.html", `data-preload allow="fullscreen *"`)+recipeScript(), 1)
		d.settle("1:0 / 3")
		d.clickInFrame(870.0/900, 532.0/560) // the last button
		d.Await(inFullScreen, "true")
		d.Press(kb.Shift)
		d.walk(kb.PageDown, "1:1 / 3")
		d.Expect(inFullScreen, "true")
		d.toggle("b", "Reveal.isPaused() && !document.fullscreenElement")
		d.toggle("b", "!Reveal.isPaused()")
		d.walk(kb.PageDown, "1:2 / 3")
	}
}

func TestRehearsalLeavesNoTraceInADeckThatTellsNothing(t *testing.T) {
	OnlyInCI(t)
	d := newDeck(t)
	d.open(frameSlide(d.otherOrigin+"/player.html", "data-preload")+strings.Repeat(otherSlide, 4), 0)
	d.settle("0:0 / 3")
	d.walk(kb.PageDown, "0:1 / 3", "0:2 / 3", "0:3 / 3", "1:", "2:", "3:", "4:")
	d.enter(kb.Home, "0:0 / 3")
}

func TestPlayerGetsTheKeysHoweverItsSlideComesUp(t *testing.T) {
	OnlyInCI(t)
	d := newDeck(t)
	for _, address := range []string{"player.html", d.otherOrigin + "/player.html", d.otherOrigin + "/slow.html"} {
		slide := frameSlide(address, "data-preload")
		d.open(slide+otherSlide, 0)
		d.settle("0:0 / 3")
		d.walk(kb.PageDown, "0:1 / 3", "0:2 / 3", "0:3 / 3")
		d.Do(chromedp.Reload())
		d.settle("0:0 / 3")

		d.open(otherSlide+slide+otherSlide, 1)
		d.settle("1:0 / 3")
		d.walk(kb.PageDown, "1:1 / 3", "1:2 / 3", "1:3 / 3", "2:")
	}
}

func TestPlayerOnAnotherSlideLeavesTheKeysAlone(t *testing.T) {
	OnlyInCI(t)
	d := newDeck(t)
	d.open(otherSlide+otherSlide+frameSlide(d.otherOrigin+"/player.html", "data-preload"), 0)
	d.Await("window.readout", "0 / 3")
	d.settle("0:")
	d.walk(kb.PageDown, "1:")
}

func TestKeysGoToTheDeckWhileItCoversTheSlide(t *testing.T) {
	OnlyInCI(t)
	d := newDeck(t)
	for _, origin := range []string{d.origin, d.otherOrigin} {
		d.open(otherSlide+frameSlide(origin+"/player.html", "data-preload")+otherSlide, 1)
		d.settle("1:0 / 3")

		d.toggle("b", "Reveal.isPaused()")
		d.Press(kb.PageDown + kb.Escape)
		d.toggle(".", "!Reveal.isPaused()") // a clicker's third button
		d.walk(kb.PageDown, "1:1 / 3")

		d.toggle("?", "Reveal.isOverlayOpen() && !Reveal.isPaused()")
		d.Press(kb.PageDown)
		d.toggle(kb.Escape, "!Reveal.isOverlayOpen() && !Reveal.isOverview()")
		d.settle("1:1 / 3")
		d.walk(kb.PageDown, "1:2 / 3")

		d.toggle(kb.Escape, "Reveal.isOverview()")
		d.toggle(kb.ArrowRight, "Reveal.getIndices().h == 2")
		d.toggle(kb.ArrowLeft, "Reveal.getIndices().h == 1")
		d.toggle(kb.ArrowLeft, "Reveal.getIndices().h == 0")
		d.walk(kb.Enter, "0:")
		d.Await("Reveal.isOverview()", "false")

		d.enter(kb.PageDown, "1:0 / 3")
		d.toggle("o", "Reveal.isOverview()")
		d.toggle(kb.Escape, "!Reveal.isOverview()")
		d.settle("1:0 / 3")
		d.walk(kb.PageDown, "1:1 / 3")

		d.enter("g", "1:") // the box for a slide's number
		d.enter(kb.Escape, "1:1 / 3")
	}
}

func TestOverviewFromAnotherSlidePassesOverPlayers(t *testing.T) {
	OnlyInCI(t)
	d := newDeck(t)
	for _, s := range d.settings() {
		d.open(otherSlide+s.slide+s.slide+otherSlide+s.script, 0)
		d.toggle(kb.Escape, "Reveal.isOverview()")
		d.enter(kb.ArrowRight, "1:0 / 3")
		d.enter(kb.ArrowRight, "2:0 / 3")
		d.toggle(kb.ArrowRight, "Reveal.getIndices().h == 3")
		d.enter(kb.ArrowLeft, "2:0 / 3")
		d.toggle(kb.Enter, "!Reveal.isOverview()")
		d.settle("2:0 / 3")
		d.walk(kb.PageDown, "2:1 / 3")

		d.open(otherSlide+s.slide+otherSlide+s.script, 0)
		d.toggle(kb.Escape, "Reveal.isOverview()")
		d.enter(kb.ArrowRight, "1:0 / 3")
		d.toggle(kb.ArrowRight, "Reveal.getIndices().h == 2")
		d.toggle(kb.Escape, "!Reveal.isOverview()")
		d.Await(place, "2:") // closed on another slide, it gives the keys back
	}
}
