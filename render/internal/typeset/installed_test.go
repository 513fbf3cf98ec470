package typeset

import (
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"codeberg.org/go-fonts/liberation/liberationsansregular"
	"codeberg.org/go-fonts/liberation/liberationserifbold"
)

func writeFile(t *testing.T, path string, data []byte, mode os.FileMode) {
	t.Helper()
	if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
		t.Fatal(err)
	}
	if err := os.WriteFile(path, data, mode); err != nil {
		t.Fatal(err)
	}
}

func TestUnreadableFilesHideNoOtherFonts(t *testing.T) {
	folder := t.TempDir()
	writeFile(t, filepath.Join(folder, "a", "LICENCE"), []byte("All rights reserved"), 0)
	writeFile(t, filepath.Join(folder, "a", "cut.ttf"), liberationsansregular.TTF[:20], 0o600)
	writeFile(t, filepath.Join(folder, "a", "empty.ttf"), nil, 0o600)
	writeFile(t, filepath.Join(folder, "a", "sans.ttf"), liberationsansregular.TTF, 0o600)
	writeFile(t, filepath.Join(folder, "b", "serif.ttf"), liberationserifbold.TTF, 0o600)
	// Even root cannot read a link to itself. Windows may refuse to make one.
	_ = os.Symlink("loop.ttf", filepath.Join(folder, "a", "loop.ttf"))

	var families []string
	for _, f := range fontsUnder([]string{filepath.Join(folder, "missing"), folder, filepath.Join(folder, "b")}) {
		families = append(families, must(f.load()).tables.Describe().Family)
		if !f.lists('é') || f.lists('塔') {
			t.Errorf("%s lists the wrong characters", f.family)
		}
	}
	if want := []string{"Liberation Sans", "Liberation Serif"}; !slices.Equal(families, want) {
		t.Errorf("got %v, want %v", families, want)
	}
}

func TestColorAndCFF2FontsAreNoFallback(t *testing.T) {
	for _, table := range []string{"COLR", "CBDT", "sbix", "SVG ", "CFF2"} {
		path := filepath.Join(t.TempDir(), "font.ttf")
		writeFile(t, path, edited(liberationsansregular.TTF, func(tables map[string][]byte) { tables[table] = make([]byte, 4) }), 0o600)
		if _, err := fontsIn(path)[0].load(); err == nil {
			t.Errorf("a font with the table %s was loaded", table)
		}
	}
}

// A process lists the fonts only once, so this runs another test in a new one.
func TestInstalledFontsNeedNoWritableFolder(t *testing.T) {
	needFamily(t, "notosansarabic")
	needFamily(t, "notosansdevanagari")
	notAFolder := os.Args[0]
	command := exec.Command(os.Args[0], "-test.run=^TestLettersJoin$")
	command.Env = append(os.Environ(), "CI=1", "HOME="+notAFolder, "XDG_CACHE_HOME="+notAFolder, "TMPDIR="+notAFolder)
	output, err := command.CombinedOutput()
	if err != nil || !strings.HasPrefix(string(output), "PASS") {
		t.Errorf("%v: %s", err, output)
	}
}
