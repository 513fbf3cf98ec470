//go:build unix

package export

import (
	"bytes"
	"context"
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"sync"
	"syscall"
	"testing"
	"time"

	"go.uber.org/goleak"

	. "hanoi-render/export/internal/testkit"
	. "hanoi-render/internal/testenv"
	"hanoi-render/render"
	"hanoi-render/render/scene"
)

// forEachFormat runs a test in an empty folder, with an empty temporary folder,
// and holds that it leaves no temporary file, goroutine or child process.
func forEachFormat(t *testing.T, test func(t *testing.T, name string, opts Options)) {
	for _, f := range formats {
		t.Run(string(f.name), func(t *testing.T) {
			needsFFmpeg := needToolsOf(t, f)
			defer goleak.VerifyNone(t, goleak.IgnoreCurrent())
			temporary := t.TempDir()
			t.Chdir(t.TempDir())
			t.Setenv("TMPDIR", temporary)
			test(t, "a."+string(f.name), Options{Format: f.name, Stills: f.animation == nil, Rate: Rate{Frames: 4, Seconds: 1}})
			checkFolder(t, temporary)
			if !needsFFmpeg {
				return
			}
			if _, err := syscall.Wait4(-1, nil, syscall.WNOHANG, nil); !errors.Is(err, syscall.ECHILD) {
				t.Error("a child process is left")
			}
		})
	}
}

// brief returns a short animation that fits in one file.
func brief(opts Options) scene.Animation {
	anim := tiny(2)
	if opts.Format == PNG {
		anim.Last = 0
	}
	return anim
}

// onUse calls a function whenever an encoder asks for a picture or its words.
func onUse(anim scene.Animation, call func()) scene.Animation {
	watched := anim
	watched.Items = func(k uint64) []scene.Item {
		call()
		return anim.Items(k)
	}
	watched.Caption = func(first, last uint64) string {
		call()
		return anim.Caption(first, last)
	}
	watched.Describe = func(first, last uint64) string {
		call()
		return anim.Describe(first, last)
	}
	return watched
}

func checkIntact(t *testing.T, name string) {
	t.Helper()
	checkFolder(t, ".", name)
	if got := string(Must(os.ReadFile(name))); got != "old" {
		t.Errorf("the old file now holds %.20q", got)
	}
}

func TestInterruptionLeavesTheOldFile(t *testing.T) {
	forEachFormat(t, func(t *testing.T, name string, opts Options) {
		write(t, name, "old")
		ctx, cancel := context.WithCancel(t.Context())
		defer cancel()
		if _, err := Save(ctx, name, onUse(brief(opts), cancel), opts); !errors.Is(err, context.Canceled) {
			t.Errorf("got %v", err)
		}
		checkIntact(t, name)
	})
}

func TestInterruptionDoesNotWaitForAPainter(t *testing.T) {
	t.Chdir(t.TempDir())
	write(t, "a.png", "old")
	release := make(chan struct{})
	defer close(release)
	var calls sync.WaitGroup
	for _, path := range []string{"a.png", "%d.png"} {
		calls.Go(func() {
			ctx, cancel := context.WithCancel(t.Context())
			defer cancel()
			stuck := onUse(tiny(1), func() {
				cancel()
				<-release
			})
			if err := SaveStep(ctx, path, stuck, 0); !errors.Is(err, context.Canceled) {
				t.Errorf("%s: got %v", path, err)
			}
		})
	}
	calls.Wait()
	checkIntact(t, "a.png")
}

func TestFullDeviceAndClosedPipe(t *testing.T) {
	forEachFormat(t, func(t *testing.T, _ string, opts Options) {
		reader, writer := io.Pipe()
		reader.Close()
		if _, err := Encode(t.Context(), writer, brief(opts), opts); !errors.Is(err, io.ErrClosedPipe) {
			t.Errorf("got %v", err)
		}
		if runtime.GOOS == "linux" {
			if _, err := Save(t.Context(), "/dev/full", brief(opts), opts); !errors.Is(err, syscall.ENOSPC) {
				t.Errorf("got %v", err)
			}
		}
	})
}

func TestUnwritablePlaces(t *testing.T) {
	t.Chdir(t.TempDir())
	write(t, "old", "old")
	checkAll(t, os.Chmod("old", 0o444), os.Chmod(".", 0o555))
	t.Cleanup(func() { _ = os.Chmod(".", 0o755) })
	paths := []string{"old", "old/inside"}
	if os.Geteuid() != 0 {
		paths = append(paths, "new", "new/folder/file")
	}
	for _, path := range paths {
		err := Check(path, tiny(1), Options{Format: GIF})
		if failure, ok := errors.AsType[*fs.PathError](err); !ok || failure.Path != path {
			t.Errorf("%s: got %v", path, err)
		}
	}
	checkIntact(t, "old")
}

