package testkit

import (
	"image"
	"image/color"
	"math/rand/v2"
	"slices"

	"hanoi-render/internal/testenv"
	"hanoi-render/render"
	"hanoi-render/render/scene"
)

// Scattered returns an animation of shapes that lie and move anywhere, over the edges too.
func Scattered(seed uint64) scene.Animation {
	random := rand.New(rand.NewPCG(seed, 2))
	anim := Tower(2, render.Options{})
	anim.Size = image.Pt(1+random.IntN(400), 1+random.IntN(70))
	anim.Background.A = testenv.Pick[uint8](random, 0xff, 0xff, 0)
	anim.Extent = image.Rectangle{Max: anim.Size}
	place := func() image.Point { return image.Pt(random.IntN(anim.Size.X+20)-20, random.IntN(anim.Size.Y+20)-20) }
	anim.Colors = []color.NRGBA{{A: 0xff}, {R: 0xff, G: 0xff, B: 0xff, A: 0xff}, {R: 0xff, A: 0x90}, {B: 0xcc, A: 0xff}}
	var items []scene.Item
	for range 12 {
		box := scene.Box{Max: scene.Pt(float64(1+random.IntN(testenv.Pick(random, 4, 30, 300))), float64(1+random.IntN(30)))}
		shape := scene.Shape{Path: scene.Rounded(box, testenv.Pick(random, 0, 0, 6.0)), Fill: testenv.Pick(random, anim.Colors...)}
		sprite := scene.NewSprite(shape)
		items = append(items, scene.Still(sprite, place()), scene.Still(sprite, place()))
	}
	steps := make([][]scene.Item, anim.Last+1)
	for k := range steps {
		steps[k] = slices.DeleteFunc(slices.Clone(items), func(scene.Item) bool { return random.IntN(10) == 0 })
		for range random.IntN(3) {
			slowness := testenv.Pick(random, 4, 20)
			appears := testenv.Pick(random, 0, 0, 0.3)
			track := []scene.Key{{T: appears, Offset: place().Div(slowness)}, {T: 0.5, Offset: place().Div(slowness)}, {T: 1}}
			steps[k][random.IntN(len(steps[k]))].Track = track
		}
	}
	anim.Items = func(k uint64) []scene.Item { return steps[k] }
	return anim
}
