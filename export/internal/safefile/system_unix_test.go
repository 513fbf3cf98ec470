//go:build unix

package safefile

import (
	"context"
	"errors"
	"io/fs"
	"os"
	"slices"
	"sync"
	"syscall"
	"testing"
	"time"

	. "hanoi-render/internal/testenv"
)

func TestUnwritablePlaces(t *testing.T) {
	inFolderWithOldFile(t)
	checkAll(t, os.Chmod("old", 0o444), os.Chmod(".", 0o555))
	t.Cleanup(func() { _ = os.Chmod(".", 0o755) })
	paths := []string{"old", "old/inside"}
	if os.Geteuid() != 0 {
		paths = append(paths, "new", "new/folder/file")
	}
	for _, path := range paths {
		err := Check(path)
		if failure, ok := errors.AsType[*fs.PathError](err); !ok || failure.Path != path {
			t.Errorf("%s: got %v", path, err)
		}
	}
	checkOnlyFile(t, "old")
}

func TestLinksAndPermissionsSurvive(t *testing.T) {
	inFolderWithOldFile(t)
	checkAll(t, os.Chmod("old", 0o640), os.Symlink("old", "link"), os.Symlink("later/file", "dangling"))
	for link, target := range map[string]string{"link": "old", "dangling": "later/file"} {
		checkAll(t, Write(t.Context(), link, text("new")))
		if Must(os.Readlink(link)) != target || string(Must(os.ReadFile(target))) != "new" {
			t.Errorf("%s was not written through", link)
		}
	}
	if mode := Must(os.Stat("old")).Mode(); mode != 0o640 {
		t.Errorf("the mode became %v", mode)
	}
}

func TestOwnerAndGroupSurvive(t *testing.T) {
	owner, group := 1234, 5678
	if os.Geteuid() != 0 {
		others := slices.DeleteFunc(Must(os.Getgroups()), func(id int) bool { return id == os.Getegid() })
		if len(others) == 0 {
			t.Skip("needs root, or a second group")
		}
		owner, group = os.Geteuid(), others[0]
	}
	inFolderWithOldFile(t)
	checkAll(t, os.Chown("old", owner, group), Write(t.Context(), "old", text("new")))
	if got := Must(os.Stat("old")).Sys().(*syscall.Stat_t); int(got.Uid) != owner || int(got.Gid) != group {
		t.Errorf("it now belongs to %d:%d", got.Uid, got.Gid)
	}
}

func TestPipesAreWrittenInPlace(t *testing.T) {
	t.Chdir(t.TempDir())
	checkAll(t, syscall.Mkfifo("pipe", 0o600))
	var reading sync.WaitGroup
	reading.Go(func() {
		if got := string(Must(os.ReadFile("pipe"))); got != "new" {
			t.Errorf("the pipe gave %q", got)
		}
	})
	checkAll(t, Write(t.Context(), "pipe", text("new")))
	reading.Wait()

	ctx, cancel := context.WithTimeout(t.Context(), 20*time.Millisecond)
	defer cancel()
	if err := Write(ctx, "pipe", text("new")); !errors.Is(err, context.DeadlineExceeded) {
		t.Errorf("with nobody reading: %v", err)
	}
}
