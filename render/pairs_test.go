package render

import (
	"fmt"
	"image"
	"image/color"
	"maps"
	"math/rand/v2"
	"slices"
	"testing"

	. "hanoi-render/internal/testenv"
	"hanoi-render/render/scene"
	"hanoi-render/solver"
)

// A job is a picture to make, and what to do with it afterward.
type job struct {
	opts    Options
	disks   int
	isSheet bool
	crops   bool
}

// features each change one thing about a job. Faults hide where two of them meet.
var features = map[string]func(*job){
	"calls":       func(j *job) { j.opts.Calls = true },
	"depth":       func(j *job) { j.opts.Depth = 1 },
	"own program": func(j *job) { j.opts.Listing, j.opts.Views = ownProgram(), append(j.opts.Views, Code) },
	"graph":       func(j *job) { j.opts.Views = append(j.opts.Views, Graph) },
	"tree":        func(j *job) { j.opts.Views = append(j.opts.Views, Tree) },
	"all labels":  func(j *job) { j.opts.Add = AllLabels | Clock },
	"auto":        func(j *job) { j.opts.Theme = Auto },
	"maple":       func(j *job) { j.opts.Theme = Maple },
	"transparent": func(j *job) { j.opts.Theme = j.opts.Theme.WithBackground(color.NRGBA{}) },
	"german":      func(j *job) { j.opts.Language, j.opts.PegNames = "de", solver.PegNames{"Start", "Hilfe", "Ziel"} },
	"band":        func(j *job) { j.opts.TitleBand = Length{Percent: 18} },
	"no title":    func(j *job) { j.opts.NoTitle = true },
	"large text":  func(j *job) { j.opts.TextScale = 2 },
	"tall":        func(j *job) { j.opts.Size = image.Pt(540, 960) },
	"sheet":       func(j *job) { j.isSheet = true },
	"crop":        func(j *job) { j.crops = true },
}

func TestEachPairOfFeaturesShowsTheSolution(t *testing.T) {
	random := rand.New(rand.NewPCG(9, 9))
	names := slices.Sorted(maps.Keys(features))
	for i, first := range names {
		for _, second := range names[i+1:] {
			j := job{opts: Options{Theme: Light, Views: []View{Board}}, disks: 2 + random.IntN(3)}
			features[first](&j)
			features[second](&j)
			t.Run(first+" and "+second, func(t *testing.T) {
				t.Parallel()
				j.check(t)
			})
		}
	}
}

func (j job) check(t *testing.T) {
	solution := classic(j.disks)
	storyboard := Must(NewStoryboard(solution, j.opts))
	anim := Must(Animate(solution, j.opts))
	if j.isSheet {
		anim = Must(Sheet(solution, stepsUpTo(3), j.opts))
	}
	if j.crops {
		anim = Must(Crop(anim, CropOptions{}))
	}
	for k := range anim.Last + 1 {
		checkLooks(t, anim, anim.Items, anim.DarkItems, k)
		if !j.isSheet {
			checkPosition(t, anim.Items(k), j.disks, storyboard.Step(k).Moves)
		}
	}
	if !j.isSheet {
		checkLooks(t, anim, anim.Closing.Items, anim.Closing.DarkItems, anim.Last)
		checkPosition(t, anim.Closing.Items(anim.Last), j.disks, 1<<j.disks-1)
	}
}

// checkLooks holds that step k is on the canvas in declared colours, and that a dark look lies on the light one.
func checkLooks(t *testing.T, anim scene.Animation, light, dark itemsFunc, k uint64) {
	items := light(k)
	if bounds := boundsOf(items); !bounds.In(anim.Extent) || !bounds.In(image.Rectangle{Max: anim.Size}) {
		t.Fatalf("step %d covers %v, beyond %v or %v", k, bounds, anim.Extent, anim.Size)
	}
	for _, fill := range fillsOf(items) {
		if !slices.Contains(anim.Colors, fill) {
			t.Fatalf("step %d has %v, which is not among the animation's colours", k, fill)
		}
	}
	if (dark != nil) != (anim.DarkItems != nil) {
		t.Fatalf("step %d lacks its dark look", k)
	}
	if dark != nil && (boundsOf(dark(k)) != boundsOf(items) || !slices.Equal(textsOf(dark(k)), textsOf(items))) {
		t.Fatalf("step %d is at %v in the dark, and at %v in the light", k, boundsOf(dark(k)), boundsOf(items))
	}
}

// checkPosition compares the board and the graph's trail with the closed form of the textbook solution after moves.
func checkPosition(t *testing.T, items []scene.Item, disks int, moves uint64) {
	for disk := 1; disk <= disks; disk++ {
		ownMoves := int(moves+1<<(disk-1)) >> disk
		pegsPerMove := 2 - (disks-disk)%2 // each disk goes round the pegs in one direction
		drawn := itemsNamed(items, fmt.Sprint("Disk ", disk))
		if got, want := pegUnder(items, middleOf(drawn...).X), ownMoves*pegsPerMove%3; got != want {
			t.Fatalf("after %d moves, disk %d is on peg %d, want %d", moves, disk, got, want)
		}
	}
	hasGraph := len(itemsNamed(items, "Marker")) > 0
	if edges := len(itemsNamed(items, "Path")); hasGraph && edges != int(moves) {
		t.Fatalf("after %d moves, the trail has %d edges", moves, edges)
	}
}
