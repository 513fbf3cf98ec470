package main

import (
	"fmt"
	"os"
	"slices"
	"time"

	"golang.org/x/term"

	"hanoi-render/export"
	"hanoi-render/render/scene"
)

// write checks every output, and only then writes them.
func (c *call) write(outputs []output, anim scene.Animation) error {
	for i := range outputs {
		outputs[i].opts.Pauses = c.pauses
	}
	misfit := fitCues(outputs)
	if err := checkOutputs(outputs, anim); err != nil {
		return withUnwritten(refusal(err), outputs, 0)
	}
	for i, out := range outputs {
		report, err := c.writeOne(out, anim)
		if err != nil {
			return withUnwritten(naming(out.path, err), outputs, i)
		}
		if !quietFlag.Get(c) {
			fmt.Fprintln(os.Stderr, summary(out.path, report))
		}
		for _, remark := range slices.Concat(anim.Remarks, report.Remarks) {
			c.remark(remark.Text)
		}
	}
	if misfit != "" {
		c.warn(misfit)
	}
	return nil
}

func checkOutputs(outputs []output, anim scene.Animation) error {
	var earlier []export.Target
	for _, out := range outputs {
		target := export.Target{Path: out.path, Options: out.opts}
		if out.path == standardStream {
			target.Path = ""
		}
		if err := export.Check(target.Path, anim, target.Options); err != nil {
			return naming(out.path, withPatternAdvice(withYears(err, anim.Last-anim.First), out))
		}
		for _, other := range earlier {
			if err := export.CheckApart(anim, other, target); err != nil {
				return naming(out.path, err)
			}
		}
		earlier = append(earlier, target)
	}
	return nil
}

func (c *call) writeOne(out output, anim scene.Animation) (export.Report, error) {
	if !quietFlag.Get(c) && term.IsTerminal(int(os.Stderr.Fd())) {
		bar := progress{label: out.path, began: time.Now()}
		defer bar.clear()
		out.opts.Progress = bar.show
	}
	if out.path == standardStream {
		return export.Encode(c.Context, os.Stdout, anim, out.opts)
	}
	saving.Lock()
	defer saving.Unlock()
	return export.Save(c.Context, out.path, anim, out.opts)
}
