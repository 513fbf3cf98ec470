package flags

import (
	"fmt"
	"strings"
	"unicode/utf8"
)

const programHelp = `{{.Name}}: {{.Usage}}

EXAMPLES:
   {{nindent 3 .UsageText | trim}}

VERBS:{{template "visibleCommandTemplate" .}}

{{.Description}}
Run {{.Name}} VERB --help for a verb's flags, or {{.Name}} --version.
`

const verbHelp = `{{.HelpName}}: {{.Usage}}

EXAMPLES:
   {{nindent 3 .UsageText | trim}}
{{.Description}}`

const (
	helpWidth   = 100
	usageColumn = 25
)

// flagHelp lists a verb's flags under their topics.
func (p Program) flagHelp(v Verb) string {
	var text strings.Builder
	for _, section := range p.sections(v.ID) {
		fmt.Fprintf(&text, "\n%s:\n", strings.ToUpper(string(section.topic)))
		for _, s := range section.flags {
			lines := wrapped(s.usageWithDefault(), helpWidth-usageColumn)
			usage := strings.Join(lines, "\n"+strings.Repeat(" ", usageColumn))
			fmt.Fprintf(&text, "%-*s %s\n", usageColumn-1, "   "+s.synopsis(), usage)
		}
	}
	return text.String()
}

func (s *Spec) usageWithDefault() string {
	if s.defaultText() == "" {
		return s.plainUsage()
	}
	return s.plainUsage() + " (default: " + s.defaultText() + ")"
}

func wrapped(text string, width int) []string {
	var lines []string
	for word := range strings.FieldsSeq(text) {
		last := len(lines) - 1
		if last >= 0 && utf8.RuneCountInString(lines[last])+utf8.RuneCountInString(word) < width {
			lines[last] += " " + word
		} else {
			lines = append(lines, word)
		}
	}
	return lines
}