func TestLinksAndPermissionsSurvive(t *testing.T) {
	t.Chdir(t.TempDir())
	write(t, "real", "old")
	checkAll(t, os.Chmod("real", 0o640), os.Symlink("real", "link"), os.Symlink("later/file", "dangling"))
	opts := Options{Format: GIF}
	for link, target := range map[string]string{"link": "real", "dangling": "later/file"} {
		Must(Save(t.Context(), link, tiny(1), opts))
		if Must(os.Readlink(link)) != target || !bytes.Equal(Must(os.ReadFile(target)), encoded(tiny(1), opts)) {
			t.Errorf("%s was not written through", link)
		}
	}
	if mode := Must(os.Stat("real")).Mode(); mode != 0o640 {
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
	t.Chdir(t.TempDir())
	for path, file := range map[string]string{"a.png": "a.png", "%d.png": "0.png"} {
		checkAll(t, SaveStep(t.Context(), path, tiny(1), 0), os.Chown(file, owner, group), SaveStep(t.Context(), path, tiny(2), 0))
		if got := Must(os.Stat(file)).Sys().(*syscall.Stat_t); int(got.Uid) != owner || int(got.Gid) != group {
			t.Errorf("%s now belongs to %d:%d", file, got.Uid, got.Gid)
		}
	}
}

func TestPipesAreWrittenInPlace(t *testing.T) {
	t.Chdir(t.TempDir())
	checkAll(t, syscall.Mkfifo("pipe", 0o600))
	opts := Options{Format: GIF}
	var reading sync.WaitGroup
	reading.Go(func() {
		if !bytes.Equal(Must(os.ReadFile("pipe")), encoded(tiny(1), opts)) {
			t.Error("the pipe gave other bytes")
		}
	})
	Must(Save(t.Context(), "pipe", tiny(1), opts))
	reading.Wait()

	ctx, cancel := context.WithTimeout(t.Context(), 20*time.Millisecond)
	defer cancel()
	if _, err := Save(ctx, "pipe", tiny(1), opts); !errors.Is(err, context.DeadlineExceeded) {
		t.Errorf("with nobody reading: %v", err)
	}
}

func TestOfTwoRunsAtOnePathTheLaterToEndWinsWhole(t *testing.T) {
	forEachFormat(t, func(t *testing.T, name string, opts Options) {
		outer := brief(opts)
		inner := tiny(3) // longer, so that a mix of the two would show
		if opts.Format == PNG {
			inner.Last = 0
		}
		var innerFile []byte
		interrupted := onUse(outer, sync.OnceFunc(func() {
			Must(Save(t.Context(), name, inner, opts))
			innerFile = Must(os.ReadFile(name))
		}))
		Must(Save(t.Context(), name, interrupted, opts))
		checkFolder(t, ".", name)
		want := encoded(outer, opts)
		if innerFile == nil || bytes.Equal(innerFile, want) {
			t.Fatal("the two runs cannot be told apart")
		}
		if !bytes.Equal(Must(os.ReadFile(name)), want) {
			t.Error("the file is not that of the run which ended later")
		}
	})
}

func TestFFmpegMissingOrDying(t *testing.T) {
	programs := t.TempDir()
	t.Chdir(t.TempDir())
	t.Setenv("PATH", programs)
	write(t, "a.mp4", "old")
	if err := Check("a.mp4", Tower(3, render.Options{}), Options{}); !errors.Is(err, ErrNoFFmpeg) {
		t.Errorf("got %v", err)
	}
	for script, want := range map[string]string{
		"echo Unknown encoder >&2; exit 1": "Unknown encoder",
		"kill -9 $$":                       "killed",
		"exit 0":                           "stopped before the last frame",
		"/bin/cat >/dev/null; echo Error writing trailer: No space left >&2": "No space left",
	} {
		if err := os.WriteFile(filepath.Join(programs, "ffmpeg"), []byte("#!/bin/sh\n"+script+"\n"), 0o755); err != nil {
			t.Fatal(err)
		}
		_, err := Save(t.Context(), "a.mp4", Tower(3, render.Options{}), Options{})
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v", script, err)
		}
		checkIntact(t, "a.mp4")
	}
}
