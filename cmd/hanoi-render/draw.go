package main

import (
	"errors"
	"fmt"
	"runtime/debug"
	"slices"
	"time"

	"hanoi-render/export"
	"hanoi-render/internal/english"
	"hanoi-render/internal/fault"
	"hanoi-render/render"
	"hanoi-render/render/scene"
	"hanoi-render/solver"
)

func animate(c *call) error {
	return c.draw(c.timing(), func(solution *solver.Solution, picture render.Options) (scene.Animation, error) {
		anim, err := render.Animate(solution, picture)
		if err != nil {
			return anim, err
		}
		steps := c.stepRange(anim.Last)
		if steps.first == steps.last && anim.Last > 0 {
			stepRangeFlag.Refuse(c, errors.New("one step has no motion; give a range such as 0..7, or use still"))
		}
		c.pauses = c.readPauses(steps, anim.Last)
		return anim.Steps(steps.first, steps.last)
	})
}

func still(c *call) error {
	return c.draw(export.Options{Stills: true}, func(solution *solver.Solution, picture render.Options) (scene.Animation, error) {
		anim, err := render.Animate(solution, picture)
		if err != nil {
			return anim, err
		}
		list := c.stepList(stillStepsFlag, anim.Last)
		if len(list) == 1 {
			return anim.Steps(list[0].first, list[0].last)
		}
		limit := maxFramesFlag.Get(c)
		steps, ok := expand(list, limit)
		if !ok {
			return anim, fmt.Errorf("%w: --steps lists more than %s", fault.TooManyFrames, english.Count(uint64(limit), "picture"))
		}
		return anim.Pick(steps)
	})
}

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

// draw is the course of every verb that makes pictures.
func (c *call) draw(opts export.Options, compose func(*solver.Solution, render.Options) (scene.Animation, error)) error {
	outputs := c.outputs(opts)
	picture := c.looks()
	c.explain(&picture)
	c.fit(&picture, outputs)
	picture.WordsOnly = !slices.ContainsFunc(outputs, func(out output) bool { return out.kind().Draws() })
	if c.Err != nil {
		return c.Err
	}
	solution := c.solution()
	if c.Err != nil {
		return c.Err
	}
	collectLessAtFirst()
	anim, err := compose(solution, picture)
	if err == nil && c.Err == nil {
		anim, err = c.cropped(anim, opts)
	}
	c.Fail(err)
	if c.Err != nil {
		return c.Err
	}
	if err := c.write(outputs, anim); err != nil {
		return err
	}
	c.remarkOnIdleTiming(outputs)
	c.warnOfBadList(solution)
	return nil
}

// collectLessAtFirst makes a slide-sized job a twentieth quicker, for 2 MB more.
// A longer job goes back to the usual setting, which its limits count on.
func collectLessAtFirst() {
	const percent, slideSizedJob = 200, 50 * time.Millisecond
	usual := debug.SetGCPercent(percent)
	time.AfterFunc(slideSizedJob, func() { debug.SetGCPercent(usual) })
}

func (c *call) warnOfBadList(solution *solver.Solution) {
	_, isUnsolved := solution.Unreached()
	illegal := solution.Illegal()
	var fault string
	var step uint64
	switch {
	case illegal != nil:
		fault, step = "illegal list: "+describeIllegal(illegal), illegal.Number
	case isUnsolved:
		fault, step = "the list is legal, but does not solve the puzzle", solution.Len()
	default:
		return
	}
	where := fmt.Sprintf("That is shown in step %d.", step)
	if !c.showsEnd {
		where = fmt.Sprintf("That would be step %d, which is not among those drawn; --steps last shows it.", step)
	}
	c.warn(fmt.Sprintf("%s: %s. %s", movesFlag.Text(c), fault, where))
}
