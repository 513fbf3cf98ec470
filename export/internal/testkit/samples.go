package testkit

import (
	"image"
	"image/color"
	"image/draw"
	"slices"

	"hanoi-render/internal/testenv"
	"hanoi-render/render"
	"hanoi-render/render/scene"
	"hanoi-render/solver"
)

// Markup is text that would break out of its place in a file, unless it is escaped.
const Markup = `</title><script>alert("&amp;")</script> (a\) {{script}} ]]>`

// Captioned draws the classic puzzle with labels that its closing picture changes.
func Captioned(disks int) scene.Animation {
	return Tower(disks, render.Options{Theme: render.Light, Show: render.AllLabels, Size: image.Pt(640, 360)})
}

// ClosingPicture returns what an animation ends on.
func ClosingPicture(anim scene.Animation) *image.RGBA {
	anim.Items = anim.Closing.Items
	return anim.Scene(anim.Last).At(1).Image()
}

// IllegalMove draws a list whose second and last move breaks the rules.
func IllegalMove(opts render.Options) scene.Animation {
	moves := []solver.Move{{To: solver.C}, {To: solver.C}}
	return testenv.Must(render.Animate(testenv.Must(solver.Replay(solver.Classic(3), slices.Values(moves))), opts))
}

// RoundTrip draws a tower of two disks that goes to another peg and back, which loops.
func RoundTrip(opts render.Options) scene.Animation {
	puzzle := solver.Classic(2)
	tour := solver.Tour{Start: puzzle.Start, Stops: []solver.State{puzzle.Goal, puzzle.Start}}
	return testenv.Must(render.Animate(testenv.Must(solver.SolveTour(tour)), opts))
}

// TwoLooks draws the classic puzzle in light and dark at once, each on its own ground.
func TwoLooks(disks int) scene.Animation {
	return Tower(disks, render.Options{Theme: render.Auto, Show: render.AllLabels})
}

// WithNoGround makes both looks of an animation transparent.
func WithNoGround(anim scene.Animation) scene.Animation {
	anim.Background, anim.DarkBackground = color.NRGBA{}, color.NRGBA{}
	return anim
}

// DarkLook returns the dark look of an animation that has two.
func DarkLook(anim scene.Animation) scene.Animation {
	anim.Items, anim.Background = anim.DarkItems, anim.DarkBackground
	anim.DarkItems = nil
	if anim.Closing != nil {
		anim.Closing = new(DarkLook(*anim.Closing))
	}
	return anim
}

// OnPage lays picture on a ground of the colour page.
func OnPage(page color.Color, picture *image.RGBA) *image.RGBA {
	flat := image.NewRGBA(picture.Rect)
	draw.Draw(flat, flat.Rect, image.NewUniform(page), image.Point{}, draw.Src)
	draw.Draw(flat, flat.Rect, picture, image.Point{}, draw.Over)
	return flat
}
