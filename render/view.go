package render

import (
	"fmt"
	"image"
	"slices"

	"hanoi-render/internal/choice"
	"hanoi-render/internal/fault"
	"hanoi-render/render/internal/board"
	"hanoi-render/render/internal/code"
	"hanoi-render/render/internal/graph"
	"hanoi-render/render/internal/stage"
	"hanoi-render/render/internal/story"
	"hanoi-render/render/internal/tree"
	"hanoi-render/render/scene"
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

// A viewRow is all that this package knows of a view.
type viewRow struct {
	name     View
	itemName string

	// check refuses a puzzle that the view cannot show. It may be nil.
	check func(*story.Storyboard) error

	// scale says how large the view comes out in a panel, and weight how much
	// that matters beside other views.
	scale  func(stage.Stage) stage.Scale
	weight float64

	// cell is the room that the view needs on a sheet, in ems.
	cell func(stage.Stage) scene.Point

	// draw lays the view out within a panel.
	draw func(stage.Stage, image.Rectangle) stage.Layer

	// about is the view's sentence in a description. It may be nil.
	about func(stage.Stage) string
}

var views = []viewRow{
	{name: Board, itemName: "Board", weight: 1.5, scale: board.Scale, cell: board.Cell, draw: board.Draw},
	{
		name: Graph, itemName: "Graph", weight: 1,
		check: graph.Check, scale: graph.Scale, cell: graph.Cell, draw: graph.Draw, about: graph.About,
	},
	{
		name: Tree, itemName: "Tree", weight: 2.2,
		check: tree.Check, scale: tree.Scale, cell: tree.Cell, draw: tree.Draw, about: tree.About,
	},
	{
		name: Code, itemName: "Code", weight: 2.6,
		check: code.Check, scale: code.Scale, cell: code.Cell, draw: code.Draw, about: code.About,
	},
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
	return choice.By(views, func(row viewRow) string { return string(row.name) }).Lookup("view", name)
}

// MarshalText returns the view's name.
func (v View) MarshalText() ([]byte, error) { return []byte(v), nil }

// UnmarshalText reads a view's name, in any case.
func (v *View) UnmarshalText(text []byte) error { return choice.Of(Views()).Unmarshal(v, text, "view") }

// chooseViews looks up the views with names, each once, and checks that they suit the puzzle.
func chooseViews(names []View, steps *story.Storyboard) ([]viewRow, error) {
	var chosen []viewRow
	for _, name := range names {
		row, err := findView(string(name))
		if err != nil {
			return nil, err
		}
		if row.check != nil {
			if err := row.check(steps); err != nil {
				return nil, fmt.Errorf("%w %q: %w", fault.View, row.name, err)
			}
		}
		if !hasView(chosen, row.name) {
			chosen = append(chosen, row)
		}
	}
	return chosen, nil
}

func hasView(rows []viewRow, name View) bool {
	return slices.ContainsFunc(rows, func(row viewRow) bool { return row.name == name })
}

// drawViews shares area among the views in rows.
func drawViews(st stage.Stage, rows []viewRow, area image.Rectangle) stage.Layer {
	var layers []stage.Layer
	for i, panel := range arrange(st, rows, area) {
		layers = append(layers, rows[i].draw(st, panel).Named(rows[i].itemName))
	}
	return stage.Join(layers...)
}
