package flags

import (
	"fmt"
	"strings"

	"github.com/cpuguy83/go-md2man/v2/md2man"

	"hanoi-render/internal/choice"
)

// A Manual writes a program's declarations out in one form.
type Manual func(Program) string

// Manuals lists the forms: a man page, Markdown, and each shell's completions.
var Manuals = choice.Table[Manual]{
	{Name: "man", Value: Program.manPage},
	{Name: "markdown", Value: Program.Markdown},
	{Name: "bash", Value: Program.bashCompletion},
	{Name: "zsh", Value: Program.zshCompletion},
	{Name: "fish", Value: Program.fishCompletion},
}

// Markdown writes the command reference: the verbs, and then each flag once.
func (p Program) Markdown() string {
	var text strings.Builder
	fmt.Fprintf(&text, "# Command reference\n\nThis page is the output of `%s manual --format markdown`.\n", p.Name)
	text.WriteString(p.Introduction + p.verbSections())
	for _, section := range p.sections(everyVerb) {
		fmt.Fprintf(&text, "\n## %v\n\n| Flag | Default | Meaning | Verbs |\n|---|---|---|---|\n", section.topic)
		for _, s := range section.flags {
			verbs := strings.Join(p.verbNames(s.Verbs), ", ")
			fmt.Fprintf(&text, "| `%s` | %s | %s | %s |\n", s.synopsis(), s.defaultText(), s.Usage, verbs)
		}
	}
	return text.String()
}

func (p Program) manPage() string {
	var text strings.Builder
	fmt.Fprintf(&text, "%% %s 1\n\n# NAME\n\n%[1]s - %s\n\n# SYNOPSIS\n\n**%[1]s** [*VERB*] [*FLAG*]...\n\n", p.Name, p.Tagline)
	text.WriteString("# DESCRIPTION\n\n" + p.Introduction + "\n# VERBS\n" + p.verbSections() + "\n# FLAGS\n")
	for _, section := range p.sections(everyVerb) {
		fmt.Fprintf(&text, "\n## %v\n", section.topic)
		for _, s := range section.flags {
			verbs := strings.Join(p.verbNames(s.Verbs), ", ")
			fmt.Fprintf(&text, "\n**%s**\n: %s. For %s.\n", s.synopsis(), s.usageWithDefault(), verbs)
		}
	}
	return string(md2man.Render([]byte(text.String())))
}

func (p Program) verbSections() string {
	var text strings.Builder
	for _, v := range p.Verbs {
		fmt.Fprintf(&text, "\n## %s\n\nGives %s.\n\n```sh\n%s\n```\n", v.Name, v.Usage, p.commandLines(v.Examples))
	}
	return text.String()
}
