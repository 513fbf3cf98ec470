package main

import (
	"fmt"

	"hanoi-render/export"
	"hanoi-render/internal/fault"
	"hanoi-render/render"
	"hanoi-render/render/scene"
	"hanoi-render/solver"
)

func sheet(c *call) error {
	return c.draw(export.Options{Stills: true}, func(solution *solver.Solution, picture render.Options) (scene.Animation, error) {
		story, err := render.NewStoryboard(solution, picture)
		if err != nil {
			return scene.Animation{}, err
		}
		list := c.stepList(sheetStepsFlag, story.Last())
		steps, ok := expand(list, render.MaxSheetSteps)
		if !ok {
			return scene.Animation{}, fmt.Errorf("%w: a sheet holds at most %d steps", fault.TooManyCells, render.MaxSheetSteps)
		}
		return render.Sheet(solution, steps, picture)
	})
}
