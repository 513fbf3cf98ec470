package render

import (
	"fmt"
	"image"
	"slices"
	"strings"
	"testing"

	. "hanoi-render/internal/testenv"
	"hanoi-render/render/scene"
)

func cellsOn(sheet scene.Animation, page uint64) (names []string) {
	for _, item := range sheet.Items(page) {
		if item.Name != "Title" {
			names = append(names, item.Name)
		}
	}
	return slices.Compact(names)
}

func TestASheetOnPaperRunsOnAndLeavesNoCellAlone(t *testing.T) {
	for _, theme := range Themes() {
		for disks, want := range map[int][]int{3: {8}, 4: {16}, 5: {18, 14}} {
			steps := stepsUpTo(1<<disks - 1)
			sheet := Must(Sheet(classic(disks), steps, Options{Theme: theme, Paper: A4(), DPI: 300}))
			var counts []int
			var all, wantAll []string
			for page := range sheet.Last + 1 {
				counts = append(counts, len(cellsOn(sheet, page)))
				all = append(all, cellsOn(sheet, page)...)
			}
			for _, k := range steps {
				wantAll = append(wantAll, fmt.Sprint("Step ", k))
			}
			if !slices.Equal(counts, want) || !slices.Equal(all, wantAll) || sheet.Size != image.Pt(2480, 3508) || sheet.Paper != scene.Pt(210, 297) {
				t.Errorf("%s, %d disks: pages of %v cells, of %v and %v mm", theme.Name, disks, counts, sheet.Size, sheet.Paper)
			}
		}
	}
}

func TestCellsAreInReadingOrder(t *testing.T) {
	items := Must(Sheet(classic(2), stepsUpTo(3), Options{Columns: 2})).Items(0)
	at := func(k int) scene.Point { return middleOf(itemsNamed(items, fmt.Sprint("Step ", k))[0]) }
	if got := textNamed(items, "Step 3"); got != "A|B|C|3. Move disk 1 from B to C" {
		t.Errorf("the last cell says %q", got)
	}
	if at(1).X <= at(0).X || at(1).Y != at(0).Y || at(2).Y <= at(0).Y || at(2).X != at(0).X {
		t.Errorf("they are at %v, %v, %v", at(0), at(1), at(2))
	}
}

func TestAFigureForOneColumnOfAPaperHasEveryLabel(t *testing.T) {
	for _, columns := range []int{0, 1} {
		opts := Options{Theme: Print, General: true, Paper: Paper{Width: 85}, Columns: columns}
		sheet := Must(Sheet(classic(GeneralDisks), stepsUpTo(3), opts))
		want := "A|B|C|1. Move n−1 disks from A to B"
		if got := textNamed(sheet.Items(0), "Step 1"); got != want || len(sheet.Remarks) > 0 {
			t.Errorf("%d columns: got %q, and %v", columns, got, sheet.Remarks)
		}
	}
}

func TestASheetTakesFewerColumnsBeforeItLeavesALabelOut(t *testing.T) {
	opts := Options{Theme: Light, Add: Numbers, Size: image.Pt(1000, 0)}
	if sheet := Must(Sheet(classic(20), stepsUpTo(7), opts)); len(sheet.Remarks) > 0 {
		t.Error(sheet.Remarks)
	}
	opts.Columns = 4
	if sheet := Must(Sheet(classic(20), stepsUpTo(7), opts)); len(sheet.Remarks) != 1 {
		t.Errorf("in four columns, the remarks are %v", sheet.Remarks)
	}
}

func TestANarrowSheetTakesMoreColumnsRatherThanPassTheLimit(t *testing.T) {
	sheet, err := Sheet(classic(7), stepsUpTo(127), Options{Size: image.Pt(280, 0)})
	if err != nil || len(cellsOn(sheet, 0)) != 128 {
		t.Error(err)
	}
}

func TestCodeOnASheetCanBeRead(t *testing.T) {
	for _, opts := range []Options{{}, {Paper: A4()}, {Paper: Paper{Width: 85}}, {Size: image.Pt(800, 0)}} {
		opts.Listing = Must(ListingNamed("java"))
		for _, text := range textGroups(Must(Sheet(classic(3), stepsUpTo(7), opts)).Items(0)) {
			if size := text[0].Text.Size; size < 9 {
				t.Fatalf("%v, %v: %.20q has %.1f pixels", opts.Paper, opts.Size, text[0].Text, size)
			}
		}
	}
}

