package flags

import (
	"fmt"
	"strings"
)

// The scripts list every word themselves. The cli package's scripts run the
// program on each Tab, which after "--" would do the real work.

const bashScript = `%[1]s() {
  local words= verb=${COMP_WORDS[1]} current=${COMP_WORDS[COMP_CWORD]}
  [[ $verb == -* ]] && verb=%[3]s
  [[ $COMP_CWORD == 1 ]] && words=%[4]q
  case $verb:${COMP_WORDS[COMP_CWORD-1]}:$current in
%[5]s  esac
  COMPREPLY=($(compgen -W "$words" -- "$current"))
}
complete -o default -F %[1]s %[2]s
`

func (p Program) bashCompletion() string {
	var cases strings.Builder
	for _, v := range p.Verbs {
		var names []string
		for _, s := range p.FlagsOf(v.ID) {
			names = append(names, s.spellings()...)
			if s.Choices != nil {
				fmt.Fprintf(&cases, "    %s:--%s:*) words=%q ;;\n", v.Name, s.Name, strings.Join(s.Choices, " "))
			}
		}
		fmt.Fprintf(&cases, "    %s:*:-*) words=%q ;;\n", v.Name, strings.Join(names, " "))
	}
	function := "_" + strings.ReplaceAll(p.Name, "-", "_")
	return fmt.Sprintf(bashScript, function, p.Name, p.Verbs[0].Name, strings.Join(p.verbNames(everyVerb), " "), cases.String())
}

const zshScript = `#compdef %s
local verb=%s
if [[ $words[2] != -* ]]; then
  if (( CURRENT == 2 )); then
    compadd %s
    return
  fi
  verb=$words[2]
  shift words
  (( CURRENT-- ))
fi
case $verb in
%sesac
`

func (p Program) zshCompletion() string {
	escape := strings.NewReplacer("[", `\[`, "]", `\]`).Replace
	var cases strings.Builder
	for _, v := range p.Verbs {
		cases.WriteString("  " + v.Name + ") _arguments")
		for _, s := range p.FlagsOf(v.ID) {
			for _, name := range s.spellings() {
				if s.Repeats {
					name = "*" + name
				}
				cases.WriteString(" \\\n    " + quotedForUnix(name+"["+escape(s.plainUsage())+"]"+zshAction(s)))
			}
		}
		cases.WriteString(" ;;\n")
	}
	return fmt.Sprintf(zshScript, p.Name, p.Verbs[0].Name, strings.Join(p.verbNames(everyVerb), " "), cases.String())
}

func zshAction(s *Spec) string {
	words := strings.Join(s.Choices, " ")
	switch {
	case s.IsSwitch:
		return ""
	case s.IsPath:
		return ":value:{compadd -- " + words + "; _files}"
	}
	return ":value:(" + words + ")"
}

func (p Program) fishCompletion() string {
	var text strings.Builder
	complete := func(options ...string) { fmt.Fprintln(&text, "complete -c", p.Name, strings.Join(options, " ")) }
	complete("-f")
	for _, v := range p.Verbs {
		complete("-n __fish_use_subcommand -a", v.Name, "-d", quotedForUnix(v.Usage))
	}
	for _, s := range p.FlagsOf(everyVerb) {
		condition := "__fish_seen_subcommand_from " + strings.Join(p.verbNames(s.Verbs), " ")
		if s.Verbs&p.Verbs[0].ID != 0 { // the verb may be left out
			condition = "not __fish_seen_subcommand_from " + strings.Join(p.verbNames(^s.Verbs), " ")
		}
		options := []string{"-n", quotedForUnix(condition), "-l", s.Name, "-d", quotedForUnix(s.plainUsage())}
		if s.Alias != "" {
			options = append(options, "-s", s.Alias)
		}
		if s.IsPath {
			options = append(options, "-r -F")
		} else if !s.IsSwitch {
			options = append(options, "-x")
		}
		if s.Choices != nil {
			options = append(options, "-a", quotedForUnix(strings.Join(s.Choices, " ")))
		}
		complete(options...)
	}
	return text.String()
}
