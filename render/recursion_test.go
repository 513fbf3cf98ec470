package render

import (
	"fmt"
	"image"
	"image/color"
	"math"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	. "hanoi-render/internal/testenv"
	"hanoi-render/render/scene"
	"hanoi-render/solver"
)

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
	stack := itemsNamed(anim.Items(3), "Call stack") // its heading and rule, the tile, and the calls
	if tile, innermost := stack[2], stack[len(stack)-1]; !innermost.Bounds().In(tile.Bounds()) {
		t.Errorf("the tile at %v is not behind the innermost call at %v", tile.Bounds(), innermost.Bounds())
	}
	if got := anim.Caption(2, 2); got != "Call shift(7, A, B, C)" {
		t.Errorf("the caption is %q", got)
	}
}

// callsDrawn lists the calls of three disks, as the captions write them.
func callsDrawn(procedure *Listing) (calls []string) {
	storyboard := Must(NewStoryboard(classic(3), Options{Calls: true, Listing: procedure}))
	for k := range storyboard.Last() + 1 {
		if s := storyboard.Step(k); s.Kind == CallStep {
			calls = append(calls, strings.TrimPrefix(storyboard.Caption(s), "Call "))
		}
	}
	return calls
}

// callsMade runs a sample whose text is changed by oldAndNew, and returns the lines of its output that start with function.
func callsMade(t *testing.T, name, function string, oldAndNew ...string) []string {
	path := filepath.Join(t.TempDir(), name)
	text := strings.NewReplacer(oldAndNew...).Replace(string(Must(os.ReadFile("../testdata/listings/" + name))))
	if err := os.WriteFile(path, []byte(text), 0o666); err != nil {
		t.Fatal(err)
	}
	var output []byte
	if filepath.Ext(name) == ".c" {
		Output(t, "cc", "-include", "stdio.h", "-o", path+".exe", path)
		output = Output(t, path+".exe")
	} else {
		output = Output(t, "python3", path)
	}
	return slices.DeleteFunc(strings.Split(strings.ReplaceAll(string(output), "\r", ""), "\n"), func(line string) bool {
		return !strings.HasPrefix(line, function)
	})
}

