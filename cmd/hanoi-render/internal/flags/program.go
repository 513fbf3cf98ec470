// Package flags declares, parses and documents a command line of verbs and
// flags. Help, the manual and the shells' completions are all made from the
// declarations.
//
// The package knows no Hanoi, and is the only package that imports urfave/cli.
package flags

import (
	"context"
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
	app := p.app()
	switch {
	case len(args) == 0:
	case slices.Contains(helpSpellings, args[0]), slices.Contains(versionSpellings, args[0]):
		args = args[:1]
	default:
		if strings.HasPrefix(args[0], "-") {
			args = append([]string{p.Verbs[0].Name}, args...)
		}
		v, isKnown := p.verbNamed(args[0])
		if !isKnown {
			return UsageError{p.unknownVerb(args[0])}
		}
		var err error
		if args, err = p.checkArguments(v, args); err != nil {
			return UsageError{err}
		}
		app.Commands = []*cli.Command{p.command(v)}
	}
	return app.RunContext(ctx, append([]string{p.Name}, args...))
}

// app returns the program as its first screen shows it.
func (p Program) app() *cli.App {
	app := &cli.App{
		Name:                      p.Name,
		HelpName:                  p.Name,
		Version:                   p.Version,
		Usage:                     p.Tagline,
		Description:               p.Hint,
		CustomAppHelpTemplate:     programHelp,
		HideHelpCommand:           true,
		DisableSliceFlagSeparator: true,                         // rgb(1,2,3) and a,b.gif are one value each
		ExitErrHandler:            func(*cli.Context, error) {}, // the caller picks the exit code
	}
	var examples []string
	for _, v := range p.Verbs {
		app.Commands = append(app.Commands, &cli.Command{Name: v.Name, Usage: v.Usage})
		if !v.IsMinor {
			examples = append(examples, v.Examples[0])
		}
	}
	app.UsageText = p.commandLines(examples)
	return app
}

func (p Program) command(v Verb) *cli.Command {
	command := &cli.Command{
		Name:               v.Name,
		Usage:              v.Usage,
		UsageText:          p.commandLines(v.Examples),
		Description:        p.flagHelp(v),
		CustomHelpTemplate: verbHelp,
		HideHelpCommand:    true,
		OnUsageError:       func(_ *cli.Context, err error, _ bool) error { return UsageError{err} },
		Action: func(values *cli.Context) error {
			return v.Action(&Call{Context: values.Context, Verb: v.ID, values: values})
		},
	}
	for _, s := range p.FlagsOf(v.ID) {
		command.Flags = append(command.Flags, s.cliFlag())
	}
	return command
}

// cliFlag has no alias, since checkArguments has spelled each flag out.
func (s *Spec) cliFlag() cli.Flag {
	switch {
	case s.IsSwitch:
		return &cli.BoolFlag{Name: s.Name}
	case s.Repeats:
		return &cli.StringSliceFlag{Name: s.Name, KeepSpace: true}
	}
	return &cli.StringFlag{Name: s.Name}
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

func (p Program) verbNamed(name string) (Verb, bool) {
	index := slices.IndexFunc(p.Verbs, func(v Verb) bool { return v.Name == name })
	if index < 0 {
		return Verb{}, false
	}
	return p.Verbs[index], true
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

// commandLines puts the program's name before each example.
func (p Program) commandLines(examples []string) string {
	return p.Name + " " + strings.Join(examples, "\n"+p.Name+" ")
}
