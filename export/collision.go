package export

import (
	"cmp"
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
	return cmp.Or(first.checkClearOf(second), second.checkClearOf(first))
}

// checkClearOf fails if the pattern of other matches a file of j.
func (j *job) checkClearOf(other *job) (err error) {
	if other.files == nil || !isSameFolder(safefile.FolderOf(j.path), safefile.FolderOf(other.path)) {
		return nil
	}
	check := func(path string) error {
		if _, matches := other.files.Number(filepath.Base(path)); matches {
			return fmt.Errorf("%w: %s, from %s, would pass for a file of %s", fault.Collision, path, j.path, other.path)
		}
		return nil
	}
	if j.files == nil {
		return check(j.path)
	}
	for frame := j.Part.First; frame <= j.Part.Last && err == nil; frame++ {
		err = check(j.pathOf(frame))
	}
	return err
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
