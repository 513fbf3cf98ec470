package render

import (
	"errors"
	"fmt"
	"image"
	"image/color"
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"hanoi-render/internal/fault"
	. "hanoi-render/internal/testenv"
	"hanoi-render/render/internal/shade"
	"hanoi-render/render/scene"
	"hanoi-render/solver"
)

// shows reports whether some items of one step have a label.
func shows(items []scene.Item, label Labels) bool {
	name := map[Labels]string{Letters: "Peg names", Counter: "Counter", Caption: "Caption", Binary: "Binary", Clock: "Clock"}[label]
	return len(itemsNamed(items, name)) > 0
}

func remarkOn(anim scene.Animation, subject string) (scene.Remark, bool) {
	index := slices.IndexFunc(anim.Remarks, func(r scene.Remark) bool { return r.Subject == subject })
	if index < 0 {
		return scene.Remark{}, false
	}
	return anim.Remarks[index], true
}

func TestLabelsCanBeAddedAndRemoved(t *testing.T) {
	for _, c := range []struct {
		opts Options
		want Labels
	}{
		{Options{}, 0},
		{Options{Theme: Light}, Letters},
		{Options{Views: []View{Board, Tree}}, Letters},
		{Options{Calls: true}, Letters | Caption},
		{Options{Depth: 1, Show: NoLabels}, 0},
		{Options{Theme: Light, Show: Counter}, Counter},
		{Options{Theme: Light, Add: Counter | Clock}, Letters | Counter | Clock},
		{Options{Calls: true, Remove: Letters}, Caption},
		{Options{Show: AllLabels, Remove: Binary}, Letters | Counter | Caption},
		{Options{Theme: Light, Show: NoLabels | Counter}, 0},
		{Options{Theme: Light, Show: NoLabels, Add: Caption}, Caption},
	} {
		items := Must(Animate(classic(3), c.opts)).Items(1)
		for _, label := range []Labels{Letters, Counter, Caption, Binary, Clock} {
			if shows(items, label) != c.want.Has(label) {
				t.Errorf("show %v, add %v, remove %v: the %v is wrong", c.opts.Show, c.opts.Add, c.opts.Remove, label)
			}
		}
	}
}

func TestALabelWithNoMeaningIsAnnounced(t *testing.T) {
	general := Must(Animate(classic(5), Options{General: true, Add: Clock}))
	exercise := Must(Sheet(classic(2), stepsUpTo(3), Options{Blank: true, Add: Clock}))
	if _, isAnnounced := remarkOn(Must(Animate(classic(3), Options{Views: []View{Tree}, Add: Arrow})), "arrow"); !isAnnounced {
		t.Error("an arrow with no board has no remark")
	}
	count := Must(Sheet(classic(5), stepsUpTo(3), Options{General: true, Blank: true, Add: Counter}))
	if _, isAnnounced := remarkOn(count, "counter"); !isAnnounced {
		t.Errorf("the counter of an exercise has the remarks %v", count.Remarks)
	}
	for _, anim := range []scene.Animation{general, exercise} {
		if _, isAnnounced := remarkOn(anim, "clock"); !isAnnounced || strings.Contains(anim.Describe(0, anim.Last), "second") {
			t.Errorf("the remarks are %v", anim.Remarks)
		}
	}
}

func TestALabelThatIsNamedIsDrawnOrAnnounced(t *testing.T) {
	tower := func(peg solver.Peg) solver.State { return Must(solver.Tower(3, 3, peg)) }
	tour := Must(solver.SolveTour(solver.Tour{Start: tower(solver.A), Stops: []solver.State{tower(solver.B), tower(solver.A)}}))
	for solution, isGeneral := range map[*solver.Solution]bool{classic(3): false, classic(5): true, tour: false} {
		for _, show := range []Labels{0, AllLabels, NoLabels, Letters} {
			for _, label := range []Labels{Letters, Counter, Caption, Binary, Clock} {
				anim := Must(Animate(solution, Options{General: isGeneral, Show: show, Add: label}))
				if _, isAnnounced := remarkOn(anim, label.String()); shows(anim.Items(1), label) == isAnnounced {
					t.Errorf("%d steps, %v and %v: the remarks are %v", anim.Last, show, label, anim.Remarks)
				}
			}
		}
	}
}

