package render

import (
	"fmt"
	"image"
	"image/color"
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

// pegUnder returns the index of the peg that is nearest to something on a board.
func pegUnder(items []scene.Item, pegs int, x float64) int {
	rods := itemsNamed(items, "Board")[:pegs]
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
				if pegUnder(items, 3, at.X) != peg || at.Y >= below || isMarked != (disk == int(m.Disk)) {
					t.Fatalf("step %d: disk %d is at %v, marked: %v", k, disk, at, isMarked)
				}
				below = at.Y
			}
		}

		moved := itemsNamed(items, fmt.Sprint("Disk ", m.Disk))[0]
		origin := pegUnder(items, 3, middleOf(moved).X+float64(moved.Track[0].Offset.X))
		arrow := itemsNamed(items, "Arrow")
		tail, head := pegUnder(items, 3, middleOf(arrow[1]).X), pegUnder(items, 3, middleOf(arrow[3]).X)
		if origin != int(m.From) || tail != int(m.From) || head != int(m.To) {
			t.Errorf("step %d: the disk comes from peg %d, and the arrow goes from %d to %d", k, origin, tail, head)
		}
		want := fmt.Sprintf("Move disk %d from %c to %c", m.Disk, "LMR"[m.From], "LMR"[m.To])
		if textNamed(items, "Caption") != want || textNamed(items, "Counter") != fmt.Sprint(k, " / 19") {
			t.Errorf("step %d says %q", k, textsOf(items))
		}
	}
	for peg, name := range textGroups(itemsNamed(anim.Items(0), "Peg names")) {
		if pegUnder(anim.Items(0), 3, middleOf(name...).X) != peg || name[0].Text.String() != "LMR"[peg:peg+1] {
			t.Errorf("peg %d is named %s", peg, name[0].Text)
		}
	}
}

func TestALargerDiskIsWiderAndBearsItsOwnNumber(t *testing.T) {
	items := Must(Animate(classic(9), Options{Theme: Light})).Items(0)
	reference := Must(newPicture(classic(1), Options{}, nil)).stage
	width := 0
	for disk := 1; disk <= 9; disk++ {
		sprite := itemsNamed(items, fmt.Sprint("Disk ", disk))[0].Sprite
		shapes := sprite.Shapes()
		number := shapes[len(shapes)-1].Path
		if sprite.Bounds().Dx() <= width || !haveOneShape(number, reference.Line(fmt.Sprint(disk)).Path) {
			t.Errorf("disk %d is %d wide after %d, or has another number", disk, sprite.Bounds().Dx(), width)
		}
		width = sprite.Bounds().Dx()
	}
}

