package render

import (
	"cmp"
	"fmt"
	"image"
	"math"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"testing"

	. "hanoi-render/internal/testenv"
	"hanoi-render/render/scene"
	"hanoi-render/solver"
)

// These tests read a picture as a person would, and compare what it says with a
// recursion or a replay of their own.

// pegUnder returns the index of the peg that is nearest to something on a board of three.
func pegUnder(items []scene.Item, x float64) int {
	rods := itemsNamed(items, "Board")[:3]
	nearest := 0
	for i, rod := range rods {
		if math.Abs(middleOf(rod).X-x) < math.Abs(middleOf(rods[nearest]).X-x) {
			nearest = i
		}
	}
	return nearest
}

func TestTheBoardShowsEachMove(t *testing.T) {
	solution := solved("3,1/5/6,4,2", "6/5,4/3,2,1", solver.Free)
	anim := Must(Animate(solution, Options{Theme: Light, Show: AllLabels, PegNames: solver.PegNames{"L", "M", "R"}}))
	stacks := [][]int{{3, 1}, {5}, {6, 4, 2}}
	for k := uint64(1); k <= anim.Last; k++ {
		m := solution.Move(k)
		stacks[m.From] = stacks[m.From][:len(stacks[m.From])-1]
		stacks[m.To] = append(stacks[m.To], int(m.Disk))
		items := anim.Items(k)
		for peg, stack := range stacks {
			below := math.Inf(1)
			for _, disk := range stack {
				drawn := itemsNamed(items, fmt.Sprint("Disk ", disk))
				at := middleOf(drawn...)
				isMarked := slices.Contains(fillsOf(drawn), Light.Highlight)
				if pegUnder(items, at.X) != peg || at.Y >= below || isMarked != (disk == int(m.Disk)) {
					t.Fatalf("step %d: disk %d is at %v, marked: %v", k, disk, at, isMarked)
				}
				below = at.Y
			}
		}

		moved := itemsNamed(items, fmt.Sprint("Disk ", m.Disk))[0]
		origin := pegUnder(items, middleOf(moved).X+float64(moved.Track[0].Offset.X))
		tail, head := arrowOf(items)
		if origin != int(m.From) || tail != int(m.From) || head != int(m.To) {
			t.Errorf("step %d: the disk comes from peg %d, and the arrow goes from %d to %d", k, origin, tail, head)
		}
		want := fmt.Sprintf("Move disk %d from %c to %c", m.Disk, "LMR"[m.From], "LMR"[m.To])
		if textNamed(items, "Caption") != want || textNamed(items, "Counter") != fmt.Sprint(k, " / 19") {
			t.Errorf("step %d says %q", k, textsOf(items))
		}
	}
	for peg, name := range textGroups(itemsNamed(anim.Items(0), "Peg names")) {
		if pegUnder(anim.Items(0), middleOf(name...).X) != peg || name[0].Text.String() != "LMR"[peg:peg+1] {
			t.Errorf("peg %d is named %s", peg, name[0].Text)
		}
	}
}

func TestALargerDiskIsWiderAndBearsItsOwnNumber(t *testing.T) {
	items := Must(Animate(classic(9), Options{Theme: Light})).Items(0)
	width := 0
	for disk := 1; disk <= 9; disk++ {
		sprite := itemsNamed(items, fmt.Sprint("Disk ", disk))[0].Sprite
		shapes := sprite.Shapes()
		number := shapes[len(shapes)-1].Path
		if sprite.Bounds().Dx() <= width || !spells(number, fmt.Sprint(disk)) {
			t.Errorf("disk %d is %d wide after %d, or has another number", disk, sprite.Bounds().Dx(), width)
		}
		width = sprite.Bounds().Dx()
	}
}