func TestAllHasBinaryOnlyWhereItsDigitsAreDisks(t *testing.T) {
	cyclic := solved("3,2,1//", "//3,2,1", solver.Cyclic)
	binary := func(show Labels) []scene.Item {
		return itemsNamed(Must(Animate(cyclic, Options{Show: show})).Items(2), "Binary")
	}
	if len(binary(AllLabels)) > 0 {
		t.Error("all has it under the cyclic rule")
	}
	if asked := fillsOf(binary(Binary)); len(asked) == 0 || slices.ContainsFunc(asked, func(c color.NRGBA) bool { return c != Maple.Text }) {
		t.Error("asked for by name, it is missing or has the colours of disks")
	}
}

// things returns the bounds of each label and view in a step.
func things(items []scene.Item) map[string]image.Rectangle {
	all := map[string]image.Rectangle{}
	for i, text := range textGroups(items) {
		all[fmt.Sprint(text[0].Name, " ", i)] = boundsOf(text)
	}
	for _, name := range []string{"Title", "Binary", "Board", "Tree"} {
		all[name] = boundsOf(itemsNamed(items, name))
	}
	if len(itemsNamed(items, "Code")) == 0 && len(itemsNamed(items, "Call stack")) > 0 { // the open calls stand on the tree
		delete(all, "Tree")
		for i, node := range itemsNamed(items, "Tree") {
			if node.At != (image.Point{}) { // not a branch
				all[fmt.Sprint("Node ", i)] = node.Bounds()
			}
		}
	}
	return all
}

func TestNoTwoLabelsOverlap(t *testing.T) {
	random := rand.New(rand.NewPCG(6, 6))
	for trial := range trials(200) {
		solution, opts := randomOptions(random)
		opts.Add = Pick(random, 0, Clock, Clock|Counter|Binary|Caption)
		anim := Must(Animate(solution, opts))
		items := anim.Items(Pick(random, anim.Last, 1+random.Uint64N(anim.Last)))
		if sheet, err := Sheet(solution, []uint64{0, 1, anim.Last}, opts); trial%3 == 0 && err == nil {
			items = sheet.Items(0)
		}
		all := things(items)
		for a, boundsA := range all {
			for b, boundsB := range all {
				if shared := boundsA.Intersect(boundsB); a < b && min(shared.Dx(), shared.Dy()) > 1 { // bounds are rounded outward
					t.Fatalf("trial %d, %v: %s at %v overlaps %s at %v", trial, anim.Size, a, boundsA, b, boundsB)
				}
			}
		}
	}
}

// isDrawn reports whether the first page of a sheet, or the first step of an animation, has a label.
func isDrawn(anim scene.Animation, label Labels, firstPeg string) bool {
	k := min(anim.Last, 1)
	if anim.Stills {
		k = 0
	}
	items := anim.Items(k)
	says := func(test func(string) bool) bool {
		return slices.ContainsFunc(textsOf(items), func(text string) bool { return test(strings.ReplaceAll(text, "\n", " ")) })
	}
	switch label {
	case Letters:
		return says(func(text string) bool { return text == firstPeg })
	case Clock:
		return says(func(text string) bool { return strings.HasPrefix(text, "At one move") })
	case Caption:
		return says(func(text string) bool { return strings.Contains(text, "Move disk") || strings.Contains(text, "Call h") })
	case Numbers: // the largest disk has black on its own colour
		return slices.ContainsFunc(items, func(item scene.Item) bool {
			shapes := item.Sprite.Shapes()
			isWide := item.Bounds().Dx() > item.Bounds().Dy()*3/2
			return isWide && len(shapes) == 2 && shapes[0].Fill == Dark.Disks.Of(2, 2) && shapes[1].Fill == shade.Black
		})
	}
	return shows(items, label)
}

