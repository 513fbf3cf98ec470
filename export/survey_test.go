package export

import (
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"hanoi-render/export/internal/mark"
	"hanoi-render/internal/fault"
	"hanoi-render/internal/pattern"
	. "hanoi-render/internal/testenv"
)

// film saves an animation of so many frames.
func film(t *testing.T, path string, frames int, opts Options) (Report, error) {
	opts.Rate = Rate{Frames: 1, Seconds: 1}
	opts.Duration = time.Duration(frames) * time.Second
	opts.Hold = NoHold
	return Save(t.Context(), path, tiny(4), opts)
}

func stills(t *testing.T, path string, first, last uint64) (Report, error) {
	return Save(t.Context(), path, Must(tiny(4).Steps(first, last)), Options{Stills: true})
}

// contents reads the files of the current folder.
func contents() map[string]string {
	files := map[string]string{}
	for _, entry := range Must(os.ReadDir(".")) {
		data, _ := os.ReadFile(entry.Name()) // a folder reads as empty
		files[entry.Name()] = string(data)
	}
	return files
}

// checkRefused holds that a save fails for a reason, names a file, and changes nothing.
func checkRefused(t *testing.T, reason error, name string, save func() (Report, error)) {
	t.Helper()
	before := contents()
	_, err := save()
	if !errors.Is(err, fault.ForeignFile) || !errors.Is(err, reason) || !strings.HasSuffix(err.Error(), ": "+name) {
		t.Errorf("got %v; want %s refused because %v", err, name, reason)
	}
	if !maps.Equal(before, contents()) {
		t.Error("the folder changed")
	}
}

func checkCounts(t *testing.T, r Report, removed, kept, files int) {
	t.Helper()
	if got := len(contents()); r.Removed != removed || r.Kept != kept || got != files {
		t.Errorf("removed %d, kept %d and left %d files; want %d, %d and %d", r.Removed, r.Kept, got, removed, kept, files)
	}
}

// edit changes one bit in the middle of a file.
func edit(t *testing.T, path string) {
	data := Must(os.ReadFile(path))
	data[len(data)/2] ^= 1
	write(t, path, string(data))
}

func TestStillsDeleteNothingAndCountWhatTheyLeave(t *testing.T) {
	t.Chdir(t.TempDir())
	write(t, "99.png", "not in the way")
	Must(stills(t, "%02d.png", 8, 15))
	Must(stills(t, "%02d.png", 0, 7))
	checkCounts(t, Must(stills(t, "%02d.png", 3, 5)), 0, 14, 17)

	t.Chdir(t.TempDir())
	Must(film(t, "%d.png", 9, Options{}))
	checkCounts(t, Must(stills(t, "%d.png", 0, 2)), 0, 6, 9)
}

func TestPickedStillsAreNamedForTheirSteps(t *testing.T) {
	t.Chdir(t.TempDir())
	Must(Save(t.Context(), "%d.txt", Must(tiny(3).Pick([]uint64{7, 2, 7})), Options{Stills: true}))
	want := map[string]string{"2.txt": tiny(3).Describe(2, 2) + "\n", "7.txt": tiny(3).Describe(7, 7) + "\n"}
	if got := contents(); !maps.Equal(got, want) {
		t.Errorf("got %q", got)
	}
}

func TestSequencesKeepOutOfEachOther(t *testing.T) {
	t.Chdir(t.TempDir())
	Must(stills(t, "fig1%d.png", 0, 7))
	checkCounts(t, Must(stills(t, "fig%d.png", 0, 7)), 0, 8, 16)
	checkRefused(t, errOtherSequence, "fig10.png", func() (Report, error) { return stills(t, "fig%d.png", 0, 15) })

	t.Chdir(t.TempDir())
	Must(film(t, "fig1%d.png", 4, Options{}))
	checkCounts(t, Must(film(t, "fig%d.png", 9, Options{})), 0, 4, 13)
	checkRefused(t, errNotAFrame, "fig10.png", func() (Report, error) { return film(t, "fig%d.png", 10, Options{}) })
	checkRefused(t, errOtherSequence, "fig10.png", func() (Report, error) { return film(t, "fig%d.png", 12, Options{}) })
}

func TestShorterAnimationRemovesWhatWouldGetIntoItsVideo(t *testing.T) {
	t.Chdir(t.TempDir())
	Must(film(t, "./", 12, Options{}))
	checkCounts(t, Must(film(t, "%05d.png", 10, Options{})), 2, 0, 10)
	checkAll(t, os.Remove("00007.png"))
	checkCounts(t, Must(film(t, "./", 4, Options{})), 3, 2, 6)
	checkFolder(t, ".", "00000.png", "00001.png", "00002.png", "00003.png", "00008.png", "00009.png")
}

