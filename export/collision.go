package export

import (
	"fmt"
	"os"
	"path/filepath"

	"hanoi-render/export/internal/safefile"
	"hanoi-render/internal/fault"
	"hanoi-render/internal/pattern"
	"hanoi-render/render/scene"
)

// A Target is a path, and the options to save with.
type Target struct {
	Path    string
	Options Options
}

// CheckApart fails if a file of one target would have a name
// that the other's pattern can give, as fig1%d.png and fig%d.png do. Names that
// differ only in case count as the same, as they do on many disks.
func CheckApart(anim scene.Animation, a, b Target) error {
	first, err := newJob(a.Path, anim, a.Options)
	if err != nil {
		return err
	}
	second, err := newJob(b.Path, anim, b.Options)
	if err != nil {
		return err
	}
	if path := first.findMatch(a.Path, second.files); path != "" {
		return fmt.Errorf("%w: %s, from %s, would pass for a file of %s", fault.Collision, path, a.Path, b.Path)
	}
	if path := second.findMatch(b.Path, first.files); path != "" {
		return fmt.Errorf("%w: %s, from %s, would pass for a file of %s", fault.Collision, path, b.Path, a.Path)
	}
	return nil
}

// findMatch returns a file of the job, saved at path, that the pattern other
// matches, or else "".
func (j *job) findMatch(path string, other *pattern.Pattern) string {
	if other == nil || !isSameFolder(safefile.FolderOf(path), safefile.FolderOf(other.Folder)) {
		return ""
	}
	matches := func(path string) bool {
		_, matches := other.Number(filepath.Base(path))
		return matches
	}
	if j.files == nil {
		if matches(path) {
			return path
		}
		return ""
	}
	for frame := j.Part.First; frame <= j.Part.Last; frame++ {
		if path := j.pathOf(frame); matches(path) {
			return path
		}
	}
	return ""
}

// isSameFolder reports whether a and b name one folder, which need not exist yet.
func isSameFolder(a, b string) bool {
	infoA, errA := os.Stat(a)
	infoB, errB := os.Stat(b)
	if errA == nil || errB == nil {
		return os.SameFile(infoA, infoB)
	}
	isTop := filepath.Dir(a) == a || filepath.Dir(b) == b
	a, b = filepath.Clean(a), filepath.Clean(b)
	return !isTop && pattern.Folded(filepath.Base(a)) == pattern.Folded(filepath.Base(b)) && isSameFolder(filepath.Dir(a), filepath.Dir(b))
}