func TestABadListSaysWhatIsWrong(t *testing.T) {
	for moves, want := range map[string]string{
		"AC AB CB AB":          "Illegal: move 4 puts disk 3 on the smaller disk 1",
		"AB 3AC":               "Illegal: move 2 names disk 3, but disk 2 is on top of A",
		"AC BA":                "Illegal: move 2 takes from the empty peg B",
		"AB AC BC AB CA CB AB": "Not solved: disk 3 ends on B, not on C",
		"AC AB CB AC BA BC":    "Not solved: disk 1 ends on A, not on C",
	} {
		anim := Must(Animate(played(moves), Options{Theme: Light}))
		sheet := Must(Sheet(played(moves), []uint64{0, anim.Last}, Options{Theme: Light, Size: image.Pt(2000, 0)}))
		caption := itemsNamed(anim.Items(anim.Last), "Caption")
		if textNamed(caption, "Caption") != want || fillsOf(caption)[0] != Light.Alert || !slices.Contains(textsOf(sheet.Items(0)), want) {
			t.Errorf("%s: got %q and %q", moves, textsOf(caption), textsOf(sheet.Items(0)))
		}
		for _, text := range []string{anim.Caption(anim.Last, anim.Last), anim.Caption(0, anim.Last), anim.Describe(0, anim.Last), sheet.Describe(0, 0)} {
			if !strings.Contains(text, want) {
				t.Errorf("%s: %q does not say it", moves, text)
			}
		}
		if !anim.Halts(anim.Last) || anim.Halts(anim.Last-1) || textNamed(anim.Items(anim.Last-1), "Caption") != "" {
			t.Errorf("%s: it does not halt on its last step alone", moves)
		}
	}
}

func TestATourThatMissesAStopSaysSo(t *testing.T) {
	tower := func(peg solver.Peg) solver.State { return Must(solver.Tower(1, 3, peg)) }
	tour := solver.Tour{Start: tower(solver.A), Stops: []solver.State{tower(solver.B), tower(solver.A)}}
	short := Must(solver.ReplayTour(tour, slices.Values([]solver.Move{{From: solver.A, To: solver.C}, {From: solver.C, To: solver.A}})))
	anim := Must(Animate(short, Options{}))
	if got := textNamed(anim.Items(2), "Caption"); got != "Not solved: the tower misses its stop on B" || anim.Loops {
		t.Errorf("got %q, and it loops: %v", got, anim.Loops)
	}
	if !Must(Animate(Must(solver.SolveTour(tour)), Options{})).Loops {
		t.Error("the round trip does not loop")
	}
}

func TestTheGraphsMarkerWalksThePathFromCornerToCorner(t *testing.T) {
	solution := solved("3,2,1//", "//3,2,1", solver.Adjacent)
	anim := Must(Animate(solution, Options{Theme: Light, Views: []View{Board, Graph}, Size: image.Pt(640, 360)}))
	marker := func(k uint64) scene.Point { return middleOf(itemsNamed(anim.Items(k), "Marker")...) }
	for k := uint64(1); k <= anim.Last; k++ {
		path := itemsNamed(anim.Items(k), "Path")
		between := marker(k - 1).Add(marker(k)).Mul(0.5)
		if len(path) != int(k) || middleOf(path[k-1]).Sub(between).Length() > 2 {
			t.Fatalf("step %d: the path has %d edges, and its last is not behind the marker", k, len(path))
		}
	}
	names := textGroups(itemsNamed(anim.Items(0), "Graph"))
	for i, k := range []uint64{0, 13, 26} { // the tower stands on A, B and C
		if names[i][0].Text.String() != "ABC"[i:i+1] || middleOf(names[i]...).Sub(marker(k)).Length() > 30 {
			t.Errorf("in step %d the marker is not at corner %s", k, names[i][0].Text)
		}
	}
}

func TestTheGraphHasTheRulesEdgesAndSpellsEachPosition(t *testing.T) {
	for rule, edges := range map[solver.Rule]int{solver.Free: 12, solver.Adjacent: 8} {
		solution := solved("2,1//", "//2,1", rule)
		items := Must(Animate(solution, Options{Views: []View{Graph}})).Items(1)
		graph := itemsNamed(items, "Graph")
		if got := len(slices.Collect(graph[0].Sprite.Shapes()[0].Path.Contours())); got != edges {
			t.Errorf("%v: %d edges, want %d", rule, got, edges)
		}
		var name scene.Path
		for contour := range graph[1].Sprite.Shapes()[1].Path.Contours() {
			if contour.Bounds().Pixels().In(boundsOf(itemsNamed(items, "Marker"))) {
				name = append(name, contour...)
			}
		}
		if !spells(name, "AB") { // disk 2 is still on A
			t.Errorf("%v: the marked node has another name", rule)
		}
	}
}

func TestABlockStandsWhereItsDisksAreAndSaysWhichTheyAre(t *testing.T) {
	for disks, name := range map[int]string{5: "1–4", 30: "1–29"} {
		anim := Must(Animate(classic(disks), Options{Theme: Light, Depth: 1}))
		for k, peg := range map[uint64]int{1: 1, 3: 2} {
			block := itemsNamed(anim.Items(k), "Block")
			if pegUnder(anim.Items(k), middleOf(block...).X) != peg || !bears(block, name) {
				t.Errorf("%d disks, step %d: the block is not on peg %d, or is not named %s", disks, k, peg, name)
			}
		}
	}
}

