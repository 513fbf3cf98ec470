package render

import (
	"image"
	"image/color"
	"math/rand/v2"
	"os"
	"slices"
	"strings"

	. "hanoi-render/internal/testenv"
	"hanoi-render/render/internal/typeset"
	"hanoi-render/render/scene"
	"hanoi-render/solver"
)

func classic(disks int) *solver.Solution { return Must(solver.Solve(solver.Classic(disks))) }

func solved(start, goal string, rule solver.Rule) *solver.Solution {
	return Must(solver.Solve(solver.Puzzle{Start: Must(solver.ParseState(start)), Goal: Must(solver.ParseState(goal)), Rule: rule}))
}

// played replays a list on three disks. A move is two pegs, after its disk if it names one: "AB 3AC".
func played(list string) *solver.Solution {
	var moves []solver.Move
	for word := range strings.FieldsSeq(list) {
		pegs := word[len(word)-2:]
		m := solver.Move{From: solver.Peg(pegs[0] - 'A'), To: solver.Peg(pegs[1] - 'A')}
		if len(word) > 2 {
			m.Disk = solver.Disk(word[0] - '0')
		}
		moves = append(moves, m)
	}
	return Must(solver.Replay(solver.Classic(3), slices.Values(moves)))
}

// randomOptions returns a solution, and options that can draw it.
func randomOptions(random *rand.Rand) (*solver.Solution, Options) {
	opts := Options{
		Theme:     Pick(random, Themes()...),
		Size:      Pick(random, image.Pt(160, 90), image.Pt(320, 240), image.Pt(300, 700), image.Pt(900, 160), image.Pt(160+random.IntN(700), 90+random.IntN(500))),
		Show:      Pick(random, 0, AllLabels, Labels(random.IntN(128))),
		TextScale: Pick(random, 0, 0, 0, 0.5, 2, 4),
		Language:  Pick(random, "", "de", "ru"),
		Title:     Pick(random, "", "Tháp Hà Nội", strings.Repeat("A very long title. ", 9)),
	}
	if random.IntN(4) == 0 {
		opts.Theme = opts.Theme.WithBackground(Must(ParseColor(Pick(random, "transparent", "#20304080", "black"))))
	}
	switch random.IntN(7) {
	case 3, 4:
		opts.Depth, opts.Calls = 1+random.IntN(3), random.IntN(2) == 0
		opts.Views = Pick(random, nil, []View{Board, Tree}, []View{Code})
		opts.PegNames = Pick(random, nil, solver.PegNames{"The peg on the left", "W", "Destination"})
		if opts.Depth == 1 && random.IntN(2) == 0 {
			opts.General = true
			return classic(GeneralDisks), opts
		}
		return classic(Pick(random, 1, 3, 5, 17, 64)), opts
	case 0:
		opts.Views = Pick(random, []View{Graph}, []View{Tree}, []View{Board, Code}, []View{Board, Graph, Tree}, Views())
		return classic(1 + random.IntN(7)), opts
	case 1:
		return played(Pick(random, "AC AC", "AC BA", "AB BB", "2AC", "AB AC")), opts
	case 2:
		disks, pegs := 1+random.IntN(64), 4+random.IntN(5)
		return Must(solver.Solve(solver.Puzzle{Start: Must(solver.Tower(disks, pegs, 0)), Goal: Must(solver.Tower(disks, pegs, 2))})), opts
	}
	return classic(Pick(random, 1, 3, 7, 16, 17, 30, 64)), opts
}

func itemsNamed(items []scene.Item, name string) []scene.Item {
	return slices.DeleteFunc(slices.Clone(items), func(item scene.Item) bool { return item.Name != name })
}

func fillsOf(items []scene.Item) (fills []color.NRGBA) {
	for _, item := range items {
		for _, shape := range item.Sprite.Shapes() {
			fills = append(fills, shape.Fill)
		}
	}
	return fills
}

func boundsOf(items []scene.Item) (bounds image.Rectangle) {
	for _, item := range items {
		bounds = bounds.Union(item.Bounds())
	}
	return bounds
}

func middleOf(items ...scene.Item) scene.Point { return scene.BoxOf(boundsOf(items)).Centre() }

// textGroups returns the items of each text.
func textGroups(items []scene.Item) (groups [][]scene.Item) {
	for i, item := range items {
		switch {
		case item.Text == nil:
		case i > 0 && items[i-1].Text == item.Text:
			groups[len(groups)-1] = append(groups[len(groups)-1], item)
		default:
			groups = append(groups, []scene.Item{item})
		}
	}
	return groups
}

// textsOf returns what some items say.
func textsOf(items []scene.Item) (texts []string) {
	for _, group := range textGroups(items) {
		texts = append(texts, group[0].Text.String())
	}
	return texts
}

// textNamed returns all that the items with a name say, with "|" between texts.
func textNamed(items []scene.Item, name string) string {
	return strings.Join(textsOf(itemsNamed(items, name)), "|")
}

func stepsUpTo(last uint64) (steps []uint64) {
	for k := range last + 1 {
		steps = append(steps, k)
	}
	return steps
}

// sampleListing reads a file of testdata, with some text replaced.
func sampleListing(name string, oldAndNew ...string) *Listing {
	text := string(Must(os.ReadFile("../testdata/listings/" + name)))
	return Must(ReadListing(strings.NewReader(strings.NewReplacer(oldAndNew...).Replace(text))))
}

// trials returns how many random cases to try: all in CI, and otherwise the first few.
func trials(all int) int {
	if InCI() {
		return all
	}
	return all / 5
}

// haveOneShape reports whether two paths are the same but for their size and place.
func haveOneShape(a, b scene.Path) bool {
	normal := func(p scene.Path) scene.Path {
		box := p.Bounds()
		return p.Placed(1/box.Size().Y, box.Min.Mul(-1/box.Size().Y))
	}
	return slices.EqualFunc(normal(a), normal(b), func(s, t scene.Segment) bool { return s.Args[0].Sub(t.Args[0]).Length() < 1e-6 })
}

var setter = typeset.NewSetter(nil, DefaultLanguage)

// spells reports whether some outlines are those of some words, from left to right.
func spells(outlines scene.Path, words ...string) bool {
	var want scene.Path
	pen := 0.0
	for _, word := range words {
		line := Must(setter.Shape(word))
		want = append(want, line.Path.Placed(1, scene.Pt(pen, 0))...)
		pen += line.Width
	}
	return haveOneShape(outlines, want)
}

// bears reports whether any shape of some items spells a text.
func bears(items []scene.Item, text string) bool {
	return slices.ContainsFunc(items, func(item scene.Item) bool {
		return slices.ContainsFunc(item.Sprite.Shapes(), func(shape scene.Shape) bool { return spells(shape.Path, text) })
	})
}
