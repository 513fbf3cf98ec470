package export_test

import (
	"context"
	"encoding/json"
	"fmt"
	"log"
	"os"
	"time"

	"hanoi-render/export"
	"hanoi-render/render"
	"hanoi-render/solver"
)

// The same options, with the format MP4, give the film that this cue sheet fits.
func ExampleOptions_ramp() {
	solution, err := solver.Solve(solver.Classic(2))
	if err != nil {
		log.Fatal(err)
	}
	anim, err := render.Animate(solution, render.Options{})
	if err != nil {
		log.Fatal(err)
	}
	_, err = export.Encode(context.Background(), os.Stdout, anim, export.Options{
		Format:   export.CSV,
		Duration: 8 * time.Second,
		Ramp:     true,
		MoveTime: 2 * time.Second,
		Pauses:   map[uint64]time.Duration{2: time.Second},
	})
	if err != nil {
		log.Fatal(err)
	}
	// Output:
	// step,start_frame,land_frame,land_seconds,caption
	// 0,0,0,0.000,"Start"
	// 1,31,85,2.833,"Move disk 1 from A to B"
	// 2,91,132,4.400,"Move disk 2 from A to C"
	// 3,166,207,6.900,"Move disk 1 from B to C"
}

func ExampleRate_UnmarshalText() {
	var settings struct {
		Motion export.Motion
		Rate   export.Rate
	}
	if err := json.Unmarshal([]byte(`{"Motion": "step", "Rate": "29.97"}`), &settings); err != nil {
		log.Fatal(err)
	}
	text, err := json.Marshal(settings)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(string(text))
	// Output: {"Motion":"step","Rate":"30000/1001"}
}