func TestTheCrossStandsWhereTheMoveGoesWrong(t *testing.T) {
	for moves, peg := range map[string]int{"AC AC": 2, "AB AB": 1, "AC BA": 1, "AB 3AC": 0} {
		anim := Must(Animate(played(moves), Options{Theme: Light}))
		if got := pegUnder(anim.Items(2), middleOf(itemsNamed(anim.Items(2), "Cross")...).X); got != peg {
			t.Errorf("%s: it is over peg %d, want %d", moves, got, peg)
		}
		if description := anim.Describe(2, 2); !strings.Contains(description, "After 1 move,") {
			t.Errorf("%s: the illegal move is counted: %s", moves, description)
		}
	}
}

func TestTheMarkFollowsALineThatWraps(t *testing.T) {
	items := Must(Animate(classic(2), Options{Listing: sampleListing("wide.java")})).Items(2)
	if got := markedLine(items); !strings.HasPrefix(got, "journal.add") {
		t.Errorf("it is behind %q", got)
	}
}

func TestLargerTextLeavesTheGraphsMarkerAlone(t *testing.T) {
	width := func(scale float64) int {
		return boundsOf(itemsNamed(Must(Animate(classic(5), Options{Views: []View{Graph}, TextScale: scale})).Items(0), "Marker")).Dx()
	}
	if width(3) > width(1) {
		t.Errorf("it grows from %d pixels to %d", width(1), width(3))
	}
}

func TestEachDigitIsThatOfItsDisk(t *testing.T) {
	for radix, solution := range map[int]*solver.Solution{2: classic(4), 3: solved("4,3,2,1//", "//4,3,2,1", solver.Adjacent)} {
		anim := Must(Animate(solution, Options{Theme: Dark, Show: AllLabels}))
		if !bears(itemsNamed(anim.Items(0), "Binary")[:1], strconv.Itoa(radix)) {
			t.Errorf("base %d is not written after the digits", radix)
		}
		for k := uint64(1); k <= anim.Last; k++ {
			tiles := itemsNamed(anim.Items(k), "Binary")[1:] // after the base
			slices.SortFunc(tiles, func(a, b scene.Item) int { return a.At.X - b.At.X })
			for i, digit := range fmt.Sprintf("%04s", strconv.FormatUint(k, radix)) {
				disk := 4 - i
				shapes, fills := tiles[i].Sprite.Shapes(), fillsOf(tiles[i:i+1])
				isMarked := slices.Contains(fills, Dark.Highlight)
				if !spells(shapes[len(shapes)-1].Path, string(digit)) ||
					!slices.Contains(fills, Dark.Disks.Of(disk, 4)) || isMarked != (int(solution.Move(k).Disk) == disk) {
					t.Fatalf("base %d, step %d: the tile of disk %d is wrong", radix, k, disk)
				}
			}
		}
	}
}

func TestTheClock(t *testing.T) {
	anim := Must(Animate(classic(64), Options{Add: Clock}))
	for k, want := range map[uint64]string{
		0: "0 seconds", 1: "1 second", 59: "59 seconds", 60: "1 minute", 1023: "17 minutes", 7200: "2 hours",
		1<<20 - 1: "12 days", 1<<32 - 1: "136 years", math.MaxUint64: "584,542,046,090 years",
	} {
		if got := textNamed(anim.Items(k), "Clock"); got != "At one move a second: "+want || !strings.Contains(anim.Describe(0, k), want) {
			t.Errorf("step %d: got %q and %q, want %s", k, got, anim.Describe(0, k), want)
		}
	}
	blocks := Must(Animate(classic(10), Options{Depth: 1, Add: Clock | Counter})).Items(1)
	if textNamed(blocks, "Clock") != "At one move a second: 8 minutes" || textNamed(blocks, "Counter") != "511 / 1,023" {
		t.Errorf("a block of 9 disks says %q", textsOf(blocks))
	}
}

const recurrence = "T(n) = 2T(n−1) + 1 = 2ⁿ − 1"