// haveOneShape reports whether two paths are the same but for their size and place.
func haveOneShape(a, b scene.Path) bool {
	normal := func(p scene.Path) scene.Path {
		box := p.Bounds()
		return p.Placed(1/box.Size().Y, box.Min.Mul(-1/box.Size().Y))
	}
	return slices.EqualFunc(normal(a), normal(b), func(s, t scene.Segment) bool { return s.Args[0].Sub(t.Args[0]).Length() < 1e-6 })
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

// A moment is what a debugger would show in one step of a recursion.
type moment struct {
	line  string   // what the current line begins with
	stack []string // outermost first
	nodes string   // for each call, in the order of their moves: waiting, open or finished
}

// debug runs a recursion that stops at no disks, and notes each call, move and return.
func debug(disks int) (moments []moment) {
	nodes := []byte(strings.Repeat("w", 2<<disks-1))
	var stack []string
	note := func(line string) { moments = append(moments, moment{line, slices.Clone(stack), string(nodes)}) }
	var shift func(k int, here, there, other, line string, firstNode int)
	shift = func(k int, here, there, other, line string, firstNode int) {
		node := firstNode + 1<<k - 1
		nodes[node] = 'o'
		stack = append(stack, fmt.Sprintf("shift(%d, %s, %s, %s)", k, here, there, other))
		if k == 0 {
			note("return")
		} else {
			note(line)
			shift(k-1, here, other, there, "shift(k - 1, here", firstNode)
			note("print")
			shift(k-1, other, there, here, "shift(k - 1, other", node+1)
		}
		nodes[node] = 'f'
		stack = stack[:len(stack)-1]
		note(line)
	}
	shift(disks, "A", "C", "B", "", 0)
	return moments
}

func ownProgram() *Listing {
	return sampleListing("base-on-return.py", "@base", "@base=0", "def", "# @call shift({disk}, {from}, {to}, {via})\ndef")
}

// markedLine returns the line of code that the mark lies behind.
func markedLine(items []scene.Item) string {
	mark := itemsNamed(items, "Current line")
	if len(mark) == 0 {
		return ""
	}
	code := itemsNamed(items, "Code")[0]
	firstBaseline := float64(code.At.Y) + code.Text.Origin.Y
	row := int(math.Ceil((float64(mark[0].Bounds().Min.Y) - firstBaseline) / code.Text.Leading))
	return strings.TrimSpace(strings.Split(code.Text.String(), "\n")[row])
}

func TestTheCodeViewFollowsTheUsersOwnProgram(t *testing.T) {
	anim := Must(Animate(classic(8), Options{Calls: true, Listing: ownProgram()}))
	want := debug(8)
	if anim.Last != uint64(len(want)) || len(anim.Remarks) > 0 {
		t.Fatalf("%d steps, want %d; %v", anim.Last, len(want), anim.Remarks)
	}
	for i, m := range want {
		items := anim.Items(uint64(i + 1))
		stack := m.stack
		if len(stack) > 7 { // a deep stack shows its inner end
			stack = append([]string{"…"}, stack[len(stack)-6:]...)
		}
		wantStack := strings.TrimSuffix("Call stack|"+strings.Join(stack, "\n"), "|")
		line := markedLine(items)
		if textNamed(items, "Call stack") != wantStack || !strings.HasPrefix(line, m.line) || (line == "") != (m.line == "") {
			t.Fatalf("step %d marks %q beside %q; want %q beside %q", i+1, line, textNamed(items, "Call stack"), m.line, stack)
		}
	}
	if got := anim.Caption(2, 2); got != "Call shift(7, A, B, C)" {
		t.Errorf("the caption is %q", got)
	}
}

func TestTheLastMoveHasItsCallsOpen(t *testing.T) {
	items := Must(Animate(classic(2), Options{Listing: Must(ListingNamed("python"))})).Items(3)
	stack := textNamed(items, "Call stack")
	if !strings.HasPrefix(markedLine(items), "print(1,") || !strings.HasSuffix(stack, "hanoi(2, A→C via B)\nhanoi(1, B→C via A)") {
		t.Errorf("%q is marked beside %q", markedLine(items), stack)
	}
}

// treeNodes returns the nodes of a tree, from the left.
func treeNodes(items []scene.Item, calls int) []scene.Item {
	all := itemsNamed(items, "Tree")
	nodes := all[len(all)-calls:]
	slices.SortFunc(nodes, func(a, b scene.Item) int { return a.At.X - b.At.X })
	return nodes
}

func TestTheTreeShowsWhichCallsAreOpenAndFinished(t *testing.T) {
	anim := Must(Animate(classic(3), Options{Theme: Light, Calls: true, Listing: ownProgram(), Views: []View{Tree}}))
	looks := map[color.NRGBA]string{Light.Faint: "w", Light.Highlight: "o", Light.Progress: "f"}
	for i, m := range debug(3) {
		items := anim.Items(uint64(i + 1))
		got := ""
		for _, node := range treeNodes(items, 15) {
			got += looks[node.Sprite.Shapes()[0].Fill]
		}
		levels := append(m.stack, []string{"3 disks", "2 disks", "1 disk", "0 disks"}[len(m.stack):]...)
		if got != m.nodes || textNamed(items, "Call stack") != strings.Join(levels, "\n") {
			t.Fatalf("step %d shows %s beside %q, want %s beside %q", i+1, got, textNamed(items, "Call stack"), m.nodes, levels)
		}
	}
}

func TestEachNodeOfTheTreeReadsFromSourceToTarget(t *testing.T) {
	for _, c := range []struct{ names, short solver.PegNames }{
		{solver.PegNames{"Source", "Spare", "Target"}, solver.PegNames{"So", "Sp", "Ta"}},
		{solver.PegNames{"אחד", "שתיים", "גימל"}, solver.PegNames{"א", "ש", "ג"}},
	} {
		opts := Options{Theme: Light, Views: []View{Tree}, PegNames: c.names}
		reference := Must(newPicture(classic(1), opts, nil)).stage
		for i, node := range treeNodes(Must(Animate(classic(3), opts)).Items(0), 7) {
			m := classic(3).Move(uint64(i + 1))
			var want scene.Path
			pen := 0.0
			for _, word := range []string{c.short[m.From], "→", c.short[m.To]} {
				want = append(want, reference.Line(word).Path.Placed(1, scene.Pt(pen, 0))...)
				pen += reference.Line(word).Width
			}
			if !haveOneShape(node.Sprite.Shapes()[1].Path, want) {
				t.Errorf("%v: node %d does not read %v", c.names, i+1, m)
			}
		}
	}
}

func TestACallBetweenRightToLeftNamesPointsAtItsTarget(t *testing.T) {
	opts := Options{Calls: true, Views: []View{Board, Tree}, PegNames: solver.PegNames{"א", "ב", "ג"}}
	reference := Must(newPicture(classic(1), opts, nil)).stage
	var want scene.Path
	pen := 0.0
	for _, word := range []string{"א", "→", "ג"} {
		want = append(want, reference.Line(word).Path.Placed(1, scene.Pt(pen, 0))...)
		pen += reference.Line(word).Width
	}
	secondWord := itemsNamed(Must(Animate(classic(2), opts)).Items(1), "Call stack")[1]
	if !haveOneShape(secondWord.Sprite.Shapes()[0].Path, want) {
		t.Error("the arrow does not stand between the source on its left and the target on its right")
	}
}

func TestTheLevelsOfTheTreeAddUpToTheCount(t *testing.T) {
	for _, c := range []struct {
		disks int
		opts  Options
		want  string
	}{
		{4, Options{}, "1 move\n2 moves\n4 moves\n8 moves"},
		{5, Options{Depth: 2}, "1 move\n2 moves\n28 moves"},
		{2, Options{Calls: true, Listing: ownProgram()}, "1 move\n2 moves\n0 moves"},
		{64, Options{Depth: 2}, "1 move\n2 moves\n4T(62)"},
		{GeneralDisks, Options{General: true}, "1 move\n2T(n−1)"},
	} {
		c.opts.Views, c.opts.Add = []View{Tree}, Counter
		if got := textNamed(Must(Animate(classic(c.disks), c.opts)).Items(0), "Moves on each level"); got != c.want {
			t.Errorf("%d disks: got %q, want %q", c.disks, got, c.want)
		}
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

func TestLargerTextLeavesTheGraphsMarkerAlone(t *testing.T) {
	width := func(scale float64) int {
		return boundsOf(itemsNamed(Must(Animate(classic(5), Options{Views: []View{Graph}, TextScale: scale})).Items(0), "Marker")).Dx()
	}
	if width(3) > width(1) {
		t.Errorf("it grows from %d pixels to %d", width(1), width(3))
	}
}

func TestEachDigitIsThatOfItsDisk(t *testing.T) {
	reference := Must(newPicture(classic(1), Options{}, nil)).stage
	for radix, solution := range map[int]*solver.Solution{2: classic(4), 3: solved("4,3,2,1//", "//4,3,2,1", solver.Adjacent)} {
		anim := Must(Animate(solution, Options{Theme: Dark, Show: AllLabels}))
		for k := uint64(1); k <= anim.Last; k++ {
			tiles := itemsNamed(anim.Items(k), "Binary")[1:] // after the base
			slices.SortFunc(tiles, func(a, b scene.Item) int { return a.At.X - b.At.X })
			for i, digit := range fmt.Sprintf("%04s", strconv.FormatUint(k, radix)) {
				disk := 4 - i
				shapes, fills := tiles[i].Sprite.Shapes(), fillsOf(tiles[i:i+1])
				isMarked := slices.Contains(fills, Dark.Highlight)
				if !haveOneShape(shapes[len(shapes)-1].Path, reference.Line(string(digit)).Path) ||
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

func TestTheGeneralCaseCountsInSymbols(t *testing.T) {
	opts := Options{General: true, Add: Counter}
	anim := Must(Animate(classic(GeneralDisks), opts))
	sheet := Must(Sheet(classic(GeneralDisks), stepsUpTo(3), opts))
	for k, want := range []string{"0", "T(n−1)", "T(n−1) + 1", "2T(n−1) + 1 = 2ⁿ − 1"} {
		inCell := textsOf(itemsNamed(sheet.Items(0), fmt.Sprint("Step ", k)))
		if got := textNamed(anim.Items(uint64(k)), "Counter"); got != want || !slices.Contains(inCell, want) {
			t.Errorf("step %d: got %q and %q, want %s", k, got, inCell, want)
		}
	}
	if unasked := Must(Sheet(classic(GeneralDisks), stepsUpTo(3), Options{General: true})); slices.Contains(textsOf(unasked.Items(0)), "T(n−1)") {
		t.Error("a sheet gives the count unasked")
	}
}

// The outlines are what most formats show, and the words what the other tests read.
func TestWordsAreThoseOfTheirOutlines(t *testing.T) {
	random := rand.New(rand.NewPCG(5, 5))
	reference := Must(newPicture(classic(1), Options{}, nil)).stage
	for trial := range 60 {
		solution, opts := randomOptions(random)
		opts.Add = Pick(random, 0, Clock)
		anim := Must(Animate(solution, opts))
		for _, group := range textGroups(anim.Items(random.Uint64N(anim.Last) + 1)) {
			text := group[0].Text
			if text.Family != reference.Family() {
				continue
			}
			var want, got []scene.Path
			var wantInk scene.Path
			for i, line := range strings.Split(text.String(), "\n") {
				shaped := reference.Line(line)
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
