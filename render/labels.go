package render

import (
	"cmp"

	"hanoi-render/render/internal/stage"
	"hanoi-render/render/scene"
)

// withLabels settles which labels the picture has.
func (p picture) withLabels() picture {
	base := p.opts.Show
	if base.Has(NoLabels) {
		p.decline(base&^NoLabels, "none is among the labels")
		base = NoLabels
	}
	named := base | p.opts.Add
	p.asked = named &^ p.opts.Remove
	shown := cmp.Or(base, p.usualLabels())
	if added := p.opts.Add &^ p.opts.Remove; added != 0 {
		shown = shown&^NoLabels | added
	}
	shown &^= p.opts.Remove

	if isAll := named&AllLabels == AllLabels; isAll { // which asks only for what has a meaning
		p.asked &^= Binary
		if p.stage.Story.Radix() == 0 {
			shown &^= Binary
		}
	}
	if p.stage.Sheet != nil {
		// The usual counter only numbers the cells. The count answers an exercise, so it must be named.
		p.stage.Sheet = &stage.Sheet{IsExercise: p.stage.IsExercise(), NumbersSteps: shown.Has(Counter)}
		if !p.asked.Has(Counter) {
			shown &^= Counter
		}
	}
	switch {
	case p.stage.IsExercise():
		p.decline(p.asked&(Binary|Clock), "it would give the answer away")
		shown &^= Counter | Binary | Clock
	case p.opts.General:
		p.decline(p.asked&(Binary|Clock), "the general case has no number of moves")
		shown &^= Binary | Clock
	}
	p.stage.Show = shown
	return p
}

// usualLabels are the theme's, and those without which the rest could not be followed.
func (p picture) usualLabels() Labels {
	usual := p.opts.Theme.Show
	if len(p.views) > 1 { // the other views name the pegs
		usual |= Letters
	}
	if p.stage.Story.Explains() {
		usual |= Letters | Caption
	}
	if p.stage.Sheet != nil { // a cell must show its move with no motion
		usual |= Letters | Counter | Caption | Highlight
		if !p.opts.Theme.Worksheet {
			usual |= Arrow
		}
	}
	return usual
}

// decline remarks on each of some labels that were asked for, and are not drawn.
func (p *picture) decline(labels Labels, reason string) {
	for label := Labels(1); label != 0; label <<= 1 {
		if labels.Has(label) {
			text := "The " + label.String() + " label is left out: " + reason + "."
			p.remarks = append(p.remarks, scene.Remark{Subject: label.String(), Text: text})
		}
	}
}
