package main

import (
	"os"
	"time"

	"github.com/schollz/progressbar/v3"
)

// patience is how long work may take before it gets a progress bar.
const patience = 400 * time.Millisecond

// A progress is a bar on standard error. Failing to draw it is no reason to stop.
type progress struct {
	label string
	began time.Time
	bar   *progressbar.ProgressBar
}

func (p *progress) show(done, total int) {
	if p.bar == nil && time.Since(p.began) > patience {
		p.bar = progressbar.NewOptions(total,
			progressbar.OptionSetWriter(os.Stderr), progressbar.OptionSetDescription(p.label),
			progressbar.OptionThrottle(100*time.Millisecond), progressbar.OptionShowCount())
	}
	if p.bar != nil {
		_ = p.bar.Set(done)
	}
}

func (p *progress) clear() {
	if p.bar != nil {
		_ = p.bar.Clear()
	}
}
