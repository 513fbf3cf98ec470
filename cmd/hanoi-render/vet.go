package main

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/urfave/cli/v2"

	"hanoi-render/export"
)

// vet catches the slips that the flag parser would pass over in silence, or
// explain poorly. The first argument is the verb.
func vet(app *cli.App, args []string) error {
	verb := app.Command(args[0])
	if verb == nil {
		if flag := flagFor(args[0], "animate"); flag != "" {
			return fmt.Errorf("stray argument %q; did you mean %s %[1]s?", args[0], flag)
		}
		return fmt.Errorf("unknown verb %q; use animate, still, sheet, solve or check", args[0])
	}
	for i := 1; i < len(args); i++ {
		written, _, hasValue := strings.Cut(args[i], "=")
		switch flag := flagOf(verb, written); {
		case slices.Contains([]string{"-h", "-help", "--help"}, written):
			return nil
		case flag == nil && len(written) > 1 && written[0] == '-' && written != "--":
			return unknownFlag(app, verb, written)
		case flag == nil:
			return stray(app, verb, args[i-1], args[i])
		case hasValue || !flag.(cli.DocGenerationFlag).TakesValue():
		case i+1 == len(args) || flagOf(verb, args[i+1]) != nil:
			return fmt.Errorf("%s needs a value", written)
		default:
			i++
		}
	}
	return nil
}

func flagOf(verb *cli.Command, argument string) cli.Flag {
	name, isFlag := strings.CutPrefix(argument, "-")
	for _, flag := range verb.Flags {
		if isFlag && slices.Contains(flag.Names(), strings.TrimPrefix(name, "-")) {
			return flag
		}
	}
	return nil
}

func unknownFlag(app *cli.App, verb *cli.Command, written string) error {
	for _, other := range app.Commands {
		if flagOf(other, written) != nil {
			return fmt.Errorf("%s has no flag %s; it belongs to %s", verb.Name, written, other.Name)
		}
	}
	if len(written) > 2 && flagOf(verb, written[:2]) != nil && flagFor(written[2:], verb.Name) != "" {
		return fmt.Errorf("%s has no flag %s; did you mean %s %s?", verb.Name, written, written[:2], written[2:])
	}
	if similar := cli.SuggestFlag(verb.Flags, strings.TrimLeft(written, "-"), true); similar != "" {
		return fmt.Errorf("%s has no flag %s; did you mean %s? For all flags, run hanoi-render %[1]s --help", verb.Name, written, similar)
	}
	return fmt.Errorf("%s has no flag %s; run hanoi-render %[1]s --help", verb.Name, written)
}

func stray(app *cli.App, verb *cli.Command, previous, argument string) error {
	advice := "every value follows a flag, and one with spaces needs quotes"
	switch flag := flagFor(argument, verb.Name); {
	case app.Command(argument) != nil:
		advice = "the verb comes before the flags"
	case argument == "true" || argument == "false":
		advice = previous + " takes no value"
	case flag != "":
		advice = "did you mean " + flag + " " + argument + "?"
	}
	return fmt.Errorf("stray argument %q; %s", argument, advice)
}

// flagFor guesses the flag that a bare value was meant for.
func flagFor(value, verb string) string {
	_, notNumber := strconv.Atoi(value)
	format := export.FormatOf(value)
	switch {
	case notNumber == nil:
		return "-n"
	case slices.Contains(append(export.Formats(false), export.Formats(true)...), format):
		return "-o"
	case strings.Count(value, "/") >= 2 && strings.Trim(value, "0123456789,/") == "":
		return "--start"
	case format != "" || verb == "check":
		return "--moves"
	}
	return ""
}