func TestWhatIsNotAnUntouchedFrameIsNeverDeleted(t *testing.T) {
	const name = "5.png"
	for what, test := range map[string]struct {
		change func(*testing.T)
		reason error
	}{
		"edited":    {change: func(t *testing.T) { edit(t, name) }, reason: mark.ErrEdited},
		"foreign":   {change: func(t *testing.T) { write(t, name, "mine") }, reason: mark.ErrMissing},
		"read-only": {change: func(t *testing.T) { checkAll(t, os.Chmod(name, 0o444)) }, reason: errReadOnly},
		"a still":   {change: func(t *testing.T) { Must(stills(t, "%d.png", 5, 5)) }, reason: errNotAFrame},
		"a single":  {change: func(t *testing.T) { Must(stills(t, name, 5, 5)) }, reason: errNotAFrame},
		"a folder":  {change: func(t *testing.T) { checkAll(t, os.Remove(name), os.Mkdir(name, 0o777)) }, reason: mark.ErrMissing},
		"a link": {reason: errNotAFrame, change: func(t *testing.T) {
			if err := errors.Join(os.Remove(name), os.Symlink("0.png", name)); err != nil {
				t.Skip(err)
			}
		}},
	} {
		t.Run(what, func(t *testing.T) {
			t.Chdir(t.TempDir())
			Must(film(t, "%d.png", 7, Options{}))
			test.change(t)
			before := contents()[name]
			checkRefused(t, test.reason, name, func() (Report, error) { return film(t, "%d.png", 3, Options{}) })
			checkCounts(t, Must(film(t, "%d.png", 3, Options{Force: true})), 3, 1, 4)
			if after, exists := contents()[name]; !exists || after != before {
				t.Error("it changed")
			}
		})
	}
}

func TestFrameEditedDuringTheRenderIsKept(t *testing.T) {
	t.Chdir(t.TempDir())
	Must(film(t, "%d.png", 6, Options{}))
	anHourAgo := time.Now().Add(-time.Hour) // so that the coarsest clock tells the edit from the writing
	checkAll(t, os.Chtimes("4.png", anHourAgo, anHourAgo))
	retouch := sync.OnceFunc(func() {
		edit(t, "4.png") // which keeps its size
		write(t, "5.png", "retouched")
	})
	checkCounts(t, Must(film(t, "%d.png", 3, Options{Progress: func(int, int) { retouch() }})), 1, 2, 5)
	checkFolder(t, ".", "0.png", "1.png", "2.png", "4.png", "5.png")
}

func TestEditedFrameIsReplacedOnlyByForce(t *testing.T) {
	t.Chdir(t.TempDir())
	Must(film(t, "%d.png", 6, Options{}))
	want := contents()
	edit(t, "4.png")
	checkRefused(t, mark.ErrEdited, "4.png", func() (Report, error) { return film(t, "%d.png", 6, Options{}) })
	Must(film(t, "%d.png", 6, Options{Frames: &Range{First: 0, Last: 3}}))
	Must(film(t, "%d.png", 6, Options{Force: true}))
	if !maps.Equal(contents(), want) {
		t.Error("the frames are not as at first")
	}
}

func TestReadOnlyFileAnywhereStopsASequence(t *testing.T) {
	t.Chdir(t.TempDir())
	Must(film(t, "%d.png", 4, Options{}))
	checkAll(t, os.Chmod("2.png", 0o444))
	before := contents()
	for _, force := range []bool{false, true} {
		_, err := film(t, "%d.png", 6, Options{Force: force})
		if failure, ok := errors.AsType[*fs.PathError](err); !ok || failure.Path != "2.png" || !maps.Equal(before, contents()) {
			t.Errorf("got %v", err)
		}
	}
}

// Where the disk tells the two names apart, a link makes them one.
func TestNamesThatTheDiskTakesForOne(t *testing.T) {
	for foreign, path := range map[string]string{"Step-1.png": "step-%d.png", "tha\u0301p-1.PNG": "th\u00e1p-%d.png"} {
		t.Chdir(t.TempDir())
		write(t, foreign, "mine")
		name := fmt.Sprintf(path, 1)
		if _, err := os.Stat(name); err != nil {
			checkCounts(t, Must(stills(t, path, 1, 1)), 0, 0, 2)
			checkAll(t, os.Remove(name), os.Link(foreign, name))
		}
		if number, matches := Must(pattern.Parse(path, "png")).Number(foreign); !matches || number != 1 {
			t.Errorf("%s does not match %s", foreign, path)
		}
		checkRefused(t, mark.ErrMissing, name, func() (Report, error) { return stills(t, path, 0, 3) })
	}
}

// The first release wrote only the program's name, which does not tell a frame from a still or an edited file.
func TestAFileWithOnlyTheProgramsNameIsAStrangers(t *testing.T) {
	t.Chdir(t.TempDir())
	write(t, "0.svg", "<svg>\n<!-- hanoi-render -->\n<title>edited</title></svg>")
	checkRefused(t, mark.ErrMissing, "0.svg", func() (Report, error) { return stills(t, "%d.svg", 0, 0) })
}

func TestOnlyAPartWithTheLastFrameDeletes(t *testing.T) {
	t.Chdir(t.TempDir())
	Must(film(t, "%d.png", 12, Options{}))
	checkCounts(t, Must(film(t, "%d.png", 8, Options{Frames: &Range{First: 0, Last: 3}})), 0, 4, 12)
	checkCounts(t, Must(film(t, "%d.png", 8, Options{Frames: &Range{First: 4, Last: 6}})), 0, 4, 12)
	checkCounts(t, Must(film(t, "%d.png", 8, Options{Frames: &Range{First: 7, Last: 7}})), 4, 0, 8)
}

func TestSuggestedCommandStopsBeforeAKeptFile(t *testing.T) {
	t.Chdir(t.TempDir())
	if command := Must(film(t, "%d.png", 3, Options{})).FFmpeg; slices.Contains(command, "-frames:v") {
		t.Errorf("with nothing after the last frame: %q", command)
	}
	write(t, "3.png", "mine")
	if command := Must(film(t, "%d.png", 3, Options{Force: true})).FFmpeg; !strings.Contains(fmt.Sprint(command), "-frames:v 3 ") {
		t.Errorf("with a file after the last frame: %q", command)
	}
}
