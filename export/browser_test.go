package export

import (
	"context"
	"fmt"
	"image"
	"os"
	"path/filepath"
	"testing"
	"time"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/chromedp"

	. "hanoi-render/internal/testenv"
)

// TestInChromium starts one browser, and gives each test a tab.
func TestInChromium(t *testing.T) {
	chromium := startChromium(t)
	for _, test := range []struct {
		name string
		run  func(browser)
		long bool
	}{
		{name: "SVG plays like the painter", run: svgPlaysLikeThePainter},
		{name: "long SVG plays and repeats", run: longSVGPlaysAndRepeats, long: true},
		{name: "SVG and GIF play in an image element", run: svgAndGIFPlayInAnImageElement, long: true},
		{name: "auto theme follows the page", run: autoThemeFollowsThePage},
		{name: "player takes keys and clicks", run: playerTakesKeysAndClicks},
		{name: "player agrees with its picture", run: playerAgreesWithItsPicture, long: true},
		{name: "player counts its plays", run: playerCountsItsPlays, long: true},
		{name: "player fits small frames", run: playerFitsSmallFrames, long: true},
		{name: "player paints its ground once", run: playerPaintsItsGroundOnce, long: true},
		{name: "longest page shows the right step", run: longestPageShowsTheRightStep, long: true},
		{name: "player in a reveal.js deck", run: playerInARevealDeck},
	} {
		t.Run(test.name, func(t *testing.T) {
			if test.long {
				OnlyInCI(t)
			}
			tab, closeTab := chromedp.NewContext(chromium)
			defer closeTab()
			test.run(browser{T: t, ctx: tab, folder: t.TempDir()})
		})
	}
}

func startChromium(t *testing.T) context.Context {
	flags := append(chromedp.DefaultExecAllocatorOptions[:], chromedp.ExecPath(Need(t, "chromium")), chromedp.DisableGPU,
		chromedp.Flag("disable-component-update", true), chromedp.Flag("disable-quic", true))
	ctx, stopTimer := context.WithTimeout(context.Background(), 20*time.Minute)
	ctx, stopBrowser := chromedp.NewExecAllocator(ctx, flags...)
	ctx, closeFirstTab := chromedp.NewContext(ctx)
	t.Cleanup(func() { closeFirstTab(); stopBrowser(); stopTimer() })
	if err := chromedp.Do(ctx, chromedp.Navigate("about:blank")); err != nil {
		t.Fatal(err)
	}
	return ctx
}

// A browser is a test's tab, and a folder for its pages.
type browser struct {
	*testing.T
	ctx    context.Context
	folder string
}

func (b browser) do(steps ...chromedp.Action[chromedp.Void]) {
	b.Helper()
	if err := chromedp.Do(b.ctx, steps...); err != nil {
		b.Fatal(err)
	}
}

// put writes a file beside the pages, and returns its address.
func (b browser) put(name string, content []byte) string {
	path := filepath.Join(b.folder, name)
	if err := os.WriteFile(path, content, 0o666); err != nil {
		b.Fatal(err)
	}
	return "file://" + filepath.ToSlash(path)
}

func (b browser) open(name, page string, size image.Point) {
	b.do(chromedp.EmulateViewport(int64(size.X), int64(size.Y)), chromedp.Navigate(b.put(name, []byte(page))))
}

// prefer sets one of the system's preferences, and resets the others.
func (b browser) prefer(name, value string) {
	features := []*emulation.MediaFeature{{Name: "prefers-" + name, Value: value}}
	Must(chromedp.Call(b.ctx, emulation.SetEmulatedMedia, emulation.SetEmulatedMediaParams{Features: features}))
}

func (b browser) press(keys string) { b.do(chromedp.KeyEvent(keys)) }

func (b browser) click(id string) { b.do(chromedp.Click(chromedp.ID(id))) }

func (b browser) eval(format string, args ...any) string {
	return Must(chromedp.Run(b.ctx, chromedp.Evaluate[string]("String("+fmt.Sprintf(format, args...)+")")))
}

func (b browser) expect(expression, want string) {
	b.Helper()
	if got := b.eval("%s", expression); got != want {
		b.Errorf("%s is %q, want %q", expression, got, want)
	}
}

// await waits until an expression has a value.
func (b browser) await(expression, want string) {
	b.Helper()
	b.eventually(expression+" to be "+want, func() bool { return b.eval("%s", expression) == want })
}

func (b browser) eventually(what string, holds func() bool) {
	b.Helper()
	for deadline := time.Now().Add(time.Minute); !holds(); time.Sleep(10 * time.Millisecond) {
		if time.Now().After(deadline) {
			b.Fatalf("gave up waiting for %s", what)
		}
	}
}

func (b browser) screenshot() *image.RGBA {
	return ToRGBA(DecodePNG(Must(chromedp.Run(b.ctx, chromedp.CaptureScreenshot()))))
}

// corner returns the top left part of a screenshot.
func (b browser) corner(size image.Point) image.Image {
	return b.screenshot().SubImage(image.Rectangle{Max: size})
}