func TestTheGeneralCaseGivesEachCostAndEndsOnTheRecurrence(t *testing.T) {
	opts := Options{General: true, Add: Counter}
	anim := Must(Animate(classic(GeneralDisks), opts))
	sheet := Must(Sheet(classic(GeneralDisks), stepsUpTo(3), opts))
	for k, want := range map[uint64]string{1: "Cost: T(n−1) moves", 2: "Cost: 1 move", 3: "Cost: T(n−1) moves"} {
		inCell := textsOf(itemsNamed(sheet.Items(0), fmt.Sprint("Step ", k)))
		if got := textNamed(anim.Items(k), "Counter"); got != want || !slices.Contains(inCell, want) {
			t.Errorf("step %d: got %q and %q, want %s", k, got, inCell, want)
		}
	}
	for name, items := range map[string][]scene.Item{"sheet": sheet.Items(0), "end": anim.Items(3), "closing": anim.Closing.Items(3)} {
		bySize := func(a, b []scene.Item) int { return cmp.Compare(a[0].Text.Size, b[0].Text.Size) }
		largest := slices.MaxFunc(textGroups(items), bySize)[0].Text
		if largest.String() != recurrence {
			t.Errorf("the %s's largest text is %q", name, largest)
		}
	}
	unasked := Must(Sheet(classic(GeneralDisks), stepsUpTo(3), Options{General: true}))
	if said := strings.Join(textsOf(append(unasked.Items(0), itemsNamed(anim.Items(2), "Result")...)), " "); strings.Contains(said, "T(n") {
		t.Errorf("the count comes unasked, or too soon: %s", said)
	}
}

// arrowOf returns the pegs at the tail and the head of a step's arrow.
func arrowOf(items []scene.Item) (tail, head int) {
	arrow := itemsNamed(items, "Arrow")
	if len(arrow) == 0 {
		return -1, -1
	}
	return pegUnder(items, middleOf(arrow[1]).X), pegUnder(items, middleOf(arrow[3]).X)
}

func TestACallOutlinesItsDisksAndPointsWhereTheyGo(t *testing.T) {
	const disks = 4
	anim := Must(Animate(classic(disks), Options{Theme: Light, Calls: true}))
	var k uint64
	check := func(n, from, to int) {
		k++
		items := anim.Items(k)
		outline := boundsOf(itemsNamed(items, "Call"))
		for disk := 1; disk <= disks; disk++ {
			if boundsOf(itemsNamed(items, fmt.Sprint("Disk ", disk))).In(outline) != (disk <= n) {
				t.Errorf("step %d is about %d disks, and its outline is wrong about disk %d", k, n, disk)
			}
		}
		if tail, head := arrowOf(items); tail != from || head != to || slices.Contains(fillsOf(itemsNamed(items, "Arrow")), Light.Highlight) {
			t.Errorf("step %d: the arrow goes from %d to %d, or is as bold as a move's", k, tail, head)
		}
	}
	var hanoi func(n, from, to, via int)
	hanoi = func(n, from, to, via int) {
		if n > 0 {
			check(n, from, to)
			hanoi(n-1, from, via, to)
			k++
			hanoi(n-1, via, to, from)
			check(n, from, to)
		}
	}
	hanoi(disks, 0, 2, 1)

	noDisks := Must(Animate(classic(1), Options{Theme: Light, Calls: true, Listing: ownProgram()})).Items(2)
	if tail, _ := arrowOf(noDisks); tail >= 0 || boundsOf(itemsNamed(noDisks, "Disk 1")).In(boundsOf(itemsNamed(noDisks, "Call"))) {
		t.Error("a call of no disks points at one")
	}
	maple := Must(Animate(classic(disks), Options{Calls: true})).Items(1)
	if len(itemsNamed(maple, "Call"))+len(itemsNamed(maple, "Arrow")) > 0 {
		t.Error("maple has them unasked")
	}
}

func TestACallThatIsAMoveOutlinesTheDiskThatMoves(t *testing.T) {
	const callForDisk2 = 6 // after two calls, and the three steps of the first call of one disk
	anim := Must(Animate(classic(3), Options{Theme: Light, Calls: true, Listing: sampleListing("middle-call.py")}))
	items := anim.Items(callForDisk2)
	for disk := 1; disk <= 3; disk++ {
		if boundsOf(itemsNamed(items, fmt.Sprint("Disk ", disk))).In(boundsOf(itemsNamed(items, "Call"))) != (disk == 2) {
			t.Errorf("%s: the outline is wrong about disk %d", anim.Caption(callForDisk2, callForDisk2), disk)
		}
	}
}

