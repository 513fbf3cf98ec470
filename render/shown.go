package render

import (
	"cmp"

	"hanoi-render/render/internal/stage"
	"hanoi-render/render/scene"
)

// withLabels settles which labels the picture has: those that the options choose, less those that a ban keeps out.
func (p picture) withLabels() picture {
	chosen := p.opts.changed(cmp.Or(p.opts.Show, p.usualLabels()))
	shown := chosen
	for _, ban := range p.bans() {
		if ban.when {
			shown = without(shown, ban.labels)
			p.remarks = append(p.remarks, ban.remarks(p.opts)...)
		}
	}
	p.stage.Show = stage.Labels{
		Letters: shown.Has(Letters), Numbers: shown.Has(Numbers), Highlight: shown.Has(Highlight), Arrow: shown.Has(Arrow),
		Caption: shown.Has(Caption), Counter: shown.Has(Counter), Binary: shown.Has(Binary), Clock: shown.Has(Clock),
		StepNumbers:  chosen.Has(Counter),
		Verdict:      !shown.Has(NoLabels),
		MistakeArrow: !shown.Has(NoLabels) && !p.opts.Remove.Has(Arrow),
	}
	return p
}

func without(labels, others Labels) Labels { return labels &^ others }

// changed applies Add and Remove to labels. A set with NoLabels keeps none of its own.
func (o Options) changed(labels Labels) Labels {
	added := without(o.Add, o.Remove)
	switch {
	case !labels.Has(NoLabels):
		return without(labels, o.Remove) | added
	case added != 0:
		return added
	}
	return NoLabels
}

// asksFor reports whether the options ask for label, by its name or as one of all.
func (o Options) asksFor(label Labels) bool { return without(o.Show|o.Add, o.Remove).Has(label) }

// names reports whether the options ask for label by its name.
func (o Options) names(label Labels) bool {
	isOneOfAll := without(AllLabels, o.Show) == 0 && AllLabels.Has(label)
	return o.asksFor(label) && (o.Add.Has(label) || !isOneOfAll)
}

// usualLabels are the theme's, and those without which the rest could not be followed.
func (p picture) usualLabels() Labels {
	usual := p.opts.Theme.Show
	isWorksheet := p.opts.Theme.Worksheet
	if len(p.views) > 1 { // the other views name the pegs
		usual |= Letters
	}
	if p.stage.Story.Explains() {
		usual |= Letters | Caption
	}
	if p.opts.Calls && !isWorksheet { // a call or a return moves nothing, so these show what it is about
		usual |= Highlight | Arrow
	}
	if p.stage.IsSheet { // a cell must show its move with no motion
		usual |= Letters | Counter | Caption | Highlight
		if !isWorksheet {
			usual |= Arrow
		}
	}
	return usual
}

// A ban keeps labels out of a picture, when its condition holds.
type ban struct {
	when   bool
	labels Labels
	reason string // for the remark that each of labels gets if the options name it
}

func (p picture) bans() []ban {
	opts, st := p.opts, p.stage
	return []ban{
		{when: st.Story.Radix() == 0 && !opts.names(Binary), labels: Binary, reason: "its digits are not the disks"},
		{when: st.IsSheet && !opts.asksFor(Counter), labels: Counter, reason: "a sheet's usual counter only numbers the cells"},
		{when: opts.Show.Has(NoLabels), labels: without(opts.Show, NoLabels|opts.Add), reason: "none is among the labels"},
		{when: !hasView(p.views, Board), labels: Numbers | Highlight | Arrow, reason: "the board is not among the views"},
		{when: st.IsExercise, labels: Counter | Binary | Clock, reason: "it would give the answer away"},
		{when: opts.General && !st.IsExercise, labels: Binary | Clock, reason: "the general case has no number of moves"},
	}
}

// remarks returns a remark for each banned label that opts names.
func (b ban) remarks(opts Options) []scene.Remark {
	var remarks []scene.Remark
	for label := Labels(1); label != 0; label <<= 1 {
		if b.labels.Has(label) && opts.names(label) {
			text := "The " + label.String() + " label is left out: " + b.reason + "."
			remarks = append(remarks, scene.Remark{Subject: label.String(), Text: text})
		}
	}
	return remarks
}
