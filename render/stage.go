package render

import (
	"errors"
	"image"

	"hanoi-render/solver"
)

// A step is what a layer is asked to show.
type step struct {
	number  uint64
	state   solver.State
	move    solver.Move         // that led to it; zero at the start
	illegal *solver.IllegalMove // set on the extra step that shows one
}

// A layer adds its part of a step's picture to items. It is safe for
// concurrent use, because all of its sprites are made when it is built.
type layer func(items []Item, s step) []Item

func stacked(layers ...layer) layer {
	return func(items []Item, s step) []Item {
		for _, add := range layers {
			items = add(items, s)
		}
		return items
	}
}

func fixedLayer(shapes ...Shape) layer {
	sprite := newSprite(shapes...)
	return func(items []Item, _ step) []Item { return append(items, still(sprite, image.Point{})) }
}

// A stage holds what the layers of one picture share while they are built.
type stage struct {
	Options
	*typesetter
	solution    *solver.Solution
	disks, pegs int
	em          float64 // the size of ordinary labels, in pixels
	thickness   float64 // of the worksheet's disks, which would be slivers in a sheet's cells
}

func newStage(solution *solver.Solution, opts Options) (*stage, error) {
	if solution == nil || solution.Puzzle().Start.Pegs() == 0 {
		return nil, errors.New("there is no solution to draw")
	}
	opts, err := opts.withDefaults()
	if err != nil {
		return nil, err
	}
	setter, err := newTypesetter(opts.Font)
	start := solution.Puzzle().Start
	return &stage{Options: opts, typesetter: setter, solution: solution, disks: start.Disks(), pegs: start.Pegs(), thickness: 1}, err
}

// LastStep returns the last step that can be drawn. It is the solution's
// length, plus one if an illegal move follows.
func LastStep(solution *solver.Solution) uint64 {
	if solution.Illegal() != nil {
		return solution.Len() + 1
	}
	return solution.Len()
}

func (st *stage) step(k uint64) step {
	s := step{number: k, state: st.solution.State(k), move: st.solution.Move(k)}
	if illegal := st.solution.Illegal(); illegal != nil && k > st.solution.Len() {
		s.move, s.illegal = illegal.Move, illegal
	}
	return s
}

// page sets the title at the top of the canvas, and returns the area that is
// left inside the margins. Unit is the size of the title.
func (st *stage) page(unit float64) (title layer, rest image.Rectangle) {
	rest = image.Rectangle{Max: st.Size}.Inset(max(1, round(0.8*unit)))
	if st.NoTitle {
		return stacked(), rest
	}
	strip := boxOf(rest)
	strip.min.Y, strip.max.Y = 0.4*unit, 2.2*unit
	rest.Min.Y = round(2.5 * unit)

	shaped := st.text(st.Title)
	ink := shaped.path.bounds()
	reach := max(-ink.min.Y-capHeight/2, ink.max.Y+capHeight/2) // from the middle of a capital
	width := 2 * max(shaped.width/2-ink.min.X, ink.max.X-shaped.width/2)
	size := min(unit, strip.size().X/width, strip.size().Y/2/reach)
	return fixedLayer(Shape{shaped.centred(size, strip.centre()), st.Theme.Text}), rest
}

// titleSize follows the height, unless the canvas is narrow. A small canvas
// gives a larger share to text, to keep it readable.
func titleSize(size image.Point) float64 {
	side := min(float64(size.Y), 0.8*float64(size.X))
	return max(side/20, min(side/12, 5+side/28))
}

func (st *stage) animation(last uint64, scene func(k uint64) []Item, describe func(first, last uint64) string) (Animation, error) {
	if st.err != nil {
		return Animation{}, st.err
	}
	return Animation{
		Size: st.Size, Background: st.Theme.Background, Last: last, Title: st.Title, Describe: describe,
		Scene: func(k uint64) Scene { return Scene{st.Size, st.Theme.Background, scene(k)} },
	}, nil
}
