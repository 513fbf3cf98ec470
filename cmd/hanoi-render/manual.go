package main

import (
	"fmt"
	"slices"
	"strings"

	"github.com/urfave/cli/v2"
)

type manualFormat = func(*cli.App) (string, error)

func manual(ctx *cli.Context) error {
	c := &call{Context: ctx}
	write := get(c, "format", manPage, oneOf([]choice[manualFormat]{
		{"man", manPage}, {"markdown", markdown}, {"bash", bashCompletion}, {"zsh", zshCompletion}, {"fish", (*cli.App).ToFishCompletion},
	}))
	if c.err != nil {
		return c.err
	}
	text, err := write(newApp())
	if err == nil {
		_, err = fmt.Print(text)
	}
	return err
}

func manPage(app *cli.App) (string, error) { return app.ToManWithSection(1) }

// markdown writes the command reference: the verbs, and then each flag once.
func markdown(app *cli.App) (string, error) {
	text := "# Command reference\n\nThis page is the output of `hanoi-render manual --format markdown`.\nThe verb says what to make, and the extension of `-o` says the format. Flags with no verb mean `animate`.\n"
	var rows, headings []string
	takers, headingOf := map[string][]string{}, map[string]string{}
	for _, verb := range app.Commands {
		text += fmt.Sprintf("\n## %s\n\nGives %s.\n\n```sh\n%s\n```\n", verb.Name, verb.Usage, verb.UsageText)
		for _, flag := range verb.Flags {
			row := markdownRow(flag.(cli.DocGenerationFlag))
			if takers[row] == nil {
				rows, headingOf[row] = append(rows, row), flag.(cli.CategorizableFlag).GetCategory()
				headings = append(headings, headingOf[row])
			}
			takers[row] = append(takers[row], verb.Name)
		}
	}
	slices.Sort(headings)
	for _, heading := range slices.Compact(headings) {
		text += fmt.Sprintf("\n## %s\n\n| Flag | Default | Meaning | Verbs |\n|---|---|---|---|\n", strings.TrimLeft(heading, "0123456789. "))
		for _, row := range rows {
			if headingOf[row] == heading {
				text += fmt.Sprintf("%s %s |\n", row, strings.Join(takers[row], ", "))
			}
		}
	}
	return text, nil
}

func markdownRow(flag cli.DocGenerationFlag) string {
	spelling := strings.Join(spellings(flag), ", ")
	if parts := strings.Split(flag.GetUsage(), "`"); len(parts) > 1 {
		spelling += " " + parts[1]
	}
	standard := ""
	if flag.TakesValue() {
		standard = flag.GetDefaultText()
	}
	return fmt.Sprintf("| `%s` | %s | %s |", spelling, standard, flag.GetUsage())
}

func spellings(flag cli.Flag) (all []string) {
	for _, name := range flag.Names() {
		all = append(all, "--"[:min(2, len(name))]+name)
	}
	return all
}