func TestEachLabelIsDrawnOrAnnouncedWithASizeThatHoldsIt(t *testing.T) {
	random := rand.New(rand.NewPCG(7, 7))
	announced := 0
	for trial := range trials(150) {
		opts := Options{
			Theme:     Dark,
			Show:      Letters | Numbers | Caption | Clock | Pick(random, 0, Counter|Binary),
			Calls:     random.IntN(4) == 0,
			PegNames:  Pick(random, solver.PegNames{"A", "B", "C"}, solver.PegNames{"The peg on the left", "W", "Destination"}),
			TextScale: Pick(random, 1, 1, 0.3, 3),
			Views:     Pick(random, nil, nil, []View{Board, Code}),
			Columns:   Pick(random, 0, 0, 4),
		}
		if random.IntN(3) == 0 {
			opts.Paper = Paper{Width: Pick(random, 30.0, 85, 160), Height: Pick(random, 0.0, 40, 200)}
		} else {
			opts.Size = image.Pt(Pick(random, 120, 320, 900), Pick(random, 0, 70, 200, 700))
		}
		solution := classic(Pick(random, 3, 9, 30))
		draw := func() (scene.Animation, error) { return Animate(solution, opts) }
		labels := []Labels{Letters, Numbers, Caption, Clock, Counter & opts.Show, Binary & opts.Show}
		if trial%2 == 0 {
			draw = func() (scene.Animation, error) { return Sheet(solution, stepsUpTo(7), opts) }
			labels = labels[:4]
		}
		anim, err := draw()
		if errors.Is(err, fault.Size) {
			continue
		}
		for _, label := range slices.DeleteFunc(labels, func(l Labels) bool { return l == 0 }) {
			remark, isAnnounced := remarkOn(anim, label.String())
			if isDrawn(anim, label, opts.PegNames[0]) == isAnnounced {
				t.Fatalf("trial %d, %v: the %v is announced: %v; the texts are %q", trial, anim.Size, label, isAnnounced, textsOf(anim.Items(0)))
			}
			if remark.Size.X == 0 {
				continue
			}
			announced++
			if opts.Paper.Width > 0 {
				opts.Paper = Paper{Width: math.Round(float64(remark.Size.X) * 25.4 / 96), Height: math.Round(float64(remark.Size.Y) * 25.4 / 96)}
			} else {
				opts.Size = remark.Size
			}
			if !isDrawn(Must(draw()), label, opts.PegNames[0]) {
				t.Fatalf("trial %d: this is not so: %s", trial, remark.Text)
			}
		}
	}
	if announced < trials(30) {
		t.Errorf("only %d remarks were followed", announced)
	}
}

func TestWhatIsNoLabelIsAnnouncedToo(t *testing.T) {
	small := image.Pt(140, 80)
	for subject, opts := range map[string]Options{
		"title":   {Title: strings.Repeat("W", 300)},
		"code":    {Views: []View{Code}, Size: small},
		"stack":   {Views: []View{Tree}, Size: small},
		"counter": {Views: []View{Tree}, Size: image.Pt(200, 60), Add: Counter},
		"letters": {Views: []View{Graph}, Size: image.Pt(30, 30)},
	} {
		anim := Must(Animate(classic(5), opts))
		if remark, _ := remarkOn(anim, subject); remark.Size.X <= anim.Size.X {
			t.Errorf("%s: the remarks are %v", subject, anim.Remarks)
		}
	}
}

func TestLabelsKeepTheirPlaces(t *testing.T) {
	for _, names := range []solver.PegNames{nil, {"Start", "Hilfe", "Ziel"}, {"left", "the middle", "right"}} {
		anim := Must(Animate(classic(12), Options{Show: Caption | Counter, PegNames: names}))
		first := anim.Items(1)
		for _, k := range []uint64{2, 9, 10, 256, 512, 999, 1000, 4095} {
			if moved := itemsNamed(anim.Items(k), "Caption")[0].At.Sub(itemsNamed(first, "Caption")[0].At); moved.X*moved.X > 0 {
				t.Errorf("%v: the caption jitters by %v at step %d", names, moved, k)
			}
			if gap := boundsOf(itemsNamed(anim.Items(k), "Counter")).Max.Sub(boundsOf(itemsNamed(first, "Counter")).Max); gap.X*gap.X > 1 {
				t.Errorf("the counter's total jitters at step %d", k)
			}
		}
	}
}

func TestACounterAloneIsCentred(t *testing.T) {
	anim := Must(Animate(classic(64), Options{Show: Counter}))
	for _, k := range []uint64{0, 9, 1000, 1 << 40, math.MaxUint64} {
		if middle := middleOf(itemsNamed(anim.Items(k), "Counter")...); math.Abs(middle.X-640) > 3 {
			t.Errorf("at step %d its middle is at %v", k, middle.X)
		}
	}
}

func TestNoLabelIsTooSmallForTheBackRow(t *testing.T) {
	for i, first := range Views() {
		for _, second := range Views()[i:] {
			for _, disks := range []int{1, 3, 5} {
				opts := Options{Theme: Light, Views: []View{first, second}, Show: AllLabels}
				if opts.showsCode() {
					opts.Listing = Must(ListingNamed("java"))
				}
				anim := Must(Animate(classic(disks), opts))
				for _, text := range textGroups(anim.Items(1)) {
					if size := text[0].Text.Size; size < 0.025*720 || len(anim.Remarks) > 0 {
						t.Errorf("%d disks, %s and %s: the %s has %.1f pixels; %v", disks, first, second, text[0].Name, size, anim.Remarks)
					}
				}
			}
		}
	}
}

