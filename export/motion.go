package export

import (
	"fmt"

	"hanoi-render/internal/choice"
)

// A Motion says how one step becomes the next. As text it is "smooth" or "step".
type Motion uint8

// The motions.
const (
	Smooth Motion = iota // things travel along their tracks, if a move has four frames or more
	Step                 // each step simply replaces the one before
)

var motionNames = []string{Smooth: "smooth", Step: "step"}

// Motions lists the motions.
func Motions() []Motion { return []Motion{Smooth, Step} }

func (m Motion) String() string {
	if m.check() != nil {
		return fmt.Sprintf("Motion(%d)", m)
	}
	return motionNames[m]
}

// MarshalText writes the motion's name.
func (m Motion) MarshalText() ([]byte, error) { return []byte(m.String()), m.check() }

// UnmarshalText reads a motion's name, in either case.
func (m *Motion) UnmarshalText(text []byte) error {
	return choice.Of(Motions()).Unmarshal(m, text, "motion")
}

func (m Motion) check() error {
	if int(m) >= len(motionNames) {
		return fmt.Errorf("unknown motion %d", m)
	}
	return nil
}
