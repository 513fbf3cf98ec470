package export_test

import (
	"context"
	"fmt"
	"io"
	"log"

	"hanoi-render/export"
	"hanoi-render/render"
	"hanoi-render/solver"
)

func Example() {
	solution, err := solver.Solve(solver.Classic(3))
	if err != nil {
		log.Fatal(err)
	}
	anim, err := render.Animate(solution, render.Options{})
	if err != nil {
		log.Fatal(err)
	}
	// Save does the same for a path, such as "hanoi.svg" or "frames/%04d.png".
	report, err := export.Encode(context.Background(), io.Discard, anim, export.Options{Format: export.SVG})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(report.Frames, "frames in", report.Length)
	// Output: 165 frames in 5.5s
}
