package render

import (
	"cmp"

	"hanoi-render/render/internal/stage"
	"hanoi-render/render/scene"
)

// withLabels settles which labels the picture has: those that the options want,
// less any that must be asked for and were not, and less any that it cannot have.
func (p picture) withLabels() picture {
	shown := p.opts.changed(cmp.Or(p.opts.Show, p.usualLabels()))
	if p.stage.Sheet != nil {
		p.stage.Sheet = &stage.Sheet{IsExercise: p.stage.IsExercise(), NumbersSteps: shown.Has(Counter)}
	}
	shown = without(shown, p.unaskedLabels())

	for _, ban := range p.bans() {
		p.remarks = append(p.remarks, ban.remarks(p.opts)...)
		shown = without(shown, ban.labels)
	}
	p.stage.Show = stage.Labels{
		Letters: shown.Has(Letters), Numbers: shown.Has(Numbers), Highlight: shown.Has(Highlight), Arrow: shown.Has(Arrow),
		Caption: shown.Has(Caption), Counter: shown.Has(Counter), Binary: shown.Has(Binary), Clock: shown.Has(Clock),
		Verdict:      !shown.Has(NoLabels),
		MistakeArrow: !shown.Has(NoLabels) && !p.opts.Remove.Has(Arrow),
	}
	return p
}

func without(labels, others Labels) Labels { return labels &^ others }

// changed applies Add and Remove to labels.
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
	if p.stage.Sheet != nil { // a cell must show its move with no motion
		usual |= Letters | Counter | Caption | Highlight
		if !isWorksheet {
			usual |= Arrow
		}
	}
	return usual
}

// unaskedLabels returns the labels that this picture has only on request, and that nobody requested.
func (p picture) unaskedLabels() Labels {
	var unasked Labels
	if digitsAreDisks := p.stage.Story.Radix() != 0; !digitsAreDisks && !p.opts.names(Binary) {
		unasked |= Binary
	}
	if p.stage.Sheet != nil && !p.opts.asksFor(Counter) { // a sheet's usual counter only numbers the cells
		unasked |= Counter
	}
	return unasked
}

// A ban keeps labels out of a picture, even if they are asked for.
type ban struct {
	labels Labels
	reason string
}

func (p picture) bans() []ban {
	var bans []ban
	if p.opts.Show.Has(NoLabels) {
		bans = append(bans, ban{labels: without(p.opts.Show, NoLabels|p.opts.Add), reason: "none is among the labels"})
	}
	if p.stage.IsExercise() {
		bans = append(bans, ban{labels: Counter | Binary | Clock, reason: "it would give the answer away"})
	} else if p.opts.General {
		bans = append(bans, ban{labels: Binary | Clock, reason: "the general case has no number of moves"})
	}
	return bans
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