func TestASheetGivesTheCountOnlyWithTheCounter(t *testing.T) {
	for _, c := range []struct {
		opts Options
		want string
	}{
		{Options{}, "Goal"},
		{Options{Show: Counter}, "Goal, after 15 moves"},
		{Options{Add: Counter}, "Goal, after 15 moves"},
		{Options{Show: Counter, Blank: true}, "Goal"},
	} {
		sheet := Must(Sheet(classic(4), []uint64{0, 15}, c.opts))
		texts := textsOf(sheet.Items(0))
		if texts[len(texts)-1] != c.want || strings.Contains(sheet.Describe(0, 0), "15") != strings.Contains(c.want, "15") {
			t.Errorf("got %q and %q, want %s", texts, sheet.Describe(0, 0), c.want)
		}
	}
}

func TestAnExerciseGivesNothingAway(t *testing.T) {
	opts := Options{Theme: Light, Blank: true, Show: AllLabels, Views: []View{Board, Graph, Tree}}
	sheet := Must(Sheet(classic(3), stepsUpTo(7), opts))
	for k := range 8 {
		cell := itemsNamed(sheet.Items(0), fmt.Sprint("Step ", k))
		for _, item := range cell {
			fills := fillsOf([]scene.Item{item})
			isNode := image.Point{}.In(item.Sprite.Bounds()) // it is drawn around its place
			isPath := fills[0] == Light.Progress && !isNode
			hasLabel := isNode && len(fills) > 1 && (fills[0] == Light.Faint || fills[0] == Light.Progress)
			if isPath || hasLabel {
				t.Fatalf("cell %d shows the path, or a call's move", k)
			}
		}
		if hasDisks := slices.Contains(fillsOf(cell), Light.Disks.Of(1, 3)); hasDisks != (k == 0 || k == 7) {
			t.Errorf("cell %d has disks: %v", k, hasDisks)
		}
	}
	said := strings.Join(textsOf(sheet.Items(0)), " ") + sheet.Describe(0, 0)
	for _, word := range []string{"Move", "move", "→", "on B"} {
		if strings.Contains(said, word) {
			t.Errorf("it says %q: %s", word, said)
		}
	}
}

func TestAShortSheetsDescriptionTellsEachCell(t *testing.T) {
	for got, want := range map[string]string{
		Must(Sheet(classic(GeneralDisks), stepsUpTo(3), Options{General: true})).Describe(0, 0): "A sheet of 4 pictures. " +
			"A Tower of Hanoi puzzle with n disks on 3 pegs. At the start, disks 1 to n are on A. Step 1: Move n−1 disks from A to B. " +
			"Step 2: Move disk n from A to C. Step 3: Move n−1 disks from B to C. At the end, disks 1 to n are on C.",
		Must(Sheet(classic(3), []uint64{5, 2}, Options{})).Describe(0, 0): "A sheet of 2 pictures. " +
			"A Tower of Hanoi puzzle with 3 disks on 3 pegs. Step 5: Move disk 1 from B to A. " +
			"At step 5, disk 1 is on A; disk 2 is on B; disk 3 is on C. Step 2: Move disk 2 from A to B. " +
			"At step 2, disk 3 is on A; disk 2 is on B; disk 1 is on C.",
		Must(Sheet(classic(4), stepsUpTo(15), Options{})).Describe(0, 0): "A sheet of 16 pictures. " +
			"A Tower of Hanoi puzzle with 4 disks on 3 pegs. At the start, disks 1 to 4 are on A. At the end, disks 1 to 4 are on C.",
	} {
		if got != want {
			t.Errorf("got  %s\nwant %s", got, want)
		}
	}
}

func TestAnExerciseHasANumberedLineForEachMove(t *testing.T) {
	for _, c := range []struct {
		steps []uint64
		want  []string
	}{
		{stepsUpTo(7), []string{"Start", "1.", "2.", "3.", "4.", "5.", "6.", "7."}},
		{[]uint64{2, 3, 7}, []string{"Step 2", "3.", "Goal"}},
	} {
		items := Must(Sheet(classic(3), c.steps, Options{Theme: Light, Blank: true})).Items(0)
		for i, k := range c.steps {
			cell := itemsNamed(items, fmt.Sprint("Step ", k))
			last := cell[len(cell)-1].Bounds()
			hasLine := last.Dy() <= 2 && last.Dx() > boundsOf(cell).Dx()/2
			if got := strings.Join(textsOf(cell), "|"); got != "A|B|C|"+c.want[i] || hasLine != strings.HasSuffix(got, ".") {
				t.Errorf("cell %d says %q, and has a line: %v", k, got, hasLine)
			}
		}
	}
}
