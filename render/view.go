package render

import (
	"fmt"
	"image"
	"slices"

	"hanoi-render/internal/choice"
	"hanoi-render/render/internal/board"
	"hanoi-render/render/internal/code"
	"hanoi-render/render/internal/graph"
	"hanoi-render/render/internal/stage"
	"hanoi-render/render/internal/tree"
)

// A View is one way to show a step.
type View string

// The views.
const (
	Board View = "board" // pegs and disks
	Graph View = "graph" // every position, with the path so far
	Tree  View = "tree"  // the calls of the recursion, with the call stack
	Code  View = "code"  // the procedure, with the current line and the call stack
)

// A viewRow is all that the rest of the package knows of a view.
type viewRow struct {
	name  View
	label string // names its items

	// check refuses a puzzle that the view cannot show. It may be nil.
	check func(stage.Stage) error

	// scale returns how large the view comes out in a panel of a given size, in
	// any unit of its own. Weight says how much that matters beside other views.
	scale  func(stage.Stage) stage.Scale
	weight float64

	// build draws it within a panel.
	build func(stage.Stage, image.Rectangle) stage.Layer

	// about is its sentence in a description. It may be nil.
	about func(stage.Stage) string
}

var views = []viewRow{
	{name: Board, label: "Board", scale: board.Scale, weight: 1.5, build: board.Draw},
	{name: Graph, label: "Graph", check: graph.Check, scale: graph.Scale, weight: 1, build: graph.Draw, about: graph.About},
	{name: Tree, label: "Tree", check: tree.Check, scale: tree.Scale, weight: 2.2, build: tree.Draw, about: tree.About},
	{name: Code, label: "Code", check: code.Check, scale: code.Scale, weight: 1.7, build: code.Draw, about: code.About},
}

// Views lists every view.
func Views() []View {
	var names []View
	for _, row := range views {
		names = append(names, row.name)
	}
	return names
}

func findView(name string) (viewRow, error) {
	return choice.By(views, func(row viewRow) string { return string(row.name) }).Find(name)
}

// MarshalText returns the view's name.
func (v View) MarshalText() ([]byte, error) { return []byte(v), nil }

// UnmarshalText reads a view's name, in any case.
func (v *View) UnmarshalText(text []byte) error {
	row, err := findView(string(text))
	if err == nil {
		*v = row.name
	}
	return err
}

// chooseViews looks up the views, each once, and checks that they suit the puzzle.
func (st *picture) chooseViews() error {
	for _, name := range st.Views {
		row, err := findView(string(name))
		if err != nil {
			return fmt.Errorf("unknown view %q; %w", name, err)
		}
		if row.check != nil {
			if err := row.check(st.stage); err != nil {
				return row.refusal(err)
			}
		}
		if !slices.ContainsFunc(st.views, func(earlier viewRow) bool { return earlier.name == row.name }) {
			st.views = append(st.views, row)
		}
	}
	return nil
}

func (row viewRow) refusal(err error) error {
	return fmt.Errorf("%w %q: %w", ErrView, row.name, err)
}

// drawViews shares an area among the views.
func (st *picture) drawViews(area image.Rectangle) (stage.Layer, error) {
	var layers []stage.Layer
	for i, panel := range st.arrange(area) {
		built := st.views[i].build(st.stage, panel)
		layers = append(layers, built.Named(st.views[i].label))
	}
	return stage.Join(layers...), nil
}
