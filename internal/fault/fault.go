// Package fault lists the errors for which the command has advice. The library
// wraps each with the particulars. Its messages name no flags; the advice does.
package fault

// A Fault is a kind of error, and the way out for a user of the command.
type Fault struct{ Cause, Advice string }

func (f *Fault) Error() string { return f.Cause }

// Faults of puzzles and move lists.
var (
	TooLong     = &Fault{"the solution has more than 18,446,744,073,709,551,615 moves", "use fewer disks with -n"}
	SearchLimit = &Fault{"the search found no solution",
		"use fewer disks, or positions that are closer. Three pegs need no search, nor does a tower under the free rule"}
	AmbiguousPegs  = &Fault{"the list could number its pegs from 0 or from 1", "say which with --first-peg 0 or --first-peg 1"}
	AmbiguousDisks = &Fault{"the list does not show how many disks there are", "give the number with -n, and the pegs with --from and --to"}
	ListTooLarge   = &Fault{"the move list is too large", "split it, and give each part its --start"}
)

// Faults of pictures.
var (
	Size         = &Fault{"unusable size", "choose another --size"}
	Margins      = &Fault{"unusable margins", "change --margin"}
	View         = &Fault{"unsuitable view", "leave it out of --view, or change the puzzle"}
	TooManyCalls = &Fault{"too many calls", "open fewer levels with --depth"}
	TooManyCells = &Fault{"too many cells", "choose some with --steps, such as 0..255 or 0,last"}
	Font         = &Fault{"not a usable TrueType or OpenType font", "choose another --font"}
	MissingGlyph = &Fault{"no font has an outline for", "take it out of the text, install a font that has it, or name one with --font"}
	NotTextbook  = &Fault{"the recursion can be shown only for the textbook solution",
		"leave out --depth, --calls and -n n, or change the puzzle"}
)

// Faults of length and timing.
var (
	TooManyFrames = &Fault{"too many frames",
		"show a part with --steps A..B, or raise --max-frames; animate can also make a time-lapse with --duration 30s"}
	TooManyMoves  = &Fault{"too many moves", "show a part with --steps A..B, or make a time-lapse with --duration 30s"}
	TooManySlides = &Fault{"too many slides", "show a part with --steps A..B, or fewer levels with --depth"}
	FrameRange    = &Fault{"unusable range of frames", "change --frames"}
	NoDuration    = &Fault{"a ramp has no duration to end within", "give the whole length too, such as --duration 60s"}
	NoTime        = &Fault{"no time is left for the moves", "give a longer --duration, or a shorter --hold or --pause"}
	Ramp          = &Fault{"the ramp does not fit", "give a longer --duration or a shorter --move-time"}
	Pause         = &Fault{"a pause is on a step that is not shown", "change --pause or --steps"}
	TwoPaces      = &Fault{"the time of a move and the whole duration both set the pace",
		"--duration cannot go with --move-time, so give one, or add --ramp to speed up from that pace"}
)

// Faults of files and formats.
var (
	ForeignFile = &Fault{"a file is in the way", "move it, choose another name, or pass --force"}
	Collision   = &Fault{"the names collide", "give each its own folder, or names that differ by more than digits"}
	FollowsPage = &Fault{"this format cannot turn light or dark with the page around it", "use --theme light or --theme dark"}
	NoAlpha     = &Fault{"MP4 has no alpha channel", "for a transparent background use .webm or .mov"}
	OddSize     = &Fault{"this video format needs an even width and height", "change --size"}
	NoEncoder   = &Fault{"the ffmpeg on PATH has no encoder for this format",
		"install a full build of ffmpeg, choose another format, or write a PNG sequence with -o frames/"}
	NoFFmpeg = &Fault{"video needs ffmpeg, and there is none on PATH",
		"install it (apt install ffmpeg, brew install ffmpeg or winget install ffmpeg), or write a PNG sequence with -o frames/"}

	NeedsPattern = &Fault{Cause: "a file of this format holds one picture"} // the advice depends on the verb
)
