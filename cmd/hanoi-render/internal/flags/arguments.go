package flags

import (
	"fmt"
	"slices"
	"strings"

	"github.com/xrash/smetrics"

	"hanoi-render/internal/english"
)

// checkArguments catches the slips that the cli package would pass over in
// silence, or explain poorly. args[0] is the verb. The result is args with
// each flag under its full name, since the cli package refuses a mix of -o and --output.
func (p Program) checkArguments(v Verb, args []string) ([]string, error) {
	checked := []string{v.Name}
	earlier := map[*Spec]string{}
	for i := 1; i < len(args); i++ {
		written, value, hasValue := strings.Cut(args[i], "=")
		s := p.findFlag(v.ID, written)
		switch {
		case slices.Contains(helpSpellings, written):
			return []string{v.Name, "--help"}, nil
		case s == nil && len(written) > 1 && written[0] == '-' && written != "--":
			return nil, p.unknownFlag(v, written)
		case s == nil:
			return nil, p.strayArgument(v, args[i-1], args[i])
		case hasValue:
		case s.IsSwitch:
			value = "true"
		case i+1 == len(args) || p.findFlag(v.ID, args[i+1]) != nil:
			return nil, fmt.Errorf("%s needs a value", written)
		default:
			i++
			value = args[i]
		}
		if first, repeated := earlier[s]; repeated && !s.Repeats && first != value {
			return nil, fmt.Errorf("%v is given twice, as %s and as %s; it takes one value", s, Quoted(first), Quoted(value))
		}
		earlier[s] = value
		checked = append(checked, "--"+s.Name+"="+value)
	}
	return checked, nil
}

// findFlag returns the flag that argument names, with one dash or two, or nil.
func (p Program) findFlag(verbs Verbs, argument string) *Spec {
	name := strings.TrimPrefix(strings.TrimPrefix(argument, "-"), "-")
	if name == argument || name == "" {
		return nil
	}
	for _, s := range p.Flags {
		if s.Verbs&verbs != 0 && (name == s.Name || name == s.Alias) {
			return s
		}
	}
	return nil
}

func (p Program) unknownVerb(word string) error {
	if s := p.FlagFor(word, p.Verbs[0].ID); s != nil {
		return fmt.Errorf("stray argument %q; did you mean %v %s?", word, s, Quoted(word))
	}
	var names []string
	for _, v := range p.Verbs {
		if !v.IsMinor {
			names = append(names, v.Name)
		}
	}
	return fmt.Errorf("unknown verb %q; use %s", word, english.Or(names))
}

func (p Program) unknownFlag(v Verb, written string) error {
	problem := v.Name + " has no flag " + written
	if other := p.findFlag(everyVerb, written); other != nil {
		return fmt.Errorf("%s; it belongs to %s", problem, strings.Join(p.verbNames(other.Verbs), ", "))
	}
	if meant, isKnown := p.Synonyms[strings.ToLower(strings.TrimLeft(written, "-"))]; isKnown {
		return fmt.Errorf("%s; did you mean %s?%s", problem, meant, p.ownersOf(v, meant))
	}
	alias, rest := written[:2], written[2:]
	if s := p.findFlag(v.ID, alias); s != nil && s == p.FlagFor(rest, v.ID) {
		return fmt.Errorf("%s; did you mean %s %s?", problem, alias, Quoted(rest))
	}
	if similar := p.similarFlags(v, written); similar != nil {
		return fmt.Errorf("%s; did you mean %s?", problem, english.Or(similar))
	}
	return fmt.Errorf("%s; run %s %s --help", problem, p.Name, v.Name)
}

// ownersOf says which verbs take the flag that begins arguments, or is empty if v takes that flag.
func (p Program) ownersOf(v Verb, arguments string) string {
	name := arguments[:strings.IndexAny(arguments, " =")]
	if p.findFlag(v.ID, name) != nil {
		return ""
	}
	return " That belongs to " + strings.Join(p.verbNames(p.findFlag(everyVerb, name).Verbs), ", ")
}

// similarFlags lists the flags that written may be a misspelling or a part of.
func (p Program) similarFlags(v Verb, written string) []string {
	const shortestPart = 3
	word := strings.ToLower(strings.TrimLeft(written, "-"))
	// A swap of neighbours costs 2, and so does a wrong letter.
	fewestEdits := 2
	if len(word) < 4 {
		fewestEdits = 1
	}
	var closest, partial []string
	for _, s := range p.FlagsOf(v.ID) {
		edits := smetrics.WagnerFischer(word, s.Name, 1, 1, 2)
		if edits < fewestEdits {
			fewestEdits = edits
			closest = nil
		}
		if edits == fewestEdits {
			closest = append(closest, "--"+s.Name)
		}
		if len(word) >= shortestPart && (strings.HasPrefix(s.Name, word) || strings.HasSuffix(s.Name, "-"+word)) {
			partial = append(partial, "--"+s.Name)
		}
	}
	if closest != nil {
		return closest
	}
	return partial
}

func (p Program) strayArgument(v Verb, previous, argument string) error {
	_, isVerb := p.verbNamed(argument)
	meant := p.FlagFor(argument, v.ID)
	advice := "every value follows a flag, and one with spaces needs quotes"
	switch {
	case isVerb:
		advice = "the verb comes before the flags"
	case argument == "true" || argument == "false":
		advice = previous + " takes no value"
	case meant != nil && meant.Verbs&v.ID != 0:
		advice = fmt.Sprintf("did you mean %v %s?", meant, Quoted(argument))
	}
	return fmt.Errorf("stray argument %q; %s", argument, advice)
}
