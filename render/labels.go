package render

import (
	"strings"

	"hanoi-render/internal/choice"
)

// Labels is a set of aids to show.
type Labels uint16

// The labels. One that has no room is named in a remark.
const (
	Letters   Labels = 1 << iota // the name of each peg, under it
	Numbers                      // a number on each disk
	Counter                      // the moves so far: "5 / 31"
	Caption                      // "Move disk 2 from A to C"
	Highlight                    // a mark on the moved disk
	Binary                       // the move's number, with a digit for each disk
	Arrow                        // from the peg that the disk left to where it is now
	NoLabels                     // none, not even the theme's, or any that is joined to this
	Clock                        // the time so far, at one move a second

	// AllLabels leaves out Clock. In place of the usual labels, it also leaves out
	// Binary where no digit belongs to the moved disk, unless Binary is added.
	AllLabels = Letters | Numbers | Counter | Caption | Highlight | Binary | Arrow
)

var labelChoices = choice.Table[Labels]{
	{Name: "letters", Value: Letters},
	{Name: "numbers", Value: Numbers},
	{Name: "counter", Value: Counter},
	{Name: "caption", Value: Caption},
	{Name: "highlight", Value: Highlight},
	{Name: "binary", Value: Binary},
	{Name: "arrow", Value: Arrow},
	{Name: "clock", Value: Clock},
	{Name: "all", Value: AllLabels},
	{Name: "none", Value: NoLabels},
}

// Has reports whether the set holds any of labels.
func (l Labels) Has(labels Labels) bool { return l&labels != 0 }

// String returns the names of the labels, with commas.
func (l Labels) String() string {
	var names []string
	for _, label := range labelChoices {
		if label.Value != AllLabels && l.Has(label.Value) {
			names = append(names, label.Name)
		}
	}
	return strings.Join(names, ",")
}

// MarshalText writes the names of the labels, with commas.
func (l Labels) MarshalText() ([]byte, error) { return []byte(l.String()), nil }

// UnmarshalText reads names with commas, such as "letters,caption". Empty text is 0.
func (l *Labels) UnmarshalText(text []byte) error {
	var set Labels
	for name := range strings.FieldsSeq(strings.ReplaceAll(string(text), ",", " ")) {
		label, err := labelChoices.Lookup("label", name)
		if err != nil {
			return err
		}
		set |= label
	}
	*l = set
	return nil
}
