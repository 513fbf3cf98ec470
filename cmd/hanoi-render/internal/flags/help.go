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
	for _, group := range byTopic(p.FlagsOf(v.ID)) {
		fmt.Fprintf(&text, "\n%s:\n", strings.ToUpper(string(group[0].Topic)))
		for _, s := range group {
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

// byTopic splits a list from FlagsOf.
func byTopic(flags []*Spec) [][]*Spec {
	var groups [][]*Spec
	for i, s := range flags {
		if i == 0 || s.Topic != flags[i-1].Topic {
			groups = append(groups, nil)
		}
		groups[len(groups)-1] = append(groups[len(groups)-1], s)
	}
	return groups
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