func TestACaptionKeepsADiskWithItsNumber(t *testing.T) {
	for width := 90; width < 260; width += 10 {
		anim := Must(Animate(classic(3), Options{Language: "fr", Show: Caption, Size: image.Pt(width, 500)}))
		if got := textNamed(anim.Items(1), "Caption"); !strings.Contains(got, "disque 1") || !strings.Contains(got, "vers C") {
			t.Errorf("%d wide: %q", width, got)
		}
	}
}

func TestALongTitleWrapsBeforeItShrinks(t *testing.T) {
	heading := func(title string) (size float64, lines float64) {
		h := Must(Animate(classic(3), Options{Title: title})).Heading
		return h.Size, math.Round(float64(h.Sprite.Bounds().Dy()) / h.Size / 1.2)
	}
	usual, _ := heading("Hanoi")
	for title, wantLines := range map[string]float64{
		"Lecture 3\r\nThe towers of Hanoi":               2,
		strings.Repeat("A rather long title. ", 6):       2,
		"Lecture 3\n" + strings.Repeat("and so on ", 12): 3,
	} {
		if size, lines := heading(title); size != usual || lines != wantLines {
			t.Errorf("%q has %v lines of %v pixels", title, lines, size)
		}
	}
	if size, _ := heading(strings.Repeat("A very long title. ", 52)); size < 14 {
		t.Errorf("the longest title has %v pixels", size)
	}
}

func TestEveryListingWithinTheLimitsIsDrawn(t *testing.T) {
	fullLine := strings.Repeat("word, ", 19) + "x"
	largest := strings.Repeat(fullLine+"\n", 37) + "a # @first\nb # @move\nc # @second"
	for _, c := range []struct {
		listing *Listing
		size    image.Point
		least   float64
	}{
		{sampleListing("wide.java"), image.Pt(1280, 720), 15},
		{sampleListing("one-long-line.cpp"), image.Pt(1280, 720), 18},
		{sampleListing("one-long-line.cpp"), image.Pt(360, 640), 10},
		{sampleListing("middle-call.py"), image.Pt(1280, 720), 20},
		{Must(ReadListing(strings.NewReader(largest))), image.Pt(1280, 720), 8},
	} {
		items := Must(Animate(classic(3), Options{Theme: Light, Calls: true, Listing: c.listing, Size: c.size})).Items(1)
		code, disk := itemsNamed(items, "Code")[0].Text, itemsNamed(items, "Disk 1")[0].Bounds()
		if code.Size < c.least || disk.Dy() < 24 {
			t.Errorf("%.20q at %v: the code has %.1f pixels, and a disk %d", code, c.size, code.Size, disk.Dy())
		}
	}
}

func TestAListingThatLeavesSomethingOpenGetsARemark(t *testing.T) {
	for _, c := range []struct {
		opts Options
		want []string
	}{
		{Options{Calls: true, Listing: sampleListing("no-base-mark.py", "shift", "hanoi")}, []string{"@base=0"}},
		{Options{Listing: sampleListing("no-base-mark.py", "shift", "Hanoi")}, nil},
		{Options{Listing: sampleListing("middle-call.py")}, []string{"@call"}},
		{Options{Listing: sampleListing("middle-call.py"), Words: map[string]string{"signature": "carry({disk})"}}, nil},
		{Options{Listing: ownProgram(), Views: []View{Tree}}, []string{"only its marks are used"}},
		{Options{Language: "it", Words: map[string]string{"title": "Torre di Hanoi"}}, []string{"about-after"}},
	} {
		remarks := Must(Animate(classic(3), c.opts)).Remarks
		if !slices.EqualFunc(remarks, c.want, func(r scene.Remark, word string) bool { return strings.Contains(r.Text, word) }) {
			t.Errorf("got %v, want %q", remarks, c.want)
		}
	}
}

func TestACallMarkWinsOverTheThemesSignature(t *testing.T) {
	opts := Options{Calls: true, Listing: ownProgram(), Words: map[string]string{"signature": "other({disk})"}}
	if got := Must(Animate(classic(3), opts)).Caption(1, 1); got != "Call shift(3, A, C, B)" {
		t.Errorf("got %q", got)
	}
}

func TestWordsAloneNeedNoFont(t *testing.T) {
	opts := Options{Title: "\U0010FFF0", PegNames: solver.PegNames{"\U0010FFF1", "b", "c"}, Show: AllLabels, Views: Views(), WordsOnly: true}
	anim := Must(Animate(classic(2), opts))
	if got := anim.Caption(1, 1); got != "Move disk 1 from \U0010FFF1 to b" || len(anim.Items(1)) == 0 {
		t.Errorf("got %q", got)
	}
	Must(Sheet(classic(2), stepsUpTo(3), opts))
}
