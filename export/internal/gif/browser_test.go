package gif

import (
	"image/color"
	"testing"
	"time"

	"hanoi-render/export/internal/clip"
	. "hanoi-render/export/internal/testkit"
	"hanoi-render/export/internal/testkit/browser"
	. "hanoi-render/internal/testenv"
	"hanoi-render/render"
)

func TestMain(m *testing.M) {
	defer browser.Quit()
	m.Run()
}

func TestPlaysInAnImageElement(t *testing.T) {
	OnlyInCI(t)
	b := browser.NewTab(t)
	for name, theme := range map[string]render.Theme{"a.gif": render.Light, "clear.gif": OnClear(render.Maple)} {
		c := Clip(Tower(2, render.Options{Theme: theme, NoTitle: true}), clip.Timing{MoveTime: 200 * time.Millisecond})
		c.Plays = 1
		b.Put(name, Encoded(Encode, c))
		b.Open(name+".html", browser.BarePage+`<img src="`+name+`">`, Small)
		goal := OnPage(color.White, c.Scene(c.Last).At(1).Image())
		b.Eventually(name+" to show the goal", func() bool { return Unlike(b.Screenshot(), goal, 64) <= 40 })
	}
}