func TestAMoveThatIsACallIsTracedAsPythonRunsIt(t *testing.T) {
	want := callsMade(t, "middle-call.py", "carry",
		"there):\n", "there):\n    print(f'carry({k}, {here}, {other}, {there})')\n", "@second\n", "\ncarry(3, 'A', 'B', 'C')\n")
	got := callsDrawn(sampleListing("middle-call.py", "def", "# @call carry({disk}, {from}, {via}, {to})\ndef"))
	if len(want) != 10 || !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestCallsAreWrittenAsCMakesThem(t *testing.T) {
	want := callsMade(t, "call-order.c", "tours",
		"vers) {", `vers) { printf("tours(%d, %c, %c, %c)\n", n, de, par, vers);`, "\n}", "\n}\nint main() { tours(3, 'A', 'B', 'C'); }")
	if got := callsDrawn(sampleListing("call-order.c")); len(want) != 15 || !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestALanguagesPlainSignatureFollowsTheProgramToo(t *testing.T) {
	opts := Options{Calls: true, Language: "ar", Listing: sampleListing("middle-call.py", "carry", "hanoi")}
	storyboard := Must(NewStoryboard(classic(3), opts))
	if got := storyboard.Caption(storyboard.Step(1)); !strings.Contains(got, "hanoi(3, A, B, C)") {
		t.Errorf("the first call is %q", got)
	}
}

func TestTheTreesDescriptionSaysWhenCallsAreFolded(t *testing.T) {
	for _, c := range []struct {
		opts Options
		want string
	}{
		{Options{}, "shows the recursion's 7 calls."},
		{Options{Calls: true}, "shows the recursion's 7 calls."},
		{Options{Calls: true, Listing: ownProgram()}, "shows the recursion's 15 calls."},
		{Options{Listing: ownProgram()}, "shows 7 of the recursion's calls; the rest are folded"},
		{Options{Listing: sampleListing("middle-call.py")}, "shows 7 of"},
		{Options{Calls: true, Listing: sampleListing("middle-call.py")}, "shows 7 of"},
		{Options{Depth: 1}, "shows 3 of"},
	} {
		c.opts.Views = []View{Tree}
		if got := Must(Animate(classic(3), c.opts)).Describe(0, 1); !strings.Contains(got, c.want) {
			t.Errorf("got %q, want %q in it", got, c.want)
		}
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
		if got != m.nodes || textNamed(items, "Call stack") != strings.Join(m.stack, "|") {
			t.Fatalf("step %d shows %s beside %q, want %s beside %q", i+1, got, textNamed(items, "Call stack"), m.nodes, m.stack)
		}
		tree := itemsNamed(items, "Tree")
		for _, bold := range tree[1 : len(tree)-15] {
			ends := 0
			for j, node := range treeNodes(items, 15) {
				if m.nodes[j] == 'o' && node.Bounds().Overlaps(bold.Bounds()) {
					ends++
				}
			}
			if ends < 2 {
				t.Fatalf("step %d: a bold branch does not join two open calls", i+1)
			}
		}
	}
}

func TestAnOpenCallIsSpelledOutOnItsNodeAndFollowsTheTextScale(t *testing.T) {
	var sizes []float64
	for _, scale := range []float64{1, 1.25} {
		opts := Options{Theme: Light, Calls: true, Listing: ownProgram(), Views: []View{Board, Tree}, Size: slide, TextScale: scale}
		anim := Must(Animate(classic(3), opts))
		for i, m := range debug(3) {
			items := anim.Items(uint64(i + 1))
			tags := slices.DeleteFunc(itemsNamed(items, "Call stack"), func(item scene.Item) bool { return item.Text != nil })
			for j, node := range treeNodes(items, 15) {
				justAbove := image.Pt(node.At.X, node.Bounds().Min.Y-8)
				hasTag := slices.ContainsFunc(tags, func(tag scene.Item) bool { return justAbove.In(tag.Bounds()) })
				if m.nodes[j] == 'o' && !hasTag {
					t.Fatalf("step %d: the open call at %v has no tag", i+1, node.At)
				}
			}
		}
		sizes = append(sizes, itemsNamed(anim.Items(1), "Call stack")[1].Text.Size)
	}
	if sizes[0] < 26 || sizes[1] < 1.2*sizes[0] {
		t.Errorf("the calls are %v pixels high", sizes)
	}
}

var slide = image.Pt(1280, 720)

func TestTheBoardShrinksBeforeTheCodeWraps(t *testing.T) {
	opts := Options{Theme: Light, Calls: true, Listing: sampleListing("call-order.c"), Size: slide}
	code := itemsNamed(Must(Animate(classic(3), opts)).Items(0), "Code")[0].Text
	if len(code.Lines) != 7 || code.Size < 26 {
		t.Errorf("the code is %v pixels high:\n%v", code.Size, code)
	}
}

func TestWithoutItsActionTheLastStepHasEveryCallFinished(t *testing.T) {
	for _, opts := range []Options{{}, {Depth: 1}, {Calls: true, Listing: ownProgram()}, {Listing: sampleListing("middle-call.py")}} {
		for _, shown := range [][]View{{Tree}, {Tree, Code}} {
			opts.Theme, opts.Views = Light, shown
			p := Must(newPicture(classic(3), opts, false))
			p.stage.Em = 20
			end := p.stage.Story.Step(math.MaxUint64).WithoutAction()
			items := drawViews(p.stage, p.views, image.Rectangle{Max: slide}).Draw(nil, &end)
			for _, node := range itemsNamed(items, "Tree")[1:] {
				if node.Sprite.Shapes()[0].Fill != Light.Progress {
					t.Errorf("%+v: the call at %v is not finished", opts, node.At)
				}
			}
			if stack := textNamed(items, "Call stack"); markedLine(items) != "" || strings.Contains(stack, "(") {
				t.Errorf("%+v: %q is marked beside %q", opts, markedLine(items), stack)
			}
		}
	}
}

func TestEachNodeOfTheTreeReadsFromSourceToTarget(t *testing.T) {
	for _, c := range []struct{ names, short solver.PegNames }{
		{solver.PegNames{"Source", "Spare", "Target"}, solver.PegNames{"So", "Sp", "Ta"}},
		{solver.PegNames{"אחד", "שתיים", "גימל"}, solver.PegNames{"א", "ש", "ג"}},
	} {
		opts := Options{Theme: Light, Views: []View{Tree}, PegNames: c.names}
		for i, node := range treeNodes(Must(Animate(classic(3), opts)).Items(0), 7) {
			m := classic(3).Move(uint64(i + 1))
			if !spells(node.Sprite.Shapes()[1].Path, c.short[m.From], "→", c.short[m.To]) {
				t.Errorf("%v: node %d does not read %v", c.names, i+1, m)
			}
		}
	}
}

func TestACallBetweenRightToLeftNamesPointsAtItsTarget(t *testing.T) {
	opts := Options{Calls: true, Views: []View{Board, Tree}, PegNames: solver.PegNames{"א", "ב", "ג"}}
	secondWord := itemsNamed(Must(Animate(classic(2), opts)).Items(1), "Call stack")[2] // after the tag and the first word
	if !spells(secondWord.Sprite.Shapes()[0].Path, "א", "→", "ג") {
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
