package scene_test

import (
	"fmt"
	"image"
	"log"
	"slices"

	"github.com/fogleman/gg"

	"hanoi-render/render"
	"hanoi-render/render/scene"
	"hanoi-render/solver"
)

// The picture goes on a card of your own, at twice its size, and a ring marks the largest disk.
func ExampleFrame_DrawOn() {
	solution, err := solver.Solve(solver.Classic(3))
	if err != nil {
		log.Fatal(err)
	}
	anim, err := render.Animate(solution, render.Options{Size: image.Pt(320, 180)})
	if err != nil {
		log.Fatal(err)
	}
	step := anim.Scene(4)
	frame := step.At(1)

	dc := gg.NewContext(680, 400)
	dc.SetHexColor("#fff8e0")
	dc.Clear()
	dc.Translate(20, 20)
	dc.Scale(2, 2)
	frame.DrawOn(dc)

	// A frame has a stamp for each of its scene's items, in the same order.
	i := slices.IndexFunc(step.Items, func(item scene.Item) bool { return item.Name == "Disk 3" })
	disk := scene.BoxOf(frame.Stamps[i].Bounds())
	centre, size := disk.Centre(), disk.Size()
	dc.DrawEllipse(centre.X, centre.Y, 0.6*size.X, size.Y)
	dc.SetHexColor("#0060ff")
	dc.SetLineWidth(4)
	dc.Stroke() // and then dc.SavePNG("card.png")

	colourAt := func(x, y float64) { fmt.Println(dc.Image().At(int(x), int(y))) }
	colourAt(0, 0)
	colourAt(dc.TransformPoint(centre.X, centre.Y))
	colourAt(dc.TransformPoint(centre.X, centre.Y-size.Y))
	// Output:
	// {255 248 224 255}
	// {128 0 0 255}
	// {0 96 255 255}
}
