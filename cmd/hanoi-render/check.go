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

// A grade is a verdict, with the played list that it is about.
type grade struct {
	solver.Verdict
	played  *solver.Solution
	lines   solver.Lines
	leftOut string // is said if lines.LeftOut is set
}

type verdictFormat = func(io.Writer, grade) error

var verdictFormats = choice.Table[verdictFormat]{{Name: "text", Value: writeVerdict}, {Name: "json", Value: writeVerdictJSON}}

var verdictFormatFlag = declare(flags.Named(verdictFormats), flags.Spec{
	Name: "format", Verbs: checkVerb, Topic: outputTopic, Default: verdictFormats[0].Name,
	Usage: "write the verdict in this `FORMAT`, which is {values}",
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
	err = write(os.Stdout, grade{Verdict: verdict, played: played, lines: c.linesRead, leftOut: c.describeLeftOut()})
	if err == nil && !verdict.Solved {
		return errRejected
	}
	return err
}

func writeVerdict(w io.Writer, g grade) error {
	text := outcome(g) + "\n" + comparison(g) + "\n"
	if g.ByPegs {
		text += "The list names no disks, so this verdict goes by its pegs.\n"
	}
	if g.lines.LeftOut {
		text += g.leftOut + "\n"
	}
	_, err := io.WriteString(w, text)
	return err
}

func outcome(g grade) string {
	moves := english.Count(g.played.Len(), "move")
	switch {
	case g.Illegal != nil:
		return "Illegal: " + describeIllegal(g.Illegal) + "."
	case g.Solved:
		disks := english.Count(uint64(g.end().Disks()), "disk")
		return fmt.Sprintf("Solved: the list is legal, and takes %s %s in %s.", disks, g.way(), moves)
	}
	return fmt.Sprintf("Unfinished: the list is legal, but after %s it stops at %v, %s.", moves, g.end(), g.shortfall())
}

func (g grade) end() solver.State { return g.played.State(g.played.Len()) }

func (g grade) way() string {
	if stops := len(g.played.Tour().Stops); stops > 1 {
		return fmt.Sprintf("to all %d stops in turn", stops)
	}
	return "to the goal"
}

// shortfall says what an unfinished list has left undone.
func (g grade) shortfall() string {
	goal := g.played.Puzzle().Goal
	missed, _ := g.played.Unreached()
	switch {
	case len(g.played.Tour().Stops) > 1:
		peg, _ := missed.IsTower()
		return fmt.Sprintf("and misses the stop on peg %s, %v", g.played.PegNames().Name(peg), missed)
	case g.Rest != nil:
		return fmt.Sprintf("%s short of the goal %v", english.Count(g.Rest.Len(), "move"), goal)
	}
	return fmt.Sprintf("not at the goal %v", goal)
}

func comparison(g grade) string {
	if g.Shortest == nil {
		return "The shortest solution is beyond the solver's limits."
	}
	name := "shortest"
	if g.Shortest.Presumed() {
		name = "presumed shortest"
	}
	text := fmt.Sprintf("The %s solution has %s", name, english.Count(g.Shortest.Len(), "move"))
	switch {
	case g.Solved && g.played.Len() == g.Shortest.Len():
		return text + ", so this is one."
	case g.Solved && g.played.Len() > g.Shortest.Len():
		return fmt.Sprintf("%s; this is %s longer.", text, english.Count(g.played.Len()-g.Shortest.Len(), "move"))
	}
	return text + "."
}

type verdictJSON struct {
	Legal     bool          `json:"legal"`
	Solved    bool          `json:"solved"`
	Optimal   *bool         `json:"optimal"`
	Moves     uint64        `json:"moves"`
	Shortest  *uint64       `json:"shortest"`
	Presumed  bool          `json:"presumed"`
	Remaining *uint64       `json:"remaining"`
	Start     solver.State  `json:"start"`
	Goal      solver.State  `json:"goal"`
	End       solver.State  `json:"end"`
	Unreached *solver.State `json:"unreached"`
	ByPegs    bool          `json:"by_pegs"`
	Lines     linesJSON     `json:"lines"`
	Illegal   *illegalJSON  `json:"illegal"`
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
	puzzle, names := g.played.Puzzle(), g.played.PegNames()
	out := verdictJSON{
		Legal: g.Illegal == nil, Solved: g.Solved, Moves: g.played.Len(),
		Start: puzzle.Start, Goal: puzzle.Goal, End: g.end(), ByPegs: g.ByPegs, Lines: linesJSON(g.lines),
	}
	if g.Shortest != nil {
		out.Shortest = new(g.Shortest.Len())
		out.Presumed = g.Shortest.Presumed()
	}
	if g.Shortest != nil || !g.Solved {
		out.Optimal = new(g.Solved && g.played.Len() <= g.Shortest.Len())
	}
	if g.Rest != nil {
		out.Remaining = new(g.Rest.Len())
	}
	if missed, isShort := g.played.Unreached(); isShort {
		out.Unreached = &missed
	}
	if m := g.Illegal; m != nil {
		out.Illegal = &illegalJSON{
			Move: m.Number, Line: m.Line, Text: m.Text,
			Disk: m.Move.Disk, From: names.Name(m.Move.From), To: names.Name(m.Move.To),
			Rule: m.Violation, Reason: m.Reason, Position: m.State,
		}
	}
	encoder := json.NewEncoder(w)
	encoder.SetIndent("", "  ")
	encoder.SetEscapeHTML(false) // "A -> C" stays readable
	return encoder.Encode(out)
}
