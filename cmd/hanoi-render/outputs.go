package main

import (
	"cmp"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"golang.org/x/term"

	"hanoi-render/cmd/hanoi-render/internal/flags"
	"hanoi-render/export"
	"hanoi-render/internal/media"
	"hanoi-render/internal/pattern"
)

// standardStream is the name of standard input and of standard output.
const standardStream = "-"

var (
	outputFlag = declare(outputPath(), flags.Spec{
		Name: "output", Alias: "o", Verbs: drawingVerbs, Topic: outputTopic, Repeats: true,
		Usage: "write to this `FILE`, in the format that its extension names; a folder/ or a pattern such as frames/%04d.png " +
			"gets a file for each picture, and - is standard output; repeat it for more outputs",
	})
	animationFormatFlag = declareFormat(animateVerb, export.Formats(false))
	stillFormatFlag     = declareFormat(stillVerb|sheetVerb, export.Formats(true))

	maxFramesFlag = declare(flags.Between(1, largestCount), flags.Spec{
		Name: "max-frames", Verbs: animateVerb | stillVerb, Topic: outputTopic, Default: strconv.Itoa(media.DefaultMaxFrames),
		Usage: "refuse a job that has more than `N` frames or pictures",
	})
	forceFlag = declare(flags.OnOff(), flags.Spec{
		Name: "force", Verbs: animateVerb | stillVerb, Topic: outputTopic,
		Usage: "let a sequence overwrite files that are not its own, or that were edited",
	})
	quietFlag = declare(flags.OnOff(), flags.Spec{
		Name: "quiet", Alias: "q", Verbs: drawingVerbs | solveVerb, Topic: outputTopic,
		Usage: "print no progress, summary or remarks",
	})
)

func outputPath() flags.Parser[string] {
	p := flags.Verbatim()
	p.IsPath = true
	return p
}

func declareFormat(verbs flags.Verbs, formats []export.Format) flags.Flag[export.Format] {
	return declare(flags.OneOf(formats), flags.Spec{
		Name: "format", Verbs: verbs, Topic: outputTopic, DefaultNote: "the extension",
		Usage: "write this `FORMAT` to -o -, or to a name that has no such extension: {values}",
	})
}

// An output is one -o.
type output struct {
	path string
	opts export.Options
}

// format is PNG for a folder, whose name has no extension.
func (out output) format() export.Format {
	return cmp.Or(out.opts.Format, export.FormatOf(out.path), export.PNG)
}

func (out output) kind() media.Kind { return media.KindOf(out.format()) }

func (out output) rate() media.Rate { return out.kind().RateFor(media.Rate(out.opts.Rate)) }

// outputs reads the flags of the Output topic.
func (c *call) outputs(opts export.Options) []output {
	opts.MaxFrames = maxFramesFlag.Get(c)
	opts.Force = forceFlag.Get(c)
	opts.Protect = c.checkNotInput
	formatFlag := animationFormatFlag
	if opts.Stills {
		formatFlag = stillFormatFlag
	}
	format := formatFlag.Get(c)
	usable := export.Formats(opts.Stills)
	if !outputFlag.IsSet(c) {
		c.Fail(fmt.Errorf("name the file to write with -o, such as -o hanoi.%s", usable[0]))
	}

	var outputs []output
	formatUsed := false
	for _, path := range outputFlag.All(c) {
		if isAliasOfStdout(path) {
			path = standardStream
		}
		out := output{path: path, opts: opts}
		mayBeAPNG := format == export.APNG && export.FormatOf(path) == export.PNG && !pattern.IsSequence(path)
		if mayBeAPNG || !slices.Contains(usable, export.FormatOf(path)) {
			out.opts.Format = format
		}
		formatUsed = formatUsed || cmp.Or(out.opts.Format, export.FormatOf(path)) == format
		outputFlag.RefuseText(c, path, c.checkDestination(out, outputs))
		outputs = append(outputs, out)
	}
	if format != "" && !formatUsed {
		formatFlag.Refuse(c, errors.New("the extension of -o names another format; change one of them"))
	}
	return outputs
}

func (c *call) checkDestination(out output, earlier []output) error {
	isRepeat := func(other output) bool { return filepath.Clean(other.path) == filepath.Clean(out.path) }
	switch {
	case out.path == "":
		return errors.New("give the name of a file")
	case slices.ContainsFunc(earlier, isRepeat):
		return errors.New("it is given twice")
	case out.path == standardStream && out.opts.Format == "":
		return errors.New("name the format for standard output with --format")
	case out.path == standardStream && !out.kind().IsText && term.IsTerminal(int(os.Stdout.Fd())):
		return fmt.Errorf("%s is binary, and standard output is a terminal; redirect it, or name a file", out.opts.Format)
	}
	return c.checkNotInput(out.path)
}

// checkNotInput refuses to write over a file that the call reads.
func (c *call) checkNotInput(path string) error {
	target := statOf(path, os.Stdout)
	if target == nil || !target.Mode().IsRegular() {
		return nil
	}
	for _, input := range declared {
		if input.IsInput && input.IsSet(c) && os.SameFile(target, statOf(input.Text(c), os.Stdin)) {
			return fmt.Errorf("it is the %v file, which would be lost; choose another name", input)
		}
	}
	return nil
}

// isAliasOfStdout recognises /dev/stdout and its other spellings. A file behind
// them may be open for appending, and must not be replaced.
func isAliasOfStdout(path string) bool {
	isSpecial := strings.HasPrefix(path, "/dev/") || strings.HasPrefix(path, "/proc/")
	return isSpecial && os.SameFile(statOf(path, nil), statOf(standardStream, os.Stdout))
}

// statOf describes a file, or for "-" the stream. It is nil if there is none.
func statOf(path string, stream *os.File) (info os.FileInfo) {
	if path == standardStream {
		info, _ = stream.Stat()
	} else {
		info, _ = os.Stat(path)
	}
	return info
}
