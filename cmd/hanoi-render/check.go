package main

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"

	"hanoi-render/cmd/hanoi-render/internal/flags"
	"hanoi-render/internal/choice"
	"hanoi-render/internal/english"
	"hanoi-render/solver"
)

// A grade is a verdict, with what is needed to put it in words.
type grade struct {
	solver.Verdict
	puzzle solver.Puzzle
	names  solver.PegNames
	lines  solver.Lines
}

type verdictFormat = func(io.Writer, grade) error

var verdictFormats = choice.Table[verdictFormat]{{Name: "text", Value: writeVerdict}, {Name: "json", Value: writeVerdictJSON}}

var verdictFormatFlag = declare(flags.Named(verdictFormats), flags.Spec{
	Name: "format", Verbs: checkVerb, Topic: outputTopic, Default: verdictFormats[0].Name,
	Usage: "the `FORMAT`: {values}",
})

func check(c *call) error {
	if !movesFlag.IsSet(c) {
		return flags.UsageError{Err: errors.New("name the list to check with --moves FILE, or --moves - for standard input")}
	}
	write := verdictFormatFlag.Get(c)
	played := c.solution()
	if c.Err != nil {
		return c.Err
	}
	verdict, err := solver.JudgeContext(c.Context, played)
	if err != nil {
		return err
	}
	err = write(os.Stdout, grade{Verdict: verdict, puzzle: played.Puzzle(), names: played.PegNames(), lines: c.linesRead})
	if err == nil && !verdict.Solved {
		return errRejected
	}
	return err
}

func writeVerdict(w io.Writer, g grade) error {
	text := outcome(g) + "\n" + comparison(g.Verdict) + "\n"
	if g.lines.LeftOut {
		text += describeLines(g.lines) + "\n"
	}
	_, err := io.WriteString(w, text)
	return err
}

func outcome(g grade) string {
	moves := english.Count(g.Played, "move")
	unfinished := fmt.Sprintf("Unfinished: the list is legal, but after %s it stops at %v", moves, g.End)
	switch {
	case g.Illegal != nil:
		return "Illegal: " + describeIllegal(g.Illegal) + "."
	case g.Solved:
		disks := english.Count(uint64(g.End.Disks()), "disk")
		return fmt.Sprintf("Solved: the list is legal, and takes %s to the goal in %s.", disks, moves)
	case g.Rest != nil:
		return fmt.Sprintf("%s, %s short of the goal %v.", unfinished, english.Count(g.Rest.Len(), "move"), g.puzzle.Goal)
	}
	return fmt.Sprintf("%s, not at the goal %v.", unfinished, g.puzzle.Goal)
}

func comparison(v solver.Verdict) string {
	if v.Shortest == nil {
		return "The shortest solution is beyond the solver's limits."
	}
	name := "shortest"
	if v.Shortest.Presumed() {
		name = "presumed shortest"
	}
	text := fmt.Sprintf("The %s solution has %s", name, english.Count(v.Shortest.Len(), "move"))
	switch {
	case v.Solved && v.Played == v.Shortest.Len():
		return text + ", so this is one."
	case v.Solved && v.Played > v.Shortest.Len():
		return fmt.Sprintf("%s; this is %s longer.", text, english.Count(v.Played-v.Shortest.Len(), "move"))
	}
	return text + "."
}

type verdictJSON struct {
	Legal     bool         `json:"legal"`
	Solved    bool         `json:"solved"`
	Optimal   *bool        `json:"optimal"`
	Moves     uint64       `json:"moves"`
	Shortest  *uint64      `json:"shortest"`
	Presumed  bool         `json:"presumed"`
	Remaining *uint64      `json:"remaining"`
	Start     solver.State `json:"start"`
	Goal      solver.State `json:"goal"`
	End       solver.State `json:"end"`
	Lines     linesJSON    `json:"lines"`
	Illegal   *illegalJSON `json:"illegal"`
}

type linesJSON struct {
	First   int  `json:"first"`
	Last    int  `json:"last"`
	LeftOut bool `json:"left_out"`
}

type illegalJSON struct {
	Move     uint64           `json:"move"`
	Line     int              `json:"line"`
	Text     string           `json:"text"`
	Disk     solver.Disk      `json:"disk,omitempty"`
	From     string           `json:"from"`
	To       string           `json:"to"`
	Rule     solver.Violation `json:"rule"`
	Reason   string           `json:"reason"`
	Position solver.State     `json:"position"`
}

func writeVerdictJSON(w io.Writer, g grade) error {
	out := verdictJSON{
		Legal: g.Illegal == nil, Solved: g.Solved, Moves: g.Played,
		Start: g.puzzle.Start, Goal: g.puzzle.Goal, End: g.End, Lines: linesJSON(g.lines),
	}
	if g.Shortest != nil {
		out.Shortest = new(g.Shortest.Len())
		out.Presumed = g.Shortest.Presumed()
	}
	if g.Shortest != nil || !g.Solved {
		out.Optimal = new(g.Solved && g.Played <= g.Shortest.Len())
	}
	if g.Rest != nil {
		out.Remaining = new(g.Rest.Len())
	}
	if m := g.Illegal; m != nil {
		out.Illegal = &illegalJSON{
			Move: m.Number, Line: m.Line, Text: m.Text,
			Disk: m.Move.Disk, From: g.names.Name(m.Move.From), To: g.names.Name(m.Move.To),
			Rule: m.Violation, Reason: m.Reason, Position: m.State,
		}
	}
	encoder := json.NewEncoder(w)
	encoder.SetIndent("", "  ")
	encoder.SetEscapeHTML(false) // "A -> C" stays readable
	return encoder.Encode(out)
}
