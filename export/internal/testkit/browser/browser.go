// Package browser gives tests a tab in Chromium. The tests of a package share
// one browser, so their TestMain must defer [Quit]. Only tests import it.
package browser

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

	"hanoi-render/internal/testenv"
)

// BarePage begins a page whose content starts in the very corner.
const BarePage = `<!DOCTYPE html><body style="margin:0;overflow:hidden;line-height:0">`

// The browser, from the first tab on.
var (
	chromium context.Context
	quit     = func() {}
)

// Quit ends the browser, if a test started it.
func Quit() { quit() }

func start(t *testing.T) {
	flags := append(chromedp.DefaultExecAllocatorOptions[:], chromedp.ExecPath(testenv.Need(t, "chromium")), chromedp.DisableGPU,
		chromedp.Flag("disable-component-update", true), chromedp.Flag("disable-quic", true))
	ctx, stopTimer := context.WithTimeout(context.Background(), 20*time.Minute)
	ctx, stopBrowser := chromedp.NewExecAllocator(ctx, flags...)
	ctx, closeFirstTab := chromedp.NewContext(ctx)
	quit = func() { closeFirstTab(); stopBrowser(); stopTimer() }
	if err := chromedp.Do(ctx, chromedp.Navigate("about:blank")); err != nil {
		t.Fatal(err)
	}
	chromium = ctx
}

// A Tab is a test's place in the browser.
type Tab struct {
	*testing.T
	Folder string // for its pages

	ctx context.Context
}

// NewTab opens a tab until the test ends. Only the tab in front gets keys and
// frames, so the test must not be parallel.
func NewTab(t *testing.T) Tab {
	if chromium == nil {
		start(t)
	}
	ctx, closeTab := chromedp.NewContext(chromium)
	t.Cleanup(closeTab)
	return Tab{T: t, Folder: t.TempDir(), ctx: ctx}
}

// Do runs chromedp's own actions.
func (b Tab) Do(actions ...chromedp.Action[chromedp.Void]) {
	b.Helper()
	if err := chromedp.Do(b.ctx, actions...); err != nil {
		b.Fatal(err)
	}
}

// Put writes a file beside the pages, and returns its address.
func (b Tab) Put(name string, content []byte) string {
	path := filepath.Join(b.Folder, name)
	if err := os.WriteFile(path, content, 0o666); err != nil {
		b.Fatal(err)
	}
	return "file://" + filepath.ToSlash(path)
}

// Open writes a page, and shows it in a window of the given size.
func (b Tab) Open(name, page string, size image.Point) { b.Visit(b.Put(name, []byte(page)), size) }

// Visit shows an address in a window of the given size.
func (b Tab) Visit(address string, size image.Point) {
	b.Do(chromedp.EmulateViewport(int64(size.X), int64(size.Y)), chromedp.Navigate(address))
}

// Prefer sets one of the system's preferences, and resets the others.
func (b Tab) Prefer(name, value string) {
	features := []*emulation.MediaFeature{{Name: "prefers-" + name, Value: value}}
	testenv.Must(chromedp.Call(b.ctx, emulation.SetEmulatedMedia, emulation.SetEmulatedMediaParams{Features: features}))
}

// Press types keys, one after another.
func (b Tab) Press(keys string) { b.Do(chromedp.KeyEvent(keys)) }

// Click clicks the element with an id.
func (b Tab) Click(id string) { b.Do(chromedp.Click(chromedp.ID(id))) }

// Eval returns the value of a JavaScript expression, as text.
func (b Tab) Eval(format string, args ...any) string {
	return testenv.Must(chromedp.Run(b.ctx, chromedp.Evaluate[string]("String("+fmt.Sprintf(format, args...)+")")))
}

// Expect checks the value of an expression.
func (b Tab) Expect(expression, want string) {
	b.Helper()
	if got := b.Eval("%s", expression); got != want {
		b.Errorf("%s is %q, want %q", expression, got, want)
	}
}

// Await waits until an expression has a value.
func (b Tab) Await(expression, want string) {
	b.Helper()
	b.Eventually(expression+" to be "+want, func() bool { return b.Eval("%s", expression) == want })
}

// Eventually waits until holds reports true.
func (b Tab) Eventually(what string, holds func() bool) {
	b.Helper()
	deadline := time.Now().Add(time.Minute)
	for !holds() {
		if time.Now().After(deadline) {
			b.Fatalf("gave up waiting for %s", what)
		}
		time.Sleep(10 * time.Millisecond)
	}
}

// Screenshot returns the whole window.
func (b Tab) Screenshot() *image.RGBA {
	return testenv.ToRGBA(testenv.DecodePNG(testenv.Must(chromedp.Run(b.ctx, chromedp.CaptureScreenshot()))))
}

// Corner returns the top left part of the window.
func (b Tab) Corner(size image.Point) image.Image {
	return b.Screenshot().SubImage(image.Rectangle{Max: size})
}