func TestTheCrossAndTheVerdictWaitForTheDisk(t *testing.T) {
	shown := Must(Animate(played("AC AC"), Options{Theme: Light})).Scene(2)
	disk := slices.IndexFunc(shown.Items, func(item scene.Item) bool { return item.Name == "Disk 2" })
	for at := 0.0; at <= 1; at += 1.0 / 16 {
		stamps := shown.At(at).Stamps
		hasLanded := stamps[disk].At == shown.Items[disk].At
		for i, item := range shown.Items {
			if (item.Name == "Cross" || item.Name == "Caption") && (stamps[i].Sprite != nil) != hasLanded {
				t.Fatalf("at %v the disk has landed: %v, and the %s does not agree", at, hasLanded, item.Name)
			}
		}
	}
}

func TestAnIllegalMoveHasAnArrow(t *testing.T) {
	for moves, want := range map[string][2]int{"AC AC": {0, 2}, "AC BA": {1, 0}, "AB 3AC": {0, 2}, "AB BB": {-1, -1}} {
		for _, theme := range Themes() {
			items := Must(Animate(played(moves), Options{Theme: theme})).Items(2)
			if tail, head := arrowOf(items); [2]int{tail, head} != want {
				t.Errorf("%s, in %s: it goes from %d to %d", moves, theme.Name, tail, head)
			}
		}
	}
	if tail, _ := arrowOf(Must(Animate(played("AC AC"), Options{Remove: Arrow})).Items(2)); tail >= 0 {
		t.Error("it cannot be taken away")
	}
}

func TestTheClosingPictureIsTheGoalWithNothingUnderWay(t *testing.T) {
	anim := Must(Animate(classic(4), Options{Theme: Light, Show: AllLabels, Views: []View{Board, Tree}}))
	items := anim.Closing.Items(anim.Last)
	const want = "Goal, after 15 moves"
	if textNamed(items, "Caption") != want || anim.Closing.Caption(15, 15) != want || textNamed(items, "Counter") != "15 / 15" {
		t.Errorf("it says %q", textsOf(items))
	}
	if slices.Contains(fillsOf(items), Light.Highlight) || pegUnder(items, middleOf(itemsNamed(items, "Disk 1")...).X) != 2 {
		t.Error("something is still marked, or a disk is not home")
	}
	if said := anim.Closing.Describe(15, 15); strings.Contains(said, "Still open") || strings.Contains(said, "Move disk") {
		t.Errorf("its description has something under way: %s", said)
	}
	for name, other := range map[string]scene.Animation{
		"an illegal list": Must(Animate(played("AC AC"), Options{})),
		"a short list":    Must(Animate(played("AC"), Options{})),
		"a short range":   Must(anim.Steps(0, 14)),
		"a pick":          Must(anim.Pick([]uint64{15})),
	} {
		if other.Closing != nil {
			t.Errorf("%s has one", name)
		}
	}
}

// The outlines are what most formats show, and the words what the other tests read.
func TestWordsAreThoseOfTheirOutlines(t *testing.T) {
	random := rand.New(rand.NewPCG(5, 5))
	for trial := range 60 {
		solution, opts := randomOptions(random)
		opts.Add = Pick(random, 0, Clock)
		anim := Must(Animate(solution, opts))
		for _, group := range textGroups(anim.Items(random.Uint64N(anim.Last) + 1)) {
			text := group[0].Text
			if text.Face != setter.Face() {
				continue
			}
			var want, got []scene.Path
			var wantInk scene.Path
			for i, line := range strings.Split(text.String(), "\n") {
				shaped := Must(setter.Shape(line))
				indent := float64(text.Align) * (text.Width - shaped.Width*text.Size)
				origin := scene.PointOf(group[0].At).Add(text.Origin).Add(scene.Pt(indent, float64(i)*text.Leading))
				wantInk = append(wantInk, shaped.Path.Placed(text.Size, origin)...)
			}
			want = slices.Collect(wantInk.Contours())
			for _, item := range group {
				got = slices.AppendSeq(got, item.Sprite.Shapes()[0].Path.Placed(1, scene.PointOf(item.At)).Contours())
			}
			isAlike := func(a, b scene.Path) bool { // slots and kerning move a letter a little
				gap := a.Bounds().Min.Sub(b.Bounds().Min)
				return haveOneShape(a, b) && math.Abs(gap.X) < 1.5+0.4*text.Size && math.Abs(gap.Y) < 1.5
			}
			if !slices.EqualFunc(got, want, isAlike) {
				t.Fatalf("trial %d: the outlines of the %s are not %q, where that says it is", trial, group[0].Name, text)
			}
		}
	}
}
