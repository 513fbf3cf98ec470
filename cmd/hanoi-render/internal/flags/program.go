// Package flags declares, parses and documents a command line of verbs and
// flags. Help, the manual and the shells' completions are all made from the
// declarations.
//
// The package knows no Hanoi, and is the only package that imports urfave/cli.
package flags

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"slices"
	"strings"

	"github.com/urfave/cli/v2"
)

// A Program is a whole command line.
type Program struct {
	Name    string
	Version string
	Tagline string // follows the name: "solves a puzzle"

	// Introduction is Markdown for the top of the manual, and Hint plain text
	// for the foot of the first screen.
	Introduction, Hint string

	// Verbs begins with the default verb, for a call that names none.
	Verbs []Verb

	Flags []*Spec

	// The help begins with the MostUsed flags, in this order, and has the rest under their Topics.
	MostUsed []*Spec
	Topics   []Topic

	// Synonyms gives, for the name of a flag that people try, the arguments that do what people meant.
	Synonyms map[string]string

	// FlagFor guesses the flag that a bare value was meant for, or returns nil.
	FlagFor func(value string, verb Verbs) *Spec
}

// Verbs is a set of verbs, with a bit for each.
type Verbs uint8

// A Verb says what to make.
type Verb struct {
	ID       Verbs // one bit
	Name     string
	Usage    string
	Examples []string // without the program's name; the first is also in the program's own help
	IsMinor  bool     // the verb has no example in the program's own help, and is never suggested
	Action   func(*Call) error
}

// A Topic is a heading in the help.
type Topic string

// everyVerb is the set of all verbs.
const everyVerb = ^Verbs(0)

var (
	helpSpellings    = []string{"-h", "-help", "--help"}
	versionSpellings = []string{"-v", "-version", "--version"}
)

// Run carries out a call. The arguments do not include the program's name.
func (p Program) Run(ctx context.Context, args []string) error {
	if len(args) > 0 && args[0] == "help" {
		args = append(slices.Clone(args[1:]), "--help")
	}
	switch {
	case len(args) == 0:
	case slices.Contains(helpSpellings, args[0]), slices.Contains(versionSpellings, args[0]):
		args = args[:1]
	case strings.HasPrefix(args[0], "-"):
		args = append([]string{p.Verbs[0].Name}, args...)
	case !slices.Contains(p.verbNames(everyVerb), args[0]):
		return UsageError{p.unknownVerb(args[0])}
	}
	return p.app().RunContext(ctx, append([]string{p.Name}, args...))
}

// app shows the first screen or the version, or runs a verb.
func (p Program) app() *cli.App {
	app := &cli.App{
		Name:                  p.Name,
		Version:               p.Version,
		Usage:                 p.Tagline,
		Description:           p.Hint,
		CustomAppHelpTemplate: programHelp,
		HideHelpCommand:       true,
		ExitErrHandler:        func(*cli.Context, error) {}, // the caller picks the exit code
	}
	var examples []string
	for _, v := range p.Verbs {
		run := func(c *cli.Context) error { return p.runVerb(c.Context, v, c.Args().Slice()) }
		app.Commands = append(app.Commands, &cli.Command{Name: v.Name, Usage: v.Usage, Action: run, SkipFlagParsing: true, HideHelp: true})
		if !v.IsMinor {
			examples = append(examples, v.Examples[0])
		}
	}
	app.UsageText = p.commandLines(examples, "\n   ")
	return app
}

func (p Program) runVerb(ctx context.Context, v Verb, args []string) error {
	values, err := p.readArguments(v, append([]string{v.Name}, args...))
	switch {
	case errors.Is(err, flag.ErrHelp):
		fmt.Print(p.verbHelp(v))
		return nil
	case err != nil:
		return UsageError{err}
	}
	return v.Action(&Call{Context: ctx, Verb: v.ID, values: values})
}

// A section is the flags under one heading of the help.
type section struct {
	topic Topic
	flags []*Spec
}

// sections lists the flags that any of verbs takes, in the order of the help.
func (p Program) sections(verbs Verbs) []section {
	var all []section
	add := func(topic Topic, candidates []*Spec, belongs func(*Spec) bool) {
		taken := slices.DeleteFunc(slices.Clone(candidates), func(s *Spec) bool { return s.Verbs&verbs == 0 || !belongs(s) })
		if len(taken) > 0 {
			all = append(all, section{topic: topic, flags: taken})
		}
	}
	add("Most used", p.MostUsed, func(*Spec) bool { return true })
	for _, topic := range p.Topics {
		add(topic, p.Flags, func(s *Spec) bool { return s.Topic == topic && !slices.Contains(p.MostUsed, s) })
	}
	return all
}

// FlagsOf lists the flags that any of verbs takes, in the order of the help.
func (p Program) FlagsOf(verbs Verbs) []*Spec {
	var all []*Spec
	for _, section := range p.sections(verbs) {
		all = append(all, section.flags...)
	}
	return all
}

func (p Program) verbNames(set Verbs) []string {
	var names []string
	for _, v := range p.Verbs {
		if set&v.ID != 0 {
			names = append(names, v.Name)
		}
	}
	return names
}

// commandLines puts the program's name before each example, and lineBreak between them.
func (p Program) commandLines(examples []string, lineBreak string) string {
	return p.Name + " " + strings.Join(examples, lineBreak+p.Name+" ")
}
