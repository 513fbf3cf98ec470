package main

import (
	"errors"
	"fmt"

	"hanoi-render/export"
	"hanoi-render/internal/media"
	"hanoi-render/render"
	"hanoi-render/solver"
)

// waysOut turns the library's errors into advice about flags.
var waysOut = []struct {
	cause  error
	advice string
}{
	{cause: solver.ErrTooLong, advice: "use fewer disks with -n"},
	{cause: solver.ErrSearchLimit, advice: "use fewer disks, or positions that are closer. " +
		"Three pegs need no search, nor does a tower under the free rule"},
	{cause: solver.ErrAmbiguousPegs, advice: "say which with --first-peg 0 or --first-peg 1"},
	{cause: solver.ErrAmbiguousDisks, advice: "give the number with -n, and the pegs with --from and --to"},
	{cause: solver.ErrListTooLarge, advice: "split it, and give each part its --start"},
	{cause: render.ErrSize, advice: "choose another --size"},
	{cause: render.ErrView, advice: "leave it out of --view, or change the puzzle"},
	{cause: render.ErrNotTextbook, advice: "leave out --depth, --calls and -n n, or change the puzzle"},
	{cause: render.ErrTooManyCalls, advice: "open fewer levels with --depth"},
	{cause: render.ErrMargins, advice: "change --margin"},
	{cause: render.ErrTooManySteps, advice: "choose some with --steps, such as 0..255 or 0,last"},
	{cause: render.ErrMissingGlyph, advice: "take it out of the text, install a font that has it, or name one with --font"},
	{cause: render.ErrFont, advice: "choose another --font"},
	{cause: media.ErrTooManyFrames, advice: "show a part with --steps A..B, or raise --max-frames; " +
		"animate can also make a time-lapse with --duration 30s"},
	{cause: media.ErrTooManyMoves, advice: "show a part with --steps A..B, or make a time-lapse with --duration 30s"},
	{cause: media.ErrTooManySlides, advice: "show a part with --steps A..B, or fewer levels with --depth"},
	{cause: media.ErrFrameRange, advice: "change --frames"},
	{cause: media.ErrNoDuration, advice: "give the whole length too, such as --duration 60s"},
	{cause: media.ErrTwoPaces, advice: "--duration cannot go with --move-time, so give one, or add --ramp to speed up from that pace"},
	{cause: media.ErrNoTime, advice: "give a longer --duration, or a shorter --hold or --pause"},
	{cause: media.ErrRamp, advice: "give a longer --duration or a shorter --move-time"},
	{cause: media.ErrPause, advice: "change --pause or --steps"},
	{cause: media.ErrForeignFile, advice: "move it, choose another name, or pass --force"},
	{cause: media.ErrCollision, advice: "give each its own folder, or names that differ by more than digits"},
	{cause: media.ErrFollowsPage, advice: "use --theme light or --theme dark"},
	{cause: export.ErrOddSize, advice: "change --size"},
	{cause: export.ErrNoFFmpeg, advice: "install it (apt install ffmpeg, brew install ffmpeg or winget install ffmpeg), " +
		"or write a PNG sequence with -o frames/"},
	{cause: export.ErrNoEncoder, advice: "install a full build of ffmpeg, choose another format, " +
		"or write a PNG sequence with -o frames/"},
}

func withAdvice(err error) string {
	for _, way := range waysOut {
		if errors.Is(err, way.cause) {
			return err.Error() + "; " + way.advice
		}
	}
	return err.Error()
}

// withYears adds the legend's arithmetic to a refusal of very many moves.
func withYears(err error, moves uint64) error {
	const secondsPerYear = 365.25 * 24 * 60 * 60
	years := float64(moves) / secondsPerYear
	isAboutLength := errors.Is(err, media.ErrTooManyFrames) || errors.Is(err, media.ErrTooManyMoves)
	if years < 2 || !isAboutLength {
		return err
	}
	unit := ""
	for _, larger := range []string{" thousand", " million", " billion"} {
		if years >= 2000 {
			years /= 1000
			unit = larger
		}
	}
	return fmt.Errorf("%w (at one a second, the moves take %.0f%s years)", err, years, unit)
}
