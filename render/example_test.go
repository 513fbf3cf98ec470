package render_test

import (
	"fmt"
	"image"
	"log"

	"hanoi-render/render"
	"hanoi-render/solver"
)

func Example() {
	solution, err := solver.Solve(solver.Classic(3))
	if err != nil {
		log.Fatal(err)
	}
	anim, err := render.Animate(solution, render.Options{Theme: render.Dark, Size: image.Pt(640, 0)})
	if err != nil {
		log.Fatal(err)
	}
	halfwayThroughMoveFour := anim.Scene(4).At(0.5).Image()
	fmt.Println(halfwayThroughMoveFour.Bounds())
	fmt.Println(anim.Describe(4, 4))
	// Output:
	// (0,0)-(640,360)
	// A Tower of Hanoi puzzle with 3 disks on 3 pegs, at step 4: disks [2 1] on B, [3] on C.
}
