package render

import (
	"hanoi-render/render/scene"
)

// withLabels settles which labels the picture has.
func (p picture) withLabels() picture {
	opts := p.opts
	named := opts.Show
	if named.Has(NoLabels) {
		p.decline(named&^NoLabels, "none is among the labels")
		named = NoLabels
	}
	named |= opts.Add
	shown := named
	if opts.Show == 0 {
		shown |= p.usualLabels()
	}
	shown &^= opts.Remove
	p.asked = named &^ opts.Remove
	if opts.Add&^opts.Remove != 0 {
		shown &^= NoLabels
	}
	if named&AllLabels == AllLabels { // it asks only for what has a meaning
		p.asked &^= Binary
		if p.stage.Story.Radix() == 0 {
			shown &^= Binary
		}
	}

	if sheet := p.stage.Sheet; sheet != nil {
		// The usual counter only numbers the cells. The count is the answer to an exercise, so it must be named.
		sheet.NumbersSteps = shown.Has(Counter)
		shown &^= Counter &^ p.asked
	}
	switch {
	case p.stage.IsExercise():
		p.decline(p.asked&(Binary|Clock), "it would give the answer away")
		shown &^= Counter | Binary | Clock
	case opts.General:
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
