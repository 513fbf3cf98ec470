package scene

import "slices"

// Words are what an animation says: in alt text, subtitles, slide notes and the
// player. All are plain text, in one language.
type Words struct {
	Language    string // a BCP 47 tag
	RightToLeft bool
	Title       string

	// Describe puts the picture of the steps from first to last into a few
	// sentences, for someone who cannot see it.
	Describe func(first, last uint64) string

	// Caption says in one line what happens in the steps from first to last,
	// both included: "Move disk 2 from A to C", or "Moves 9–40".
	Caption func(first, last uint64) string

	// Position says where everything is after step k.
	Position func(k uint64) string

	// Counter is what the picture's own counter reads in step k: "4 / 15".
	Counter func(k uint64) string

	// Halts reports whether step k is a dead end, such as an illegal move, on
	// which a player should stop.
	Halts func(k uint64) bool

	Controls Controls
}

// Controls are the names of the player's parts.
type Controls struct {
	Group, Play, Pause, Back, Forward, Step, Speed, Loop, FullScreen string
}

func (w Words) renumbered(steps []uint64) Words {
	overRange := func(of func(first, last uint64) string) func(first, last uint64) string {
		if of == nil {
			return nil
		}
		return func(first, last uint64) string {
			part := steps[clampedIndex(min(first, last), steps) : clampedIndex(last, steps)+1]
			return of(slices.Min(part), slices.Max(part))
		}
	}
	w.Describe = overRange(w.Describe)
	w.Caption = overRange(w.Caption)
	w.Position = renumbered(w.Position, steps)
	w.Counter = renumbered(w.Counter, steps)
	w.Halts = renumbered(w.Halts, steps)
	return w
}
