package main

import (
	"fmt"
	"strings"

	"github.com/urfave/cli/v2"
)

// completions returns the words that a flag takes, if they can be listed.
func completions(verb, flag string) []string {
	if flag == "format" {
		return map[string][]string{"solve": namesOf(notations), "check": namesOf(verdictFormats)}[verb]
	}
	return map[string][]string{
		"rule": namesOf(rules), "algorithm": namesOf(algorithms), "first-peg": namesOf(numberings), "theme": namesOf(themes),
		"size": namesOf(namedSizes), "show": namesOf(labels), "view": namesOf(views), "motion": namesOf(motions),
	}[flag]
}

// bashCompletion lists everything in the script itself. The library's scripts
// run the program on each Tab, which after "--" would do the real work.
func bashCompletion(app *cli.App) (string, error) {
	var verbs []string
	var values, flags string
	for _, verb := range app.Commands {
		verbs = append(verbs, verb.Name)
		var names []string
		for _, flag := range verb.Flags {
			names = append(names, spellings(flag)...)
			if words := completions(verb.Name, flag.Names()[0]); words != nil {
				values += fmt.Sprintf("    %s:--%s:*) words=%q ;;\n", verb.Name, flag.Names()[0], strings.Join(words, " "))
			}
		}
		flags += fmt.Sprintf("    %s:*:-*) words=%q ;;\n", verb.Name, strings.Join(names, " "))
	}
	return fmt.Sprintf(`_hanoi_render() {
  local words= verb=${COMP_WORDS[1]} current=${COMP_WORDS[COMP_CWORD]}
  [[ $verb == -* ]] && verb=animate
  [[ $COMP_CWORD == 1 ]] && words=%q
  case $verb:${COMP_WORDS[COMP_CWORD-1]}:$current in
%s%s  esac
  COMPREPLY=($(compgen -W "$words" -- "$current"))
}
complete -o default -F _hanoi_render hanoi-render
`, strings.Join(verbs, " "), values, flags), nil
}

func zshCompletion(app *cli.App) (string, error) {
	var verbs, cases string
	for _, verb := range app.Commands {
		verbs += " " + verb.Name
		cases += "  " + verb.Name + ") _arguments"
		for _, flag := range verb.Flags {
			documented := flag.(cli.DocGenerationFlag)
			action := ""
			if words := completions(verb.Name, flag.Names()[0]); words != nil {
				action = ":value:(" + strings.Join(words, " ") + ")"
			} else if documented.TakesValue() {
				action = ":value:_files"
			}
			usage := strings.NewReplacer("`", "", "[", `\[`, "]", `\]`).Replace(documented.GetUsage())
			for _, name := range spellings(flag) {
				cases += " \\\n    " + quoted("*"+name+"["+usage+"]"+action)
			}
		}
		cases += " ;;\n"
	}
	return fmt.Sprintf("#compdef hanoi-render\nif (( CURRENT == 2 )); then\n  compadd%s\n  return\nfi\nshift words\n(( CURRENT-- ))\ncase $words[1] in\n%sesac\n", verbs, cases), nil
}
