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
	// A Tower of Hanoi puzzle with 3 disks on 3 pegs. Move disk 3 from A to C. After 4 moves, disks 1 and 2 are on B; disk 3 is on C.
}

func ExampleNewStoryboard() {
	solution, err := solver.Solve(solver.Classic(5))
	if err != nil {
		log.Fatal(err)
	}
	story, err := render.NewStoryboard(solution, render.Options{Depth: 1, Language: "de"})
	if err != nil {
		log.Fatal(err)
	}
	for k := range story.Last() {
		step := story.Step(k + 1)
		fmt.Println(story.Caption(step), step.After)
	}
	// Output:
	// Bewege die Scheiben 1–4 von A nach B (15 Züge) 5/4,3,2,1/
	// Bewege Scheibe 5 von A nach C /4,3,2,1/5
	// Bewege die Scheiben 1–4 von B nach C (15 Züge) //5,4,3,2,1
}

func ExampleCrop() {
	solution, err := solver.Solve(solver.Classic(3))
	if err != nil {
		log.Fatal(err)
	}
	anim, err := render.Animate(solution, render.Options{NoTitle: true})
	if err != nil {
		log.Fatal(err)
	}
	if anim, err = anim.Steps(4, 4); err != nil {
		log.Fatal(err)
	}
	if anim, err = render.Crop(anim, render.CropOptions{AtRest: true}); err != nil {
		log.Fatal(err)
	}
	fmt.Println(anim.Size)
	// Output: (1225,621)
}

func ExampleLabels_UnmarshalText() {
	var show render.Labels
	if err := show.UnmarshalText([]byte("Caption,arrow")); err != nil {
		log.Fatal(err)
	}
	var view render.View
	fmt.Println(show == render.Caption|render.Arrow, view.UnmarshalText([]byte("cube")))
	// Output: true unknown view "cube"; the choices are board, graph, tree, code
}
