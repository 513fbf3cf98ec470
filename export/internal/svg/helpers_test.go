package svg

import (
	"image"
	"image/color"
	"math/rand/v2"
	"testing"
	"time"

	"hanoi-render/export/internal/clip"
	. "hanoi-render/export/internal/testkit"
	"hanoi-render/export/internal/testkit/browser"
	. "hanoi-render/internal/testenv"
	"hanoi-render/render"
	"hanoi-render/render/scene"
)

func TestMain(m *testing.M) {
	defer browser.Quit()
	m.Run()
}

// held rests for a second at each end.
var held = clip.Timing{StartHold: time.Second, EndHold: time.Second}

func animated(anim scene.Animation) []byte { return Encoded(Encode, Clip(anim, held)) }

func still(anim scene.Animation, frame int) []byte {
	return EncodedFrame(Pictures(Stills(anim))(), frame)
}

// playing returns the clip, with a number of plays.
func playing(plays int, c *clip.Clip) *clip.Clip {
	c.Plays = plays
	return c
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
